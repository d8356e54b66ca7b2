#pragma once

// Tests, drills and courses: each step by itself, and out of all the questions that it has.

#include <optional>
#include <vector>

#include "analysis/results/fraction_figures.h"

namespace ludus::inline analysis {

// One pupil in one step. It points into the pupil's results.
struct QuizResult : QuizTurn {
  AnswerTally tally;
  FractionAnswers answers;  // none in a test that the protocol writes out

  bool is_test() const { return !test.empty(); }
  int not_reached() const { return std::max(0, length - tally.questions); }
  // Of a test that is over: a question that was not reached in time is wrong.
  std::optional<int> score() const;
  // Of all of a test's questions, and none if it was broken off. In practice, of those answered.
  std::optional<double> accuracy() const;

  // "What do you know? (pretest)"
  Message heading() const;
  // "5 of 24 right (21%); 19 not reached"
  Message in_brief() const;
  // The same, with the use of help and the time taken.
  Message in_words() const;
};

// In the order of the protocol, and then imported steps.
std::vector<QuizResult> quiz_results(const PupilResults& pupil);

// A sentence on many pupils' results in one step. A test's mean leaves out those broken off.
Message quiz_totals(const std::vector<QuizResult>& results);

}  // namespace ludus::inline analysis
