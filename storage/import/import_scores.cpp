#include "storage/import/import_scores.h"

#include <algorithm>
#include <map>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/import/pupil_finder.h"
#include "storage/import/score_sheet.h"
#include "storage/study/scores.h"
#include "storage/table/names.h"
#include "storage/table/row_problems.h"
#include "storage/table/table_body.h"
#include "storage/trial/consent.h"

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
      return fmt::format("names that start '{}.' belong to that step's measures", step);
  }
  if (const Protocol* protocol = study.protocol()) {
    if (std::ranges::count(protocol->covariates, key, column_key) > 0)
      return "the class list has a covariate of that name";
  }
  return "";
}

class ScoreImport {
 public:
  ScoreImport(Study& study, const Records& records, const ScoreSheet& sheet, bool add_pupils,
              bool replace)
      : study_(study),
        records_(records),
        sheet_(sheet),
        replace_(replace),
        transaction_(study.database()),
        finder_(study, records, add_pupils),
        problems_(records.file_name()),
        summary_(start_summary(records)) {}

  ImportSummary run() {
    const std::map<std::string, const TableRow*> rows = rows_by_pupil();
    open_measures();
    for (const Pupil& pupil : all_pupils(study_)) {
      const auto row = rows.find(pupil.id);
      if (row != rows.end()) take_row(pupil, *row->second);
    }
    problems_.throw_if_any();
    add_notes();
    summary_.pupils_added = finder_.added();
    finder_.add_notes(summary_.notes);
    if (summary_.added + summary_.replaced + summary_.pupils_added + conditions_ + classes_ == 0)
      return summary_;
    log_staff_action(study_, "import scores",
                     fmt::format("{} added, {} replaced", summary_.added, summary_.replaced));
    finder_.save_names();
    transaction_.commit();
    return summary_;
  }

 private:
  std::map<std::string, const TableRow*> rows_by_pupil() {
    std::map<std::string, const TableRow*> rows;
    for (const TableRow& row : records_.rows()) {
      try {
        const auto [first, is_new] = rows.emplace(finder_.find(row, "pupil"), &row);
        if (is_new) continue;
        fail({.cause = fmt::format("line {} is about '{}' too.", first->second->line,
                                   records_.cell(row, "pupil")),
              .advice = "Give each pupil one row, and each test a column."});
      } catch (const Error& error) {
        problems_.add(row.line, error);
      }
    }
    return rows;
  }

  void open_measures() {
    std::map<std::string, ImportedMeasure> known;
    for (ImportedMeasure& measure : imported_measures(study_))
      known[column_key(measure.name)] = std::move(measure);
    const std::vector<std::string> steps = step_ids(study_);
    for (const std::size_t column : sheet_.columns()) {
      ImportedMeasure& measure = measures_[column] = std::move(known[records_.columns()[column]]);
      if (measure.id != 0) continue;
      measure.name = records_.headings()[column];
      const std::string objection = finder_.is_known_name(measure.name)
                                        ? "that is a pupil's name, and pupils go in rows"
                                        : objection_to(measure.name, study_, steps);
      if (!objection.empty()) {
        fail_at(records_.file_name(), 0,
                fmt::format("a measure cannot be called '{}': {}.", measure.name, objection),
                "Rename or remove the column.");
      }
      study_.database().run("INSERT INTO measures (name) VALUES (?)", {measure.name});
      measure.id = study_.database().integer("SELECT last_insert_rowid()");
    }
  }

  void take_row(const Pupil& pupil, const TableRow& row) {
    if (!may_import(study_, pupil.id)) return lines_not_taking_part_.push_back(row.line);
    const auto attempt = [&](const auto& action) {
      try {
        action();
      } catch (const Error& error) {
        problems_.add(row.line, error);
      }
    };
    const Pupil described = finder_.described_by(row);
    attempt([&] { take_class(pupil, described); });
    attempt([&] { take_condition(pupil, finder_.known_condition(described.condition)); });
    for (const auto& entry : measures_)
      attempt([&] { take_score(pupil, entry.second, sheet_.score(row, entry.first)); });
  }

  void take_class(const Pupil& pupil, Pupil described) {
    const auto differs = [](const std::string& given, const std::string& held) {
      return !given.empty() && !held.empty() && name_key(given) != name_key(held);
    };
    if (differs(described.school, pupil.school) ||
        differs(described.class_name, pupil.class_name)) {
      fail({.cause = fmt::format("the study has {} in {}, not in {}.", pupil.id,
                                 pupil.class_label(), described.class_label()),
            .advice = "Correct the row, or remove that column."});
    }
    if (!pupil.class_name.empty() || described.class_name.empty()) return;
    if (described.school.empty()) described.school = pupil.school;
    match_known_class(study_, described);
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

  void take_score(const Pupil& pupil, const ImportedMeasure& measure, std::optional<double> score) {
    const auto held = measure.by_pupil.find(pupil.id);
    const bool is_new = held == measure.by_pupil.end();
    if (!score) {
      kept_ += is_new ? 0 : 1;
      return;
    }
    if (!is_new && held->second == *score) {
      ++summary_.already_imported;
      return;
    }
    if (!is_new && !replace_) {
      fail({.cause = fmt::format("{} already has {} for '{}', not {}.", pupil.id, held->second,
                                 measure.name, *score),
            .advice = "To change it, choose to replace earlier scores.",
            .setting = {{"replace", ""}},
            .terminal_advice = "Give --replace to change it."});
    }
    study_.database().run("INSERT OR REPLACE INTO scores (pupil, measure, value) VALUES (?, ?, ?)",
                          {pupil.id, measure.id, *score});
    ++(is_new ? summary_.added : summary_.replaced);
  }

  void add_notes() {
    std::vector<std::string>& notes = summary_.notes;
    notes.insert(notes.end(), sheet_.notes().begin(), sheet_.notes().end());
    if (!lines_not_taking_part_.empty()) {
      std::ranges::sort(lines_not_taking_part_);
      notes.push_back(fmt::format("Passed over {}: no consent, or withdrawn.",
                                  line_list(lines_not_taking_part_)));
    }
    if (kept_ > 0)
      notes.push_back(
          fmt::format("Kept {} that this file lacks.", counted(kept_, "earlier score")));
    if (classes_ > 0)
      notes.push_back(fmt::format("Recorded the class of {}.", counted(classes_, "pupil")));
    if (conditions_ > 0)
      notes.push_back(fmt::format("Recorded the condition of {}.", counted(conditions_, "pupil")));
  }

  Study& study_;
  const Records& records_;
  const ScoreSheet& sheet_;
  bool replace_;
  Transaction transaction_;
  PupilFinder finder_;
  RowProblems problems_;
  std::map<std::size_t, ImportedMeasure> measures_;  // by column
  ImportSummary summary_;
  std::vector<int> lines_not_taking_part_;
  int kept_ = 0;
  int classes_ = 0;
  int conditions_ = 0;
};

}  // namespace

ImportSummary import_scores(Study& study, Table table, bool add_pupils, bool replace) {
  const std::string separator = table.separator;
  const Records records(std::move(table), {"pupil"});
  const ScoreSheet sheet(records, separator);
  return ScoreImport(study, records, sheet, add_pupils, replace).run();
}

}  // namespace ludus::inline storage
