#include "engine/games/take_away/chomp/staircase_table.h"

#include <algorithm>

#include "engine/core/hash.h"
#include "engine/solve/remembered.h"

namespace ludus::inline engine::chomp {

std::int64_t staircase_count(int rows, int columns) {
  std::int64_t count = 1;
  for (int row = 1; row <= rows; ++row) count = count * (columns + row) / row;
  return count;
}

StaircaseTable::StaircaseTable(int rows, int columns)
    : rows_(rows), columns_(columns), key_(mix(mix(hash_text("chomp"), rows), columns)) {
  for (int row = 0; row < rows; ++row) {
    for (int length = 1; length <= columns; ++length) {
      weight_[row][length] = static_cast<int>(staircase_count(rows - row, length - 1));
    }
  }
}

int StaircaseTable::plies_from(const Staircase& lengths) const {
  int rank = 0;
  for (int row = 0; row < rows_; ++row) rank += weight_[row][lengths[row]];
  return (*remembered(key_, [this] { return solve_all(); }))[rank];
}

// Every bite lowers the rank, so one pass in dictionary order finds its results ready.
StaircaseTable::Plies StaircaseTable::solve_all() const {
  Plies plies(staircase_count(rows_, columns_));
  Staircase lengths = {};
  for (int rank = 1; rank < std::ssize(plies); ++rank) {
    int row = rows_ - 1;
    for (; row > 0 && lengths[row] == lengths[row - 1]; --row) lengths[row] = 0;
    ++lengths[row];
    plies[rank] = solve(lengths, rank, plies);
  }
  return plies;
}

// Going up a column, each bite is the one before with one more row cut short.
int StaircaseTable::solve(const Staircase& lengths, int rank, const Plies& lower) const {
  constexpr int no_win = 256;
  int quickest_win = no_win;
  int slowest = 0;
  int height = rows_;
  for (int column = 0; column < lengths[0]; ++column) {
    while (lengths[height - 1] <= column) --height;
    int after = rank;
    for (int row = height - 1; row >= 0; --row) {
      after -= weight_[row][lengths[row]] - weight_[row][column];
      const int plies = lower[after];
      slowest = std::max(slowest, plies);
      if (plies % 2 == 1) quickest_win = std::min(quickest_win, plies);
    }
  }
  return 1 + (quickest_win < no_win ? quickest_win : slowest);
}

}  // namespace ludus::inline engine::chomp
