#include "app/views/term/markbook.h"

#include <algorithm>

#include "storage/system/clock.h"

namespace ludus::views {
namespace {

// A game that was broken off is neither won nor lost.
Message plays_in_words(const PupilAnalysis& pupil, const StepResult& result) {
  if (result.is_probe) {
    return msg("{count, plural, one {# position} other {# positions}}", result.measures.plays);
  }
  const auto played = std::ranges::count_if(pupil.plays, [&](const SeatedPlay& play) {
    return play.belongs_to(result) && play.result() != PlayResult::unfinished;
  });
  if (played == 0) return msg("no game finished");
  // Such a game ends on any answer, so finishing it is not winning it.
  if (result.game->info().unit == Unit::expected_answer) return msg("played {count}", played);
  return result.game->players() == 1 ? msg("solved {wins} of {count}", result.measures.wins, played)
                                     : msg("won {wins} of {count}", result.measures.wins, played);
}

Markbook::Cell cell_for(const PupilAnalysis& pupil, const std::string& visit, bool is_recorded) {
  using enum Markbook::Cell::State;
  const auto came = std::ranges::find(pupil.visits, visit, &VisitAttended::visit);
  if (came == pupil.visits.end()) return {is_recorded ? absent : not_recorded};
  Markbook::Cell cell{came->completed ? finished : unfinished,
                      came->began_ms ? local_date(*came->began_ms) : ""};
  for (const StepResult& result : pupil.steps) {
    if (result.visit != visit) continue;
    cell.marks.push_back({result.title, badge_for(result.found), plays_in_words(pupil, result),
                          result.game->info().title, result.next_question()});
  }
  for (const QuizResult& result : quiz_results(pupil)) {
    if (result.visit != visit) continue;
    cell.marks.push_back({result.is_test() ? msg("Test") : msg("Fractions practice"), std::nullopt,
                          result.in_brief()});
  }
  return cell;
}

std::vector<Markbook::RepeatedTest> repeated_tests(const std::vector<QuizSummary>& quizzes) {
  std::vector<Markbook::RepeatedTest> tests;
  std::map<std::string, std::size_t> places;
  for (const QuizSummary& quiz : quizzes) {
    const QuizResult& any = quiz.rows.front().result;
    if (!any.is_test()) continue;
    const auto [place, is_new] = places.try_emplace(any.test, tests.size());
    if (is_new) tests.push_back({any.title.empty() ? msg("Test") : Message(any.title)});
    tests[place->second].steps.push_back(any.step);
  }
  std::erase_if(tests, [](const Markbook::RepeatedTest& test) { return test.steps.size() < 2; });
  return tests;
}

std::vector<Message> scores_in(const PupilAnalysis& pupil, const Markbook::RepeatedTest& test) {
  const std::vector<QuizResult> results = quiz_results(pupil);
  std::vector<Message> scores;
  for (const std::string& step : test.steps) {
    const auto result = std::ranges::find(results, step, &QuizResult::step);
    scores.push_back(result == results.end() ? msg("not taken")
                     : result->score() ? msg("{count} of {total}", *result->score(), result->length)
                                       : msg_in("test", "unfinished"));
  }
  return scores;
}

}  // namespace

Markbook markbook(const Protocol* protocol, const ClassRow& group, const LiveResults& live,
                  const std::map<std::string, std::string>& comments) {
  std::vector<const PupilResults*> pupils;
  for (const auto& [id, view] : live.pupils) pupils.push_back(view->analysis.get());
  std::vector<LessonCount> lessons = lesson_counts(protocol, pupils);
  std::erase_if(lessons, [](const LessonCount& lesson) { return !lesson.day_ms; });
  std::ranges::stable_sort(lessons, {},
                           [](const LessonCount& one) { return local_date(*one.day_ms); });

  Markbook book{.class_label = group.label, .tests = repeated_tests(live.results.quizzes)};
  for (const LessonCount& lesson : lessons)
    book.lessons.push_back({lesson.title, local_date(*lesson.day_ms)});
  for (const PupilRow& member : group.pupils) {
    const PupilAnalysis& pupil = *live.pupils.at(member.pupil.id)->analysis;
    book.is_simulated |= member.pupil.simulated;
    const bool lacks_permission =
        protocol != nullptr && protocol->consent && member.permission != true;
    const bool is_recorded = member.pupil.takes_part() && !lacks_permission;
    Markbook::Row& row = book.rows.emplace_back(Markbook::Row{member.pupil.id, member.name});
    for (const LessonCount& lesson : lessons) {
      const bool has_steps = protocol->find_visit(lesson.visit)->is_for(member.pupil.condition);
      row.cells.push_back(cell_for(pupil, lesson.visit, is_recorded && has_steps));
    }
    for (const Markbook::RepeatedTest& test : book.tests)
      row.scores.push_back(scores_in(pupil, test));
    if (comments.contains(row.pupil)) row.comment = comments.at(row.pupil);
  }
  return book;
}

}  // namespace ludus::views
