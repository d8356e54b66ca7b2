#include <fmt/core.h>

#include <algorithm>

#include "analysis/results/next_questions.h"
#include "app/pages/fraction_sections.h"
#include "app/pages/pages.h"
#include "app/views/pupil_view.h"
#include "engine/core/text.h"

namespace ludus::pages {
namespace {

// A probe's set-up is passed over, since nobody made those moves.
Html move_chips(const GradedPlay& play) {
  Html chips;
  for (std::size_t move = 0; move < play.moves.size(); ++move) {
    if (play.moves[move]->kind == EventKind::setup) continue;
    std::string text = play.end->narration(static_cast<int>(move));
    if (text.ends_with('.')) text.pop_back();
    if (!play.is_own(move)) {
      chips += Html::tag("span", text, "move theirs") + " ";
      continue;
    }
    const Grade grade = play.gradings[move]->grade;
    text += grade == Grade::best ? " ✓" : grade == Grade::error ? " ✗" : "";
    if (play.was_hinted(move)) text += " (hint)";
    chips += Html::tag("span", text, fmt::format("move {}", grade_name(grade))) + " ";
  }
  return chips;
}

// The rules of a play that were not those of the step's last.
Html other_rules(const GradedPlay& play, const StepResult& result) {
  if (!result.options_vary) return {};
  std::vector<std::string> rules = play.end->game().rules();
  const std::vector<std::string> last = result.game->rules();
  std::erase_if(rules, [&](const std::string& rule) { return std::ranges::count(last, rule) > 0; });
  return Html::tag("p", join(rules, " "), "ask");
}

Html plays_table(const PupilAnalysis& analysis, const StepResult& result) {
  std::vector<std::vector<Html>> rows;
  for (const SeatedPlay& play : analysis.plays) {
    if (!play.belongs_to(result)) continue;
    rows.push_back({std::to_string(play.number),
                    play.start().is_probe ? "–" : result_name(play.result()),
                    move_chips(play) + other_rules(play, result)});
  }
  return Html::table({result.is_probe ? "Position" : "Game", "Result",
                      "Moves (the pupil's are boxed: ✓ best, ✗ error)"},
                     rows);
}

Html step_section(const PupilAnalysis& analysis, const StepResult& result) {
  const views::PupilStep step = views::pupil_step(analysis, result);
  Html section = Html::tag("h2", step.title) +
                 Html::tag("p", verdict_badge(step.badge) + " " + step.sentence, "finding");
  if (result.stated()) section += Html::tag("p", "Ask next: " + step.question);
  for (const std::string& written : step.own_words)
    section += Html::tag("p", "In the pupil's own words:", "ask") +
               Html::tag("blockquote", written, "words");
  if (const auto given = result.game->find_strategy(result.simulated_strategy)) {
    section += Html::tag(
        "p", "This pupil was simulated like this: " + result.game->strategies()[*given].sentence,
        "notice");
  }
  section += Html::list(step.measures);
  if (!step.evidence.empty()) {
    section += Html::tag("h3", "The most telling moves") + Html::list(step.evidence);
  }
  return section + plays_table(analysis, result);
}

Html answers_section(const PupilAnalysis& analysis) {
  std::vector<std::vector<Html>> rows;
  for (const Response* given : other_responses(analysis))
    rows.push_back({given->item->prompt, Html::tag("span", given->in_words(), "words")});
  return rows.empty() ? Html()
                      : Html::tag("h2", "Answers") + Html::table({"Question", "Answer"}, rows);
}

}  // namespace

Html pupil_page(const PupilAnalysis& analysis, const std::string& label) {
  std::vector<std::string> facts = {analysis.pupil.class_label(), analysis.pupil.condition,
                                    status_name(analysis.status)};
  std::erase(facts, "");
  Html page = Html::tag("nav", Html::link("../index.html", "← Everyone")) + Html::tag("h1", label) +
              Html::tag("p", join(facts, " · "));
  if (const auto chart = views::progress_chart(analysis))
    page += Html::figure(*chart,
                         "Accuracy in each play, in the order played. The thin line is chance.");
  for (const StepResult& result : analysis.steps) page += step_section(analysis, result);
  return page + pupil_fractions(analysis) + answers_section(analysis);
}

}  // namespace ludus::pages
