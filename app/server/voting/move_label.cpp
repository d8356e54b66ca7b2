#include "app/server/voting/move_label.h"

#include "engine/core/text.h"
#include "engine/play/taps.h"

namespace ludus::server {

std::string move_label(const Play& play, const std::string& move, const Phrases& phrases) {
  constexpr std::size_t most_taps = 3;
  const std::optional<Route> route = route_to(play, move);
  if (!route || route->taps.size() > most_taps || route->is_painted()) return move;
  std::vector<std::string> steps;
  for (const Target& tapped : route->taps) steps.push_back(phrases.from_game(tapped.name));
  for (const auto& [label, number] : route->typed)
    steps.push_back(phrases.from_game(label) + " " + number);
  return join(steps, route->typed.empty() ? " → " : ", ");
}

}  // namespace ludus::server
