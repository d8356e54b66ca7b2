#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "engine/core/text.h"
#include "protocols/sitting/conductor.h"
#include "tests/support/protocols.h"

namespace ludus::testing {

// Pupils at one device, in a visit of one step. The computer's pauses pass by themselves.
struct AtPlay {
  explicit AtPlay(const std::string& lines, int pupils = 1, std::uint64_t seed = 1)
      : protocol(parse_protocol("format = 1\ntitle = 'T'\n[[visit]]\nid = 'v'\ngroup = 2\n" +
                                    visit_step("s", "play", "show_rules = false\n" + lines),
                                "p.toml")),
        setup{.seed = seed, .run = 1, .seats = {names.begin(), names.begin() + pupils}},
        conductor(protocol.visits[0], {}, setup) {
    wait();
  }

  // The lines of a step that choose a game, from options as `ludus solve` takes them.
  static std::string game(const std::string& id, const std::string& options = "") {
    std::vector<std::string> pairs;
    for (std::string pair : words(options))
      pairs.push_back(pair.replace(pair.find('='), 1, " = '") + "'");
    return "game = '" + id + "'\noptions = { " + join(pairs, ", ") + " }\n";
  }

  Screen screen() const { return conductor.screen(); }
  const Play& play() const { return conductor.sitting().play(); }
  bool is_to_move() const { return conductor.sitting().phase() == Phase::pupil_move; }
  bool offers(const std::string& id) const {
    return std::ranges::count(screen().buttons, id, &Screen::Button::id) > 0;
  }
  void wait() {
    while (conductor.sitting().wait_ms() > 0) conductor.advance(conductor.sitting().screen_id());
  }
  void send(Input::Kind kind, const std::string& value) {
    conductor.take({conductor.sitting().screen_id(), kind, value, 0, 250});
    wait();
  }
  void press(const std::string& id = "next") { send(Input::Kind::button, id); }
  // The device is handed over wherever it must be.
  void move(const std::string& moves) {
    for (const std::string& one : words(moves)) {
      while (!is_to_move()) press();
      send(Input::Kind::move, one);
    }
  }

  std::vector<Conductor::Seat> names = {{"Sam"}, {"Zoë"}};
  Protocol protocol;
  Conductor::Setup setup;
  Conductor conductor;
};

}  // namespace ludus::testing
