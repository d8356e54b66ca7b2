#include <algorithm>

#include "engine/games/search/black_box/black_box.h"

namespace ludus::black_box {
namespace {

// No ray has gone in or come out there.
std::vector<Move> unused_ports(const BlackBox& game, const Clues& clues) {
  return moves_where(game.unfired(clues),
                     [&](Move port) {
                       return std::ranges::none_of(clues, [&](const Clue& clue) {
                         return came_through(clue) && clue.answer == static_cast<int>(port.code);
                       });
                     })
      .listed;
}

// How far round the box one port is from another, anticlockwise.
int gap(const BlackBox& game, int from, Move to) {
  return (static_cast<int>(to.code) - from + game.rays.ports()) % game.rays.ports();
}

const Clue* last_ray(const Clues& clues) {
  const auto found = std::find_if(clues.rbegin(), clues.rend(),
                                  [](const Clue& clue) { return clue.move.is_ask(); });
  return found == clues.rend() ? nullptr : &*found;
}

// The next unused port, either way round.
Moves in_order(const BlackBox& game, const Clues& clues, const std::vector<Move>& ports) {
  const Clue* last = last_ray(clues);
  if (last == nullptr) return {};
  const auto [next, previous] = std::ranges::minmax(
      ports, {}, [&](Move port) { return gap(game, static_cast<int>(last->move.code), port); });
  return moves_where(ports, [ends = std::pair(next, previous)](Move port) {
    return port == ends.first || port == ends.second;
  });
}

Moves outside_in(const BlackBox& game, const Clues&, const std::vector<Move>& ports) {
  const auto depth = [&](Move port) {
    const int along = static_cast<int>(port.code) % game.rays.side;
    return std::min(along, game.rays.side - 1 - along);
  };
  const int least = depth(std::ranges::min(ports, {}, depth));
  return moves_where(ports, [&](Move port) { return depth(port) == least; });
}

// After a ray that was turned or sent back, a port next to where it went in or came out.
Moves follow_up(const BlackBox& game, const Clues& clues, const std::vector<Move>& ports) {
  const Clue* last = last_ray(clues);
  if (last == nullptr) return {ports};
  const int entry = static_cast<int>(last->move.code);
  if (last->answer == absorbed || last->answer == game.rays.fate(0, entry)) return {ports};
  const Moves beside = moves_where(ports, [&](Move port) {
    return std::ranges::any_of(std::array{entry, last->answer}, [&](int end) {
      return gap(game, end, port) == 1 || gap(game, end, port) == game.rays.ports() - 1;
    });
  });
  return beside.empty() ? Moves{ports} : beside;
}

}  // namespace

std::vector<Habit> BlackBox::habits() const {
  // Each fires in its own way until the clues leave one answer, and then gives it.
  const auto firing = [this](auto choose) {
    return [this, choose](const Clues& clues) -> Moves {
      const Move answer = guess(findings(clues)->likeliest);
      const std::vector<Move> ports = unused_ports(*this, clues);
      if (ports.empty() || judge(clues, answer).needs_doing) return {{answer}};
      return choose(*this, clues, ports);
    };
  };
  return {{{"in-order", Level::habit, "Fires from one place after another, round the box.",
            "Before you fire, can you say what this ray will do? Then is it worth a go?"},
           firing(in_order)},
          {{"outside-in", Level::part_of_pattern, "Starts by the corners, and works inwards.",
            "A ray went straight through. How many squares do you now know are empty?"},
           firing(outside_in)},
          {{"follow-up", Level::part_of_pattern,
            "Fires next to a ray that was just turned, or else from an unused place.",
            "Could more than one atom have sent the ray that way?"},
           firing(follow_up)},
          {{"best-known", Level::full_strategy, "Fires the ray that can be expected to tell most.",
            "Can you hide the atoms so that no ray could ever find one of them?"}}};
}

}  // namespace ludus::black_box
