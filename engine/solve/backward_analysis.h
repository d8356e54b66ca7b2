#pragma once

// Solves a game of alternate turns in which play can cycle, by working back from its ends. Whatever
// is never reached is a draw.

#include <cstdint>
#include <mutex>
#include <span>
#include <unordered_map>
#include <vector>

#include "engine/core/hash.h"
#include "engine/core/value.h"
#include "engine/solve/remembered.h"

namespace ludus::inline engine {

// Positions are numbered. Every game ends with a loss for the player to move, so the mover wins
// where the plies to the end are odd.
class BackwardAnalysis {
 public:
  explicit BackwardAnalysis(std::size_t positions) : states_(positions) {}

  // A position given neither of these is a draw, whatever follows it. Ends come nearest first.
  void set_move_count(std::uint32_t position, std::size_t count) {
    states_[position].open_moves = static_cast<std::uint8_t>(count);
  }
  void set_end(std::uint32_t position, int plies) {
    states_[position] = {0, static_cast<std::uint8_t>(plies)};
    decided_.push_back(position);
  }

  // `for_each_parent(position, visit)` visits the position that each move into it comes from.
  template <class Parents>
  void work_back(const Parents& for_each_parent) {
    for (std::size_t next = 0; next < decided_.size(); ++next) {
      const int plies = states_[decided_[next]].plies;
      for_each_parent(decided_[next], [this, plies, states = states_.data()](std::uint32_t parent) {
        const std::uint8_t open = states[parent].open_moves;
        states[parent].open_moves = open - (open > 0 ? 1 : 0);
        if (plies % 2 == 0 ? open > 0 : open == 1) set_end(parent, plies + 1);
      });
    }
    decided_ = std::vector<std::uint32_t>();
  }

  Value value_of_move_to(std::uint32_t position) const {
    const int plies = states_[position].plies;
    return plies == drawn ? Value{} : Value{plies % 2 == 0 ? 1.0 : -1.0, plies + 1};
  }
  std::size_t bytes() const { return states_.size() * sizeof(State); }

 private:
  static constexpr std::uint8_t drawn = 255;
  struct State {
    std::uint8_t open_moves = 0;  // not yet known to lose; zero once the position is decided
    std::uint8_t plies = drawn;
  };

  std::vector<State> states_;
  std::vector<std::uint32_t> decided_;
};

// Backward analysis of every position that a small game can reach, made when first needed. Safe to
// share between threads.
template <class Position, class Move>
class SolvedGraph {
 public:
  // To reach one of `drawing` ends the game in a draw, as a third repetition does.
  template <class G>
  std::vector<Value> values(const G& game, const Position& position, std::span<const Move> moves,
                            std::span<const Position> drawing) const {
    std::call_once(made_, [&] {
      explore(game);
      usual_ = analyse({});
    });
    std::vector<std::uint32_t> changed;
    for (const Position& repeated : drawing) {
      const std::uint32_t number = numbers_.at(repeated);
      if (usual_.value_of_move_to(number).worth != 0) changed.push_back(number);
    }
    // The same repetitions hold for the rest of a play, and for every move that is looked ahead to.
    std::uint64_t key = mix(hash_text("repetitions"), identity_);
    for (const std::uint32_t number : changed) key += mix(number);
    const auto redone =
        changed.empty() ? nullptr : remembered(key, [&] { return analyse(changed); });
    std::vector<Value> found;
    for (const Move& move : moves) {
      const std::uint32_t after = numbers_.at(game.play(position, move));
      found.push_back((redone ? *redone : usual_).value_of_move_to(after));
    }
    return found;
  }

 private:
  template <class G>
  void explore(const G& game) const {
    std::vector<Position> positions = {game.start()};
    numbers_.emplace(positions.front(), 0);
    parents_.emplace_back();
    std::vector<Move> moves;
    for (std::uint32_t number = 0; number < positions.size(); ++number) {
      const Position position = positions[number];
      moves.clear();
      if (!game.over(position)) game.list_moves(position, moves);
      move_counts_.push_back(moves.size());
      identity_ = mix(mix(identity_, Hash{}(position)), moves.size());
      for (const Move& move : moves) {
        const auto [child, is_new] =
            numbers_.try_emplace(game.play(position, move), positions.size());
        if (is_new) {
          positions.push_back(child->first);
          parents_.emplace_back();
        }
        parents_[child->second].push_back(number);
      }
    }
  }

  BackwardAnalysis analyse(std::span<const std::uint32_t> drawing) const {
    BackwardAnalysis analysis(move_counts_.size());
    for (std::uint32_t number = 0; number < move_counts_.size(); ++number) {
      analysis.set_move_count(number, move_counts_[number]);
      if (move_counts_[number] == 0) analysis.set_end(number, 0);
    }
    for (const std::uint32_t number : drawing) analysis.set_move_count(number, 0);
    analysis.work_back([&](std::uint32_t number, const auto& visit) {
      for (const std::uint32_t parent : parents_[number]) visit(parent);
    });
    return analysis;
  }

  mutable std::once_flag made_;
  mutable std::unordered_map<Position, std::uint32_t, Hash> numbers_;
  mutable std::vector<std::vector<std::uint32_t>> parents_;
  mutable std::vector<std::size_t> move_counts_;
  mutable BackwardAnalysis usual_{0};
  mutable std::uint64_t identity_ = 0;  // equal for equal graphs
};

}  // namespace ludus::inline engine
