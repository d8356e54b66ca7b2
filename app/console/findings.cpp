#include "app/console/findings.h"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/replay/walkthrough.h"
#include "analysis/report/charts.h"
#include "analysis/results/fraction_figures.h"
#include "analysis/results/next_questions.h"
#include "engine/core/text.h"
#include "storage/system/parallel.h"

namespace ludus::console {
namespace {

Badge badge_for(const Classification& found) { return {verdict_label(found), found.level}; }

PupilFindings::Step step_for(const PupilAnalysis& analysis, const StepResult& result) {
  PupilFindings::Step step{result.title, badge_for(result.found), result.sentence,
                           result.next_question(), result.measures.in_words()};
  step.details.insert(step.details.end(), result.evidence.begin(), result.evidence.end());
  for (const Response* given : words_about(analysis, result)) step.own_words.push_back(given->text);
  for (std::size_t index = 0; index < analysis.plays.size(); ++index) {
    const SeatedPlay& play = analysis.plays[index];
    if (play.belongs_to(result))
      step.plays.push_back({index, result.is_probe ? std::to_string(play.number)
                                                   : fmt::format("{}: {}", play.number,
                                                                 result_name(play.result()))});
  }
  return step;
}

Badge fractions_badge(const std::vector<std::string>& held) {
  return {held.empty() ? "None clear" : "Misconception"};
}

std::string fractions_sentence(const std::vector<std::string>& held) {
  std::vector<std::string> sentences;
  for (const std::string& id : held) sentences.emplace_back(fractions::misconception_sentence(id));
  return held.empty() ? "No misconception is clear so far." : join(sentences, " ");
}

std::vector<std::string> held_by(const PupilResults& pupil) {
  std::vector<std::string> ids;
  for (const MisconceptionFinding& found : misconceptions_in(pupil.fractions->answers_in())) {
    if (found.is_held()) ids.push_back(found.id);
  }
  return ids;
}

std::optional<StepFindings> fraction_findings(const std::vector<const PupilResults*>& pupils,
                                              const ClassRow& group) {
  StepFindings found{"Fractions"};
  FractionAnswers all;
  std::map<std::string, std::vector<std::string>> holders;
  for (const PupilResults* pupil : pupils) {
    const FractionAnswers answers = pupil->fractions->answers_in();
    if (answers.empty()) continue;
    all.insert(all.end(), answers.begin(), answers.end());
    const std::string& name = group.find(pupil->pupil.id)->name;
    const std::vector<std::string> held = held_by(*pupil);
    for (const std::string& id : held) holders[id].push_back(name);
    found.rows.push_back({pupil->pupil.id, name, fractions_badge(held), fractions_sentence(held),
                          AnswerTally::of(answers).in_brief()});
  }
  if (all.empty()) return std::nullopt;
  found.tally = AnswerTally::of(all).in_words();
  for (const auto& [id, names] : holders)
    found.groups.push_back({fractions_badge({id}), fractions_sentence({id}),
                            "Draw one of these questions. Does the picture agree with your answer?",
                            names});
  return found;
}

std::shared_ptr<const PupilFindings> findings_for(PupilAnalysis replayed) {
  const auto analysis = std::make_shared<const PupilAnalysis>(std::move(replayed));
  PupilFindings pupil{.progress = progress_chart(*analysis), .analysis = analysis};
  for (const StepResult& result : analysis->steps)
    pupil.steps.insert(pupil.steps.begin(), step_for(*analysis, result));
  for (const std::string& step : analysis->fractions->steps()) {
    const FractionAnswers answers = analysis->fractions->answers_in(step);
    if (!answers.empty())
      pupil.other_answers.emplace_back(fmt::format("Fractions ({})", step),
                                       AnswerTally::of(answers).in_words());
  }
  if (!pupil.other_answers.empty())
    pupil.other_answers.emplace_back("Misconceptions", fractions_sentence(held_by(*analysis)));
  for (const Response* given : other_responses(*analysis))
    pupil.other_answers.emplace_back(given->item->prompt, given->in_words());
  return std::make_shared<const PupilFindings>(std::move(pupil));
}

StepFindings findings_for(StepGroup step, const ClassRow& group) {
  StepFindings found{step.any().title, step.any().game, step.tally().in_words(),
                     levels_chart(count_levels(step))};
  found.visit = step.any().visit;
  if (auto curve = StepFigures(step).curve_to_draw(); curve.size() > 1)
    found.curve = curves_chart({{"The class", std::move(curve)}});
  for (const QuestionGroup& asked : question_groups(step)) {
    found.groups.push_back(
        {{asked.level ? std::string(level_name(*asked.level)) : "Not known", asked.level},
         asked.finding,
         asked.question});
    for (const PupilResults* pupil : asked.pupils)
      found.groups.back().names.push_back(group.find(pupil->pupil.id)->name);
  }
  std::ranges::stable_sort(
      step.members, stands_above,
      [](const StepGroup::Member& member) -> const StepResult& { return *member.result; });
  for (const auto& [pupil, result] : step.members) {
    found.rows.push_back({pupil->pupil.id, group.find(pupil->pupil.id)->name,
                          badge_for(result->found), result->sentence,
                          result->measures.tally.in_brief("\n")});
  }
  return found;
}

}  // namespace

ClassAnalyser::ClassAnalyser(SharedStudy& study)
    : study_(study),
      analyser_(study.use([](Study& locked) { return std::make_unique<PupilAnalyser>(locked); })) {}

ClassAnalyser::~ClassAnalyser() = default;

// Only a level above a habit is announced.
void ClassAnalyser::note_discovery(const PupilAnalysis& before, const PupilAnalysis& now) {
  for (const StepResult& result : now.steps) {
    const StepResult* earlier = before.find_step(result.step, result.game_id());
    const std::optional<Level> level = result.found.level;
    if (level > Level::habit && (earlier == nullptr || level > earlier->found.level))
      discoveries_[now.pupil.id] = {fmt::format("Found: {}", lower_ascii(level_name(*level))),
                                    std::chrono::steady_clock::now()};
  }
}

Findings ClassAnalyser::analyse(const ClassRow& group) {
  Findings findings{group.label};
  std::vector<const PupilResults*> results;
  std::vector<const PupilRow*> changed;
  for (const PupilRow& row : group.pupils) {
    const auto& [stamp, known] = known_[row.pupil.id];
    if (!known || stamp != row.log_stamp) changed.push_back(&row);
  }
  parallel_in_order(changed.size(), [&](std::size_t index) -> Conclusion {
    const PupilRow& row = *changed[index];
    PupilAnalysis analysis = study_.use([&](Study&) { return analyser_->read(row.pupil); });
    analyser_->replay(analysis);
    return [this, &row, found = findings_for(std::move(analysis))] {
      auto& [stamp, known] = known_[row.pupil.id];
      if (known && row.presence) note_discovery(*known->analysis, *found->analysis);
      stamp = row.log_stamp;
      known = found;
    };
  });
  for (const PupilRow& row : group.pupils) {
    const auto& known = known_[row.pupil.id].second;
    findings.pupils[row.pupil.id] = known;
    results.push_back(known->analysis.get());
  }
  const Protocol* protocol = study_.use([](Study& study) { return study.protocol(); });
  for (StepGroup& step : group_by_step(protocol, results))
    findings.steps.push_back(findings_for(std::move(step), group));
  if (auto found = fraction_findings(results, group)) findings.steps.push_back(std::move(*found));
  findings.discoveries = discoveries_;
  return findings;
}

std::vector<WalkthroughFrame> replay_of(const PupilFindings& pupil, std::size_t play,
                                        const ClassRow& group) {
  const SeatedPlay& played = pupil.analysis->plays.at(play);
  std::vector<std::string> names;
  for (const std::string& id : played.sitting->pupils) {
    const PupilRow* row = group.find(id);
    names.push_back(row == nullptr ? "Partner" : split(row->name, ' ').front());
  }
  return walk_through(played, names);
}

}  // namespace ludus::console
