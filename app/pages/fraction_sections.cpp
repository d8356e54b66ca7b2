#include "app/pages/fraction_sections.h"

#include "analysis/results/fraction_figures.h"
#include "engine/core/text.h"

namespace ludus::pages {
namespace {

using Rows = std::vector<std::vector<Html>>;

Html types_table(const std::vector<TypeTally>& types) {
  Rows rows;
  for (const TypeTally& tally : types) {
    rows.push_back({tally.type, tally.level ? std::to_string(*tally.level) : "–",
                    msg("{count} of {total}", tally.right, tally.questions), tally.rate(),
                    std::to_string(tally.helped),
                    tally.median_ms
                        ? msg("{seconds} s", Message::of_number(*tally.median_ms / 1000, 0))
                        : "–"});
  }
  return Html::table({msg("Type"), msg("Level"), msg("Right"), msg("Accuracy"), msg("Help opened"),
                      msg("Median time")},
                     rows);
}

Html described(const std::string& misconception) {
  return Html(misconception) +
         Html::tag("p", fractions::misconception_sentence(misconception), "ask");
}

Message run_in_words(const CourseRun& run) {
  const std::map<std::string_view, Message> results = {{"finished", msg_in("run", "finished")},
                                                       {"gave-up", msg_in("run", "gave-up")},
                                                       {"time-up", msg_in("run", "time-up")},
                                                       {"unfinished", msg_in("run", "unfinished")}};
  return joined({msg("{course}: {result}, {points, plural, one {# point} other {# points}}, "
                     "{falls, plural, one {# fall} other {# falls}}",
                     run.course->file_name, results.at(run.result()), run.progress.run.score,
                     run.progress.run.falls),
                 run.progress.winged_ticks > 0 ? msg("with wings") : ""},
                ", ");
}

Html class_misconceptions(const views::FractionSummary& fractions) {
  Rows rows;
  for (const auto& [id, names, judged] : fractions.misconceptions)
    rows.push_back({described(id), std::to_string(names.size()), std::to_string(judged)});
  if (rows.empty())
    return Html::tag("p", msg("No misconception is clearly held by anyone so far."));
  return Html::table(
      {msg("Misconception"), msg("Pupils who hold it"), msg("Pupils with enough evidence")}, rows);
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
      Html::tag("h2", msg("Fractions")) + class_misconceptions(fractions) +
      Html::tag("p",
                msg("A misconception is named when a pupil had three chances at least to show it, "
                    "and it is 90% probable. This page pools all of a pupil's steps."),
                "method") +
      Html::table({msg("Pupil"), msg("Class"), msg("Answers"), msg("Misconceptions held")}, rows);
  for (const auto& [step, tally, types] : fractions.steps) {
    page += Html::tag("details", Html::tag("summary", joined({step, tally.in_words()}, ": ")) +
                                     types_table(types));
  }
  return page;
}

Html pupil_fractions(const PupilResults& pupil) {
  const FractionRecord& record = *pupil.fractions;
  if (record.steps().empty()) return {};
  Rows findings;
  for (const MisconceptionFinding& found : misconceptions_in(record.answers_in())) {
    if (found.shown == 0 || found.verdict() == "not-held") continue;
    findings.push_back({described(found.id), msg("{count} of {total}", found.shown, found.chances),
                        Html::tag("span", found.is_held() ? msg("Held") : msg("Not clear"),
                                  found.is_held() ? "badge level-4" : "badge doubt")});
  }
  Html page = Html::tag("h2", msg("Fractions"));
  if (!record.planted_misconception.empty()) {
    page += Html::tag("p",
                      msg("This pupil was simulated with {misconception}.",
                          "'" + record.planted_misconception + "'"),
                      "notice");
  }
  if (!findings.empty())
    page += Html::table({msg("Misconception"), msg("Chances taken"), msg("Verdict")}, findings);
  for (const std::string& step : record.steps()) {
    const FractionAnswers answers = record.answers_in(step);
    std::vector<Message> runs;
    for (const CourseRun& run : record.runs) {
      if (!run.counted || run.step != step) continue;
      runs.push_back(run_in_words(run));
    }
    Rows mistakes;
    for (const FractionAnswer* answer : answers) {
      if (answer->correct) continue;
      mistakes.push_back({answer->question,
                          answer->answer.empty() ? msg("(skipped)") : Message(answer->answer),
                          join(answer->shown, ", ")});
    }
    page += Html::tag("h3", joined({step, AnswerTally::of(answers).in_words()}, ": ")) +
            Html::list(runs) +
            Html::tag("details", Html::tag("summary", msg("By type and level")) +
                                     types_table(tallies_by_type(answers)));
    if (!mistakes.empty())
      page += Html::table({msg("Question"), msg("Wrong answer"), msg("It fits")}, mistakes);
  }
  return page;
}

}  // namespace ludus::pages
