#include "analysis/coach/samples.h"

#include <algorithm>

#include "analysis/coach/history.h"
#include "engine/solve/remembered.h"

namespace ludus::inline analysis {
namespace {

constexpr std::size_t most_places = 24;
constexpr int longest_before_ending = 400;

using Positions = std::vector<std::unique_ptr<Play>>;

bool is_exact(const Solution& solution) {
  return std::ranges::all_of(solution.moves, [](const ValuedMove& one) {
    return one.value.certainty == Certainty::exact;
  });
}

Positions choices_in(const Game& game, const std::vector<std::string>& moves) {
  Positions positions;
  const auto play = game.start();
  for (const std::string& move : moves) {
    if (play->to_move() != chance_player && play->move_count() > 1)
      positions.push_back(play->clone());
    play->apply(move);
  }
  return positions;
}

// None where the strategies all agree, since such a position does not count towards a verdict.
std::optional<SamplePlay::Place> place_at(const Play& play, const Library& library, bool can_win) {
  StrategyContrast contrast = StrategyContrast::of(play, library, can_win);
  if (contrast.groups.size() == 1) return std::nullopt;
  return SamplePlay::Place{static_cast<std::size_t>(play.ply_count()), std::move(contrast)};
}

// From the end of the play back, for as long as the judge is exact.
void add_endings(Positions positions, const Library& library, SamplePlay& sample) {
  std::ranges::reverse(positions);
  positions.resize(std::min(positions.size(), most_places));
  for (const auto& position : positions) {
    const Solution solution = position->solve();
    if (!is_exact(solution)) return;
    if (solution.value.worth < 0 || position->ply_count() == 0) continue;
    auto place = place_at(*position, library, solution.value.worth > 0);
    if (place && !place->contrast.has_win_at_once) sample.places.push_back(std::move(*place));
  }
}

SamplePlay make_sample(const GameChoice& choice, const Library& library, SampleUse use,
                       std::uint64_t number) {
  Random random(number);
  const auto game = choice.draw(random);
  const bool of_endings = use == SampleUse::endings;
  // Good play all through a board that is too large to prove would keep the pupil waiting.
  const bool partly_good = number % 2 == 1 && (!of_endings || is_exact(game->start()->solve()));
  SamplePlay sample{
      game->options(),
      plausible_history(*game, partly_good, random,
                        of_endings ? std::optional(longest_before_ending) : std::nullopt)};
  Positions positions = choices_in(*game, sample.moves);
  if (of_endings) {
    add_endings(std::move(positions), library, sample);
    return sample;
  }
  random.shuffle(positions);
  positions.resize(std::min(positions.size(), most_places));
  for (const auto& position : positions) {
    if (auto place = place_at(*position, library, false))
      sample.places.push_back(std::move(*place));
  }
  return sample;
}

}  // namespace

ProbePosition SamplePlay::before(const Place& place) const {
  return {options, {moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(place.ply)}};
}

std::size_t SamplePlay::bytes() const {
  std::size_t total = bytes_in(moves) + bytes_in(places);
  for (const Place& place : places) total += place.contrast.bytes();
  return total;
}

std::vector<std::shared_ptr<const SamplePlay>> draw_samples(const GameChoice& game,
                                                            const Library& library, SampleUse use,
                                                            Random& random) {
  const bool is_slow = game.first()->info().is_slow_to_judge;
  const std::uint64_t stock = is_slow ? 40 : 200;
  const std::size_t wanted = use == SampleUse::options ? 3 : is_slow ? 6 : 24;
  const std::uint64_t kind = mix(hash_text("samples of " + game.text() + library.definition()),
                                 use == SampleUse::endings ? 1 : 0);
  std::vector<std::shared_ptr<const SamplePlay>> drawn;
  while (drawn.size() < wanted) {
    const std::uint64_t number = random.below(stock);
    drawn.push_back(
        remembered(mix(kind, number), [&] { return make_sample(game, library, use, number); }));
  }
  return drawn;
}

}  // namespace ludus::inline analysis
