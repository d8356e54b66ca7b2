#include "storage/import/enrol.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/import/known_pupils.h"
#include "storage/import/pair_labels.h"
#include "storage/study/codes.h"
#include "storage/study/known_classes.h"
#include "storage/study/missing_codes.h"
#include "storage/study/name_keys.h"
#include "storage/study/pupils.h"
#include "storage/table/damage.h"
#include "storage/table/names.h"
#include "storage/trial/allocation.h"

namespace ludus::inline storage {
namespace {

// Each known pupil matches one row at most, so namesakes stay two pupils.
class Enrolled {
 public:
  explicit Enrolled(const Study& study) : people_(read_people(study)) {
    for_each_pupil(study, [&](const Pupil& pupil) {
      const auto found = people_.find(pupil.id);
      if (found == people_.end()) return;
      const Person& person = found->second;
      names_.emplace(pupil.school, name_key(person.name));
      for (const Way way : ways)
        waiting_.emplace(key_of(way, pupil, person.name, person.number), pupil);
    });
  }

  // The surest first. Name and number together hold across a school's classes.
  enum class Way { by_number, by_name, by_loose_name };
  static constexpr Way ways[] = {Way::by_number, Way::by_name, Way::by_loose_name};

  const Pupil* claim(Way way, const Pupil& pupil, const ListedPupil& row) {
    if (way == Way::by_number && row.number.empty()) return nullptr;
    for (auto [entry, end] = waiting_.equal_range(key_of(way, pupil, row.name, row.number));
         entry != end; ++entry) {
      const bool has_other_number = way != Way::by_number && !row.number.empty() &&
                                    !people_.at(entry->second.id).number.empty();
      if (!has_other_number && claimed_.insert(entry->second.id).second) return &entry->second;
    }
    return nullptr;
  }
  const std::string& name_of(const Pupil& pupil) const { return people_.at(pupil.id).name; }
  // One school's teacher is not to learn who goes to another.
  bool has_name(const std::string& school, const std::string& name) const {
    return names_.contains({school, name_key(name)});
  }

 private:
  static std::string key_of(Way way, const Pupil& pupil, const std::string& name,
                            const std::string& number) {
    if (way == Way::by_number)
      return join({"number", pupil.school, loose_key(name), loose_key(bare_number(number))}, "\n");
    return way == Way::by_name ? join({"name", pupil.class_label(), name_key(name)}, "\n")
                               : join({"loose", pupil.class_label(), loose_key(name)}, "\n");
  }

