#include "protocols/steps/fractions/quiz_screens.h"

#include "engine/core/stacked_text.h"
#include "engine/fractions/bank/bank.h"
#include "engine/fractions/bank/figure.h"
#include "engine/fractions/run/recording.h"

namespace ludus::inline protocols {
namespace {

using Kind = FractionStep::Kind;
using Stage = Quiz::Stage;
using std::to_string;

void show_question(const Quiz& quiz, const Phrases& phrases, Screen& screen) {
  const auto shown = [&](const Message& text) {
    return with_stacked_fractions(phrases.from_game(text));
  };
  const fractions::BankQuestion& asked = quiz.question();
  screen.kind = Screen::Kind::question;
  Question& question = screen.question.emplace(
      Question{Question::Kind::choice, shown(fractions::prompt_message(asked))});
  for (const fractions::Option& option : asked.options)
    question.choices.push_back(with_stacked_fractions(option.text));
  if (!asked.figure.empty())
    question.figure = phrases.from_game(fractions::draw_figure(asked.figure));
  screen.progress =
      quiz.step().kind == Kind::course
          ? phrases(Phrase::treasure_number,
                    {to_string(quiz.progress().asked), to_string(quiz.round().questions)})
          : phrases(Phrase::question_number,
                    {to_string(quiz.asked()), to_string(quiz.step().question_count())});
  if (quiz.step().kind == Kind::diagnostic) screen.time_left_ms = quiz.time_left_ms();
  const bool is_correcting = quiz.stage() == Stage::correcting;
  if (is_correcting) {
    screen.result = PlayResult::unsolved;
    screen.message = with_stacked_fractions(phrases(Phrase::answer_wrong, {asked.answer()}));
  } else if (quiz.was_just_right()) {
    screen.result = PlayResult::solved;
    screen.message = phrases(Phrase::last_answer_right);
  }
  if (quiz.help_is_open() || (is_correcting && quiz.step().offers_help)) {
    for (const Message& paragraph : quiz.round().help_for(asked.type))
      screen.paragraphs.push_back(shown(paragraph));
  }
}

void show_course(const Quiz& quiz, const Phrases& phrases, Screen& screen) {
  const Quiz::Progress& progress = quiz.progress();
  const FractionStep& step = quiz.step();
  const bool is_over = quiz.stage() == Stage::summary;
  screen.kind = Screen::Kind::course;
  screen.course =
      fractions::view_text({progress.run, step.assist != FractionStep::Assist::never,
                            step.assist == FractionStep::Assist::always, quiz.wears_wings(),
                            progress.right, is_over, quiz.round().course->source});
  if (step.rounds.size() > 1) {
    screen.progress = phrases(Phrase::course_number,
                              {to_string(quiz.round_index() + 1), to_string(step.rounds.size())});
  }
  if (quiz.was_just_right())
    screen.message = phrases(Phrase::treasure_won, {to_string(quiz.points_just_won())});
  if (!is_over) return;
  const bool is_finished = progress.run.stage == fractions::Stage::finished;
  screen.result = is_finished ? PlayResult::solved : PlayResult::unsolved;
  screen.verdict = phrases(is_finished        ? Phrase::course_finished
                           : progress.gave_up ? Phrase::course_left
                                              : Phrase::course_time_up);
  screen.paragraphs = {
      phrases(Phrase::course_score, {to_string(progress.run.score), to_string(quiz.score())})};
}

}  // namespace

std::vector<OfferedButton> quiz_buttons(const Quiz& quiz) {
  if (quiz.stage() == Stage::summary) return {{button::next}};
  if (quiz.stage() == Stage::running) return {{button::give_up, Phrase::course_give_up}};
  std::vector<OfferedButton> offered;
  if (quiz.stage() != Stage::asking) return offered;
  if (quiz.step().kind == Kind::diagnostic) {
    offered.push_back({button::skip, Phrase::skip});
    if (quiz.time_left_ms()) offered.push_back({button::time_up});
  } else if (quiz.step().offers_help && !quiz.help_is_open() &&
             !quiz.round().help_for(quiz.question().type).empty()) {
    offered.push_back({button::help, Phrase::help_button});
  }
  return offered;
}

void show_quiz(const Quiz& quiz, const Phrases& phrases, Screen& screen) {
  if (quiz.stage() == Stage::asking || quiz.stage() == Stage::correcting)
    return show_question(quiz, phrases, screen);
  if (quiz.step().kind == Kind::course) return show_course(quiz, phrases, screen);
  if (quiz.was_just_right()) screen.paragraphs = {phrases(Phrase::last_answer_right)};
  if (quiz.asked() < quiz.step().question_count())
    screen.paragraphs.push_back(phrases(Phrase::course_time_up));
  screen.paragraphs.push_back(
      phrases(Phrase::drill_over, {to_string(quiz.right()), to_string(quiz.asked())}));
}

}  // namespace ludus::inline protocols
