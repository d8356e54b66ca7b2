#include "storage/import/pupil_finder.h"

#include <algorithm>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/study/codes.h"
#include "storage/study/name_keys.h"
#include "storage/table/damage.h"
#include "storage/table/names.h"
#include "storage/table/table_body.h"
#include "storage/trial/erasure.h"

namespace ludus::inline storage {
namespace {

bool looks_like_id(std::string_view cell) {
  return cell.find_first_of("0123456789") != std::string_view::npos && words(cell).size() == 1;
}

}  // namespace

PupilFinder::PupilFinder(Study& study, const Records& records, bool add_pupils)
    : study_(study),
      records_(records),
      add_pupils_(add_pupils),
      has_design_(study.protocol() && !study.protocol()->design.conditions.empty()),
      names_are_missing_(names_are_missing(study)),
      erased_(read_erased_names(study)) {
  for (const TableRow& row : records.rows()) {
    for (const std::string_view column : {"pupil", "opponent"})
      cells_in_file_.emplace(records.cell(row, column));
  }
  if (has_design_) {
    conditions_ = study.protocol()->design.conditions;
  } else {
    Query rows = study.database().query("SELECT DISTINCT condition FROM allocations");
    while (rows.next()) conditions_.push_back(rows.text(0));
  }
  if (names_are_missing_) return;
  const People people = read_people(study);
  for_each_pupil(study, [&](const Pupil& pupil) {
    const auto person = people.find(pupil.id);
    if (person == people.end()) return;
    named_pupils_[pupil.id] = pupil;
    ids_by_name_.emplace(name_key(person->second.name), pupil.id);
    if (!person->second.number.empty())
      ids_by_name_.emplace(name_key(person->second.number), pupil.id);
  });
}

Pupil PupilFinder::described_by(const TableRow& row) const {
  const auto given = [&](std::string_view column) {
    return std::string(records_.optional_cell(row, column));
  };
  return {.school = given("school"), .class_name = given("class"), .condition = given("condition")};
}

std::string PupilFinder::known_condition(const std::string& given) {
  if (given.empty()) return given;
  for (const std::string& condition : conditions_) {
    if (name_key(condition) == name_key(given)) return condition;
  }
  if (has_design_) {
    fail({.cause = fmt::format("the protocol has no condition '{}'.", given),
          .advice = suggest(given, conditions_)});
  }
  return conditions_.emplace_back(given);
}

bool PupilFinder::is_known_name(std::string_view text) const {
  return !looks_like_id(text) && ids_by_name_.contains(name_key(given_name_first(text)));
}

// Where the row gives a school or a class, a namesake in another is someone else.
std::string PupilFinder::find_by_name(std::string_view cell, const Pupil& described) const {
  const auto agrees = [](const std::string& given, const std::string& known) {
    return given.empty() || known.empty() || name_key(given) == name_key(known);
  };
  std::vector<std::string> ids;
  const auto consider = [&](const Pupil& known) {
    if (agrees(described.school, known.school) && agrees(described.class_name, known.class_name))
      ids.push_back(known.id);
  };
  const auto [first, last] = ids_by_name_.equal_range(name_key(given_name_first(cell)));
  for (auto entry = first; entry != last; ++entry) {
    consider(named_pupils_.at(entry->second));
  }
  // Nothing is ever imported for a tombstone.
  for (const std::string& id : tombstones_called(study_, erased_, given_name_first(cell)))
    consider(pupil_with_id(study_, id));
  if (ids.size() > 1) {
    fail({.cause = fmt::format("'{}' could be {}.", cell, join_prose(ids, "or")),
          .advice = "Add a class column, or use the pupil's id.",
          .terminal_advice =
              "Add a class column, or use the id that `ludus pupils --names` gives."});
  }
  return ids.empty() ? "" : ids.front();
}

std::string PupilFinder::find_known(std::string_view cell, const Pupil& described) const {
  {
    Query known = study_.database().query("SELECT id, simulated FROM pupils WHERE id = ?", {cell});
    const bool is_id = known.next();
    if (is_id && known.small(1) != 0)
      fail({.cause = fmt::format("{} is a simulated pupil.", cell),
            .advice = "Give a real pupil's id."});
    if (is_id) return known.text(0);
  }
  if (std::string id = tombstone_for(study_, cell); has_pupil(study_, id)) return id;
  return find_by_name(cell, described);
}

// A spreadsheet drops zeros from a whole column, so a file that has both 7 and 007 means two
// pupils.
std::string PupilFinder::find_repadded(std::string_view cell, const Pupil& described) const {
  std::set<std::string> ids;
  for (const std::string& padded : other_paddings(cell)) {
    if (!cells_in_file_.contains(padded)) ids.insert(find_known(padded, described));
  }
  ids.erase("");
  if (ids.size() > 1) {
    fail({.cause = fmt::format("'{}' has lost its leading zeros, and could be {}.", cell,
                               join_prose({ids.begin(), ids.end()}, "or")),
          .advice = "Format the column as text, and type it again."});
  }
  return ids.empty() ? "" : *ids.begin();
}

bool PupilFinder::is_listed_anywhere(std::string_view cell) const {
  const auto is_listed = [&](std::string_view number) {
    return ids_by_name_.contains(name_key(number)) ||
           !tombstones_called(study_, erased_, number).empty();
  };
  return is_listed(cell) ||
         std::ranges::any_of(other_paddings(cell), [&](const std::string& padded) {
           return !cells_in_file_.contains(padded) && is_listed(padded);
         });
}

void PupilFinder::add_notes(std::vector<std::string>& notes) const {
  if (repadded_lines_.empty()) return;
  notes.push_back(
      fmt::format("On {}, a pupil's number was matched without regard to leading zeros.",
                  line_list({repadded_lines_.begin(), repadded_lines_.end()})));
}

std::string PupilFinder::find(const TableRow& row, std::string_view column) {
  const std::string_view cell = records_.cell(row, column);
  if (cell.empty()) fail("the {} cell is empty.", column);
  const Pupil described = described_by(row);
  if (std::string id = find_known(cell, described); !id.empty()) return id;
  if (std::string id = find_repadded(cell, described); !id.empty()) {
    repadded_lines_.insert(row.line);
    return id;
  }
  if (const auto damage = spreadsheet_damage(cell)) fail(*damage);
  if (names_are_missing_ && !looks_like_id(cell)) {
    fail("'{}' cannot be looked up, because {} is missing.", cell, study_.names_path().string());
  }
  if (!add_pupils_) {
    fail(
        {.cause = fmt::format("there is no pupil '{}'{}.", cell,
                              described.class_name.empty() ? "" : " in " + described.class_label()),
         .advice = "Check the spelling, or enrol them.",
         .setting = {{"add-pupils", ""}},
         .terminal_advice = "Check the spelling, or enrol them. Games, scores and answers also "
                            "take --add-pupils."});
  }
  // As an id, the number would be exported, and would take its owner's rows in later imports.
  if (looks_like_id(cell) && is_listed_anywhere(cell)) {
    fail({.cause = fmt::format("'{}' is a pupil's number on a class list, but not in {}.", cell,
                               described.class_label()),
          .advice = "Correct the row's class or school, or give a new pupil another id."});
  }
  return add(cell, described);
}

std::string PupilFinder::add(std::string_view cell, Pupil pupil) {
  const bool is_name = !looks_like_id(cell);
  pupil.id = is_name ? fresh_pupil_id(study_) : std::string(cell);
  pupil.condition = known_condition(pupil.condition);
  match_known_class(study_, pupil);
  add_pupil(study_, pupil);
  ++added_;
  if (is_name) {
    const std::string name = given_name_first(cell);
    new_people_.push_back({pupil.id, name, "", issue_code(study_, pupil.id)});
    ids_by_name_.emplace(name_key(name), pupil.id);
    named_pupils_[pupil.id] = pupil;
  }
  return pupil.id;
}

}  // namespace ludus::inline storage
