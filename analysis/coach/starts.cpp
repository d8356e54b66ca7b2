#include "analysis/coach/starts.h"

#include <algorithm>

#include "analysis/coach/samples.h"

namespace ludus::inline analysis {
namespace {

// A far ending is worth a little less than a near one, since it takes longer to play out.
constexpr double cost_of_a_move = 0.002;
// It outweighs any worth, so a position comes twice only if there is no other.
constexpr double cost_of_repeating = 10;

// So that of many positions that are much alike, different kinds get a closer look.
constexpr double start_whim = 0.03;

struct Openings {
  std::vector<std::shared_ptr<const SamplePlay>> samples;
  std::vector<std::pair<const SamplePlay*, const SamplePlay::Place*>> places;
  std::vector<Candidate> candidates;  // one for each of those

  Openings(const GameChoice& game, const Watcher& watcher, SampleUse use, Random& random)
      : samples(draw_samples(game, watcher.library(), use, random)) {
    for (const auto& sample : samples) {
      for (const SamplePlay::Place& place : sample->places) {
        double bias = start_whim * random.unit();
        if (watcher.has_been_dealt(sample->options, std::span(sample->moves).first(place.ply)))
          bias -= cost_of_repeating;
        places.emplace_back(sample.get(), &place);
        candidates.push_back({&place.contrast, bias});
      }
    }
  }

  ProbePosition at(std::size_t index) const {
    return places[index].first->before(*places[index].second);
  }
};

}  // namespace

std::string pick_options(const GameChoice& game, Watcher& watcher, Random& random) {
  const auto worth_of = [&](const std::shared_ptr<const SamplePlay>& sample) {
    double total = 0;
    for (const SamplePlay::Place& place : sample->places)
      total += watcher.hunch().rough_worth(place.contrast, Aim::level);
    // The 1 stands for the time between plays.
    return std::pair(!watcher.has_been_dealt(sample->options, {}),
                     total / static_cast<double>(sample->places.size() + 1));
  };
  return std::ranges::max(draw_samples(game, watcher.library(), SampleUse::options, random), {},
                          worth_of)
      ->options;
}

std::optional<ProbePosition> pick_ending(const GameChoice& game, Watcher& watcher, bool adapts,
                                         Random& random) {
  Openings found(game, watcher, SampleUse::endings, random);
  std::vector<Candidate>& candidates = found.candidates;
  if (candidates.empty()) return std::nullopt;
  if (!adapts)
    return found.at(std::ranges::max_element(candidates, {}, &Candidate::bias) -
                    candidates.begin());
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const auto [sample, place] = found.places[i];
    candidates[i].bias -= cost_of_a_move * static_cast<double>(sample->moves.size() - place->ply);
  }
  return found.at(watcher.hunch().best_of(candidates, Aim::level));
}

std::optional<ProbePosition> pick_probe(const GameChoice& game, Watcher& watcher, Random& random) {
  const Openings found(game, watcher, SampleUse::probes, random);
  if (found.candidates.empty()) return std::nullopt;
  return found.at(watcher.hunch().best_of(found.candidates, Aim::strategy));
}

}  // namespace ludus::inline analysis
