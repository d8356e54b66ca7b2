#include "analysis/results/quiz_results.h"

#include <algorithm>

#include "engine/core/text.h"

namespace ludus::inline analysis {
namespace {

Message with_rate(const Message& count, int right, int questions) {
  return questions < handful ? count
                             : msg("{count} ({rate})", count, percent(ratio(right, questions)));
}

Message right_of_answered(int right, int answered) {
  return msg("{right} right of the {answered} answered", right, answered);
}

}  // namespace

std::optional<int> QuizResult::score() const {
  return is_test() && is_over ? std::optional(tally.right) : std::nullopt;
}

std::optional<double> QuizResult::accuracy() const {
  if (!is_test()) return tally.accuracy();
  return is_over ? ratio(tally.right, length) : std::nullopt;
}

Message QuizResult::heading() const {
  if (!title.empty()) return msg("{title} ({step})", title, step);
  return is_test() ? msg("Test ({step})", step) : msg("Fractions ({step})", step);
}

Message QuizResult::in_brief() const {
  const int whole = tally.questions + not_reached();
  const Message out_of_all =
      with_rate(msg("{right} of {questions} right", tally.right, whole), tally.right, whole);
  if (not_reached() == 0) return out_of_all;
  // Any other rate would flatter a pupil who stopped early.
  const Message count = score() ? out_of_all : right_of_answered(tally.right, tally.questions);
  return is_over ? msg("{count}; {questions} not reached", count, not_reached())
                 : msg("Unfinished: {count}; {questions} not reached", count, not_reached());
}

Message QuizResult::in_words() const {
  std::vector<Message> parts = {in_brief()};
  if (tally.helped > 0) parts.push_back(msg("help on {questions}", tally.helped));
  if (tally.median_ms)
    parts.push_back(msg("{seconds} s a question", Message::of_number(*tally.median_ms / 1000, 0)));
  return joined(parts, "; ");
}

std::vector<QuizResult> quiz_results(const PupilResults& pupil) {
  std::vector<QuizResult> results;
  for (const QuizTurn& turn : pupil.quizzes) {
    FractionAnswers answers = pupil.fractions->answers_in(turn.step);
    // Answers from paper can be filed under a step that the pupil also sat.
    if (turn.length > 0)
      std::erase_if(answers, [](const FractionAnswer* one) { return one->source == "paper"; });
    QuizResult result{turn, AnswerTally::of(answers), std::move(answers)};
    for (const MarkedAnswer& marked : pupil.answers) {
      if (!marked.counted || marked.step != turn.step) continue;
      ++result.tally.questions;
      result.tally.right += marked.correct ? 1 : 0;
    }
    results.push_back(std::move(result));
  }
  return results;
}

Message quiz_totals(const std::vector<QuizResult>& results) {
  const bool is_test = std::ranges::any_of(results, &QuizResult::is_test);
  int pupils = 0;
  int right = 0;
  int questions = 0;
  int cut_short = 0;
  for (const QuizResult& result : results) {
    if (result.is_test() && !result.is_over) continue;
    ++pupils;
    right += result.tally.right;
    questions += result.is_test() ? result.length : result.tally.questions;
    cut_short += result.not_reached() > 0 ? 1 : 0;
  }
  std::vector<Message> parts;
  if (pupils > 0) {
    const auto mean_of = [&](int total) { return Message::of_number(1.0 * total / pupils, 1); };
    const Message count =
        is_test ? msg("Mean score {right} of {questions}", mean_of(right), mean_of(questions))
                : right_of_answered(right, questions);
    parts.push_back(msg("{count}, from {pupils, plural, one {# pupil} other {# pupils}}.",
                        with_rate(count, right, questions), pupils));
  }
  if (cut_short > 0) parts.push_back(msg("Of those, {pupils} did not reach the end.", cut_short));
  if (const auto unfinished = std::ssize(results) - pupils; unfinished > 0) {
    parts.push_back(
        msg("{pupils, plural, one {# pupil has not finished, and has} other {# pupils "
            "have not finished, and have}} no score.",
            unfinished));
  }
  return sentences(parts);
}

}  // namespace ludus::inline analysis
