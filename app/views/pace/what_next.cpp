#include "app/views/pace/what_next.h"

#include <algorithm>

#include "analysis/results/next_questions.h"

namespace ludus::views {
namespace {

// More of the same game is classified with the step that it follows, and so says more than that.
bool carries_on(const StepResult& extra, const StepResult& step) {
  return extra.extra != nullptr && step.extra == nullptr &&
         step_followed(extra.step) == step.step && extra.visit == step.visit &&
         extra.game_id() == step.game_id() && !is_another_form(step, extra);
}

const StepResult& latest_word_on(const PupilResults& pupil, const StepResult& step) {
  const StepResult* latest = &step;
  for (const StepResult& later : pupil.steps) {
    if (carries_on(later, step)) latest = &later;
  }
  return *latest;
}

bool carries_another_on(const StepGroup::Member& member) {
  return std::ranges::any_of(member.pupil->steps, [&](const StepResult& step) {
    return carries_on(*member.result, step);
  });
}

class PageMaker {
 public:
  PageMaker(const Protocol* protocol, const ClassRow& group, const WaitingFollowUps& waiting)
      : protocol_(protocol), group_(group), waiting_(waiting) {}

  NextPage game_page(StepGroup step) const {
    const StepResult& any = step.any();
    NextPage page{any.title, step.tally().in_words(), any.visit, any.game_id(), any.game->options(),
                  {},        any.extra != nullptr};
    for (auto& [pupil, result] : step.members) result = &latest_word_on(*pupil, *result);
    for (const QuestionGroup& asked : question_groups(step)) {
      NextPage::Group& group = page.groups.emplace_back(
          NextPage::Group{{asked.level ? level_name(*asked.level) : msg("Not known"), asked.level},
                          asked.finding,
                          asked.question});
      for (const auto& [pupil, result] : step.members) {
        if (std::ranges::count(asked.pupils, pupil) == 0) continue;
        add(group, *pupil, any.step, [&, own = result, &who = pupil->pupil] {
          return follow_ups_for(protocol_, who, *own);
        });
      }
    }
    return page;
  }

  NextPage fractions_page(const QuizSummary& quiz, const LiveResults& live) const {
    NextPage page{.title = quiz.title,
                  .tally = quiz.totals,
                  .visit = quiz.visit,
                  .is_extra = is_extra(quiz.rows.front().result.step)};
    for (const QuizSummary::Misconception& one : quiz.misconceptions)
      page.groups.push_back(misconception_group(one.id, quiz, live));
    return page;
  }

 private:
  NextPage::Group misconception_group(const std::string& id, const QuizSummary& quiz,
                                      const LiveResults& live) const {
    NextPage::Group group{
        {msg("Misconception")},
        held_in_sentences({{id}}),
        msg("Draw one of these questions. Does the picture agree with your answer?")};
    std::vector<std::string> holders;
    FractionAnswers showing;
    for (const QuizSummary::Row& row : quiz.rows) {
      if (std::ranges::count(row.held, id, &MisconceptionFinding::id) == 0) continue;
      holders.push_back(row.pupil.id);
      std::ranges::copy_if(
          row.result.answers, std::back_inserter(showing),
          [&](const FractionAnswer* one) { return std::ranges::count(one->shown, id) > 0; });
    }
    const std::optional<FollowUp> practice = practice_for(showing);
    for (const std::string& pupil : holders)
      add(group, *live.pupils.at(pupil)->analysis, "",
          [&] { return practice ? std::vector{*practice} : std::vector<FollowUp>(); });
    return group;
  }

  void add(NextPage::Group& group, const PupilResults& pupil, std::string_view step,
           const std::function<std::vector<FollowUp>()>& follow_ups) const {
    group.pupils.push_back(pupil.pupil.id);
    if (protocol_ == nullptr || !protocol_->allows_follow_ups || pupil.pupil.simulated) return;
    group.follow_ups.offer(pupil.pupil.id, follow_ups());
    group.follow_ups.note_given(*group_.find(pupil.pupil.id), pupil, waiting_, step_followed(step));
  }

  const Protocol* protocol_;
  const ClassRow& group_;
  const WaitingFollowUps& waiting_;
};

}  // namespace

std::vector<NextPage> what_next(const Protocol* protocol, const ClassRow& group,
                                const LiveResults& live, const WaitingFollowUps& waiting) {
  std::vector<const PupilResults*> pupils;
  pupils.reserve(group.pupils.size());
  for (const PupilRow& row : group.pupils)
    pupils.push_back(live.pupils.at(row.pupil.id)->analysis.get());
  const PageMaker maker(protocol, group, waiting);
  std::vector<NextPage> pages;
  for (StepGroup& step : group_by_step(protocol, pupils)) {
    std::erase_if(step.members, carries_another_on);
    if (!step.members.empty()) pages.push_back(maker.game_page(std::move(step)));
  }
  for (const QuizSummary& quiz : live.results.quizzes) {
    if (!quiz.types.empty()) pages.push_back(maker.fractions_page(quiz, live));
  }
  return pages;
}

}  // namespace ludus::views
