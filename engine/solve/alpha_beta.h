#pragma once

// Search within a budget of nodes, for two players who alternate and win, lose or draw. Besides
// list_moves() and play(), the game gives:
//   score(position)                 for the player to move: won_score or its negative once the
//                                   game is won, and otherwise a guess well between the two;
//   search_moves(position, moves)   optionally, the moves less any that lose sooner than the rest;
//   search_key(position)            optionally, a hash that symmetrical positions share.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

#include "engine/core/game_info.h"
#include "engine/core/hash.h"
#include "engine/solve/near_end.h"
#include "engine/solve/position_table.h"

namespace ludus::inline engine {

constexpr int won_score = 10'000;

// In positions scored, at Effort::grading.
struct SearchBudget {
  static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max() / 1024;

  std::int64_t deepening = 0;
  std::int64_t to_the_end = 0;  // only where play cannot cycle
  int playing_factor = 32;
  // Where there are too many moves to look at every reply, an opponent does better to choose among
  // the likeliest moves, whose replies it has looked at.
  bool narrows = false;
};

template <class G>
class AlphaBeta {
  using Position = typename G::Position;
  using Move = typename G::Move;

 public:
  // A move that is not proved gets a rough value between -1 and 1.
  static std::vector<Value> values(const G& game, const Position& position,
                                   std::span<const Move> moves, SearchBudget budget,
                                   Effort effort) {
    AlphaBeta search(game, position, moves, effort == Effort::playing);
    const int factor = effort == Effort::playing ? budget.playing_factor : 1;
    if (effort == Effort::estimating) budget.to_the_end = 0;
    search.deepen(budget.to_the_end == SearchBudget::unlimited ? 0 : budget.deepening * factor,
                  budget.narrows && effort == Effort::playing);
    if (budget.to_the_end > 0) {
      search.solve(budget.to_the_end * factor);
      search.time_wins(budget.deepening * 8);
    }
    return std::move(search.values_);
  }

  // Gives the near ones their distances, among wins that were proved some other way.
  static void time_wins(const G& game, const Position& position, std::span<const Move> moves,
                        std::int64_t nodes, std::vector<Value>& values) {
    AlphaBeta search(game, position, moves, false);
    search.values_.swap(values);
    search.time_wins(nodes);
    search.values_.swap(values);
  }

 private:
  static constexpr int endless = 255;

  struct Bounds {
    std::int16_t low = -won_score;
    std::int16_t high = won_score;
  };
  struct Child {
    Move move;
    int score;  // for the opponent
    int index;
  };

  AlphaBeta(const G& game, const Position& position, std::span<const Move> moves, bool seeks_best)
      : game_(game), seeks_best_(seeks_best), order_(moves.size()) {
    for (const Move& move : moves) {
      after_.push_back(game.play(position, move));
      first_scores_.push_back(game.score(after_.back()));
      values_.push_back(value_for(-first_scores_.back(), 1));
    }
    std::iota(order_.begin(), order_.end(), 0);
  }

  static Value value_for(int score, int plies) {
    if (std::abs(score) == won_score) return {score > 0 ? 1.0 : -1.0, plies};
    return {0.9 * score / (std::abs(score) + 100), 0, Certainty::rough};
  }

  bool is_proved(std::size_t move) const { return values_[move].certainty == Certainty::exact; }
  bool is_spent() const { return nodes_left_ < 0; }

  // Sorts the moves best first, and says whether any is still worth a search.
  bool reorder() {
    std::ranges::stable_sort(order_, std::greater{},
                             [&](auto move) { return values_[move].worth; });
    if (seeks_best_ && values_[order_.front()].worth == 1) return false;
    return !std::ranges::all_of(order_, [&](auto move) { return is_proved(move); });
  }

  // A result first shows at the depth that is its distance. A depth left unfinished adds only its
  // proofs, since guesses from different depths do not compare.
  void deepen(std::int64_t nodes, bool narrows) {
    nodes_left_ = nodes;
    for (int depth = 1; depth < 64 && nodes_left_ > 0 && reorder(); ++depth) {
      std::vector<Value> deeper = values_;
      int floor = -won_score;
      for (const std::size_t move : order_) {
        if (is_proved(move)) continue;
        const int score =
            is_spent() ? 0 : -search(after_[move], first_scores_[move], depth, -won_score, -floor);
        if (is_spent() && (!narrows || move == order_.front())) return;
        deeper[move] = is_spent() ? value_for(1 - won_score, 0) : value_for(score, depth + 1);
        if (is_spent()) continue;
        if (std::abs(score) == won_score) values_[move] = deeper[move];
        if (seeks_best_) floor = std::max(floor, score - 1);
      }
      values_ = std::move(deeper);
    }
  }

