#pragma once

#include "engine/games/move_features.h"
#include "engine/games/take_away/heaps.h"

namespace ludus::inline engine {

// The features of any game of heaps. `take_of` gives the take that is part of a move.
template <class Feature, class TakeOf>
std::vector<Feature> heap_features(TakeOf take_of) {
  const auto size = [=](const auto& choice) {
    return most_to_take(choice.position().heaps, take_of(choice.move).heap);
  };
  const auto after = [=](const auto& choice) {
    return after_taking(choice.position().heaps, take_of(choice.move));
  };
  std::vector<Feature> features = {
      {{"heap_size", "the size of the heap before the take; the smaller, for a take from both"},
       [=](const auto& choice) { return size(choice); }},
      {{"left_in_heap", "the same after the take", said_with_number("leaves {number} in the heap")},
       [=](const auto& choice) { return size(choice) - take_of(choice.move).count; }},
      {{"from_largest", "1 if no heap is larger than that one, else 0",
        said_if_true(msg("takes from the largest heap"))},
       [=](const auto& choice) {
         return size(choice) == std::ranges::max(choice.position().heaps);
       }},
      {{"total_after", "how many are left in all"},
       [=](const auto& choice) { return total_of(after(choice)); }},
      {{"heaps_after", "how many heaps are left"},
       [=](const auto& choice) { return sizes_left(after(choice)).size(); }},
      {{"nim_sum_after", "the sizes that are left, added in binary without carrying"},
       [=](const auto& choice) { return nim_sum(after(choice)); }}};
  add_with_last_moves(
      features,
      {"taken", "how many are taken from the heap", said_with_number("takes {number} at a time")},
      [=](const auto& move) { return take_of(move).count; });
  add_with_last_moves(features, {"heap", "which heap, from 1 for A; 3 for both of two piles"},
                      [=](const auto& move) {
                        return take_of(move).heap == Take::both ? 3 : take_of(move).heap + 1;
                      });
  return features;
}

}  // namespace ludus::inline engine
