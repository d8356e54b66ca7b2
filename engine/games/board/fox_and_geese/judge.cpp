#include <algorithm>
#include <cstdlib>

#include "engine/games/board/fox_and_geese/fox_and_geese.h"
#include "engine/solve/remembered.h"

namespace ludus::inline engine::fox_and_geese {
namespace {

constexpr int ended = 100;
constexpr int dark_count = 32;

// The ways to choose up to four of so many squares.
constexpr auto choices = [] {
  std::array<std::array<int, 5>, dark_count + 1> ways = {{{1}}};
  for (int from = 1; from <= dark_count; ++from) {
    ways[from][0] = 1;
    for (int chosen = 1; chosen <= 4; ++chosen)
      ways[from][chosen] = ways[from - 1][chosen - 1] + ways[from - 1][chosen];
  }
  return ways;
}();

// The rows that the pieces have reached tell whose turn it is, so that takes no room.
int number_of(const Position& position) {
  int rank = 0;
  int chosen = 0;
  for (const int goose : board::Each{position.geese}) rank += choices[goose / 2][++chosen];
  return rank * dark_count + position.fox / 2;
}

}  // namespace

int FoxAndGeese::solve(const Position& position, Results& results) const {
  const int number = number_of(position);
  if (results[number] != 0) return results[number];
  int best = -ended;
  if (over(position)) {
    if (outcome(position).winner == position.mover) best = ended;
  } else {
    for (const int from : board::Each{movers(position)}) {
      for (const int to : board::Each{steps_from(position, board::bit(from))})
        best = std::max(best, -solve(play(position, {from, to}), results));
    }
    best += best > 0 ? -1 : 1;
  }
  results[number] = static_cast<std::int8_t>(best);
  return best;
}

Value FoxAndGeese::judge(const Position& position, Move move) const {
  // One table serves every square that the fox may start on.
  const auto table = remembered(mix(hash_text("fox and geese"), size), [this] {
    Results results(static_cast<std::size_t>(choices[dark_count][size / 2]) * dark_count);
    for (const int fox : board::Each{dark_ >> 8 * (size - 1)})
      solve({start_.geese, 8 * (size - 1) + fox}, results);
    return results;
  });
  const int result = -(*table)[number_of(play(position, move))];
  return {result > 0 ? 1.0 : -1.0, 1 + ended - std::abs(result)};
}

}  // namespace ludus::inline engine::fox_and_geese
