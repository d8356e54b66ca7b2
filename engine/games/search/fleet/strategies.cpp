#include <algorithm>
#include <cstdlib>

#include "engine/games/roughly_best.h"
#include "engine/games/search/fleet/fleet.h"

namespace ludus::inline engine::fleet {
namespace {

// The nearest untried point on either side along the row. When the row is used up, an end of the
// nearest row that is not.
Moves scan(const Fleet& game, const Clues& clues) {
  const std::vector<Move> open = game.legal_moves(clues).listed;
  const int side = game.sea.side;
  if (clues.empty()) return {{ask(0), ask(side - 1), ask(side * (side - 1)), ask(side * side - 1)}};
  const Spot last = game.sea.spot_of(clues.back().move.code);
  const auto rows_off = [&](Move shot) { return std::abs(game.sea.spot_of(shot.code).y - last.y); };
  const int nearest = rows_off(std::ranges::min(open, {}, rows_off));
  return moves_where(open, [&](Move shot) {
    const Spot spot = game.sea.spot_of(shot.code);
    bool has_left = false;
    bool has_right = false;
    for (const Move other : open) {
      const auto [x, y] = game.sea.spot_of(other.code);
      const bool is_between = (x - last.x) * (x - spot.x) < 0;
      if (y != spot.y || (nearest == 0 && !is_between)) continue;
      has_left |= x < spot.x;
      has_right |= x > spot.x;
    }
    return rows_off(shot) == nearest &&
           (nearest == 0 ? !has_left && !has_right : !has_left || !has_right);
  });
}

// The points with the fewest tried neighbours.
Moves scatter(const Fleet& game, const Clues& clues) {
  const std::vector<Move> open = game.legal_moves(clues).listed;
  const auto neighbours = [&](Move shot) {
    return std::ranges::count(
        clues, 1, [&](const Clue& clue) { return steps_between(game.sea, shot, clue.move); });
  };
  const auto fewest = neighbours(std::ranges::min(open, {}, neighbours));
  return moves_where(open, [&](Move shot) { return neighbours(shot) == fewest; });
}

Moves likeliest(const Fleet& game, const Clues& clues) {
  const std::vector<Move> open = game.legal_moves(clues).listed;
  const auto census = game.census(clues);
  const auto chance = [&](Move shot) { return hit_chance(*census, shot); };
  const double most = chance(std::ranges::max(open, {}, chance));
  return moves_where(open, [&](Move shot) { return chance(shot) >= 0.9 * most; });
}

Moves likelier(const Fleet& game, const Clues& clues) {
  const auto census = game.census(clues);
  return well_above_average<Move>(game.legal_moves(clues).listed,
                                  [&](Move shot) { return hit_chance(*census, shot); });
}

}  // namespace

int steps_between(const Sea& sea, Move one, Move other) {
  const Spot from = sea.spot_of(one.code);
  const Spot to = sea.spot_of(other.code);
  return std::abs(from.x - to.x) + std::abs(from.y - to.y);
}

Moves round_hit(const Fleet& game, const Clues& clues) {
  const std::vector<Move> open = game.legal_moves(clues).listed;
  for (auto clue = clues.rbegin(); clue != clues.rend(); ++clue) {
    if (clue->answer == miss) continue;
    Moves beside = moves_where(
        open, [&](Move shot) { return steps_between(game.sea, shot, clue->move) == 1; });
    if (!beside.empty()) return beside;
  }
  return {};
}

double hit_chance(const Census& census, Move shot) {
  return 1 - census.answers[shot.code][miss] / census.layouts;
}

// Where a piece that has been hit is likely to go on. With none to finish, wherever one could be.
Moves use_shape(const Fleet& game, const Clues& clues) {
  const std::vector<Move> open = game.legal_moves(clues).listed;
  const auto census = game.census(clues);
  const auto continuing = [&](Move shot) { return census->continuing[shot.code]; };
  const double most = continuing(std::ranges::max(open, {}, continuing));
  return moves_where(open, [&](Move shot) {
    return most > 0 ? continuing(shot) >= most / 2 : hit_chance(*census, shot) > 0;
  });
}

std::vector<Habit> Fleet::habits() const {
  const auto by = [this](Moves (*choose)(const Fleet&, const Clues&)) {
    return [this, choose](const Clues& clues) { return choose(*this, clues); };
  };
  return {
      {{"scan", Level::habit, msg("Works along the rows, point by point."),
        msg("Could you miss out some points, and still be sure to find everything?")},
       by(scan)},
      {{"scatter", Level::habit, msg("Spreads the shots out, away from earlier ones."),
        msg("You have a hit here. Where else must there be one?")},
       by(scatter)},
      {{"round-hit", Level::sees_ending, msg("Shoots next to a hit."),
        msg("Draw every way that the shape could lie on these hits. Which points can you skip?"),
        false, msg("the plan of shooting next to a hit")},
       by(round_hit)},
      {{"use-shape", Level::part_of_pattern,
        msg("Shoots where a shape that has been hit may well go on, or else where one could lie."),
        msg("With no hit to follow, which points could the most shapes cover?"), false,
        msg("the plan of using the shapes")},
       by(use_shape)},
      {roughly_best_info(
           msg("Shoots at one of the points where a hit is likelier."),
           msg("In how many ways could a shape cover this point? Is there a point with more?")),
       by(likelier)},
      {{"likeliest", Level::full_strategy, msg("Shoots where a hit is likeliest."),
        msg("Why is a point in the middle likelier than one in a corner?")},
       by(likeliest)},
      {{"best-known", Level::full_strategy,
        msg("Picks the shot that can be expected to tell most, and takes the sure hits."),
        msg("When does a miss tell you as much as a hit?")}}};
}

}  // namespace ludus::inline engine::fleet