  People people_;
  std::multimap<std::string, Pupil> waiting_;
  std::set<std::pair<std::string, std::string>> names_;
  std::set<std::string> claimed_;
};

void check_conditions(const Design& design, const std::vector<ListedPupil>& listed) {
  for (const ListedPupil& row : listed) {
    if (std::ranges::count(design.conditions, lower_ascii(row.condition)) > 0) continue;
    fail({.line = row.line,
          .cause = msg("the protocol takes each pupil's condition from a column called condition, "
                       "and {condition} is not one.",
                       in_quotes(row.condition)),
          .advice = suggestion(row.condition, design.conditions)});
  }
}

Pupil pupil_for(const KnownClasses& classes, const ListedPupil& row) {
  Pupil pupil{.school = row.school,
              .class_name = row.class_name,
              .covariates = {row.covariates.begin(), row.covariates.end()}};
  classes.match(pupil);
  return pupil;
}

// An erased pupil is known again as an enrolled one is: by name in the class, and by name and
// number anywhere in the school.
std::optional<Pupil> erased_as(const Study& study, const ErasedNames& erased,
                               const ListedPupil& row, const Pupil& pupil) {
  std::vector<std::string> numbers = other_paddings(row.number);
  numbers.push_back(row.number);
  std::vector<std::string> namesakes = tombstones_called(study, erased, row.name);
  if (namesakes.empty()) namesakes = tombstones_called_loosely(study, erased, row.name);
  for (const std::string& id : namesakes) {
    const auto was_theirs = [&](const std::string& number) {
      return std::ranges::count(tombstones_called(study, erased, number), id) > 0;
    };
    Pupil tombstone = pupil_with_id(study, id);
    if (tombstone.class_label() == pupil.class_label() ||
        (tombstone.school == pupil.school && std::ranges::any_of(numbers, was_theirs)))
      return tombstone;
  }
  return std::nullopt;
}

void note_missing_codes(const std::vector<ListedPupil>& listed, std::vector<Message>& notes) {
  std::map<std::string, std::map<int, double>> by_covariate;
  for (const ListedPupil& row : listed) {
    for (const auto& [name, value] : row.covariates) {
      if (const auto number = number_in(value)) by_covariate[name][row.line] = *number;
    }
  }
  for (const auto& [name, by_line] : by_covariate) {
    for (const auto& [code, lines] : likely_missing_codes(by_line)) {
      notes.push_back(
          msg("Warning: {code} under {column} on {lines} looks like a code for a missing value, "
              "but is taken as a value.",
              code, in_quotes(name), line_list(lines)));
    }
  }
}

}  // namespace

Enrolment enrol(Study& study, const std::vector<ListedPupil>& listed, bool is_dry_run) {
  study.need_master(msg("Only the master study, which it was made from, can enrol pupils."));
  const bool conditions_are_listed = study.protocol() && study.protocol()->design.from_list;
  if (conditions_are_listed) check_conditions(study.protocol()->design, listed);
  Transaction transaction(study.database());
  Enrolled known(study);
  KnownClasses classes(study);
  Enrolment enrolment;
  note_missing_codes(listed, enrolment.notes);

  std::vector<const ListedPupil*> unknown;
  for (const ListedPupil& row : listed) unknown.push_back(&row);
  for (const Enrolled::Way way : Enrolled::ways) {
    std::erase_if(unknown, [&](const ListedPupil* row) {
      const Pupil pupil = pupil_for(classes, *row);
      const Pupil* same = known.claim(way, pupil, *row);
      if (same == nullptr) return false;
      const std::string line = std::to_string(row->line);
      if (same->class_name != pupil.class_name) {
        enrolment.notes.push_back(
            msg("Line {line}: {name} is already enrolled in {class}, and stays there.", line,
                row->name, same->class_label()));
      } else if (name_key(known.name_of(*same)) != name_key(row->name)) {
        enrolment.notes.push_back(
            msg("Line {line}: {name} is taken to be {known}, who is already enrolled.", line,
                row->name, known.name_of(*same)));
      }
      return true;
    });
  }

  const ErasedNames erased = read_erased_names(study);
  std::optional<PairLabels> pair_labels;
  std::map<std::string, int> lines;
  int left_out = 0;
  std::vector<Person>& newcomers = enrolment.added;
  for (const ListedPupil* row : unknown) {
    Pupil pupil = pupil_for(classes, *row);
    if (const std::optional<Pupil> tombstone = erased_as(study, erased, *row, pupil)) {
      ++left_out;
      enrolment.notes.push_back(
          msg("Line {line}: a pupil of this name was erased from {class}, and is left out. For a "
              "namesake, add an initial.",
              std::to_string(row->line), tombstone->class_label()));
      continue;
    }
    if (known.has_name(pupil.school, row->name) && !number_of_card(row->name, CardKind::numbered)) {
      enrolment.notes.push_back(
          msg("Line {line}: another {name} is already enrolled. Both are kept, as two pupils.",
              std::to_string(row->line), row->name));
    }
    if (conditions_are_listed) pupil.condition = lower_ascii(row->condition);
    if (const auto pair = pupil.covariates.find("pair"); pair != pupil.covariates.end()) {
      if (!pair_labels) pair_labels.emplace(study, listed);
      pair->second = pair_labels->to_store(pair->second);
    }
    pupil.id = fresh_pupil_id(study);
    add_pupil(study, pupil);
    classes.add(pupil);
    lines[pupil.id] = row->line;
    enrolment.class_labels.push_back(pupil.class_label());
    newcomers.push_back({pupil.id, row->name, row->number, issue_code(study, pupil.id)});
  }

  enrolment.already_enrolled = static_cast<int>(listed.size() - newcomers.size()) - left_out;
  if (newcomers.empty()) return enrolment;
  if (study.protocol()) check_listed_conditions(study);
  note_odd_pairs(study, lines, enrolment.notes);
  if (is_dry_run) return enrolment;
  log_staff_action(study, "enrol", counted(std::ssize(newcomers), "pupil"));
  add_people(study, newcomers);
  transaction.commit();
  return enrolment;
}

}  // namespace ludus::inline storage
