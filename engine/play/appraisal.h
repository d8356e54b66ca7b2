#pragma once

// The part of judging a position that does not depend on the game's types.

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/core/game.h"

namespace ludus::inline engine {

struct Appraisal {
  Value best_value;  // its certainty is the weakest of any move's
  std::uint64_t best_count = 0;
  std::uint64_t legal_count = 0;
  Unit unit = Unit::outcome;

  static Appraisal of(std::span<const Value> values, Unit unit);

  bool is_best(const Value& value) const {
    return best_count == legal_count || counts_as_best(value, best_value, unit);
  }
  Grading grade(const Value& value) const;
};

// Sets the solution's value to the mean over chance's moves.
void average_over_chance(Solution& solution);

[[noreturn]] void refuse_move(const Play& play, std::string_view move);

}  // namespace ludus::inline engine
