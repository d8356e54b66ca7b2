#pragma once

#include <fmt/core.h>

#include <fstream>

#include "app/console/hosted/hosted_study.h"
#include "app/server/server.h"
#include "app/staff/staff_server.h"
#include "tests/app/workspace.h"
#include "tests/classroom/client.h"

namespace ludus::testing {

// A hosted study. Al and Bo are in 7A at Hill, Di in 8B there, and Cy in 7A at Vale.
class Hosted : public Workspace {
 protected:
  static constexpr const char* url = "https://ludus.example.org";
  static constexpr const char* password = "correct horse battery";

  void begin(const std::string& heading = "") {
    ludus({"new", study, "--protocol", folder.write("p.toml", protocol(heading))});
    for (const Cells& card : enrol("name,class,school\nAl Fox,7A,Hill\nBo Day,7A,Hill\n"
                                   "Di Orr,8B,Hill\nCy Ray,7A,Vale\n"))
      cards[card.at("name").substr(0, 2)] = card;
    serve();
  }

  static std::string protocol(const std::string& heading) {
    return "format = 1\ntitle = 'Trial'\n" + heading + R"(
[[visit]]
id = "one"
step = [{ id = "why", kind = "reflect", prompt = "Why?" },
        { id = "game", kind = "play", game = "century", plays = 1 }]
[[visit]]
id = "two"
step = [{ id = "bye", kind = "text", text = "Second visit" }]
)";
  }

  void serve() {
    commands.reset();
    hosted.reset();
    service.emplace(study, staff::Address{"127.0.0.1", 0, true, url});
    hosted.emplace(*service, log);
    commands.emplace(*service);
  }

  int port() const { return service->server()->port(); }
  const std::string& id(const std::string& pupil) const { return cards.at(pupil).at("pupil"); }

  HttpReply send(const std::string& line, const std::string& token = "",
                 const std::string& body = "", const std::string& headers = "") const {
    return Connection(port()).exchange(
        fmt::format("{} HTTP/1.1\r\n{}Authorization: Bearer {}\r\nContent-Length: {}\r\n\r\n{}",
                    line, headers, token, body.size(), body));
  }

  HttpReply door(const std::string& route, const Json& body,
                 const std::string& headers = "") const {
    return send("POST /staff/door/" + route, "", body.dump(), headers);
  }

  // The secret of the link.
  std::string invite(std::vector<std::string> words) const {
    words.insert(words.begin(), {"invite", study});
    const std::string link = ludus(words);
    return link.substr(link.find('=') + 1, 32);
  }

  // A session's token.
  std::string join(const std::vector<std::string>& words) const {
    return door("accept", {{"invitation", invite(words)}, {"password", password}})
        .json()
        .at("token");
  }

  HttpReply ask(const std::string& token, const std::string& name,
                const Json& action = Json::object()) const {
    HttpReply reply = send("POST /staff/v1/" + name, token, action.dump());
    while (reply.status == 202)
      reply = send("GET /staff/v1/jobs/" + reply.json().at("job").get<std::string>(), token);
    return reply;
  }

  Json result(const std::string& token, const std::string& name,
              const Json& action = Json::object()) const {
    const HttpReply reply = ask(token, name, action);
    EXPECT_EQ(reply.status, 200) << name << ": " << reply.body;
    return reply.json().value("result", Json());
  }

  Rows table_in(const std::string& csv) const { return rows_of(folder.write("shown.csv", csv)); }

  std::map<std::string, Cells> cards;
  std::ofstream log{folder / "log"};
  std::optional<staff::StudyService> service;
  std::optional<console::HostedStudy> hosted;
  std::optional<staff::StaffServer> commands;
};

}  // namespace ludus::testing
