#pragma once

#include <mutex>
#include <unordered_map>
#include <vector>

#include "engine/core/hash.h"
#include "engine/core/value.h"

namespace ludus::inline engine {

// Solves a two-player game with no chance and no cycles, remembering each position. Turns need not
// alternate. Safe to share between threads.
template <class Position, class Move>
class MemoSearch {
 public:
  template <class G>
  Value value_of_move(const G& game, const Position& position, const Move& move) const {
    const std::lock_guard lock(mutex_);
    const Result result = search_move(game, position, move);
    return {static_cast<double>(result.worth), result.plies};
  }

 private:
  struct Result {
    int worth;
    int plies;

    // A winner hurries and a loser delays.
    bool beats(Result other) const {
      if (worth != other.worth) return worth > other.worth;
      return worth > 0 ? plies < other.plies : plies > other.plies;
    }
  };

  template <class G>
  Result search_move(const G& game, const Position& position, const Move& move) const {
    const int mover = game.to_move(position);
    const Position after = game.play(position, move);
    if (game.over(after)) {
      const int winner = game.outcome(after).winner;
      return {winner == 0 ? 0 : winner == mover ? 1 : -1, 1};
    }
    const Result next = search(game, after);
    return {game.to_move(after) == mover ? next.worth : -next.worth, next.plies + 1};
  }

  template <class G>
  Result search(const G& game, const Position& position) const {
    if (const auto known = table_.find(position); known != table_.end()) return known->second;
    const std::size_t first = stack_.size();
    game.list_moves(position, stack_);
    Result best{-2, 0};
    while (stack_.size() > first) {
      const Move move = stack_.back();
      stack_.pop_back();
      const Result result = search_move(game, position, move);
      if (result.beats(best)) best = result;
    }
    table_.emplace(position, best);
    return best;
  }

  mutable std::mutex mutex_;
  mutable std::unordered_map<Position, Result, Hash> table_;
  mutable std::vector<Move> stack_;
};

}  // namespace ludus::inline engine
