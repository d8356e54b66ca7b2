#pragma once

// Looking one move ahead for danger, which pupils often do before they look ahead for a win.

#include <algorithm>
#include <vector>

#include "engine/play/move_sets.h"
#include "engine/play/shared_strategies.h"

namespace ludus::inline engine {

// Wins at once, or else makes any move after which the other player cannot. For two players who
// take turns.
template <class G>
typename G::Chooser keeps_safe(const G& game) {
  return finish_or([&game](const typename G::Turn& turn) {
    std::vector<typename G::Move> replies;
    std::vector<typename G::Move> room;
    return turn.moves_where([&](const auto& move) {
      const auto after = game.play(turn.position, move);
      if (game.over(after)) return false;
      replies.clear();
      game.list_moves(after, replies);
      return std::ranges::none_of(
          replies, [&](const auto& reply) { return finishes(game, after, reply, room); });
    });
  });
}

}  // namespace ludus::inline engine
