#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analysis/results/scores.h"

namespace ludus::inline analysis {

struct EffectQuestion {
  std::string outcome;
  std::vector<std::string> adjust_for;  // the baseline and the covariates
  std::string control;                  // empty for the first condition
  std::optional<Assign> cluster;        // none for what the design assigns
};

struct Arm {
  std::string condition;
  int pupils = 0;
  int clusters = 0;
  double mean = 0;
  double sd = 0;
};

// One condition against the control.
struct Contrast {
  Arm arm;
  double difference = 0;
  double se = 0;
  double df = 0;
  TTest test;
  double hedges_g = 0;

  std::string p_text() const;
};

struct Effect {
  // These two as the study spells them.
  std::string outcome;
  std::vector<std::string> adjusted_for;
  Assign cluster = Assign::pupil;
  int pupils = 0;
  // Each reason with its count. A pupil counts under the first that applies.
  std::vector<std::pair<std::string, int>> left_out;
  Arm control;
  std::vector<Contrast> contrasts;
  double pooled_sd = 0;  // of the outcome within conditions, not adjusted
  std::optional<double> icc;
  bool is_on_cluster_means = false;
  std::vector<std::string> warnings;

  // "Left out: 3 pupils (2 withdrawn, 1 missing post)."
  std::string left_out_in_words() const;
  std::string model_in_words() const;
};

// Fits all conditions in one model, with pupils as they were assigned. Throws an Error that says
// why, where the data cannot give an estimate. Only the scores that the question names need values.
Effect estimate_effect(const Cohort& cohort, const std::vector<Score>& scores,
                       const EffectQuestion& question);

}  // namespace ludus::inline analysis
