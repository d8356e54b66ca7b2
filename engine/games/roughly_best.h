#pragma once

// The strategy that a degree counts as where it is nearer the best than chance is, but no more.

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "engine/core/rules.h"

namespace ludus::inline engine {

inline const std::string roughly_best_id = "roughly-best";

inline StrategyInfo roughly_best_info(Message sentence, Message next_question) {
  return {roughly_best_id, Level::part_of_pattern, std::move(sentence), std::move(next_question)};
}

// The moves whose worth is at least half way from the mean to the greatest.
template <class Move, class Worth>
MoveSet<Move> well_above_average(std::span<const Move> moves, const Worth& worth_of) {
  std::vector<double> worths;
  double mean = 0;
  for (const Move& move : moves)
    mean += worths.emplace_back(worth_of(move)) / static_cast<double>(moves.size());
  constexpr double rounding = 1e-9;
  const double least = (mean + std::ranges::max(worths)) / 2 - rounding;
  MoveSet<Move> kept;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (worths[i] >= least) kept.listed.push_back(moves[i]);
  }
  return kept;
}

}  // namespace ludus::inline engine
