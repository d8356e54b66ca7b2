#include "analysis/classify/counts.h"

#include <algorithm>
#include <numbers>

namespace ludus::inline analysis {
namespace {

// `bar_for` gives the score that a picked move must pass, from the highest.
Count count_scores(SomeMoves moves, std::size_t column, double (*bar_for)(double)) {
  Count count;
  for (const Observation* move : moves) {
    const MoveTable& table = *move->evidence.scores;
    const std::size_t row =
        std::ranges::find(table.ids, move->evidence.move_id) - table.ids.begin();
    if (row == table.ids.size() || !is_open(move->evidence)) continue;
    const auto [least, most] = std::ranges::minmax(table.column(column));
    const double bar = bar_for(most);
    if (least <= bar && most > bar) count.add(table.column(column)[row] > bar);
  }
  return count;
}

}  // namespace

bool is_open(const Evidence& evidence, std::optional<std::size_t> beside) {
  return !evidence.finishing.speaks() && !(beside && evidence.strategies[*beside].speaks());
}

Count count_strategy(SomeMoves moves, std::size_t strategy, std::optional<std::size_t> beside) {
  Count count;
  for (const Observation* move : moves) {
    const Evidence::Support& support = move->evidence.strategies[strategy];
    if (support.speaks() && is_open(move->evidence, beside)) count.add(support.chosen);
  }
  return count;
}

Count count_degree(SomeMoves moves, std::size_t degree) {
  return count_scores(moves, degree, [](double most) { return most - std::numbers::ln2; });
}

Count count_liking(SomeMoves moves, std::size_t column) {
  return count_scores(moves, column, [](double) { return 0.0; });
}

Count count_rung(SomeMoves moves, std::size_t rung, std::optional<std::size_t> below) {
  Observations differing(moves.begin(), moves.end());
  std::erase_if(differing, [&](const Observation* move) {
    const auto& supports = move->evidence.strategies;
    return below && supports[*below].signature == supports[rung].signature;
  });
  return count_strategy(differing, rung);
}

Count count_wins_taken(SomeMoves moves) {
  Count count;
  for (const Observation* move : moves) {
    if (move->evidence.finishing.speaks()) count.add(move->evidence.finishing.chosen);
  }
  return count;
}

}  // namespace ludus::inline analysis
