#include "analysis/probes/adaptive.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/probes/history.h"
#include "analysis/replay/replay.h"
#include "engine/play/opponent.h"

namespace ludus::inline analysis {
namespace {

constexpr int playouts = 10;
constexpr std::size_t most_candidates_per_playout = 20;
// With more legal moves than this, the pupil's answer is sampled.
constexpr std::size_t most_answers = 24;

struct Beliefs {
  const Library& library;
  Belief belief;
  std::vector<double> posterior = belief.by_strategy(belief.posterior());

  // How likely an answer is, as a ratio to chance, and how far it would move the posterior, in
  // nats.
  std::pair<double, double> effect_of(const Play& play, const std::string& move) {
    const std::vector<double> joint = belief.forecast(library.evidence(play, move));
    const double overall = std::accumulate(joint.begin(), joint.end(), 0.0);
    double shift = 0;
    for (std::size_t s = 0; s < joint.size(); ++s) {
      if (const double after = joint[s] / overall; posterior[s] > 1e-9)
        shift += after * std::log(after / posterior[s]);
    }
    return {overall, shift};
  }

  std::string likely_answer(const Play& play, Random& random) const {
    double left = random.chance(typical_slip) ? 1 : random.unit();
    for (std::size_t s = 0; s < library.size(); ++s) {
      if ((left -= posterior[s]) >= 0) continue;
      if (const auto move = library.move_of(s, play, random)) return *move;
      break;
    }
    return play.random_move(random);
  }

  double expected_information(const Play& play, Random& random) {
    double total = 0;
    if (play.move_count() > most_answers) {
      for (std::size_t i = 0; i < most_answers; ++i)
        total += effect_of(play, likely_answer(play, random)).second;
      return total / most_answers;
    }
    for (const std::string& move : play.moves()) {
      const auto [likelihood, shift] = effect_of(play, move);
      total += likelihood * shift;
    }
    return total / static_cast<double>(play.move_count());
  }
};

std::optional<ProbePosition> most_telling(const GameChoice& choice, Beliefs beliefs,
                                          Random& random) {
  std::optional<ProbePosition> best;
  double most = -1;
  for (int round = 0; round < playouts; ++round) {
    const auto game = choice.draw(random);
    const std::vector<std::string> moves = plausible_history(*game, round % 2 == 1, random);
    const double tried_share = most_candidates_per_playout / static_cast<double>(moves.size());
    const auto play = game->start();
    for (auto next = moves.begin(); next != moves.end(); play->apply(*next++)) {
      if (play->to_move() == chance_player || play->move_count() < 2 || !random.chance(tried_share))
        continue;
      // Only a position where the strategies differ counts towards a verdict.
      if (!is_informative(beliefs.library.evidence(*play, *next))) continue;
      const double information = beliefs.expected_information(*play, random);
      if (information <= most) continue;
      most = information;
      best = {game->options(), {moves.begin(), next}};
    }
  }
  return best;
}

}  // namespace

std::optional<ProbePosition> adaptive_probe(const GameChoice& game, const Library& library,
                                            std::span<const Event> step_events, Random& random) {
  const Observer observer = observe_step(step_events, library);
  const Classified so_far = classify(library, observer.unaided());
  const bool is_settled = std::ranges::max(so_far.found.posterior) >= probes_stop_at;
  if (is_settled && so_far.found.verdict != Verdict::too_little_evidence) return std::nullopt;
  Belief belief(library);
  for (const Observation* move : so_far.counted) belief.add(*move);
  return most_telling(game, {library, std::move(belief)}, random);
}

}  // namespace ludus::inline analysis
