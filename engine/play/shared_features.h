#pragma once

#include <algorithm>
#include <vector>

#include "engine/core/rules.h"

namespace ludus::inline engine {

// In the order of shared_features().
const std::vector<FeatureInfo>& shared_feature_infos();

// The features that every game has.
template <class G>
std::vector<typename G::Feature> shared_features() {
  using Choice = typename G::Choice;
  const typename G::Measure measures[] = {
      [](const Choice& choice) {
        const auto& turn = choice.turn;
        return 1 + std::ranges::count(turn.history, turn.viewer, &G::Ply::player);
      },
      [](const Choice& choice) { return choice.value.worth; },
      [](const Choice& choice) { return choice.is_best; },
      [](const Choice& choice) { return choice.turn.finishing.contains(choice.move); },
      [](const Choice& choice) { return choice.turn.my_last_move() == choice.move; },
      [](const Choice& choice) { return choice.turn.their_last_move() == choice.move; }};
  std::vector<typename G::Feature> features;
  for (const auto& measure : measures)
    features.push_back({shared_feature_infos().at(features.size()), measure});
  return features;
}

}  // namespace ludus::inline engine
