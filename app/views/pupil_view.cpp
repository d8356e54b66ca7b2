#include "app/views/pupil_view.h"

#include "analysis/replay/walkthrough.h"
#include "analysis/results/next_questions.h"
#include "engine/core/message.h"
#include "engine/core/text.h"
#include "engine/language/language.h"

namespace ludus::views {

Message result_words(PlayResult result) {
  const Message words[] = {msg_in("play", "unfinished"), msg_in("play", "win"),
                           msg_in("play", "loss"),       msg_in("play", "draw"),
                           msg_in("play", "solved"),     msg_in("play", "unsolved")};
  return words[static_cast<int>(result)];
}

PupilStep pupil_step(const PupilAnalysis& analysis, const StepResult& result) {
  PupilStep step{result.title,           badge_for(result.found),    result.sentence,
                 result.next_question(), result.measures.in_words(), result.evidence};
  for (const Response* given : words_about(analysis, result))
    step.own_words.push_back(given->in_words());
  for (std::size_t index = 0; index < analysis.plays.size(); ++index) {
    const SeatedPlay& play = analysis.plays[index];
    if (play.belongs_to(result))
      step.plays.push_back({index, joined({std::to_string(play.number),
                                           result.is_probe ? "" : result_words(play.result())},
                                          ": ")});
  }
  step.progress = progress_chart(result);
  return step;
}

PupilView pupil_view(PupilAnalysis replayed) {
  const auto analysis = std::make_shared<const PupilAnalysis>(std::move(replayed));
  PupilView pupil{.analysis = analysis};
  for (const StepResult& result : analysis->steps)
    pupil.steps.insert(pupil.steps.begin(), pupil_step(*analysis, result));
  for (const QuizResult& result : quiz_results(*analysis)) {
    pupil.other_answers.emplace_back(
        result.heading(),
        sentences({with_full_stop(result.in_words()),
                   result.answers.empty() ? "" : held_in_sentences(misconceptions_held(result))}));
  }
  for (const Response* given : other_responses(*analysis))
    pupil.other_answers.emplace_back(given->item->prompt, given->in_words());
  return pupil;
}

std::vector<WalkthroughFrame> replay_of(const PupilView& pupil, std::size_t play,
                                        const ClassRow& group, const Language& language) {
  const SeatedPlay& played = pupil.analysis->plays.at(play);
  std::vector<std::string> names;
  for (const std::string& id : played.sitting->pupils) {
    const PupilRow* row = group.find(id);
    names.push_back(row == nullptr ? language(msg("Partner")) : split(row->name, ' ').front());
  }
  return walk_through(played, names, language);
}

}  // namespace ludus::views
