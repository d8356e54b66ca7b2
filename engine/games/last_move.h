#pragma once

// Shared by games in which two players alternate and the last move decides.

#include "engine/core/options.h"
#include "engine/core/remark.h"
#include "engine/core/value.h"

namespace ludus::inline engine {

constexpr int other_player(int player) { return 3 - player; }

// The player with no move loses, or wins in the misère form.
inline Outcome stuck_outcome(int stuck_player, bool misere) {
  return {misere ? stuck_player : other_player(stuck_player)};
}

inline Remark stuck_remark(int stuck_player, bool misere) {
  return {misere ? msg("{player} had no move left, and here that wins.")
                 : msg("{player} had no move left."),
          stuck_player};
}

inline OptionSpec misere_option() {
  return flag_option("misere", false, msg("whoever would win loses instead"));
}

}  // namespace ludus::inline engine
