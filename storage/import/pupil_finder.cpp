#include "storage/import/pupil_finder.h"

#include <algorithm>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/study/codes.h"
#include "storage/study/name_keys.h"
#include "storage/table/damage.h"
#include "storage/table/names.h"
#include "storage/trial/erasure.h"

namespace ludus::inline storage {
namespace {

// Where the row gives a school or a class, a namesake in another is someone else.
std::vector<std::string> ids_that_fit(const std::vector<Pupil>& pupils, const Pupil& described) {
  std::vector<std::string> ids;
  for (const Pupil& known : pupils) {
    if (agrees(described.school, known.school) && agrees(described.class_name, known.class_name))
      ids.push_back(known.id);
  }
  return ids;
}

// Ten bare digits are as likely to be a researcher's own id.
bool is_national_number(std::string_view cell) {
  const std::string digits = letters_key(cell);
  if (digits.size() == 12 && !digits.starts_with("19") && !digits.starts_with("20")) return false;
  const bool is_divided =
      cell.size() == digits.size() + 1 &&
      !has_digit(cell.substr(cell.size() - std::min<std::size_t>(5, cell.size()), 1));
  return is_identity_number(digits) && (is_divided || cell.size() == 12);
}

}  // namespace

PupilFinder::PupilFinder(Study& study, KnownPupils& known, const Records& records, bool add_pupils,
                         bool has_one_row_a_pupil)
    : study_(study),
      known_(known),
      records_(records),
      classes_(study),
      add_pupils_(add_pupils),
      has_design_(study.protocol() && !study.protocol()->design.conditions.empty()) {
  for (const TableRow& row : records.rows()) {
    cells_in_file_.insert(records.name_in(row));
    for (const char* role : {"number", "opponent"}) cells_in_file_.emplace(records.cell(row, role));
    if (has_one_row_a_pupil) names_in_file_.insert(loose_key(records.name_in(row)));
  }
  if (has_design_) {
    conditions_ = study.protocol()->design.conditions;
  } else {
    Query rows = study.database().query("SELECT DISTINCT condition FROM allocations");
    while (rows.next()) conditions_.push_back(rows.text(0));
  }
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
          .advice = suggestion(given, conditions_)});
  }
  return conditions_.emplace_back(given);
}

bool PupilFinder::is_known_name(std::string_view text) const {
  return !looks_like_id(text) && !known_.called(text).empty();
}

PupilFinder::Ids PupilFinder::called_exactly(const std::string& cell,
                                             const Pupil& described) const {
  {
    Query known = study_.database().query("SELECT id, simulated FROM pupils WHERE id = ?", {cell});
    const bool is_id = known.next();
    if (is_id && known.small(1) != 0)
      fail({.cause = fmt::format("{} is a simulated pupil.", cell),
            .advice = "Give a real pupil's id."});
    if (is_id) return {known.text(0)};
  }
  // Nothing is ever imported for a tombstone.
  if (std::string id = tombstone_for(study_, cell); has_pupil(study_, id)) return {id};
  return ids_that_fit(known_.called(cell), described);
}

PupilFinder::Ids PupilFinder::meant_by(const std::string& cell, const Pupil& described, int line) {
  if (cell.empty()) return {};
  Ids ids = called_exactly(cell, described);
  if (!ids.empty()) return ids;
  // A spreadsheet drops zeros from a whole column, so a file that has both 7 and 007 means two
  // pupils.
  std::set<std::string> repadded;
  for (const std::string& padded : other_paddings(cell)) {
    if (cells_in_file_.contains(padded)) continue;
    for (const std::string& id : called_exactly(padded, described)) repadded.insert(id);
  }
  if (!repadded.empty()) {
    lines_by_note_["a pupil's number was matched without regard to leading zeros"].insert(line);
    return {repadded.begin(), repadded.end()};
  }
  ids = ids_that_fit(known_.called_loosely(cell), described);
  if (!ids.empty() && !looks_like_id(cell))
    lines_by_note_["a name was matched without regard to accents or the order of its parts"].insert(
        line);
  return ids;
}

// A number tells namesakes apart, and knows Bob for Robert, but never overrules a name.
std::string PupilFinder::agreed_on(const std::string& name, const Ids& named,
                                   const std::string& number, const Ids& numbered, int line) {
  const std::vector<std::string> parts = words(loose_key(name));
  for (const std::string& id : numbered) {
    if (std::ranges::count(named, id) > 0) return id;
    const std::vector<std::string> known = words(loose_key(known_.name_of(id)));
    const bool may_be_them = known.empty() || looks_like_id(known[0]) ||
                             std::ranges::find_first_of(parts, known) != parts.end();
    if (!named.empty() || numbered.size() > 1 || !may_be_them) continue;
    lines_by_note_["a pupil was matched by number, since the name is not the study's"].insert(line);
    return id;
  }
  fail({.cause = fmt::format("the number '{}' is another pupil's, not that of '{}'.", number, name),
        .advice = "Correct the row, or leave out that column.",
        .terminal_advice =
            "Correct the row, or leave out that column with --column unused=HEADING."});
}

