#include "analysis/coach/starts.h"

#include <algorithm>

#include "analysis/coach/samples.h"

namespace ludus::inline analysis {
namespace {

// A far ending is worth a little less than a near one, since it takes longer to play out.
constexpr double cost_of_a_move = 0.002;
// It outweighs any worth, so a position comes twice only if there is no other.
constexpr double cost_of_repeating = 10;

using Rating = std::function<double(const Contrast& contrast, double moves_left)>;

std::optional<ProbePosition> best_place(const GameChoice& game, const Watcher& watcher,
                                        SampleUse use, const Rating& rate, Random& random) {
  std::optional<ProbePosition> chosen;
  double most = 0;
  for (const auto& sample : draw_samples(game, watcher.library(), use, random)) {
    for (const SamplePlay::Place& place : sample->places) {
      double worth = rate(place.contrast, static_cast<double>(sample->moves.size() - place.ply));
      if (chosen && worth <= most) continue;
      ProbePosition start = sample->before(place);
      if (watcher.has_been_dealt(start)) worth -= cost_of_repeating;
      if (chosen && worth <= most) continue;
      most = worth;
      chosen = std::move(start);
    }
  }
  return chosen;
}

}  // namespace

std::string pick_options(const GameChoice& game, Watcher& watcher, Random& random) {
  const auto worth_of = [&](const std::shared_ptr<const SamplePlay>& sample) {
    double total = 0;
    for (const SamplePlay::Place& place : sample->places)
      total += watcher.hunch().worth_of(place.contrast);
    // The 1 stands for the time between plays.
    return std::pair(!watcher.has_been_dealt({sample->options}),
                     total / static_cast<double>(sample->places.size() + 1));
  };
  return std::ranges::max(draw_samples(game, watcher.library(), SampleUse::options, random), {},
                          worth_of)
      ->options;
}

std::optional<ProbePosition> pick_ending(const GameChoice& game, Watcher& watcher, bool adapts,
                                         Random& random) {
  const auto rate = [&](const Contrast& contrast, double moves_left) {
    return adapts ? watcher.hunch().worth_of(contrast) - cost_of_a_move * moves_left
                  : random.unit();
  };
  return best_place(game, watcher, SampleUse::endings, rate, random);
}

std::optional<ProbePosition> pick_probe(const GameChoice& game, Watcher& watcher, Random& random) {
  const auto rate = [&](const Contrast& contrast, double) {
    return watcher.hunch().news_of_strategy(contrast);
  };
  return best_place(game, watcher, SampleUse::probes, rate, random);
}

}  // namespace ludus::inline analysis
