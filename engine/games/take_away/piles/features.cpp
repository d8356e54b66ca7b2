#include <cstdlib>

#include "engine/games/move_features.h"
#include "engine/games/take_away/piles/piles.h"

namespace ludus::inline engine::piles {

std::vector<Piles::Feature> Piles::features() const {
  std::vector<Feature> features = HeapGame::features();
  features.push_back({{"from_both", "1 for a take from both piles, else 0",
                       said_by_value({msg("takes from one pile"), msg("takes from both piles")})},
                      [](const Choice& choice) { return choice.move.heap == Take::both; }});
  features.push_back({{"gap_after", "the difference between the piles that are left",
                       said_with_number("leaves piles that differ by {number}")},
                      [](const Choice& choice) {
                        const Heaps left = after_taking(choice.position().heaps, choice.move);
                        return std::abs(left[0] - left[1]);
                      }});
  return features;
}

}  // namespace ludus::inline engine::piles
