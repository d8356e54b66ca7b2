#include <algorithm>

#include "engine/games/move_features.h"
#include "engine/games/search/black_box/black_box.h"
#include "engine/games/search/degrees.h"

namespace ludus::inline engine::black_box {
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

// The next unused port, either way round.
Moves in_order(const BlackBox& game, const Clues& clues, const std::vector<Move>& ports) {
  const Clue* last = last_question(clues);
  if (last == nullptr) return {};
  const auto [next, previous] = std::ranges::minmax(
      ports, {}, [&](Move port) { return gap(game, static_cast<int>(last->move.code), port); });
  return moves_where(ports, [ends = std::pair(next, previous)](Move port) {
    return port == ends.first || port == ends.second;
  });
}

int depth_of(const BlackBox& game, Move port) {
  const int along = static_cast<int>(port.code) % game.rays.side;
  return std::min(along, game.rays.side - 1 - along);
}

Moves outside_in(const BlackBox& game, const Clues&, const std::vector<Move>& ports) {
  const auto depth = [&](Move port) { return depth_of(game, port); };
  const int least = depth(std::ranges::min(ports, {}, depth));
  return moves_where(ports, [&](Move port) { return depth(port) == least; });
}

// After a ray that was turned or sent back, a port next to where it went in or came out.
Moves follow_up(const BlackBox& game, const Clues& clues, const std::vector<Move>& ports) {
  const Clue* last = last_question(clues);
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

// With this few layouts left, a pupil can find one that explains every ray.
constexpr double few_layouts = 12;

// Tries such a layout after each ray, but keeps the last guess until sure.
Moves guess_early(const BlackBox& game, const Clues& clues, const std::vector<Move>& ports) {
  const auto found = game.findings(clues);
  const bool has_fired = !clues.empty() && clues.back().move.is_ask();
  if (has_fired && found->layouts <= few_layouts && game.guesses_left(clues) > 1)
    return {{guess(found->likeliest)}};
  return {ports};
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
  return {
      {{"in-order", Level::habit,
        msg("Fires from one place after another, round the box, and guesses when sure."),
        msg("Before you fire, can you say what this ray will do? Then is it worth a go?")},
       firing(in_order)},
      {{"guess-early", Level::sees_ending,
        msg("Fires from unused places, and tries a layout that fits the rays before being sure."),
        msg("Could you move one atom, and still explain every ray? Which ray would check that?")},
       firing(guess_early)},
      {{"outside-in", Level::part_of_pattern,
        msg("Works inwards from the corners, and guesses when sure."),
        msg("A ray went straight through. How many squares do you now know are empty?")},
       firing(outside_in)},
      {{"follow-up", Level::part_of_pattern,
        msg("Fires next to a ray that was just turned, or else from an unused place, and guesses "
            "when sure."),
        msg("Could more than one atom have sent the ray that way?")},
       firing(follow_up)},
      roughly_best(
          *this,
          msg("Fires one of the rays that can be expected to tell more, and guesses when sure."),
          msg("Which ray are you least able to foresee? Is that the one to fire?")),
      {{"best-known", Level::full_strategy,
        msg("Fires the ray that can be expected to tell most, and guesses when sure."),
        msg("Can you hide the atoms so that no ray could ever find one of them?")}}};
}

std::vector<Degree> BlackBox::degrees() const {
  return degrees_by_value(
      msg("Fires a ray that can be expected to tell nearly as much as any, and guesses when sure."),
      {4, 8, 16});
}

std::vector<Feature> BlackBox::features() const {
  const auto port = [](Move move) { return move.is_ask() ? static_cast<int>(move.code) + 1 : 0; };
  std::vector<Feature> features = progress_features();
  features.push_back({{"port", "where the ray goes in, as numbered on the box; 0 for a guess"},
                      [=](const Choice& choice) { return port(choice.move); }});
  features.push_back({{"side", "1 left, 2 bottom, 3 right, 4 top; 0 for a guess",
                       said_by_value({"", msg("fires from the left"), msg("fires from the bottom"),
                                      msg("fires from the right"), msg("fires from the top")})},
                      [=, this](const Choice& choice) {
                        return (port(choice.move) + rays.side - 1) / rays.side;
                      }});
  features.push_back({{"from_corner", "1 beside a corner, 2 next to that, and so on; 0 for a guess",
                       said_by_value({"", msg("fires beside a corner")})},
                      [this](const Choice& choice) {
                        return choice.move.is_ask() ? depth_of(*this, choice.move) + 1 : 0;
                      }});
  features.push_back({{"last_port", "where the last ray went in, or 0"}, [=](const Choice& choice) {
                        const Clue* last = last_question(clues_at(choice));
                        return last == nullptr ? 0 : port(last->move);
                      }});
  features.push_back({{"last_exit", "where it came out; 0 if it was absorbed, or there was none"},
                      [](const Choice& choice) {
                        const Clue* last = last_question(clues_at(choice));
                        return last == nullptr || last->answer == absorbed ? 0 : last->answer + 1;
                      }});
  return features;
}

}  // namespace ludus::inline engine::black_box
