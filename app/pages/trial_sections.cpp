#include "app/pages/trial_sections.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "analysis/effect/main_effect.h"
#include "analysis/results/arms.h"
#include "app/pages/pages.h"
#include "app/views/charts.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace ludus::pages {
namespace {

Html main_effect(const Effect& effect, bool was_named) {
  std::vector<Message> lines = {
      was_named ? "The protocol names this outcome."
                : "The protocol names no outcome, so this one is Ludus's choice.",
      fmt::format("{} analysed as assigned. {}", counted(effect.pupils, "pupil"),
                  effect.left_out_in_words()),
      effect.model_in_words()};
  for (const std::string& warning : effect.warnings) lines.push_back("Warning: " + warning);
  return Html::tag(
      "div",
      Html::figure(views::effect_chart(effect), "The main effect, with its 95% interval.") +
          Html::list(lines),
      "figures");
}

std::string allocation_in_words(const Design& design) {
  const std::string conditions = fmt::format("the conditions {}", join_prose(design.conditions));
  const std::string& unit = assign_names[static_cast<int>(design.assign)];
  if (design.from_list)
    return fmt::format("The class lists assigned them by {} to {}.", unit, conditions);
  return fmt::format(
      "They were randomised by {} to {}, in permuted blocks of {}{}.", unit, conditions,
      design.block, design.stratify.empty() ? "" : " stratified by " + join_prose(design.stratify));
}

}  // namespace

Html effects_section(const StudyResults& results, const std::vector<Score>& scores) {
  const std::vector<EffectQuestion> questions = reported_questions(results, scores);
  if (questions.empty()) return {};
  const Protocol* protocol = results.study().protocol();
  Html section = Html::tag("h2", "Effects");
  std::vector<std::vector<Html>> rows;
  std::vector<Message> failures;
  for (const EffectQuestion& question : questions) {
    try {
      const Effect effect = estimate_effect(results, scores, question);
      const bool is_main = &question == questions.data();
      if (is_main)
        section += main_effect(effect, protocol != nullptr && !protocol->outcome.empty());
      const Html outcome =
          Html::tag(is_main ? "strong" : "span", effect.outcome) +
          Html::tag(
              "p",
              effect.adjusted_for.empty() ? "" : "adjusted for " + join_prose(effect.adjusted_for),
              "ask");
      for (const Contrast& one : effect.contrasts) {
        rows.push_back({outcome, one.arm.condition + " − " + effect.control.condition,
                        std::to_string(effect.pupils), figure_text(one.difference),
                        figure_text(one.test.low) + " to " + figure_text(one.test.high),
                        one.p_text(), fmt::format("{:.3f}", one.hedges_g)});
      }
    } catch (const Error& error) {
      failures.push_back(fmt::format("No estimate for {}: {}", question.outcome, error.what()));
    }
  }
  if (!rows.empty()) {
    section +=
        Html::tag(
            "div",
            Html::table(
                {"Outcome", "Contrast", "n", "Difference", "95% interval", "p", "Hedges' g"}, rows),
            "numbers") +
        Html::tag("p",
                  "Only the outcome in bold is the main one. No p is corrected for there being "
                  "several. The command ludus effect fits other models.",
                  "method");
  }
  return failures.empty() ? section : section + Html::list(failures);
}

Html methods_section(const StudyResults& results) {
  const Study& study = results.study();
  std::set<std::string> classes;
  std::set<std::string> games;
  for (const PupilResults& pupil : results.pupils()) classes.insert(pupil.pupil.class_label());
  for (const StepGroup& step : results.steps()) games.insert(step.any().game->info().title);
  const auto count = std::ssize(results.pupils());
  std::vector<std::string> sentences = {fmt::format(
      "{} in {} {} enrolled.", counted(count, results.is_simulated() ? "simulated pupil" : "pupil"),
      counted(std::ssize(classes), "class", "classes"), count == 1 ? "was" : "were")};
  if (const Design* design = design_of(study)) sentences.push_back(allocation_in_words(*design));
  if (const Protocol* protocol = study.protocol()) {
    const int amendments = study.protocol_version() - 1;
    sentences.push_back(
        fmt::format("The protocol had {}{}.", counted(std::ssize(protocol->visits), "visit"),
                    amendments == 0 ? "" : ", after " + counted(amendments, "amendment")));
  }
  if (!games.empty()) {
    sentences.push_back(fmt::format(
        "Pupils' moves in {} were graded against best play, or against an estimate of it where the "
        "export says so. Each pupil's strategy was classified by its posterior "
        "probability among the game's listed strategies, allowing for slips, for one change of "
        "strategy, and for rules outside the list. A strategy was named at a probability of {} "
        "with {} informative moves or more. Strategy shares are from a finite mixture fitted by "
        "EM, with bootstrap intervals.",
        join_prose({games.begin(), games.end()}), verdict_probability, least_informative_moves));
  }
  sentences.push_back(stamp_of(study));
  return Html::tag("h2", "Methods") + Html::tag("p", join(sentences, " "), "words");
}

}  // namespace ludus::pages
