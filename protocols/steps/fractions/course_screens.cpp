#include "protocols/steps/fractions/course_screens.h"

#include <bit>

#include "engine/fractions/bank/bridge.h"
#include "protocols/library_words.h"
#include "protocols/sitting/run_json.h"

namespace ludus::inline protocols {
namespace {

using fractions::CourseView;
using fractions::Places;
using std::to_string;

CourseView view_of(const Quiz& quiz) {
  const fractions::Course& course = *quiz.round().course;
  CourseView view{.go = quiz.goes(),
                  .map = course.map,
                  .theme = course.theme,
                  .state = quiz.progress().run,
                  .may_have_wings = quiz.step().assist != FractionStep::Assist::never,
                  .must_have_wings = quiz.step().assist == FractionStep::Assist::always,
                  .wears_wings = quiz.wears_wings(),
                  .title = course.title};
  if (quiz.is_going_back()) {
    if (const auto& trail = quiz.bests()[quiz.round_index()].trail) view.ghost = *trail;
  }
  return view;
}

void add_map(const Quiz& quiz, const Phrases& phrases, CourseView& view) {
  const std::vector<Quiz::Best>& bests = quiz.bests();
  for (const auto& round : quiz.step().rounds) {
    const std::size_t place = view.themes.size();
    view.themes.push_back(static_cast<int>(round->course->theme));
    view.course_titles.push_back(phrases.from_game(library_text(round->course->title)));
    view.stars.push_back(
        place < bests.size() ? std::popcount(static_cast<unsigned>(bests[place].stars)) : -1);
  }
  view.places = Places::map;
  view.place_count = static_cast<int>(view.themes.size());
  view.right_place = quiz.has_next_course() ? static_cast<int>(bests.size()) : -1;
  view.may_go_back = quiz.may_go_back();
  const Quiz::Progress& progress = quiz.progress();
  const auto coins = static_cast<int>(progress.run.coins.count());
  view.goals = {
      phrases(Phrase::star_finish),
      phrases(Phrase::star_answers, {to_string(progress.right), to_string(quiz.round().questions)}),
      phrases(Phrase::star_coins,
              {to_string(coins), to_string(std::max(coins, quiz.coins_for_star()))})};
  view.goals_met = quiz.stars();
}

}  // namespace

void show_course(const Quiz& quiz, const Phrases& phrases, Screen& screen) {
  const Quiz::Progress& progress = quiz.progress();
  screen.kind = Screen::Kind::course;
  if (const std::size_t courses = quiz.step().rounds.size(); courses > 1) {
    screen.progress =
        phrases(Phrase::course_number, {to_string(quiz.round_index() + 1), to_string(courses)});
  }
  if (quiz.was_just_right()) {
    screen.message = progress.gave_up
                         ? phrases(Phrase::last_answer_right)
                         : phrases(Phrase::treasure_won, {to_string(quiz.points_just_won())});
  }
  CourseView view = view_of(quiz);
  view.title = phrases.from_game(library_text(view.title));
  if (quiz.stage() == Quiz::Stage::summary) {
    add_map(quiz, phrases, view);
    const bool is_finished = progress.run.stage == fractions::Stage::finished;
    screen.result = is_finished ? PlayResult::solved : PlayResult::unsolved;
    screen.verdict = phrases(is_finished                ? Phrase::course_finished
                             : quiz.time_left_ms() == 0 ? Phrase::course_time_up
                                                        : Phrase::course_left);
    screen.paragraphs = {
        phrases(Phrase::course_score, {to_string(progress.run.score), to_string(quiz.score())})};
  }
  screen.course = first_release_text(view, progress.right, quiz.round().course->source);
  screen.run = std::make_shared<CourseView>(std::move(view));
}

void show_world(const Quiz& quiz, Screen& screen) {
  const fractions::BankQuestion& question = quiz.question();
  CourseView view = view_of(quiz);
  view.places = quiz.progress().asked % 2 == 1 ? Places::doors : Places::platforms;
  view.place_count = static_cast<int>(question.options.size());
  if (const auto goal = bridge_goal(question)) {
    view.places = Places::bridge;
    view.spaces_in_whole = static_cast<int>(goal->bottom);
  }
  if (quiz.stage() == Quiz::Stage::correcting) {
    view.wrong_place = quiz.wrong_choice() - 1;
    view.right_place = static_cast<int>(question.right);
  }
  screen.run = std::make_shared<CourseView>(std::move(view));
}

}  // namespace ludus::inline protocols
