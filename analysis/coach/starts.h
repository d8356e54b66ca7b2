#pragma once

#include "analysis/coach/watcher.h"

namespace ludus::inline analysis {

// Chooses how a play begins, by looking through a few sample plays. All pupils draw on the same
// samples, which are made when first needed and then shared.
class StartPicker {
 public:
  // Both must outlive this.
  StartPicker(const GameChoice& game, const Library& library);

  // Those whose positions are most worth setting, on the whole.
  std::string options(Watcher& watcher, Random& random) const;
  // See Coach::ending.
  std::optional<ProbePosition> ending(Watcher& watcher, bool adapts, Random& random) const;

 private:
  struct Sample;

  std::vector<std::shared_ptr<const Sample>> draw_samples(bool of_endings, Random& random) const;
  Sample make_sample(bool of_endings, std::uint64_t number) const;

  const GameChoice& game_;
  const Library& library_;
};

}  // namespace ludus::inline analysis
