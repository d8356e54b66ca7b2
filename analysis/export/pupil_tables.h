#pragma once

#include "analysis/export/table_set.h"
#include "analysis/results/scores.h"

namespace ludus::inline analysis {

// Empty for a pupil who has left the trial, and for a date where dates are left out.
Cell covariate_cell(const Pupil& pupil, const std::string& name, const ExportOptions& options);
Column score_column(const Score& score, const Study& study);

AddPupil open_pupils_table(TableSet& set, const Study& study);

class ScoresTable {
 public:
  ScoresTable(TableSet& set, const Study& study, const std::vector<Score>& scores);
  void add(const Pupil& pupil, const Readings& readings);

 private:
  const std::vector<Score>& scores_;
  OutputTable& table_;
};

}  // namespace ludus::inline analysis
