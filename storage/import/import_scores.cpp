// The scores of outside tests. One that the study holds changes only when asked, and an empty cell
// never removes it.

#include <algorithm>
#include <map>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/import/import_run.h"
#include "storage/import/score_sheet.h"
#include "storage/study/missing_codes.h"
#include "storage/study/scores.h"
#include "storage/table/names.h"
#include "storage/trial/cleaning.h"

namespace ludus::inline storage {
namespace {

std::vector<std::string> step_ids(const Study& study) {
  std::vector<std::string> ids;
  if (const Protocol* protocol = study.protocol()) {
    for (const Step* step : protocol->steps()) ids.push_back(step->id);
  }
  Query played = study.database().query("SELECT DISTINCT step FROM events WHERE kind = 'play'");
  while (played.next()) ids.push_back(played.text(0));
  return ids;
}

// Why a new measure cannot have this name, or nothing.
std::string objection_to(const std::string& heading, const Study& study,
                         const std::vector<std::string>& steps) {
  if (std::string_view("=+-@").find(heading[0]) != std::string_view::npos)
    return "a spreadsheet would run it as a formula";
  const std::string key = column_key(heading);
  if (key == "status" || key == "simulated") return "the export has a column of that name";
  for (const std::string& step : steps) {
    if (key.starts_with(column_key(step) + "."))
      return fmt::format(
          "names that start '{}.' belong to that step's measures, and `ludus enter` gives one from "
          "paper",
          step);
  }
  if (const Protocol* protocol = study.protocol()) {
    if (std::ranges::count(protocol->covariates, key, column_key) > 0)
      return "the class list has a covariate of that name";
  }
  return "";
}

class ScoreImport {
 public:
  explicit ScoreImport(ImportRun& run)
      : run_(run),
        study_(run.study),
        records_(run.records),
        finder_(run.finder),
        summary_(run.summary),
        sheet_(run.records) {}

  std::string take_all() {
    const std::map<std::string, const TableRow*> rows = rows_by_pupil();
    open_measures();
    for (const Pupil& pupil : all_pupils(study_)) {
      const auto row = rows.find(pupil.id);
      if (row != rows.end()) take_row(pupil, *row->second);
    }
    run_.problems.throw_if_any();
    record_cleanings(study_, changes_);
    add_notes();
    if (summary_.added + summary_.replaced + finder_.added() + conditions_ + classes_ + removed_ ==
        0)
      return "";
    return fmt::format("{} added, {} replaced", summary_.added, summary_.replaced + removed_);
  }

 private:
  std::map<std::string, const TableRow*> rows_by_pupil() {
    std::map<std::string, const TableRow*> rows;
    run_.for_each_row([&](const TableRow& row) {
      const auto [first, is_new] = rows.emplace(finder_.find(row), &row);
      if (is_new) return;
      const std::string name = records_.name_in(row);
      fail({.cause = fmt::format("line {} is about '{}' too.", first->second->line,
                                 name.empty() ? records_.cell(row, "number") : name),
            .advice = "Give each pupil one row, and each test a column.",
            .terminal_advice = "Give each pupil one row, and each test a column; or leave a row "
                               "out with --skip LINE."});
    });
    return rows;
  }

  void open_measures() {
    std::map<std::string, ImportedMeasure> known;
    for (ImportedMeasure& measure : imported_measures(study_))
      known[column_key(measure.name)] = std::move(measure);
    const std::vector<std::string> steps = step_ids(study_);
    for (const std::size_t column : sheet_.columns()) {
      const std::string& heading = records_.columns().all[column].heading;
      ImportedMeasure& measure = measures_[column] = std::move(known[column_key(heading)]);
      if (measure.id != 0) continue;
      measure.name = heading;
      const std::string objection = finder_.is_known_name(measure.name)
                                        ? "that is a pupil's name, and pupils go in rows"
                                        : objection_to(measure.name, study_, steps);
      if (!objection.empty()) {
        fail_at(
            records_.file_name(), 0,
            fmt::format("a measure cannot be called '{}': {}.", measure.name, objection),
            fmt::format("Rename the column, or leave it out with --column unused={}.", column + 1));
      }
      study_.database().run("INSERT INTO measures (name) VALUES (?)", {measure.name});
      measure.id = study_.database().integer("SELECT last_insert_rowid()");
    }
  }

  void take_row(const Pupil& pupil, const TableRow& row) {
    if (!run_.may_store(row, pupil.id)) return;
    const Pupil described = finder_.described_by(row);
    run_.attempt(row, [&] { take_class(pupil, described); });
    run_.attempt(row, [&] { take_condition(pupil, finder_.known_condition(described.condition)); });
    for (const auto& entry : measures_)
      run_.attempt(row, [&] { take_score(pupil, row, entry.first); });
  }

