#include "app/views/pupil_view.h"

#include <fmt/core.h>

#include "analysis/replay/walkthrough.h"
#include "analysis/results/next_questions.h"
#include "engine/core/text.h"

namespace ludus::views {

PupilStep pupil_step(const PupilAnalysis& analysis, const StepResult& result) {
  PupilStep step{result.title,           badge_for(result.found),    result.sentence,
                 result.next_question(), result.measures.in_words(), result.evidence};
  for (const Response* given : words_about(analysis, result)) step.own_words.push_back(given->text);
  for (std::size_t index = 0; index < analysis.plays.size(); ++index) {
    const SeatedPlay& play = analysis.plays[index];
    if (play.belongs_to(result))
      step.plays.push_back({index, result.is_probe ? std::to_string(play.number)
                                                   : fmt::format("{}: {}", play.number,
                                                                 result_name(play.result()))});
  }
  return step;
}

PupilView pupil_view(PupilAnalysis replayed) {
  const auto analysis = std::make_shared<const PupilAnalysis>(std::move(replayed));
  PupilView pupil{.analysis = analysis};
  for (const StepResult& result : analysis->steps)
    pupil.steps.insert(pupil.steps.begin(), pupil_step(*analysis, result));
  for (const std::string& step : analysis->fractions->steps()) {
    const FractionAnswers answers = analysis->fractions->answers_in(step);
    if (!answers.empty())
      pupil.other_answers.emplace_back(fmt::format("Fractions ({})", step),
                                       AnswerTally::of(answers).in_words());
  }
  if (!pupil.other_answers.empty()) {
    pupil.other_answers.emplace_back("Misconceptions",
                                     held_in_sentences(misconceptions_held(*analysis)));
  }
  for (const Response* given : other_responses(*analysis))
    pupil.other_answers.emplace_back(given->item->prompt, given->in_words());
  return pupil;
}

std::vector<WalkthroughFrame> replay_of(const PupilView& pupil, std::size_t play,
                                        const ClassRow& group) {
  const SeatedPlay& played = pupil.analysis->plays.at(play);
  std::vector<std::string> names;
  for (const std::string& id : played.sitting->pupils) {
    const PupilRow* row = group.find(id);
    names.push_back(row == nullptr ? "Partner" : split(row->name, ' ').front());
  }
  return walk_through(played, names);
}

}  // namespace ludus::views
