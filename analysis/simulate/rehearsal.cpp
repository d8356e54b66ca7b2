#include "analysis/simulate/rehearsal.h"

#include <algorithm>
#include <cmath>

#include "analysis/effect/planned.h"
#include "engine/core/error.h"

namespace ludus::inline analysis {
namespace {

constexpr double usual_r2 = 0.5;
constexpr double usual_uptake = 0.8;

class Planter {
 public:
  Planter(Study& study, const Rehearsal& rehearsal, const std::set<std::string>& pupils,
          std::uint64_t seed)
      : study_(study),
        rehearsal_(rehearsal),
        pupils_(pupils),
        seed_(seed),
        results_(study, true),
        scores_(scores_of(results_)) {}

  void plant() {
    const AnalysisPlan& plan = study_.protocol()->analysis;
    std::map<std::string, Measure> measures;
    for (const PlannedEffect& model : planned_models(results_, scores_)) {
      using enum PlannedEffect::Role;
      if (model.role == subgroups || model.role == unplanned) continue;
      Measure& outcome = measures[spelt(model.question.outcome)] = {.is_outcome = true};
      if (model.role != secondary && rehearsal_.effects.contains(""))
        outcome.effect = rehearsal_.effects.at("");
      for (const std::string& name : model.question.adjust_for) {
        if (!is_measure(name)) continue;
        if (outcome.baseline.empty()) outcome.baseline = spelt(name);
        measures.try_emplace(spelt(name));
      }
    }
    for (const std::string& name : plan.before) measures.try_emplace(spelt(name));
    for (const auto& [name, effect] : rehearsal_.effects) {
      if (name.empty()) continue;
      Measure& outcome =
          measures[measures.contains(name) ? name : needed_score(scores_, name).name];
      outcome.is_outcome = true;
      outcome.effect = effect;
    }
    if (measures.empty()) fail("there is no outcome to plant anything in. Name one in [analysis].");
    for (const auto& [name, measure] : measures) plant_measure(name, measure);
    for (const std::string& name : plan.subgroups) plant_halves(name);
    plant_uptake(plan);
  }

 private:
  struct Measure {
    bool is_outcome = false;
    std::string baseline;
    double effect = 0;
  };

  std::string spelt(const std::string& name) const {
    const Score* score = find_score(scores_, name);
    return score ? score->name : name;
  }

  // As against what a class list gives, or a step's categories.
  bool is_measure(const std::string& name) const {
    const Score* score = find_score(scores_, name);
    return name != "class" && name != "school" &&
           std::ranges::count(study_.protocol()->covariates, name) == 0 &&
           (score == nullptr || score->choices.empty());
  }

  Random random_for(const std::string& measure, const std::string& unit) const {
    return Random(mix(mix(seed_, hash_text(measure)), hash_text(unit)));
  }

  // It has variance 1, and the parts that the ICCs ask for.
  double draw(const std::string& measure, const Pupil& pupil) const {
    const auto part = [&](double share, const std::string& unit) {
      Random random = random_for(measure, unit);
      return std::sqrt(share) * normal_draw(random);
    };
    const std::string group = "class " + pupil.class_label();
    return part(rehearsal_.icc, pupil.school.empty() ? group : "school " + pupil.school) +
           part(rehearsal_.icc_class, group) +
           part(1 - rehearsal_.icc - rehearsal_.icc_class, "pupil " + number_of(pupil));
  }

  static std::string number_of(const Pupil& pupil) {
    return pupil.id.substr(0, pupil.id.find('-'));
  }
  bool is_treated(const Pupil& pupil) const {
    return pupil.condition != study_.protocol()->design.conditions[0];
  }

  void store(const Pupil& pupil, const std::string& measure, std::optional<double> value) {
    if (pupils_.contains(pupil.id))
      study_.database().run("INSERT OR IGNORE INTO planted_scores VALUES (?, ?, ?)",
                            {pupil.id, measure, value});
  }

  // It keeps the mean and SD that the log gave. Ranks, and 0 or 1, keep their shares instead.
  void plant_measure(const std::string& name, const Measure& measure) {
    const Score* score = find_score(scores_, name);
    std::vector<double> logged;
    for (std::size_t row = 0; score && row < score->values.size(); ++row) {
      if (score->values[row]) logged.push_back(*score->values[row]);
    }
    std::ranges::sort(logged);
    const double middle = mean(logged).value_or(0), spread = standard_deviation(logged).value_or(0);
    const bool is_ranked = spread > 0 && (score->is_ranked || is_zero_or_one(logged));
    const Step* step = score ? study_.protocol()->find_step(score->step) : nullptr;
    const double r2 = measure.baseline.empty() ? 0 : rehearsal_.r2.value_or(usual_r2);
    for (const PupilResults& results : results_.pupils()) {
      const Pupil& pupil = results.pupil;
      if (step && !admits(step->only, pupil.condition)) continue;
      const double z = std::sqrt(r2) * draw(measure.baseline, pupil) +
                       std::sqrt(1 - r2) * draw(name, pupil) +
                       (is_treated(pupil) ? measure.effect : 0);
      const double below = std::erfc(-z / std::sqrt(2)) / 2;
      double value =
          is_ranked
              ? logged[std::min(logged.size() - 1, static_cast<std::size_t>(
                                                       below * static_cast<double>(logged.size())))]
              : middle + (spread > 0 ? spread : 1) * z;
      if (score && score->is_whole) value = std::round(value);
      const bool is_lost = measure.is_outcome &&
                           random_for("attrition", number_of(pupil)).chance(rehearsal_.attrition);
      store(pupil, name, is_lost ? std::nullopt : std::optional(value));
    }
  }

  void plant_halves(const std::string& name) {
    if (!is_measure(name) || find_score(scores_, name) != nullptr) return;
    for (const PupilResults& one : results_.pupils())
      store(one.pupil, name, draw(name, one.pupil) > 0 ? 1 : 0);
  }

  void plant_uptake(const AnalysisPlan& plan) {
    if (plan.took_part.empty() || find_score(scores_, plan.took_part) != nullptr) return;
    for (const PupilResults& one : results_.pupils()) {
      const bool took_part =
          is_treated(one.pupil) && random_for("uptake", number_of(one.pupil)).chance(usual_uptake);
      store(one.pupil, plan.took_part, plan.took_part_at_least - (took_part ? 0 : 1));
    }
  }

  Study& study_;
  const Rehearsal& rehearsal_;
  const std::set<std::string>& pupils_;
  std::uint64_t seed_;
  StudyResults results_;
  std::vector<Score> scores_;
};

}  // namespace

void Rehearsal::check() const {
  if (schools < 0 || smallest_class < 0 || smallest_class > largest_class ||
      (smallest_class == 0 && largest_class > 0))
    fail("a class has one pupil at least, and the smaller size comes first.");
  if (std::min({icc, icc_class, r2.value_or(0), attrition}) < 0 ||
      std::max({icc + icc_class, r2.value_or(0), attrition}) >= 1)
    fail("the ICCs together, R² and attrition must each be at least 0, and less than 1.");
  if (icc_class > 0 && schools < 2) fail("an ICC of classes within schools needs several schools.");
}

void plant_scores(Study& study, const Rehearsal& rehearsal, const std::set<std::string>& pupils,
                  std::uint64_t seed) {
  if (design_of(study) == nullptr)
    fail("an effect, an ICC or attrition needs a protocol with conditions.");
  Planter(study, rehearsal, pupils, seed).plant();
}

}  // namespace ludus::inline analysis
