#include "engine/games/board/morris/morris.h"
#include "engine/games/board/repetition.h"
#include "engine/solve/alpha_beta.h"
#include "engine/solve/remembered.h"

namespace ludus::inline engine::morris {

// Men count most; then lines that lack one man, and room to move.
int Morris::score(const Position& position) const {
  if (is_lost(position)) return -won_score;
  const Points empty = plan.all & ~position.men[0] & ~position.men[1];
  const auto worth = [&](int side) {
    int total = 60 * position.strength(side) +
                6 * board::count(plan.third_points(position.men[side]) & empty);
    for (const int man : board::Each{position.men[side]})
      total += 3 * board::count(plan.neighbours[man] & empty);
    return total;
  };
  return worth(position.side) - worth(1 - position.side);
}

std::vector<Value> Morris::ending_values(const Position& position,
                                         std::span<const Move> legal) const {
  std::uint64_t key = mix(hash_text("three a side"), flying_);
  for (const Move slide : plan.slides) key = mix(key, Hash{}(slide));
  for (const Points mill : plan.mills) key = mix(key, mill);
  const auto ending = remembered(key, [&] { return ThreeASide(plan, flying_); });
  std::vector<Value> values;
  for (const Move move : legal) {
    const Position after = play(position, move);
    values.push_back(move.removed != nowhere ? Value{1, 1}
                                             : ending->value_of_move_to(after.men[after.side],
                                                                        after.men[position.side]));
  }
  return values;
}

std::vector<Value> Morris::judge_all(const Knowledge& known, std::span<const Move> legal,
                                     Effort effort) const {
  const Position& position = known.position;
  std::vector<Position> drawing;
  if (most_turns_ == 0) drawing = board::seen_twice(position, known.history);
  // What stood before the last mill cannot come back.
  std::erase_if(drawing, [&](const Position& earlier) {
    return earlier.strength(0) + earlier.strength(1) != position.strength(0) + position.strength(1);
  });
  const bool is_tabled = effort != Effort::estimating && position.strength(0) == 3 &&
                         position.strength(1) == 3 && (men == 3 || position.in_hand[1] == 0);
  std::vector<Value> values =
      !is_tabled ? AlphaBeta<Morris>::values(*this, position, legal, {12'000}, effort)
      : men == 3 ? graph_.values(*this, position, legal, drawing)
                 : ending_values(position, legal);

  // Only the graph allows for repetition, and nothing above allows for the limit on moves.
  const int left = plies_left(known.history);
  const bool may_repeat = !drawing.empty() && !(is_tabled && men == 3);
  for (std::size_t i = 0; i < legal.size(); ++i) {
    Value& value = values[i];
    if (value.plies_to_end == 1) continue;
    const bool runs_out = left == 1 && (most_turns_ > 0 || legal[i].removed == nowhere);
    if (runs_out || std::ranges::count(drawing, play(position, legal[i])) > 0 ||
        (is_tabled && value.plies_to_end > left)) {
      value = {};
    } else if (value.plies_to_end > left || (may_repeat && value.plies_to_end > 2)) {
      value.certainty = Certainty::estimate;
    }
  }
  return values;
}

}  // namespace ludus::inline engine::morris
