#pragma once

// What a teacher does with a step's results.

#include <vector>

#include "analysis/results/study_results.h"

namespace ludus::inline analysis {

// Pupils who would gain from the same question.
struct QuestionGroup {
  Message finding;  // what they have in common
  Message question;
  std::optional<Level> level;  // none where the finding is doubt
  bool may_know_more = false;
  std::vector<const PupilResults*> pupils;
};

// From the lowest level up, since those pupils need the teacher first. Doubt comes last.
std::vector<QuestionGroup> question_groups(const StepGroup& step);

// From the highest level down, and by strategy within a level. Doubt comes last.
bool stands_above(const StepResult& one, const StepResult& other);

// The level's name, or the kind of doubt.
Message verdict_label(const Classification& found);

// What the pupil wrote about a step's game.
std::vector<const Response*> words_about(const PupilResults& pupil, const StepResult& result);
// The answers that are about none of the pupil's games.
std::vector<const Response*> other_responses(const PupilResults& pupil);

}  // namespace ludus::inline analysis
