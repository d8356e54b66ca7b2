#pragma once

// Sample plays, among whose positions the coach looks for one to set. All pupils draw on the same
// stock, which is made as it is needed and then shared.

#include <memory>

#include "analysis/coach/contrast.h"
#include "protocols/model/game_choice.h"

namespace ludus::inline analysis {

enum class SampleUse { options, endings, probes };

struct SamplePlay {
  struct Place {
    std::size_t ply;
    StrategyContrast contrast;
  };

  std::string options;
  std::vector<std::string> moves;
  std::vector<Place> places;  // those that suit its use

  ProbePosition before(const Place& place) const;
  std::size_t bytes() const;
};

std::vector<std::shared_ptr<const SamplePlay>> draw_samples(const GameChoice& game,
                                                            const Library& library, SampleUse use,
                                                            Random& random);

}  // namespace ludus::inline analysis
