#include "engine/games/take_away/enades/enades.h"

#include <algorithm>

#include "engine/games/last_move.h"
#include "engine/games/take_away/number_strip.h"
#include "engine/play/shared_strategies.h"

namespace ludus::inline engine::enades {

// Version 2 has no known formula, so both are worked out upwards from 0.
Enades::Enades(const Options& options)
    : first_number(options.integer("start")), allows_one(options.integer("version") == 1) {
  if (allows_one) powers_.push_back(1);
  for (const int base : bases) {
    for (int power = base; power <= first_number; power *= base) powers_.push_back(power);
  }
  std::ranges::sort(powers_);
  for (int number = 0; number <= first_number; ++number) {
    int quickest_win = 0;
    int slowest_loss = 0;
    for (const int power : powers_) {
      if (power > number) break;
      const int plies = 1 + plies_from_[number - power];
      if (plies % 2 == 0) {
        slowest_loss = std::max(slowest_loss, plies);
      } else if (quickest_win == 0 || plies < quickest_win) {
        quickest_win = plies;
      }
    }
    plies_from_.push_back(quickest_win > 0 ? quickest_win : slowest_loss);
  }
}

void Enades::list_moves(const Position& position, std::vector<int>& moves) const {
  moves.insert(moves.end(), powers_.begin(), std::ranges::upper_bound(powers_, position.number));
}

Position Enades::play(const Position& position, int power) const {
  return {position.number - power, other_player(position.player)};
}

Outcome Enades::outcome(const Position& position) const { return {other_player(position.player)}; }

Value Enades::judge(const Position& position, int power) const {
  const int left = position.number - power;
  return {is_safe(left) ? 1.0 : -1.0, 1 + plies_from_[left]};
}

std::vector<int> Enades::cues(const Position& position) const {
  return {position.number % 10, position.number % 6};
}

std::vector<Message> Enades::rules() const {
  return {
      msg("Start at {first_number}. Take turns to subtract a power of 2, 3 or 5.", first_number),
      msg("The powers of 2 are 2, 2 × 2, 2 × 2 × 2 and so on."),
      allows_one ? msg("You may also subtract 1.") : msg("You may not subtract 1."),
      msg("You may not go below 0."),
      allows_one ? msg("Whoever makes 0 wins.") : msg("Whoever makes 0 or 1 wins.")};
}

Message Enades::narrate(const Position& position, int power) const {
  return msg("{player} subtracted {power}, leaving {number}.", power, position.number - power);
}

Scene Enades::theory_picture() const {
  return number_strip(0, std::min(first_number, 215), 18,
                      msg("Leave one of the marked numbers, and you can force a win."),
                      [this](int number) { return is_safe(number); });
}

std::vector<Enades::Strategy> Enades::strategies() const {
  // Version 1's `optimal` leaves any multiple of 6. This is the form that also has a meaning in
  // version 2, where it fails.
  const auto nearest_six = [](const Turn& turn) {
    Moves moves =
        turn.moves_where([&](int power) { return (turn.position.number - power) % 6 == 0; });
    if (!moves.empty()) moves.listed.resize(1);
    return moves;
  };
  const StrategyInfo sixes =
      allows_one ? StrategyInfo{"sixes",
                                Level::full_strategy,
                                msg("Goes down to the nearest multiple of 6."),
                                msg("Why can nobody get from one of your numbers to another? What "
                                    "if 1 is not allowed?"),
                                false,
                                msg("the multiples of 6")}
                 : StrategyInfo{"sixes", Level::part_of_pattern,
                                msg("Goes down to the nearest multiple of 6 in reach."),
                                msg("Leave me 6. What can I do, now that making 1 wins?")};
  return {{{"largest", Level::habit, msg("Subtracts the largest power that fits."),
            msg("Start from 10. Which numbers would you be glad to leave for the other player?")},
           finish_or([](const Turn& turn) { return Moves{{turn.legal.back()}}; })},
          {sixes, finish_or(nearest_six)}};
}

}  // namespace ludus::inline engine::enades
