#include "analysis/export/blind_table.h"

#include <set>

#include "analysis/export/csv.h"
#include "analysis/results/scores.h"
#include "analysis/results/study_results.h"
#include "protocols/model/plan.h"

namespace ludus::inline analysis {
namespace {

bool ever_differs_by_condition(const Study& study, const std::string& step_id) {
  for (int version = 1; version <= study.protocol_version(); ++version) {
    const Step* step = study.protocol_at(version).protocol.find_step(step_id);
    if (step != nullptr && differs_by_condition(*step)) return true;
  }
  return false;
}

bool is_had_by_every_condition(const Score& score, const std::vector<PupilResults>& pupils) {
  std::set<std::string> all, with_value;
  for (std::size_t i = 0; i < pupils.size(); ++i) {
    const std::string& condition = pupils[i].pupil.condition;
    if (condition.empty()) continue;
    all.insert(condition);
    if (score.values[i]) with_value.insert(condition);
  }
  return with_value == all;
}

}  // namespace

std::string blind_scores(const Study& study) {
  const StudyResults results(study, false);
  std::vector<Score> scores = scores_of(results);
  // A form goes by the pupil's turn within a condition, and attendance by its visits.
  std::erase_if(scores, [&](const Score& score) {
    return score.source == Score::Source::form || score.source == Score::Source::attendance ||
           ever_differs_by_condition(study, score.step) ||
           !is_had_by_every_condition(score, results.pupils());
  });
  Row row = {"pupil", "school", "class", "simulated"};
  for (const Score& score : scores) row.emplace_back(score.name);
  std::string text = csv_line(row);
  for (std::size_t i = 0; i < results.pupils().size(); ++i) {
    const Pupil& pupil = results.pupils()[i].pupil;
    row = {pupil.id, pupil.school, pupil.class_name, pupil.simulated};
    for (const Score& score : scores) row.emplace_back(score.values[i]);
    append_csv_line(text, row);
  }
  return text;
}

}  // namespace ludus::inline analysis
