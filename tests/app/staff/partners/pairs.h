#pragma once

#include <thread>

#include "app/staff/partners/partner_actions.h"
#include "tests/app/staff/served_lesson.h"

namespace ludus::testing {

// A class of four in a served lesson: Al, Bo, Cy and Di, by their cards from 0.
class Pairs : public ServedLesson {
 protected:
  // Whoever starts wins it by adding 3, then 1 or more, so 3 1 3 is a whole game.
  static std::string race(const std::string& id = "game", const std::string& keys = "plays = 1") {
    return step(id, "play",
                "game = 'century'\noptions = { target = 7, max = 3 }\nshow_rules = false\n"
                "opponent = 'partner'\n" +
                    keys);
  }
  static std::string step(const std::string& id, const std::string& kind, const std::string& keys) {
    return fmt::format("\n[[visit.step]]\nid = '{}'\nkind = '{}'\n{}\n", id, kind, keys);
  }
  static std::string why(const std::string& id = "why") {
    return step(id, "reflect", "title = 'Why'\nprompt = 'Why?'");
  }

  void open(const std::string& visit, const std::string& heading = "") {
    ludus({"new", study, "--seed", "1", "--protocol",
           folder.write("p.toml", "format = 1\ntitle = 'Lesson'\n" + heading +
                                      "\n[[visit]]\nid = 'one'\n" + visit)});
    cards = enrol("name,class\nAl Fox,7A\nBo Day,7A\nCy Ray,7A\nDi Orr,7A\n");
    serve(0);
  }
  void serve(int port) {
    staff_server.reset();
    service.emplace(study, staff::Address{"127.0.0.1", port}).start_server();
    staff_server.emplace(*service);
  }
  void restart() {
    serve(port());
    // Each finds that its connection has gone.
    for (Client& client : clients) client.look();
  }
  void let_seconds_pass(int seconds) {
    while (seconds-- > 0) service->server()->classroom().tidy();
  }

  void pair(int one, int other) { run(staff::PairPupils{"one", id(one), id(other)}); }
  std::string partner_of(int card) {
    return run(staff::ShowPartners{"7A", "one"})->pupils.at(card).partner;
  }

  static Json seen(Client& client) {
    EXPECT_EQ(client.look().status, 200);
    return client.screen();
  }
  static std::string title(Client& client) { return seen(client)["title"]; }
  static std::vector<std::string> offers(Client& client) {
    std::vector<std::string> labels;
    const Json screen = seen(client);
    for (const Json& button : screen["buttons"]) labels.push_back(button["label"]);
    return labels;
  }
  static void act(Client& client, const std::string& kind, const std::string& value) {
    client.look();
    const HttpReply reply = client.submit(kind, value);
    EXPECT_EQ(reply.status, 200) << reply.body;
  }
  static void press(Client& client, const std::string& id) { act(client, "button", id); }
  static void stop(Client& client) {
    press(client, "stop");
    press(client, "stop-today");
  }
  // The one whose turn it is, and then the other.
  static std::pair<Client&, Client&> in_turn(Client& one, Client& other) {
    if (seen(one)["scene"]["targets"].empty()) return {other, one};
    return {one, other};
  }
  // Gives the winner.
  static Client& play_race(Client& one, Client& other) {
    const auto [first, second] = in_turn(one, other);
    act(first, "move", "3");
    act(second, "move", "1");
    act(first, "move", "3");
    press(first, "next");
    press(second, "next");
    return first;
  }
};

}  // namespace ludus::testing
