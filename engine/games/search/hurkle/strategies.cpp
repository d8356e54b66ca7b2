#include <algorithm>

#include "engine/games/search/hurkle/hurkle.h"

namespace ludus::inline engine::hurkle {
namespace {

Span middle_of(Span span) { return {(span.low + span.high) / 2, (span.low + span.high + 1) / 2}; }
Area middle_of(Area area) { return {middle_of(area.across), middle_of(area.up)}; }

// The middle of the smallest rectangle that holds every candidate.
Moves middle(const Hurkle& game, const Clues& clues) {
  if (!game.by_warmth) return middle_of(game.area_left(clues)).guesses();
  const std::vector<Move> points = game.candidates(clues).listed;
  Area bounds{{most_side, 0}, {most_side, 0}};
  for (const Move point : points) {
    const auto [x, y] = spot_of(point.code);
    bounds = {{std::min(bounds.across.low, x), std::max(bounds.across.high, x)},
              {std::min(bounds.up.low, y), std::max(bounds.up.high, y)}};
  }
  return moves_where(points,
                     [&](Move point) { return middle_of(bounds).holds(spot_of(point.code)); });
}

// The guesses that fit the clues and are in the middle half of what is left, each way.
Moves near_middle(const Hurkle& game, const Clues& clues) {
  if (game.by_warmth) return middle(game, clues);
  const auto middle_half = [](Span span) {
    return Span{span.low + span.size() / 4, span.high - span.size() / 4};
  };
  const Area left = game.area_left(clues);
  return Area{middle_half(left.across), middle_half(left.up)}.guesses();
}

Moves creep(const Hurkle& game, const Clues& clues) {
  if (clues.empty()) return {};
  const Spot from = spot_of(clues.back().move.code);
  const std::vector<Spot> steps = game.by_warmth
                                      ? std::vector<Spot>{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
                                      : std::vector<Spot>{step_of(clues.back().answer)};
  Moves moves;
  for (const Spot step : steps) {
    const Spot to{from.x + step.x, from.y + step.y};
    if (game.whole().holds(to)) moves.listed.push_back(guess_at(to));
  }
  return moves;
}

}  // namespace

std::vector<Habit> Hurkle::habits() const {
  return {
      {{"creep", Level::habit, msg("Moves one step at a time from the last guess."),
        msg("How many guesses would that take if the numbers went up to 999?")},
       [this](const Clues& clues) { return creep(*this, clues); }},
      {{"last-clue", Level::habit, msg("Follows the latest clue."),
        msg("Cross out every point where it cannot be. What is left?")},
       [this](const Clues& clues) { return clues.empty() ? Moves{} : candidates({clues.back()}); }},
      {{"all-clues", Level::sees_ending, msg("Makes a guess that fits all the clues."),
        msg("Of the points that are left, which would tell you most if it were wrong?")},
       [this](const Clues& clues) { return candidates(clues); }},
      {{"middle-first", Level::part_of_pattern,
        msg("Starts in the middle, then keeps to the clues."),
        msg("Why is the middle a good first guess? Is there a middle now?"), true},
       [this](const Clues& clues) {
         return clues.empty() ? middle(*this, clues) : candidates(clues);
       }},
      {{"near-middle", Level::part_of_pattern, msg("Guesses near the middle of what is left."),
        msg("Which guess leaves the fewest numbers, even if you are unlucky?")},
       [this](const Clues& clues) { return near_middle(*this, clues); }},
      {{"halve", Level::full_strategy, msg("Guesses the middle of what is left."),
        msg("How many guesses would you need if the numbers went up to 99? And to 999?"), true},
       [this](const Clues& clues) { return middle(*this, clues); }}};
}

}  // namespace ludus::inline engine::hurkle