  void take_class(const Pupil& pupil, Pupil described) {
    if (!agrees(described.school, pupil.school) ||
        !agrees(described.class_name, pupil.class_name)) {
      fail({.cause = fmt::format("the study has {} in {}, not in {}.", pupil.id,
                                 pupil.class_label(), described.class_label()),
            .advice = "Correct the row, or remove that column."});
    }
    if (!pupil.class_name.empty() || described.class_name.empty()) return;
    if (described.school.empty()) described.school = pupil.school;
    finder_.classes().match(described);
    finder_.classes().add(described);
    study_.database().run("UPDATE pupils SET class = ? WHERE id = ?",
                          {class_id_for(study_, described), pupil.id});
    ++classes_;
  }

  void take_condition(const Pupil& pupil, const std::string& condition) {
    if (condition.empty() || name_key(condition) == name_key(pupil.condition)) return;
    if (!pupil.condition.empty()) {
      fail({.cause = fmt::format("{} was assigned to '{}', not '{}', and that never changes.",
                                 pupil.id, pupil.condition, condition),
            .advice = "Correct the row, or remove the condition column."});
    }
    if (study_.protocol() && !study_.protocol()->design.conditions.empty()) {
      fail({.cause = fmt::format(
                "{} has no condition yet, and the protocol's design gives them out.", pupil.id),
            .advice = "Allocate the pupils, or remove the condition column.",
            .terminal_advice = "Run `ludus allocate`, or remove the condition column."});
    }
    study_.database().run("INSERT INTO allocations (pupil, condition) VALUES (?, ?)",
                          {pupil.id, condition});
    ++conditions_;
  }

  void take_score(const Pupil& pupil, const TableRow& row, std::size_t column) {
    const ImportedMeasure& measure = measures_.at(column);
    const std::optional<double> score = sheet_.score(row, column);
    if (score) taken_[column].emplace(row.line, *score);
    const auto held = measure.by_pupil.find(pupil.id);
    const bool is_new = held == measure.by_pupil.end();
    // An earlier import of this cell took the code for a score.
    if (!score && !is_new && number_in(row.cell(column)) == held->second) {
      study_.database().run("DELETE FROM scores WHERE pupil = ? AND measure = ?",
                            {pupil.id, measure.id});
      ++removed_;
      changes_.push_back({Cleaning::Kind::replace,
                          pupil.id,
                          0,
                          measure.name,
                          {},
                          held->second,
                          "declared to be a code for a missing score"});
      return;
    }
    if (!score) {
      kept_ += is_new ? 0 : 1;
      return;
    }
    if (!is_new && held->second == *score) {
      ++summary_.already_imported;
      return;
    }
    const std::string& reason = run_.options.correction;
    if (!is_new && !run_.options.replaces && reason.empty()) {
      fail({.cause = fmt::format("{} already has {} for '{}', not {}.", pupil.id, held->second,
                                 measure.name, *score),
            .advice = "To change it, choose to replace earlier scores.",
            .setting = {{"replace", ""}},
            .terminal_advice = "Give --replace to change it."});
    }
    study_.database().run("INSERT OR REPLACE INTO scores (pupil, measure, value) VALUES (?, ?, ?)",
                          {pupil.id, measure.id, *score});
    ++(is_new ? summary_.added : summary_.replaced);
    if (is_new) return;
    changes_.push_back({Cleaning::Kind::replace, pupil.id, 0, measure.name, score, held->second,
                        reason.empty() ? "replaced by a later import" : reason});
  }

  void add_notes() {
    std::vector<std::string>& notes = summary_.notes;
    notes.insert(notes.end(), sheet_.notes().begin(), sheet_.notes().end());
    for (const auto& [column, by_line] : taken_) {
      for (const auto& [code, lines] : likely_missing_codes(by_line)) {
        notes.push_back(
            fmt::format("Warning: {0} under '{1}' on {2} looks like a code for a missing score, "
                        "but is taken as a score. "
                        "If it is such a code, import the file again with --missing={0}.",
                        code, measures_.at(column).name, line_list(lines)));
      }
    }
    if (removed_ > 0)
      notes.push_back(fmt::format("Removed {} that had been stored for a missing code.",
                                  counted(removed_, "score")));
    if (kept_ > 0)
      notes.push_back(
          fmt::format("Kept {} that this file lacks.", counted(kept_, "earlier score")));
    if (classes_ > 0)
      notes.push_back(fmt::format("Recorded the class of {}.", counted(classes_, "pupil")));
    if (conditions_ > 0)
      notes.push_back(fmt::format("Recorded the condition of {}.", counted(conditions_, "pupil")));
  }

  ImportRun& run_;
  Study& study_;
  const Records& records_;
  PupilFinder& finder_;
  ImportSummary& summary_;
  ScoreSheet sheet_;
  std::map<std::size_t, ImportedMeasure> measures_;     // by column
  std::map<std::size_t, std::map<int, double>> taken_;  // by column and line
  std::vector<Cleaning> changes_;
  int removed_ = 0;
  int kept_ = 0;
  int classes_ = 0;
  int conditions_ = 0;
};

}  // namespace

std::string import_scores(ImportRun& run) { return ScoreImport(run).take_all(); }

}  // namespace ludus::inline storage
