#include "analysis/report/fraction_sections.h"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/results/fraction_figures.h"
#include "engine/core/text.h"
#include "storage/table/names.h"

namespace ludus {
namespace {

using Rows = std::vector<std::vector<Html>>;

Html types_table(const FractionAnswers& answers) {
  Rows rows;
  for (const TypeTally& tally : tallies_by_type(answers)) {
    rows.push_back({tally.type, tally.level ? std::to_string(*tally.level) : "–",
                    fmt::format("{} of {}", tally.right, tally.questions), tally.rate(),
                    std::to_string(tally.helped),
                    tally.median_ms ? fmt::format("{:.0f} s", *tally.median_ms / 1000) : "–"});
  }
  return Html::table({"Type", "Level", "Right", "Accuracy", "Help opened", "Median time"}, rows);
}

Html named(const std::string& misconception) {
  return Html(misconception) +
         Html::tag("p", fractions::misconception_sentence(misconception), "ask");
}

Html class_misconceptions(const StudyResults& results) {
  struct Count {
    int held = 0;
    int judged = 0;
  };
  std::map<std::string, Count> counts;
  for (const PupilResults& pupil : results.pupils()) {
    for (const MisconceptionFinding& found : misconceptions_in(pupil.fractions->answers_in())) {
      counts[found.id].held += found.is_held() ? 1 : 0;
      counts[found.id].judged += found.verdict() == "too-little-evidence" ? 0 : 1;
    }
  }
  std::vector<std::pair<std::string, Count>> ranked(counts.begin(), counts.end());
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& one) { return one.second.held; });
  Rows rows;
  for (const auto& [id, count] : ranked) {
    if (count.held > 0)
      rows.push_back({named(id), std::to_string(count.held), std::to_string(count.judged)});
  }
  if (rows.empty()) return Html::tag("p", "No misconception is clearly held by anyone so far.");
  return Html::table({"Misconception", "Pupils who hold it", "Pupils with enough evidence"}, rows);
}

}  // namespace

Html fractions_overview(const StudyResults& results,
                        const std::map<std::string, Listing>& listings) {
  std::vector<const PupilResults*> pupils;
  for (const PupilResults& pupil : results.pupils()) {
    if (!pupil.fractions->answers_in().empty()) pupils.push_back(&pupil);
  }
  if (pupils.empty()) return {};
  std::ranges::stable_sort(pupils, name_before, [&](const PupilResults* pupil) {
    return listings.at(pupil->pupil.id).label;
  });
  Rows rows;
  for (const PupilResults* pupil : pupils) {
    const Listing& listing = listings.at(pupil->pupil.id);
    rows.push_back({Html::link(listing.page, listing.label), pupil->pupil.class_label(),
                    AnswerTally::of(pupil->fractions->answers_in()).in_words(),
                    join(held_in_words(*pupil->fractions), ", ")});
  }
  Html page =
      Html::tag("h2", "Fractions") + class_misconceptions(results) +
      Html::tag("p",
                "A misconception is named when a pupil had three chances at least to show it, "
                "and it is 90% probable. This page pools all of a pupil's steps.",
                "method") +
      Html::table({"Pupil", "Class", "Answers", "Misconceptions held"}, rows);
  for (const std::string& step : fraction_steps(results)) {
    const FractionAnswers answers = everyones_answers(results, step);
    if (answers.empty()) continue;
    page += Html::tag("details",
                      Html::tag("summary", step + ": " + AnswerTally::of(answers).in_words()) +
                          types_table(answers));
  }
  return page;
}

Html pupil_fractions(const PupilResults& pupil) {
  const FractionRecord& record = *pupil.fractions;
  if (record.steps().empty()) return {};
  Rows findings;
  for (const MisconceptionFinding& found : misconceptions_in(record.answers_in())) {
    if (found.shown == 0 || found.verdict() == "not-held") continue;
    findings.push_back({named(found.id), fmt::format("{} of {}", found.shown, found.chances),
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
            Html::tag("details", Html::tag("summary", "By type and level") + types_table(answers));
    if (!mistakes.empty()) page += Html::table({"Question", "Wrong answer", "It fits"}, mistakes);
  }
  return page;
}

}  // namespace ludus
