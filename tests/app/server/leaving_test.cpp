// "Leave the study" is pressed while the server is down, and sent once it is back.

#include "app/server/server.h"
#include "tests/app/workspace.h"
#include "tests/classroom/client.h"

namespace ludus::testing {
namespace {

class LeavingOffline : public Workspace {
 protected:
  void SetUp() override {
    ludus({"new", study, "--protocol", folder.write("p.toml", R"(format = 1
title = "Trial"
[[visit]]
id = "lesson"
group = 2
step = [{ id = "ask", kind = "consent", text = "Will you?" },
        { id = "why", kind = "reflect", prompt = "Why?" }]
)")});
    cards = enrol("name,class\nAl Fox,7B\nBo Day,7B\nCy Ray,7B\n");
    ludus(
        {"import", "consent", study,
         folder.write("c.csv",
                      "pupil,permission,assent\nAl Fox,yes,yes\nBo Day,yes,yes\nCy Ray,no,yes\n")});
    ludus({"open", study, "lesson"});
    start();
  }

  void start() { port = server.emplace(shared.emplace(study), "127.0.0.1", port).port(); }
  void stop() {
    server.reset();
    shared.reset();
  }

  // Bo is the second of the pair. Gives the input with which Bo would leave.
  Json ask_who_leaves(Client& client, int first) {
    client.sign_in(cards.at(first).at("code"));
    client.submit("code", cards.at(1).at("code"));
    client.submit("button", "stop");
    client.submit("button", client.screen().at("buttons").at(1).at("id"));
    return client.input("button", client.screen().at("buttons").at(1).at("id"));
  }

  std::string bos_status() const {
    for (const Cells& row : exported("pupils")) {
      if (row.at("pupil") == cards.at(1).at("pupil")) return row.at("status");
    }
    return "";
  }

  Rows cards;
  int port = 0;
  std::optional<SharedStudy> shared;
  std::optional<server::Server> server;
};

TEST_F(LeavingOffline, CountsThoughTheVisitHasBeenClosed) {
  Client client(port);
  const Json leave = ask_who_leaves(client, 0);
  stop();
  ludus({"close", study, "lesson"});
  start();
  EXPECT_EQ(Connection(port).post("/v1/input", leave.dump(), client.token).status, 200);
  EXPECT_EQ(bos_status(), "withdrawn");
}

TEST_F(LeavingOffline, CountsThoughAPartnersNoKeptTheSittingOffTheDisk) {
  Client client(port);
  const Json leave = ask_who_leaves(client, 2);
  stop();
  start();
  EXPECT_EQ(Connection(port).post("/v1/input", leave.dump(), client.token).status, 401);
  EXPECT_EQ(bos_status(), "withdrawn");
}

TEST_F(LeavingOffline, EndsTheRecordingOnADeviceThatHasTakenOver) {
  Client client(port);
  const Json leave = ask_who_leaves(client, 0);
  Client other(port);
  other.sign_in(cards.at(0).at("code"));
  other.submit("button", "next");
  client.post("input", leave);
  other.look();
  EXPECT_TRUE(other.is_finished());
  EXPECT_EQ(bos_status(), "withdrawn");
}

TEST_F(LeavingOffline, CannotBeDoneForAnotherPupil) {
  Client client(port);
  client.sign_in(cards.at(0).at("code"));
  client.submit("button", "next");
  for (const std::string& guess : {cards.at(1).at("pupil"), std::string(), std::string("%")})
    client.submit("button", "stop-leave-" + guess);
  client.submit("button", "stop-2");
  EXPECT_FALSE(client.is_finished());
  EXPECT_EQ(bos_status(), "enrolled");
}

}  // namespace
}  // namespace ludus::testing
