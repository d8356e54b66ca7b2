#pragma once

#include "analysis/effect/effect.h"

namespace ludus::inline analysis {

struct PlannedEffect {
  // Where the protocol has no plan, Ludus chooses a main outcome, and the others are unplanned.
  enum class Role { primary, secondary, subgroups, chosen, unplanned };
  static constexpr std::string_view role_names[] = {"primary", "secondary", "subgroups", "chosen",
                                                    "unplanned"};

  Role role = Role::primary;
  EffectQuestion question;
  std::optional<Effect> effect;
  std::string why_not;

  std::string_view role_name() const { return role_names[static_cast<int>(role)]; }
};

// The models of the protocol's [analysis], not yet fitted, and then any other main measure after
// the treatment. Without a plan, the chosen one is the first test after the treatment, or else the
// last measure. An outcome that is not planned is adjusted for the baseline measure of its own
// kind, if there is one. None unless there are two conditions.
std::vector<PlannedEffect> planned_models(const Cohort& cohort, const std::vector<Score>& scores);

// Fits them. Holm's correction takes the primary outcomes as one family, and the secondary as
// another.
void fit_planned(const Cohort& cohort, const std::vector<Score>& scores,
                 std::vector<PlannedEffect>& models);

// Those that are planned or chosen, fitted.
std::vector<PlannedEffect> planned_effects(const Cohort& cohort, const std::vector<Score>& scores);

// Whether the plan corrects this model's p, and its family has several comparisons.
bool shows_holm(const PlannedEffect& model, const std::vector<PlannedEffect>& models,
                const Protocol* protocol);

// How many real pupils have any of these measures.
int count_outcomes(const Study& study, const std::vector<PlannedOutcome>& outcomes);

}  // namespace ludus::inline analysis
