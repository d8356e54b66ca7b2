#pragma once

// Picking out some of a position's moves, in any game.

#include <algorithm>
#include <vector>

#include "engine/core/rules.h"

namespace ludus::inline engine {

// All the legal moves if they are few enough, else a sample that has some of `wanted` in it.
template <class Move>
std::vector<Move> some_moves(const MoveSet<Move>& legal, std::size_t most,
                             const MoveSet<Move>& wanted) {
  if (!legal.described && legal.size() <= most) return legal.listed;
  Random random(0);
  MoveSet<Move> sample;
  for (std::size_t draw = 0; sample.size() < std::min<std::uint64_t>(most, legal.size()); ++draw) {
    const Move move = (draw * 10 < most && !wanted.empty() ? wanted : legal).sample(random);
    if (!sample.contains(move)) sample.listed.push_back(move);
  }
  return sample.listed;
}

// Leaving only the poison is as plain a win as taking the last match. With a secret in play nobody
// can know that a move will win. `replies` is only room to work in.
template <ListsMoves G>
bool finishes(const G& rules, const typename G::Position& position, const typename G::Move& move,
              std::vector<typename G::Move>& replies) {
  if (KeepsSecrets<G>) return false;
  const int mover = rules.to_move(position);
  const auto won = [&](const typename G::Position& reached) {
    return rules.over(reached) && rules.outcome(reached).winner == mover;
  };
  const typename G::Position after = rules.play(position, move);
  if (rules.over(after)) return won(after);
  if (rules.to_move(after) == chance_player || rules.to_move(after) == mover) return false;
  replies.clear();
  rules.list_moves(after, replies);
  return std::ranges::all_of(replies,
                             [&](const auto& reply) { return won(rules.play(after, reply)); });
}

}  // namespace ludus::inline engine
