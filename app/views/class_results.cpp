#include "app/views/class_results.h"

#include <algorithm>
#include <map>

#include "analysis/results/next_questions.h"
#include "app/views/overview.h"
#include "engine/core/text.h"
#include "storage/table/names.h"

namespace ludus::views {
namespace {

using Pupils = std::vector<const PupilResults*>;

void add_figures(GameSummary& summary, const StepGroup& step, WithShares with_shares) {
  const StepFigures figures(step);
  summary.curve = figures.curve_to_draw();
  for (const Subgroup& subgroup : figures.subgroups()) {
    if (subgroup.kind == Subgroup::Kind::condition)
      summary.condition_curves.push_back({subgroup.name, figures.curve_to_draw(subgroup)});
  }
  if (with_shares == WithShares::no) return;
  summary.shares = figures.shares();
  const StepResult& any = step.any();
  for (std::size_t index = 0; index < summary.shares.strategies.size(); ++index) {
    if (index < any.library->size()) {
      summary.share_sentences.emplace_back(any.library->info(*any.game, index).sentence);
    } else {
      summary.share_sentences.emplace_back(msg("Follows a pattern of their own."));
    }
  }
}

GameSummary game_summary(StepGroup step, const People& people, WithShares with_shares) {
  const StepResult& any = step.any();
  GameSummary summary{any.title,           any.visit,    any.game->info().id,
                      any.game->options(), step.tally(), count_levels(step)};
  summary.is_extra = any.extra != nullptr;
  add_figures(summary, step, with_shares);
  for (const QuestionGroup& asked : question_groups(step)) {
    GameSummary::Group group{asked.finding, asked.question};
    for (const PupilResults* pupil : asked.pupils)
      group.names.push_back(named(pupil->pupil, people).shown());
    std::ranges::sort(group.names, name_before);
    summary.groups.push_back(std::move(group));
  }
  std::ranges::stable_sort(step.members, [&](const auto& one, const auto& other) {
    if (stands_above(*one.result, *other.result)) return true;
    return !stands_above(*other.result, *one.result) &&
           name_before(named(one.pupil->pupil, people).shown(),
                       named(other.pupil->pupil, people).shown());
  });
  for (const auto& [pupil, result] : step.members) {
    summary.rows.push_back({named(pupil->pupil, people), badge_for(result->found), result->sentence,
                            result->measures.tally});
  }
  return summary;
}

void add_misconceptions(QuizSummary& summary) {
  std::map<std::string, QuizSummary::Misconception> by_id;
  for (QuizSummary::Row& row : summary.rows) {
    for (const MisconceptionFinding& found : misconceptions_in(row.result.answers)) {
      QuizSummary::Misconception& so_far = by_id[found.id];
      so_far.id = found.id;
      so_far.judged += found.verdict() == "too-little-evidence" ? 0 : 1;
      if (!found.is_held()) continue;
      so_far.names.push_back(row.pupil.shown());
      row.held.push_back(found);
    }
  }
  for (const auto& [id, one] : by_id) {
    if (!one.names.empty()) summary.misconceptions.push_back(one);
  }
  std::ranges::stable_sort(summary.misconceptions, std::greater(),
                           [](const auto& one) { return one.names.size(); });
}

// In the protocol's order, which a shuffled test does not keep. An amendment may have removed some.
std::vector<QuizSummary::Question> test_questions(const Protocol* protocol, const std::string& step,
                                                  const Pupils& pupils) {
  const Step* planned = protocol == nullptr ? nullptr : protocol->find_step(step);
  if (planned == nullptr || planned->questions() == nullptr) return {};
  const std::vector<Item>& items = planned->questions()->items;
  std::map<std::pair<std::ptrdiff_t, std::string>, QuizSummary::Question> by_place;
  for (const PupilResults* pupil : pupils) {
    for (const MarkedAnswer& marked : pupil->answers) {
      if (!marked.counted || marked.step != step) continue;
      const auto place = std::ranges::find(items, marked.item->id, &Item::id) - items.begin();
      QuizSummary::Question& question = by_place[{place, marked.item->prompt}];
      question.prompt = marked.item->prompt;
      ++question.answered;
      question.right += marked.correct ? 1 : 0;
    }
  }
  std::vector<QuizSummary::Question> questions;
  questions.reserve(by_place.size());
  for (auto& [place, question] : by_place) questions.push_back(std::move(question));
  return questions;
}

// The protocol's steps in order, then imported ones by name.
std::vector<QuizSummary> quiz_summaries(const Protocol* protocol, Pupils pupils,
                                        const People& people) {
  std::erase_if(pupils, [](const PupilResults* pupil) { return pupil->quizzes.empty(); });
  std::ranges::stable_sort(pupils, name_before, [&](const PupilResults* pupil) {
    return std::string(named(pupil->pupil, people).shown());
  });
  std::map<std::pair<std::ptrdiff_t, std::string>, QuizSummary> by_step;
  for (const PupilResults* pupil : pupils) {
    for (const QuizResult& result : quiz_results(*pupil)) {
      by_step[{place_of_step(protocol, result.step), result.step}].rows.push_back(
          {named(pupil->pupil, people), result});
    }
  }
  std::vector<QuizSummary> summaries;
  for (auto& [key, summary] : by_step) {
    std::vector<QuizResult> results;
    FractionAnswers answers;
    for (const QuizSummary::Row& row : summary.rows) {
      results.push_back(row.result);
      std::ranges::copy(row.result.answers, std::back_inserter(answers));
    }
    summary.title = results.front().heading();
    summary.visit = results.front().visit;
    summary.totals = quiz_totals(results);
    summary.types = tallies_by_type(answers);
    summary.questions = test_questions(protocol, key.second, pupils);
    add_misconceptions(summary);
    summaries.push_back(std::move(summary));
  }
  return summaries;
}

}  // namespace

Badge badge_for(const Classification& found) { return {verdict_label(found), found.level}; }

ClassResults class_results(const Protocol* protocol, Pupils pupils, const People& people,
                           WithShares with_shares) {
  ClassResults results;
  for (StepGroup& step : group_by_step(protocol, pupils))
    results.games.push_back(game_summary(std::move(step), people, with_shares));
  results.quizzes = quiz_summaries(protocol, std::move(pupils), people);
  return results;
}

std::vector<LessonCount> lesson_counts(const Protocol* protocol, const Pupils& pupils) {
  if (protocol == nullptr) return {};
  std::vector<LessonCount> lessons;
  for (const Visit& visit : protocol->visits) {
    LessonCount lesson{visit.id, visit_title(*protocol, visit)};
    std::vector<std::int64_t> starts;
    for (const PupilResults* pupil : pupils) {
      if (!pupil->pupil.takes_part()) continue;
      const auto came = std::ranges::find(pupil->visits, visit.id, &VisitAttended::visit);
      if (came == pupil->visits.end()) {
        lesson.absent += visit.is_for(pupil->pupil.condition) ? 1 : 0;
        continue;
      }
      ++(came->completed ? lesson.finished : lesson.unfinished);
      if (came->began_ms) starts.push_back(*came->began_ms);
    }
    std::ranges::sort(starts);
    if (!starts.empty()) lesson.day_ms = starts[(starts.size() - 1) / 2];
    lessons.push_back(std::move(lesson));
  }
  return lessons;
}

Pupils pupils_of(const StudyResults& results, const std::optional<std::string>& class_label) {
  Pupils pupils;
  for (const PupilResults& pupil : results.pupils()) {
    if (!class_label || pupil.pupil.class_label() == class_label) pupils.push_back(&pupil);
  }
  return pupils;
}

std::vector<MisconceptionFinding> misconceptions_held(const QuizResult& result) {
  std::vector<MisconceptionFinding> held = misconceptions_in(result.answers);
  std::erase_if(held, [](const MisconceptionFinding& found) { return !found.is_held(); });
  return held;
}

Message counts_in_words(const std::vector<MisconceptionFinding>& held) {
  std::vector<Message> each;
  each.reserve(held.size());
  for (const MisconceptionFinding& found : held) each.push_back(found.in_words());
  return joined(each, ", ");
}

Message held_in_sentences(const std::vector<MisconceptionFinding>& held) {
  std::vector<Message> each;
  each.reserve(held.size());
  for (const MisconceptionFinding& found : held)
    each.emplace_back(fractions::misconception_sentence(found.id));
  return held.empty() ? msg("No misconception is clear so far.") : sentences(each);
}

}  // namespace ludus::views
