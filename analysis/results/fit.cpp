#include "analysis/results/fit.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace ludus::inline analysis {
namespace {

// One game's figures, while pupils are being added.
class Fitting {
 public:
  Fitting(std::string game, std::shared_ptr<const Library> library)
      : fit_{std::move(game)},
        library_(std::move(library)),
        log_ratios_(library_->hypotheses().all.size()) {}

  void add(const PupilAnalysis& analysis, const std::function<void(const MoveForecast&)>& each) {
    Observer observer{*library_};
    std::vector<const SeatedPlay*> play_of_move;
    std::vector<bool> is_new_by_step;
    for (const StepResult& result : analysis.steps) {
      if (result.game_id() != fit_.game) continue;
      observer.step = static_cast<int>(is_new_by_step.size());
      is_new_by_step.push_back(result.team.empty() ||
                               teams_.emplace(result.team, result.step).second);
      const std::size_t first = observer.moves.size();
      for (const SeatedPlay& play : analysis.plays) {
        if (play.belongs_to(result)) grade_play(play, play.seat, play.number, &observer);
        play_of_move.resize(observer.moves.size(), &play);
      }
      if (is_new_by_step.back() && result.by_play.size() > 1)
        compare_halves(std::span(observer.moves).subspan(first));
    }
    fit_.pupils += observer.moves.empty() ? 0 : 1;
    Belief belief(*library_);
    for (std::size_t i = 0; i < observer.moves.size(); ++i) {
      const Observation& move = observer.moves[i];
      belief.prepare_for(move);
      const std::vector<double> joint = belief.forecast(move.evidence);
      const double probability = std::min(
          1.0, std::accumulate(joint.begin(), joint.end(), 0.0) / move.evidence.legal_count);
      each({analysis.pupil.id, *play_of_move[i], move.ply, probability});
      if (move.was_hinted) continue;
      belief.add(move);
      if (is_new_by_step[move.step]) count(move.evidence, probability);
    }
  }

  GameFit finish() {
    double most = 0;
    for (std::size_t h = 0; h < log_ratios_.size(); ++h) {
      const bool is_learned = library_->hypotheses().all[h].habit == library_->size();
      if (!is_learned) most = std::max(most, std::ranges::max(log_ratios_[h]));
    }
    fit_.common_bits = fit_.chance_bits - most;
    for (const auto& [level, halves] : at_level_)
      fit_.same_by_chance += halves.first * halves.second / fit_.both_have_level;
    return fit_;
  }

 private:
  void count(const Evidence& evidence, double probability) {
    ++fit_.moves;
    fit_.own_bits -= std::log2(probability);
    fit_.chance_bits += std::log2(evidence.legal_count);
    MoveModel unlearned(library_->hypotheses());
    const std::vector<BySlip>& ratios = unlearned.ratios(evidence);
    for (std::size_t h = 0; h < ratios.size(); ++h)
      log_ratios_[h] =
          by_slip([&](std::size_t i) { return log_ratios_[h][i] + std::log2(ratios[h][i]); });
  }

  void compare_halves(std::span<const Observation> moves) {
    Observations halves[2];
    for (const Observation& move : moves) {
      if (!move.was_hinted) halves[move.play_number % 2].push_back(&move);
    }
    const std::optional<Level> even = classify(*library_, halves[0]).found.level;
    const std::optional<Level> odd = classify(*library_, halves[1]).found.level;
    ++fit_.splits;
    if (!even || !odd) return;
    ++fit_.both_have_level;
    fit_.same_level += even == odd ? 1 : 0;
    ++at_level_[*even].first;
    ++at_level_[*odd].second;
  }

  GameFit fit_;
  std::shared_ptr<const Library> library_;
  std::vector<BySlip> log_ratios_;
  std::map<Level, std::pair<double, double>> at_level_;  // by even plays, and by odd
  std::set<std::pair<std::string, std::string>> teams_;  // with their steps
};

}  // namespace

std::vector<GameFit> fit_of(Cohort& cohort, const std::function<void(const MoveForecast&)>& each) {
  std::map<std::string, Fitting> games;
  cohort.analyse(TypedNames::masked, [&](const PupilAnalysis& analysis) {
    for (const auto& [game, library] : analysis.libraries)
      games.try_emplace(game, game, library).first->second.add(analysis, each);
  });
  std::vector<GameFit> fits;
  for (auto& [game, fitting] : games) fits.push_back(fitting.finish());
  std::erase_if(fits, [](const GameFit& fit) { return fit.moves == 0; });
  return fits;
}

}  // namespace ludus::inline analysis