// "Did you mean 'Ada Quill' (7B)?", or nothing.
std::string PupilFinder::offer(const std::string& name, const Pupil& described) {
  constexpr std::size_t most_offered = 3;
  std::vector<std::string> offers;
  for (const Pupil& near : known_.called_nearly(name)) {
    const std::string known = known_.name_of(near.id);
    const bool is_namesake = loose_key(known) == loose_key(name);
    if (offers.size() == most_offered || !agrees(described.school, near.school)) continue;
    if (!is_namesake && (names_in_file_.contains(loose_key(known)) ||
                         !agrees(described.class_name, near.class_name)))
      continue;
    offers.push_back(in_quotes(known) +
                     (near.class_name.empty() ? "" : " in " + near.class_label()));
  }
  return offers.empty() ? "" : fmt::format("Did you mean {}? ", join_prose(offers, "or"));
}

void PupilFinder::add_notes(std::vector<std::string>& notes) const {
  for (const auto& [note, lines] : lines_by_note_)
    notes.push_back(fmt::format("On {}, {}.", line_list({lines.begin(), lines.end()}), note));
  if (std::ranges::any_of(new_people_, [](const Person& one) { return one.name == one.number; })) {
    notes.emplace_back(
        "The new pupils' numbers stay in the names file, and the export has other ids.");
    if (records_.columns().has("number"))
      notes.back() += " To export them as ids, give --column pupil=HEADING.";
  }
}

std::string PupilFinder::find(const TableRow& row) {
  return find(row, records_.name_in(row), std::string(records_.optional_cell(row, "number")));
}

std::string PupilFinder::find_opponent(const TableRow& row) {
  return find(row, std::string(records_.cell(row, "opponent")), "");
}

std::string PupilFinder::find(const TableRow& row, const std::string& name,
                              const std::string& number) {
  const std::string& cell = name.empty() ? number : name;
  if (cell.empty()) {
    fail({.cause = "the pupil cell is empty.",
          .advice = "Fill it in.",
          .terminal_advice = fmt::format("Fill it in, or give --skip {}.", row.line)});
  }
  const Pupil described = described_by(row);
  const Ids ids = meant_by(cell, described, row.line);
  if (const Ids numbered = name.empty() ? Ids() : meant_by(number, described, row.line);
      !numbered.empty())
    return agreed_on(name, ids, number, numbered, row.line);
  if (ids.size() == 1) return ids[0];
  if (ids.size() > 1) {
    fail({.cause = fmt::format("'{}' could be {}.", cell, join_prose(ids, "or")),
          .advice = "Add a class column, or use the pupil's id.",
          .terminal_advice =
              "Add a class column, or use the id that `ludus pupils --names` gives."});
  }
  if (const auto damage = spreadsheet_damage(cell)) fail(*damage);
  if (known_.lacks_names() && (name.empty() || !looks_like_id(name)))
    fail("'{}' cannot be looked up, because {} is missing.", cell, study_.names_path().string());
  const std::string offered =
      looks_like_id(cell) || (add_pupils_ && records_.table().options.kept_lines.contains(row.line))
          ? ""
          : offer(cell, described);
  if (!add_pupils_ || !offered.empty()) {
    fail(
        {.cause = fmt::format("there is no pupil '{}'{}.", cell,
                              described.class_name.empty() ? "" : " in " + described.class_label()),
         .advice = offered + "Check the spelling, or enrol them.",
         .setting = add_pupils_ ? Problem::Setting{"keep", std::to_string(row.line)}
                                : Problem::Setting{"add-pupils", ""},
         .terminal_advice =
             offered +
             (add_pupils_
                  ? fmt::format("Correct the row, or give --keep {} if this is a new pupil.",
                                row.line)
                  : fmt::format("Check the spelling, enrol them, or give --skip {}. Games, scores "
                                "and answers also take --add-pupils.",
                                row.line))});
  }
  // As an id, the number would be exported, and would take its owner's rows in later imports.
  const auto is_listed = [&](const std::string& padded) {
    return !cells_in_file_.contains(padded) && !known_.called(padded).empty();
  };
  if (looks_like_id(cell) &&
      (!known_.called(cell).empty() || !known_.called_loosely(cell).empty() ||
       std::ranges::any_of(other_paddings(cell), is_listed))) {
    fail({.cause = fmt::format("'{}' is a pupil's number on a class list, but not in {}.", cell,
                               described.class_label()),
          .advice = "Correct the row's class or school, or give a new pupil another id."});
  }
  return is_national_number(name) ? add("", name, described) : add(name, number, described);
}

std::string PupilFinder::add(const std::string& name, const std::string& number, Pupil pupil) {
  const bool is_id = looks_like_id(name);
  pupil.id = is_id ? name : fresh_pupil_id(study_);
  pupil.condition = known_condition(pupil.condition);
  classes_.match(pupil);
  add_pupil(study_, pupil);
  classes_.add(pupil);
  ++added_;
  if (!is_id) {
    new_people_.push_back({pupil.id, name.empty() ? number : given_name_first(name), number,
                           issue_code(study_, pupil.id)});
    known_.add(pupil, new_people_.back());
  }
  return pupil.id;
}

}  // namespace ludus::inline storage
