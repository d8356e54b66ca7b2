#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/play/move_list.h"
#include "protocols/model/parse_steps.h"
#include "protocols/steps/probe/probe_step.h"

namespace ludus::inline protocols {
namespace {

ProbePosition parse_position(const Setting& table, const GameChoice& step_game) {
  table.allow_only({"options", "moves"}, "a position");
  GameChoice game = step_game;
  if (const Setting* own = table.find("options")) {
    for (VariedOption& option : parse_options(*own)) {
      std::erase_if(game.options,
                    [&](const VariedOption& other) { return other.name == option.name; });
      game.options.push_back(std::move(option));
    }
  }
  if (game.varies())
    table.refuse("a listed position needs fixed options.", "Remove one_of, from and to.");
  const std::vector<std::string> written = words(table.text_or("moves", ""));
  ProbePosition position{game.first_options()};
  table.blame([&] {
    const auto play = game.first()->start();
    for (const ListedMove& move : apply_written_moves(*play, written))
      position.moves.push_back(move.text);
    if (play->over()) fail("the game is over in this position. Remove the last move.");
    if (play->to_move() == chance_player) fail("chance moves next here. Add its move.");
  });
  return position;
}

}  // namespace

StepSettings parse_probe_step(const Setting& table, const ParseContext&) {
  allow_step_keys(table, {"game", "options", "position", "probes", "show_rules"});
  ProbeStep step{parse_game(table)};
  step.show_rules = table.flag_or("show_rules", true);
  const Setting* listed = table.find("position");
  if (listed == nullptr) {
    step.probes = table.need("probes", "probes = 20").integer(1, 200);
    return step;
  }
  if (const Setting* probes = table.find("probes")) {
    probes->refuse("give either 'probes' or listed positions, not both.");
  }
  for (const Setting& position : listed->tables("visit.step.position")) {
    step.positions.push_back(parse_position(position, step.game));
  }
  step.probes = static_cast<int>(step.positions.size());
  return step;
}

}  // namespace ludus::inline protocols
