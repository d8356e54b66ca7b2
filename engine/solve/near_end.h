#pragma once

// Distances to the end, for a game whose formula tells who wins but not how soon.

#include <algorithm>
#include <vector>

#include "engine/core/value.h"

namespace ludus::inline engine {

// Far enough for the shared look-ahead strategies.
constexpr int usual_horizon = 6;

// Searches a few plies of a two-player game with alternate turns and no draws, trying only winning
// moves for the winner. Besides its rules, the game gives:
//   mover_loses(position)     the formula, which must hold for finished positions too;
//   least_plies(position)     how long a lost position is sure to last. It may be too low, and is
//                             what spares large positions any search.
template <class G>
class NearEnd {
  using Position = typename G::Position;
  using Move = typename G::Move;

 public:
  explicit NearEnd(const G& game) : game_(game) {}

  // The distance is given for a move that ends the game, and for a win within `horizon` plies.
  Value value_of_move(const Position& position, const Move& move,
                      int horizon = usual_horizon) const {
    const Position after = game_.play(position, move);
    if (!game_.mover_loses(after)) return {-1, game_.over(after) ? 1 : 0};
    const int plies = 1 + plies_to_lose(after, horizon - 1);
    return {1, plies <= horizon ? plies : 0};
  }

 private:
  // These two are exact up to `limit`, and otherwise give some larger number.
  int plies_to_lose(const Position& position, int limit) const {
    if (game_.over(position)) return 0;
    if (std::max(1, game_.least_plies(position)) > limit) return limit + 1;
    int longest = 0;
    for (const Move& move : moves_of(position)) {
      longest = std::max(longest, 1 + plies_to_win(game_.play(position, move), limit - 1));
      if (longest > limit) break;
    }
    return longest;
  }

  int plies_to_win(const Position& position, int limit) const {
    if (game_.over(position)) return 0;
    int shortest = limit + 1;
    for (const Move& move : moves_of(position)) {
      if (shortest == 1) break;
      const Position after = game_.play(position, move);
      if (!game_.mover_loses(after)) continue;
      shortest = std::min(shortest, 1 + plies_to_lose(after, shortest - 2));
    }
    return shortest;
  }

  std::vector<Move> moves_of(const Position& position) const {
    std::vector<Move> moves;
    game_.list_moves(position, moves);
    return moves;
  }

  const G& game_;
};

}  // namespace ludus::inline engine
