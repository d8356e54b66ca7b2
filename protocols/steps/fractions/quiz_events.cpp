#include "protocols/steps/fractions/quiz_events.h"

#include <algorithm>
#include <numeric>

#include "engine/core/stacked_text.h"
#include "engine/core/text.h"
#include "engine/fractions/run/recording.h"
#include "protocols/sitting/answers.h"
#include "protocols/steps/fractions/quiz_screens.h"

namespace ludus::inline protocols {
namespace {

using fractions::BankQuestion;
using Stage = Quiz::Stage;

// Every pool is drawn from before any is used again, and no question repeats until all are asked.
const BankQuestion& practice_question(const Quiz& quiz, std::uint64_t seed) {
  const std::vector<QuestionPool>& pools = quiz.round().pools;
  std::vector<std::size_t> order(pools.size());
  std::iota(order.begin(), order.end(), 0);
  seed = mix(seed, quiz.round().draw);
  Random(seed).shuffle(order);
  const auto& questions = pools[order[quiz.progress().asked % order.size()]].questions();
  const std::size_t first = Random(mix(seed, quiz.progress().asked)).below(questions.size());
  for (std::size_t tried = 0; tried < questions.size(); ++tried) {
    const BankQuestion& question = questions[(first + tried) % questions.size()];
    if (!quiz.has_asked(question.id)) return question;
  }
  return questions[first];
}

Event button_event(const Quiz& quiz, const std::string& id) {
  if (id == button::next) return event_of(EventKind::read, "summary");
  if (id == button::give_up) return event_of(EventKind::give_up);
  if (id == button::time_up) return event_of(EventKind::time_up);
  return event_of(id == button::skip ? EventKind::answer : EventKind::help, quiz.question().id);
}

Event choice_event(const Quiz& quiz, const Input& input, const Phrases& phrases) {
  const BankQuestion& question = quiz.question();
  const int choice = parse_int(trim(input.value)).value_or(0);
  if (quiz.stage() == Stage::correcting) {
    if (std::cmp_equal(choice, question.right + 1)) return event_of(EventKind::read, "answer");
    throw Refusal(with_stacked_fractions(phrases(Phrase::choose_the_answer, {question.answer()})));
  }
  if (choice < 1 || choice > std::ssize(question.options))
    throw Refusal(phrases(Phrase::choose_something));
  if (quiz.step().kind == FractionStep::Kind::diagnostic && input.is_too_late(quiz.time_left_ms()))
    return event_of(EventKind::time_up);
  return event_of(EventKind::answer, question.id, std::to_string(choice));
}

}  // namespace

std::optional<Event> resumption_of(const Quiz& quiz) {
  const bool has_left_post = quiz.stage() == Stage::running && quiz.progress().run.clock > 0;
  return has_left_post ? std::optional(event_of(EventKind::course, "resume")) : std::nullopt;
}

Event deal_to(const Quiz& quiz, std::uint64_t seed) {
  if (quiz.stage() == Stage::new_course)
    return event_of(EventKind::course, "begin", std::to_string(fractions::physics_version));
  const BankQuestion& question = quiz.step().kind == FractionStep::Kind::diagnostic
                                     ? quiz.round().test_question(quiz.form(), quiz.asked())
                                     : practice_question(quiz, seed);
  return event_of(EventKind::ask, question.id, fractions::logged_text(question));
}

std::optional<Event> quiz_event(const Quiz& quiz, const Input& input, const Phrases& phrases) {
  const Stage stage = quiz.stage();
  if (input.kind == Input::Kind::button) return button_event(quiz, input.value);
  if (input.kind == Input::Kind::answer && (stage == Stage::asking || stage == Stage::correcting))
    return choice_event(quiz, input, phrases);
  if (const auto batch = fractions::parse_batch(input.value);
      input.kind == Input::Kind::keys && batch && stage == Stage::running) {
    if (batch->first_tick != quiz.progress().run.tick) return std::nullopt;
    Event played = event_of(EventKind::keys, "", fractions::batch_text(*batch));
    if (Quiz(quiz).apply(played)) return played;
  }
  throw Refusal(phrases(Phrase::not_now));
}

}  // namespace ludus::inline protocols
