#include <fmt/core.h>

#include <algorithm>

#include "analysis/results/next_questions.h"
#include "app/pages/pages.h"
#include "app/pages/quiz_sections.h"
#include "app/views/pupil_view.h"
namespace ludus::pages {
namespace {

// A probe's set-up is passed over, since nobody made those moves.
Html move_chips(const GradedPlay& play) {
  Html chips;
  for (std::size_t move = 0; move < play.moves.size(); ++move) {
    if (play.moves[move]->kind == EventKind::setup) continue;
    Message text = without_full_stop(play.end->narration(static_cast<int>(move)));
    if (!play.is_own(move)) {
      chips += Html::tag("span", text, "move theirs") + " ";
      continue;
    }
    const Grade grade = play.gradings[move]->grade;
    text += grade == Grade::best ? " ✓" : grade == Grade::error ? " ✗" : "";
    if (play.was_hinted(move)) text = msg("{move} (hint)", text);
    chips += Html::tag("span", text, fmt::format("move {}", grade_name(grade))) + " ";
  }
  if (play.resigner != 0) {
    chips += Html::tag("span", without_full_stop(play.resignation().words),
                       play.resigner == play.player_in(play.seat) ? "move" : "move theirs");
  }
  return chips;
}

// The rules of a play that were not those of the step's last.
Html other_rules(const GradedPlay& play, const StepResult& result) {
  if (!result.options_vary) return {};
  std::vector<Message> rules = play.end->game().rule_messages();
  const std::vector<Message> last = result.game->rule_messages();
  std::erase_if(rules, [&](const Message& rule) { return std::ranges::count(last, rule) > 0; });
  return Html::tag("p", sentences(rules), "ask");
}

Html plays_table(const PupilAnalysis& analysis, const StepResult& result) {
  std::vector<std::vector<Html>> rows;
  for (const SeatedPlay& play : analysis.plays) {
    if (!play.belongs_to(result)) continue;
    rows.push_back({std::to_string(play.number),
                    play.start().is_probe ? "–" : views::result_words(play.result()),
                    move_chips(play) + other_rules(play, result)});
  }
  return Html::table({result.is_probe ? msg("Position") : msg("Game"), msg("Result"),
                      msg("Moves (the pupil's are boxed: ✓ best, ✗ error)")},
                     rows);
}

Html step_section(const PupilAnalysis& analysis, const StepResult& result) {
  const views::PupilStep step = views::pupil_step(analysis, result);
  Html section = Html::tag("h2", step.title) +
                 Html::tag("p", verdict_badge(step.badge) + " " + step.sentence, "finding");
  if (result.stated()) section += Html::tag("p", msg("Ask next: {question}", step.question));
  for (const Message& written : step.own_words)
    section += Html::tag("p", msg("In the pupil's own words:"), "ask") +
               Html::tag("blockquote", written, "words");
  if (const auto given = result.game->find_strategy(result.simulated_strategy)) {
    section += Html::tag("p",
                         msg("This pupil was simulated like this: {strategy}",
                             result.game->strategies()[*given].sentence),
                         "notice");
  }
  const Message caption = msg("Accuracy in each play. The thin line is chance.");
  section +=
      step.progress
          ? Html::tag("div", Html::list(step.measures) + Html::figure(*step.progress, caption),
                      "figures beside")
          : Html::list(step.measures);
  if (!step.evidence.empty()) {
    section += Html::tag("h3", msg("The most telling moves")) + Html::list(step.evidence);
  }
  return section + plays_table(analysis, result);
}

Message status_words(PupilStatus status) {
  const Message words[] = {msg_in("pupil", "enrolled"), msg_in("pupil", "started"),
                           msg_in("pupil", "finished"), msg_in("pupil", "no-consent"),
                           msg_in("pupil", "withdrawn")};
  return words[static_cast<int>(status)];
}

Message lessons_done(const PupilResults& pupil) {
  return msg("came to {lessons, plural, one {# lesson} other {# lessons}}, and finished {finished}",
             pupil.visits.size(), pupil.visits_completed.size());
}

Html answers_section(const PupilAnalysis& analysis) {
  std::vector<std::vector<Html>> rows;
  for (const Response* given : other_responses(analysis))
    rows.push_back({given->item->prompt, Html::tag("span", given->in_words(), "words")});
  return rows.empty() ? Html()
                      : Html::tag("h2", msg("Answers")) +
                            Html::table({msg("Question"), msg("Answer")}, rows);
}

}  // namespace

Html pupil_page(const PupilAnalysis& analysis, const std::string& label) {
  const std::vector<Message> facts = {
      analysis.pupil.class_label(), analysis.pupil.condition,
      analysis.visits.size() > 1 ? lessons_done(analysis) : status_words(analysis.status)};
  Html page = Html::tag("nav", Html::link("../index.html", msg("← Everyone"))) +
              Html::tag("h1", label) + Html::tag("p", joined(facts, " · "));
  for (const StepResult& result : analysis.steps) page += step_section(analysis, result);
  return page + pupil_quizzes(analysis) + answers_section(analysis);
}

}  // namespace ludus::pages
