#include "analysis/coach/starts.h"

#include <algorithm>
#include <mutex>
#include <unordered_map>

#include "analysis/probes/history.h"
#include "engine/core/text.h"

namespace ludus::inline analysis {
namespace {

constexpr std::size_t most_places = 24;
constexpr int longest_sample = 400;
constexpr std::size_t most_samples_kept = 2000;
// A far place is worth a little less than a near one, since it takes longer to play out.
constexpr double cost_of_a_move = 0.002;

bool is_exact(const Solution& solution) {
  return std::ranges::all_of(solution.moves, [](const ValuedMove& one) {
    return one.value.certainty == Certainty::exact;
  });
}

}  // namespace

struct StartPicker::Sample {
  struct Place {
    std::size_t ply;
    Contrast contrast;
  };

  std::string options;
  std::vector<std::string> moves;
  std::vector<Place> places;

  ProbePosition before(const Place& place) const {
    return {options, {moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(place.ply)}};
  }
};

StartPicker::StartPicker(const GameChoice& game, const Library& library)
    : game_(game), library_(library) {}

// Endings are sought from the end of the play back, for as long as the judge is exact.
StartPicker::Sample StartPicker::make_sample(bool of_endings, std::uint64_t number) const {
  Random random(number);
  const auto game = game_.draw(random);
  const bool partly_good = number % 2 == 1 && (!of_endings || is_exact(game->start()->solve()));
  Sample sample{game->options(),
                plausible_history(*game, partly_good, random,
                                  of_endings ? std::optional(longest_sample) : std::nullopt)};
  std::vector<std::unique_ptr<Play>> positions;
  const auto play = game->start();
  for (const std::string& move : sample.moves) {
    if (play->to_move() != chance_player && play->move_count() > 1)
      positions.push_back(play->clone());
    play->apply(move);
  }
  if (of_endings) std::ranges::reverse(positions);
  positions.resize(std::min(positions.size(), most_places));
  for (const auto& position : positions) {
    double worth = 0;
    if (of_endings) {
      const Solution solution = position->solve();
      if (!is_exact(solution)) break;
      worth = solution.value.worth;
      if (worth < 0 || position->ply_count() == 0) continue;
    }
    Contrast contrast = Contrast::of(*position, library_, worth > 0);
    const bool is_too_easy = contrast.has_win_at_once || contrast.groups.size() == 1;
    if (!of_endings || !is_too_easy)
      sample.places.push_back(
          {static_cast<std::size_t>(position->ply_count()), std::move(contrast)});
  }
  return sample;
}

std::vector<std::shared_ptr<const StartPicker::Sample>> StartPicker::draw_samples(
    bool of_endings, Random& random) const {
  static std::mutex mutex;
  static std::unordered_map<std::uint64_t, std::shared_ptr<const Sample>> made;
  const bool is_slow = game_.first()->info().is_slow_to_judge;
  const std::uint64_t stock = is_slow ? 40 : 200;
  const std::size_t wanted = !of_endings ? 3 : is_slow ? 6 : 24;
  const std::uint64_t kind = mix(hash_text(game_.text() + library_.definition()), of_endings);
  std::vector<std::shared_ptr<const Sample>> drawn;
  while (drawn.size() < wanted) {
    const std::uint64_t number = random.below(stock);
    std::unique_lock lock(mutex);
    if (const auto known = made.find(mix(kind, number)); known != made.end()) {
      drawn.push_back(known->second);
      continue;
    }
    lock.unlock();
    drawn.push_back(std::make_shared<const Sample>(make_sample(of_endings, number)));
    lock.lock();
    if (made.size() >= most_samples_kept) made.clear();
    made.emplace(mix(kind, number), drawn.back());
  }
  return drawn;
}

std::string StartPicker::options(Watcher& watcher, Random& random) const {
  const auto worth_of = [&](const std::shared_ptr<const Sample>& sample) {
    double total = 0;
    for (const Sample::Place& place : sample->places)
      total += watcher.hunch().worth_of(place.contrast);
    // The 1 stands for the time between plays.
    return std::pair(!watcher.has_been_dealt({sample->options}),
                     total / static_cast<double>(sample->places.size() + 1));
  };
  return std::ranges::max(draw_samples(false, random), {}, worth_of)->options;
}

std::optional<ProbePosition> StartPicker::ending(Watcher& watcher, bool adapts,
                                                 Random& random) const {
  std::optional<ProbePosition> chosen;
  double most = 0;
  for (const auto& sample : draw_samples(true, random)) {
    for (const Sample::Place& place : sample->places) {
      const auto moves_left = static_cast<double>(sample->moves.size() - place.ply);
      double worth = adapts ? watcher.hunch().worth_of(place.contrast) - cost_of_a_move * moves_left
                            : random.unit();
      if (chosen && worth <= most) continue;
      ProbePosition start = sample->before(place);
      if (watcher.has_been_dealt(start)) worth -= 1;
      if (chosen && worth <= most) continue;
      most = worth;
      chosen = std::move(start);
    }
  }
  return chosen;
}

}  // namespace ludus::inline analysis
