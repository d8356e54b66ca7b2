#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace ludus::inline engine::chomp {

constexpr int most_rows = 14;
constexpr int most_columns = 26;

// The squares left in each row, from the top. No row is longer than the one above.
using Staircase = std::array<std::uint8_t, most_rows>;

// How many staircases fit in a bar, the empty one too.
std::int64_t staircase_count(int rows, int columns);

// The result of every staircase in a bar, worked out when first asked for. Chomp has no formula.
// Safe to share between threads.
class StaircaseTable {
 public:
  StaircaseTable(int rows, int columns);

  // With best play. The last ply eats the poison, so an odd number is a loss for the mover.
  int plies_from(const Staircase& lengths) const;

 private:
  using Plies = std::vector<std::uint8_t>;  // by rank

  Plies solve_all() const;
  int solve(const Staircase& lengths, int rank, const Plies& lower) const;

  int rows_;
  int columns_;
  // A staircase's rank in dictionary order is the sum of its rows' weights.
  std::array<std::array<int, most_columns + 1>, most_rows> weight_ = {};
  std::uint64_t key_;
};

}  // namespace ludus::inline engine::chomp
