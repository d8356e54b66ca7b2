#pragma once

#include <map>

#include "analysis/results/fraction_record.h"
#include "analysis/results/study_results.h"

namespace ludus::inline analysis {

using FractionAnswers = std::vector<const FractionAnswer*>;

// Of the questions that were answered or skipped. A QuizResult knows of those that were not
// reached.
struct AnswerTally {
  int questions = 0;
  int right = 0;
  int helped = 0;
  std::optional<double> median_ms;

  static AnswerTally of(const FractionAnswers& answers);
  std::optional<double> accuracy() const { return ratio(right, questions); }
  // A dash where the count is small.
  std::string rate() const;
};

struct TypeTally : AnswerTally {
  std::string type;
  std::optional<int> level;
};

// In the bank's order of types, then a teacher's own by name.
std::vector<TypeTally> tallies_by_type(const FractionAnswers& answers);

struct MisconceptionFinding {
  std::string id;
  int chances = 0;
  int shown = 0;
  double probability = 0;

  // "held", "not-held" or "too-little-evidence".
  std::string_view verdict() const;
  bool is_held() const { return verdict() == "held"; }
  // "add-tops-and-bottoms (5 of 6 chances)"
  Message in_words() const;
};

// One for each that a pupil had a chance to show, the most probable first.
std::vector<MisconceptionFinding> misconceptions_in(const FractionAnswers& answers);

// The protocol's fraction steps, then any other that has answers.
std::vector<std::string> fraction_steps(const Cohort& cohort);

}  // namespace ludus::inline analysis
