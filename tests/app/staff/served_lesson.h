#pragma once

#include <list>

#include "app/server/server.h"
#include "app/staff/staff_server.h"
#include "tests/app/workspace.h"
#include "tests/classroom/client.h"

namespace ludus::testing {

// Two classes called 7A, in a study that is being served. Al and Bo are at Hill, and Cy at Vale.
class ServedLesson : public Workspace {
 protected:
  void begin(const std::string& heading = "", const std::string& first_step = "") {
    ludus({"new", study, "--protocol", folder.write("p.toml", protocol(heading, first_step))});
    cards = enrol("name,class,school\nAl Fox,7A,Hill\nBo Day,7A,Hill\nCy Ray,7A,Vale\n");
    service.emplace(study, staff::Address{"127.0.0.1", 0}).start_server();
    staff_server.emplace(*service);
  }

  static std::string protocol(const std::string& heading, const std::string& first_step) {
    return "format = 1\ntitle = 'Trial'\n" + heading + "\n[[visit]]\nid = 'one'\nstep = [" +
           first_step + R"({ id = "why", kind = "reflect", prompt = "Why?" },
        { id = "game", kind = "play", game = "century", plays = 9 }]
[[visit]]
id = "two"
step = [{ id = "bye", kind = "text", text = "Second visit" }]
)";
  }

  int port() { return service->server()->port(); }

  std::string card_of(const std::string& name, const std::string& field = "code") {
    ludus({"cards", study, "--out", folder / "cards.csv"});
    for (const Cells& card : rows_of(folder / "cards.csv")) {
      if (card.at("name") == name) return card.at(field);
    }
    return "";
  }

  Client& sign_in(const std::string& name) {
    Client& client = clients.emplace_back(port());
    EXPECT_EQ(client.sign_in(card_of(name)).status, 200) << name;
    return client;
  }

  // These two take a place in `cards`.
  std::string id(int card) const { return cards[card].at("pupil"); }
  Client& pupil(int card) {
    Client& client = clients.emplace_back(port());
    EXPECT_EQ(client.sign_in(cards[card].at("code")).status, 200);
    return client;
  }

  template <class Action>
  typename Action::Result run(const Action& action) {
    return service->run({}, action);
  }

  static bool is_at_work(Client& client) {
    return client.look().status == 200 && !client.is_finished();
  }

  Rows cards;
  std::optional<staff::StudyService> service;
  std::optional<staff::StaffServer> staff_server;
  std::list<Client> clients;
};

}  // namespace ludus::testing