  void solve(std::int64_t nodes) {
    nodes_left_ = nodes;
    if (!reorder()) return;
    for (const std::size_t move : order_) {
      if (is_proved(move)) continue;
      const int score = -search(after_[move], first_scores_[move], endless, -1, 1);
      if (is_spent()) return;
      values_[move] = {std::abs(score) < won_score ? 0.0 : score > 0 ? 1.0 : -1.0};
      if (seeks_best_ && score > 0) return;
    }
  }

  // The look-ahead strategies need to know which wins are near.
  void time_wins(std::int64_t nodes) {
    nodes_left_ = nodes;
    for (int depth = 1; depth < usual_horizon; ++depth) {
      for (std::size_t move = 0; move < values_.size(); ++move) {
        if (values_[move].worth < 1 || values_[move].plies_to_end > 0) continue;
        const int score =
            search(after_[move], first_scores_[move], depth, -won_score, 1 - won_score);
        if (is_spent()) return;
        if (score == -won_score) values_[move].plies_to_end = depth + 1;
      }
    }
  }

  std::uint64_t key_of(const Position& position) const {
    if constexpr (requires { game_.search_key(position); }) return game_.search_key(position);
    return Hash{}(position);
  }

  // Stacks the moves with their scores. Returns true as soon as one scores `enough`.
  bool expand(const Position& position, int enough) {
    moves_.clear();
    if constexpr (requires { game_.search_moves(position, moves_); }) {
      game_.search_moves(position, moves_);
    } else {
      game_.list_moves(position, moves_);
    }
    int index = 0;
    for (const Move& move : moves_) {
      --nodes_left_;
      children_.push_back({move, game_.score(game_.play(position, move)), index++});
      if (-children_.back().score >= enough) return true;
    }
    return false;
  }

  int search(const Position& position, int score, int depth, int alpha, int beta) {
    if (depth == 0 || std::abs(score) == won_score) return score;
    --nodes_left_;
    const std::uint64_t key = mix(key_of(position) + depth);
    const Bounds* known = table_.find(key);
    Bounds bounds = known == nullptr ? Bounds{} : *known;
    if (bounds.low >= beta || bounds.low == bounds.high) return bounds.low;
    if (bounds.high <= alpha) return bounds.high;

    const std::size_t first = children_.size();
    const bool is_cut = expand(position, depth == 1 ? beta : won_score);
    const int best =
        is_cut ? -children_.back().score : best_of(position, first, depth, alpha, beta);
    children_.resize(first);
    if (is_spent()) return 0;
    if (best > alpha) bounds.low = static_cast<std::int16_t>(best);
    if (best < beta) bounds.high = static_cast<std::int16_t>(best);
    table_.store(key, bounds);
    return best;
  }

  int best_of(const Position& position, std::size_t first, int depth, int alpha, int beta) {
    const std::size_t last = children_.size();
    if (first == last) return 0;
    int best = -won_score;
    if (depth == 1) {
      for (std::size_t i = first; i < last; ++i) best = std::max(best, -children_[i].score);
      return best;
    }
    std::sort(children_.begin() + first, children_.end(), [](const Child& one, const Child& other) {
      return std::pair(one.score, one.index) < std::pair(other.score, other.index);
    });
    const int below = depth == endless ? endless : depth - 1;
    for (std::size_t i = first; i < last && best < beta && !is_spent(); ++i) {
      const Child child = children_[i];
      best = std::max(best, -search(game_.play(position, child.move), child.score, below, -beta,
                                    -std::max(alpha, best)));
    }
    return best;
  }

  const G& game_;
  const bool seeks_best_;
  std::vector<Position> after_;
  std::vector<int> first_scores_;
  std::vector<Value> values_;
  std::vector<std::size_t> order_;
  std::int64_t nodes_left_ = 0;
  PositionTable<Bounds> table_;
  std::vector<Move> moves_;
  std::vector<Child> children_;
};

}  // namespace ludus::inline engine
