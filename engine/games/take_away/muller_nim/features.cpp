#include "engine/games/move_features.h"
#include "engine/games/take_away/heap_features.h"
#include "engine/games/take_away/muller_nim/muller_nim.h"

namespace ludus::inline engine::muller_nim {

std::vector<MullerNim::Feature> MullerNim::features() const {
  std::vector<Feature> features = heap_features<Feature>([](Move move) { return move.take; });
  add_with_last_moves(features,
                      {"ban", "the remainders banned, as the sum of 2 to the power of each",
                       [this](int ban) { return msg("bans {numbers}", ban_words(ban)); }},
                      [](Move move) { return move.ban; });
  return features;
}

}  // namespace ludus::inline engine::muller_nim
