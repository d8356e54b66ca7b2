#include "storage/import/enrol.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/study/codes.h"
#include "storage/study/name_keys.h"
#include "storage/study/pupils.h"
#include "storage/table/damage.h"
#include "storage/table/names.h"
#include "storage/trial/allocation.h"

namespace ludus::inline storage {
namespace {

struct Known {
  Pupil pupil;
  std::string number;
  bool matched = false;
};

using KnownByName = std::multimap<std::string, Known>;

KnownByName known_pupils(const Study& study) {
  const People people = read_people(study);
  KnownByName known;
  for_each_pupil(study, [&](const Pupil& pupil) {
    const auto person = people.find(pupil.id);
    if (person != people.end())
      known.emplace(name_key(person->second.name), Known{pupil, person->second.number});
  });
  return known;
}

// Each known pupil matches one row at most, so namesakes stay two pupils.
template <class Test>
const Known* claim(KnownByName& known, const ListedPupil& row, Test is_same) {
  const auto [first, last] = known.equal_range(name_key(row.name));
  for (auto entry = first; entry != last; ++entry) {
    if (entry->second.matched || !is_same(entry->second)) continue;
    entry->second.matched = true;
    return &entry->second;
  }
  return nullptr;
}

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

Pupil pupil_for(const Study& study, const ListedPupil& row) {
  Pupil pupil{.school = row.school,
              .class_name = row.class_name,
              .covariates = {row.covariates.begin(), row.covariates.end()}};
  match_known_class(study, pupil);
  return pupil;
}

// An erased pupil is known again as an enrolled one is: by name in the class, and by name and
// number anywhere in the school.
std::optional<Pupil> erased_as(const Study& study, const ErasedNames& erased,
                               const ListedPupil& row, const Pupil& pupil) {
  std::vector<std::string> numbers = other_paddings(row.number);
  numbers.push_back(row.number);
  for (const std::string& id : tombstones_called(study, erased, row.name)) {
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

}  // namespace

Enrolment enrol(Study& study, const std::vector<ListedPupil>& listed) {
  study.need_master(msg("Only the master study, which it was made from, can enrol pupils."));
  const bool conditions_are_listed = study.protocol() && study.protocol()->design.from_list;
  if (conditions_are_listed) check_conditions(study.protocol()->design, listed);
  Transaction transaction(study.database());
  KnownByName known = known_pupils(study);
  Enrolment enrolment;

  // Name and number together are sure, so they go first, and hold across a school's classes.
  std::vector<const ListedPupil*> unsure;
  for (const ListedPupil& row : listed) {
    const Pupil pupil = pupil_for(study, row);
    const Known* same = claim(known, row, [&](const Known& other) {
      return !row.number.empty() && bare_number(other.number) == bare_number(row.number) &&
             other.pupil.school == pupil.school;
    });
    if (same == nullptr) {
      unsure.push_back(&row);
    } else if (same->pupil.class_name != pupil.class_name) {
      enrolment.notes.push_back(
          msg("Line {line}: {name} is already enrolled in {class}, and stays there.",
              std::to_string(row.line), row.name, same->pupil.class_label()));
    }
  }

  const ErasedNames erased = read_erased_names(study);
  int left_out = 0;
  std::vector<Person>& newcomers = enrolment.added;
  for (const ListedPupil* row : unsure) {
    Pupil pupil = pupil_for(study, *row);
    const auto is_classmate = [&](const Known& other) {
      return other.pupil.class_label() == pupil.class_label() &&
             (row->number.empty() || other.number.empty());
    };
    if (claim(known, *row, is_classmate) != nullptr) continue;
    if (const std::optional<Pupil> tombstone = erased_as(study, erased, *row, pupil)) {
      ++left_out;
      enrolment.notes.push_back(
          msg("Line {line}: a pupil of this name was erased from {class}, and is left out. For a "
              "namesake, add an initial.",
              std::to_string(row->line), tombstone->class_label()));
      continue;
    }
    if (known.contains(name_key(row->name))) {
      enrolment.notes.push_back(
          msg("Line {line}: another {name} is already enrolled. Both are kept, as two pupils.",
              std::to_string(row->line), row->name));
    }
    if (conditions_are_listed) pupil.condition = lower_ascii(row->condition);
    pupil.id = fresh_pupil_id(study);
    add_pupil(study, pupil);
    newcomers.push_back({pupil.id, row->name, row->number, issue_code(study, pupil.id)});
  }

  enrolment.already_enrolled = static_cast<int>(listed.size() - newcomers.size()) - left_out;
  if (newcomers.empty()) return enrolment;
  if (study.protocol()) check_listed_conditions(study);
  log_staff_action(study, "enrol", counted(std::ssize(newcomers), "pupil"));
  add_people(study, newcomers);
  transaction.commit();
  return enrolment;
}

}  // namespace ludus::inline storage
