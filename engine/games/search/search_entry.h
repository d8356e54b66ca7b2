#pragma once

#include "engine/core/game.h"
#include "engine/games/search/mystery.h"

namespace ludus::inline engine::search {

OptionSpec players_option(int by_default = 1);
OptionSpec setter_option(bool partner_by_default = false);
// Makes `players` and `setter` agree where only one was given, or else refuses them.
void complete_table(Options& options, int least_with_partner);
inline void complete_table_for_two(Options& options) { complete_table(options, 2); }

std::shared_ptr<const Game> make_game(const GameInfo& info, const Options& options,
                                      std::unique_ptr<const Mystery> mystery);

// The catalogue's line for a Mystery that is made from options.
template <class ItsMystery>
GameEntry entry_for(GameInfo info) {
  return {std::move(info), [](const GameInfo& listed, const Options& options) {
            return make_game(listed, options, std::make_unique<const ItsMystery>(options));
          }};
}

}  // namespace ludus::inline engine::search
