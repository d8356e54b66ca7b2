#pragma once

#include <string>
#include <utility>

#include "engine/core/game_info.h"

namespace ludus::inline engine {

// `optimal` in a game's own words. It replaces the shared one.
template <class G>
typename G::Strategy optimal_strategy(Message sentence, Message next_question,
                                      bool seen_in_learners = false, Message discovery = {}) {
  return {{"optimal", Level::full_strategy, std::move(sentence), std::move(next_question),
           seen_in_learners, std::move(discovery)},
          [](const typename G::Turn& turn) { return turn.best; }};
}

}  // namespace ludus::inline engine
