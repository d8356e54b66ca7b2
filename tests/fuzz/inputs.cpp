// A shipped protocol's name on the first line, and on each of the others an input as the server
// gets it. ">" is a teacher's moving the pupil on, and "." the press of the screen's first button.

#include <map>

#include "analysis/coach/coach.h"
#include "protocols/library.h"
#include "protocols/sitting/conductor.h"
#include "protocols/sitting/screen_json.h"
#include "tests/fuzz/fuzz.h"

namespace {

using namespace ludus;

const Protocol& shipped(std::string_view name) {
  static const auto protocols = [] {
    std::map<std::string_view, Protocol> all;
    for (const auto& one : shipped_protocols())
      all.emplace(one.name, parse_protocol(one.source, one.name));
    return all;
  }();
  if (!protocols.contains(name)) fail("there is no such protocol.");
  return protocols.at(name);
}

void act(Conductor& conductor, std::string_view line) {
  const Screen screen = conductor.screen();
  if (line == ">") return conductor.move_on();
  if (screen.wait_ms > 0) return conductor.advance(screen.id);
  Input input = line == "." && !screen.buttons.empty() ? Input{.value = screen.buttons[0].id}
                                                       : input_from_json(line);
  // An input for another screen is ignored, and so would test nothing.
  input.screen = screen.id;
  conductor.take(input);
}

}  // namespace

void try_input(std::string_view bytes) {
  const Protocol& protocol = shipped(take_line(bytes));
  const std::vector<std::string>& conditions = protocol.design.conditions;
  const Conductor::Setup setup{.seed = 1,
                               .run = 1,
                               .coach = make_coach(),
                               .protocol = &protocol,
                               .condition = conditions.empty() ? "" : conditions.back()};
  const Visit& visit = protocol.visits[protocol.visits.size() / 2];
  Conductor conductor(visit, {}, setup);
  while (!bytes.empty()) {
    const std::size_t logged = conductor.log().size();
    try {
      act(conductor, take_line(bytes));
    } catch (const Error&) {
      require(conductor.log().size() == logged, "a refused input logs nothing");
    }
  }
  to_json(conductor.screen());
  try {
    Sitting replayed(visit, 1);
    for (const Event& event : conductor.log()) replayed.apply(event);
    require(replayed.screen_id() == conductor.screen().id, "a log replays to the same screen");
  } catch (const Error&) {
    require(false, "a log replays");
  }
}
