#include "app/pages/fraction_sections.h"

#include <fmt/core.h>

#include "analysis/results/fraction_figures.h"
#include "engine/core/text.h"

namespace ludus::pages {
namespace {

using Rows = std::vector<std::vector<Html>>;

Html types_table(const std::vector<TypeTally>& types) {
  Rows rows;
  for (const TypeTally& tally : types) {
    rows.push_back({tally.type, tally.level ? std::to_string(*tally.level) : "–",
                    fmt::format("{} of {}", tally.right, tally.questions), tally.rate(),
                    std::to_string(tally.helped),
                    tally.median_ms ? fmt::format("{:.0f} s", *tally.median_ms / 1000) : "–"});
  }
  return Html::table({"Type", "Level", "Right", "Accuracy", "Help opened", "Median time"}, rows);
}

Html described(const std::string& misconception) {
  return Html(misconception) +
         Html::tag("p", fractions::misconception_sentence(misconception), "ask");
}

Html class_misconceptions(const views::FractionSummary& fractions) {
  Rows rows;
  for (const auto& [id, names, judged] : fractions.misconceptions)
    rows.push_back({described(id), std::to_string(names.size()), std::to_string(judged)});
  if (rows.empty()) return Html::tag("p", "No misconception is clearly held by anyone so far.");
  return Html::table({"Misconception", "Pupils who hold it", "Pupils with enough evidence"}, rows);
}

}  // namespace

Html fractions_overview(const views::FractionSummary& fractions, const Listings& listings) {
  if (fractions.rows.empty()) return {};
  Rows rows;
  for (const auto& [pupil, tally, held] : fractions.rows) {
    rows.push_back(
        {listings.link(pupil), pupil.class_label, tally.in_words(), views::counts_in_words(held)});
  }
  Html page =
      Html::tag("h2", "Fractions") + class_misconceptions(fractions) +
      Html::tag("p",
                "A misconception is named when a pupil had three chances at least to show it, "
                "and it is 90% probable. This page pools all of a pupil's steps.",
                "method") +
      Html::table({"Pupil", "Class", "Answers", "Misconceptions held"}, rows);
  for (const auto& [step, tally, types] : fractions.steps) {
    page += Html::tag("details",
                      Html::tag("summary", step + ": " + tally.in_words()) + types_table(types));
  }
  return page;
}

Html pupil_fractions(const PupilResults& pupil) {
  const FractionRecord& record = *pupil.fractions;
  if (record.steps().empty()) return {};
  Rows findings;
  for (const MisconceptionFinding& found : misconceptions_in(record.answers_in())) {
    if (found.shown == 0 || found.verdict() == "not-held") continue;
    findings.push_back({described(found.id), fmt::format("{} of {}", found.shown, found.chances),
                        Html::tag("span", found.is_held() ? "Held" : "Not clear",
                                  found.is_held() ? "badge level-4" : "badge doubt")});
  }
  Html page = Html::tag("h2", "Fractions");
  if (!record.planted_misconception.empty()) {
    page += Html::tag(
        "p", fmt::format("This pupil was simulated with '{}'.", record.planted_misconception),
        "notice");
  }
  if (!findings.empty())
    page += Html::table({"Misconception", "Chances taken", "Verdict"}, findings);
  for (const std::string& step : record.steps()) {
    const FractionAnswers answers = record.answers_in(step);
    std::vector<std::string> runs;
    for (const CourseRun& run : record.runs) {
      if (!run.counted || run.step != step) continue;
      runs.push_back(fmt::format("{}: {}, {}, {}{}", run.course->file_name, run.result(),
                                 counted(run.progress.run.score, "point"),
                                 counted(run.progress.run.falls, "fall"),
                                 run.progress.winged_ticks > 0 ? ", with wings" : ""));
    }
    Rows mistakes;
    for (const FractionAnswer* answer : answers) {
      if (answer->correct) continue;
      mistakes.push_back({answer->question, answer->answer.empty() ? "(skipped)" : answer->answer,
                          join(answer->shown, ", ")});
    }
    page += Html::tag("h3", step + ": " + AnswerTally::of(answers).in_words()) + Html::list(runs) +
            Html::tag("details", Html::tag("summary", "By type and level") +
                                     types_table(tallies_by_type(answers)));
    if (!mistakes.empty()) page += Html::table({"Question", "Wrong answer", "It fits"}, mistakes);
  }
  return page;
}

}  // namespace ludus::pages
