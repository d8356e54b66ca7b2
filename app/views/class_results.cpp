#include "app/views/class_results.h"

#include <algorithm>
#include <set>

#include "analysis/results/next_questions.h"
#include "engine/core/text.h"
#include "storage/table/names.h"

namespace ludus::views {
namespace {

using Pupils = std::vector<const PupilResults*>;

void add_figures(GameSummary& summary, const StepGroup& step, WithShares with_shares) {
  const StepFigures figures(step);
  summary.curve = figures.curve_to_draw();
  for (const Subgroup& subgroup : figures.subgroups()) {
    if (subgroup.kind == Subgroup::Kind::condition)
      summary.condition_curves.push_back({subgroup.name, figures.curve_to_draw(subgroup)});
  }
  if (with_shares == WithShares::no) return;
  summary.shares = figures.shares();
  const StepResult& any = step.any();
  for (std::size_t index = 0; index < summary.shares.strategies.size(); ++index) {
    if (index < any.library->size()) {
      summary.share_sentences.emplace_back(any.library->info(*any.game, index).sentence);
    } else {
      summary.share_sentences.emplace_back(msg("Follows a pattern of their own."));
    }
  }
}

GameSummary game_summary(StepGroup step, const People& people, WithShares with_shares) {
  const StepResult& any = step.any();
  GameSummary summary{any.title,           any.visit,    any.game->info().id,
                      any.game->options(), step.tally(), count_levels(step)};
  add_figures(summary, step, with_shares);
  for (const QuestionGroup& asked : question_groups(step)) {
    GameSummary::Group group{
        {asked.level ? level_name(*asked.level) : msg("Not known"), asked.level},
        asked.finding,
        asked.question};
    for (const PupilResults* pupil : asked.pupils)
      group.names.push_back(named(pupil->pupil, people).shown());
    std::ranges::sort(group.names, name_before);
    summary.groups.push_back(std::move(group));
  }
  std::ranges::stable_sort(step.members, [&](const auto& one, const auto& other) {
    if (stands_above(*one.result, *other.result)) return true;
    return !stands_above(*other.result, *one.result) &&
           name_before(named(one.pupil->pupil, people).shown(),
                       named(other.pupil->pupil, people).shown());
  });
  for (const auto& [pupil, result] : step.members) {
    summary.rows.push_back({named(pupil->pupil, people), badge_for(result->found), result->sentence,
                            result->measures.tally});
  }
  return summary;
}

// The protocol's steps in order, then imported ones by name.
std::vector<FractionSummary::Step> answered_steps(const Protocol* protocol, const Pupils& pupils) {
  std::set<std::string> others;
  for (const PupilResults* pupil : pupils) {
    for (const std::string& id : pupil->fractions->steps()) others.insert(id);
  }
  std::vector<std::string> ids;
  if (protocol != nullptr) {
    for (const Step* step : protocol->steps()) {
      if (others.erase(step->id) > 0) ids.push_back(step->id);
    }
  }
  ids.insert(ids.end(), others.begin(), others.end());
  std::vector<FractionSummary::Step> steps;
  for (const std::string& id : ids) {
    FractionAnswers answers;
    for (const PupilResults* pupil : pupils)
      std::ranges::copy(pupil->fractions->answers_in(id), std::back_inserter(answers));
    if (!answers.empty()) steps.push_back({id, AnswerTally::of(answers), tallies_by_type(answers)});
  }
  return steps;
}

FractionSummary fraction_summary(const Protocol* protocol, Pupils pupils, const People& people) {
  std::erase_if(pupils, [](const auto* pupil) { return pupil->fractions->answers_in().empty(); });
  std::ranges::stable_sort(pupils, name_before, [&](const PupilResults* pupil) {
    return std::string(named(pupil->pupil, people).shown());
  });
  FractionSummary summary{.steps = answered_steps(protocol, pupils)};
  FractionAnswers all;
  std::map<std::string, FractionSummary::Misconception> by_id;
  for (const PupilResults* pupil : pupils) {
    const FractionAnswers answers = pupil->fractions->answers_in();
    all.insert(all.end(), answers.begin(), answers.end());
    FractionSummary::Row row{named(pupil->pupil, people), AnswerTally::of(answers)};
    for (const MisconceptionFinding& found : misconceptions_in(answers)) {
      FractionSummary::Misconception& so_far = by_id[found.id];
      so_far.id = found.id;
      so_far.judged += found.verdict() == "too-little-evidence" ? 0 : 1;
      if (!found.is_held()) continue;
      so_far.names.push_back(row.pupil.shown());
      row.held.push_back(found);
    }
    summary.rows.push_back(std::move(row));
  }
  summary.tally = AnswerTally::of(all);
  for (const auto& [id, one] : by_id) {
    if (!one.names.empty()) summary.misconceptions.push_back(one);
  }
  std::ranges::stable_sort(summary.misconceptions, std::greater(),
                           [](const auto& one) { return one.names.size(); });
  return summary;
}

}  // namespace

Badge badge_for(const Classification& found) { return {verdict_label(found), found.level}; }

ClassResults class_results(const Protocol* protocol, Pupils pupils, const People& people,
                           WithShares with_shares) {
  ClassResults results;
  for (StepGroup& step : group_by_step(protocol, pupils))
    results.games.push_back(game_summary(std::move(step), people, with_shares));
  results.fractions = fraction_summary(protocol, std::move(pupils), people);
  return results;
}

Pupils pupils_of(const StudyResults& results, const std::optional<std::string>& class_label) {
  Pupils pupils;
  for (const PupilResults& pupil : results.pupils()) {
    if (!class_label || pupil.pupil.class_label() == class_label) pupils.push_back(&pupil);
  }
  return pupils;
}

std::vector<MisconceptionFinding> misconceptions_held(const PupilResults& pupil) {
  std::vector<MisconceptionFinding> held = misconceptions_in(pupil.fractions->answers_in());
  std::erase_if(held, [](const MisconceptionFinding& found) { return !found.is_held(); });
  return held;
}

Message counts_in_words(const std::vector<MisconceptionFinding>& held) {
  std::vector<Message> each;
  each.reserve(held.size());
  for (const MisconceptionFinding& found : held) each.push_back(found.in_words());
  return joined(each, ", ");
}

Message held_in_sentences(const std::vector<MisconceptionFinding>& held) {
  std::vector<Message> each;
  each.reserve(held.size());
  for (const MisconceptionFinding& found : held)
    each.emplace_back(fractions::misconception_sentence(found.id));
  return held.empty() ? msg("No misconception is clear so far.") : sentences(each);
}

}  // namespace ludus::views
