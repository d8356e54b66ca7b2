#include "storage/study/names_file.h"

#include <fstream>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/study/comments.h"
#include "storage/study/name_keys.h"
#include "storage/study/pupils.h"
#include "storage/study/schema.h"
#include "storage/system/output.h"
#include "storage/table/names.h"
#include "storage/trial/erasure.h"

namespace ludus::inline storage {
namespace {

std::vector<Person> stored_people(const Database& names) {
  std::vector<Person> people;
  Query rows = names.query("SELECT pupil, name, number, code FROM people");
  // Format 1 let marks of direction into names.
  while (rows.next())
    people.push_back({rows.text(0), tidy_text(rows.text(1)), rows.text(2), rows.text(3)});
  return people;
}

ErasedNames markers_still_to_store(const Study& study, const Database& names) {
  ErasedNames erased;
  for (const Person& person : stored_people(names)) {
    if (has_pupil(study, person.pupil)) continue;
    if (const std::string tombstone = tombstone_for(study, person.pupil);
        has_pupil(study, tombstone))
      erased.merge(erased_names_of(study, person, tombstone));
  }
  return erased;
}

void store_markers(Database& names, const ErasedNames& erased) {
  Transaction transaction(names);
  for (const auto& [hash, tombstone] : erased)
    names.run("INSERT OR IGNORE INTO erased VALUES (?, ?)", {hash, tombstone});
  transaction.commit();
}

void need_names(const Study& study) {
  if (names_are_missing(study)) {
    fail_at(study.path().string(), 0,
            msg("{file} is missing.", study.names_path().filename().string()),
            msg("It holds the names and codes: put it back beside the study."));
  }
}

// Null if the file is not there, or is another user's.
std::unique_ptr<Database> names_within_reach(const Study& study) {
  return names_are_out_of_reach(study) ? nullptr : open_names_file(study, Access::read);
}

void create_names(const Study& study) {
  StagedFile staged(study.names_path(), names_format().readers);
  {
    Database names(staged.staging_path(), study.names_path().string());
    names_format().create(names);
    names.run("INSERT INTO study VALUES (?)", {study.id()});
  }
  staged.publish();
}

}  // namespace

std::string name_of_card(CardKind kind, int number, const Language& language) {
  const std::string digits = std::to_string(number);
  const Message name =
      kind == CardKind::spare ? msg("Spare {number}", digits) : msg("Card {number}", digits);
  return language.own_catalogue().empty() ? language(name) : std::string(name);
}

std::optional<int> number_of_card(std::string_view name, CardKind kind) {
  const std::optional<int> number = parse_int(name.substr(name.rfind(' ') + 1));
  if (!number) return std::nullopt;
  for (const std::string& code : Language::shipped_codes()) {
    if (name == name_of_card(kind, *number, Language::shipped(code))) return number;
  }
  return std::nullopt;
}

bool names_are_missing(const Study& study) {
  return !std::filesystem::exists(study.names_path()) &&
         study.database().integer("SELECT EXISTS (SELECT 1 FROM codes)") != 0;
}

People read_people_if_there(const Study& study) {
  return names_are_missing(study) ? People{} : read_people(study);
}

bool names_are_out_of_reach(const Study& study) {
  return names_are_missing(study) ||
         (std::filesystem::exists(study.names_path()) && !std::ifstream(study.names_path()));
}

People read_people(const Study& study) {
  need_names(study);
  People people;
  const auto names = open_names_file(study, Access::read);
  if (!names) return people;
  for (const Person& person : stored_people(*names)) {
    if (has_pupil(study, person.pupil)) people[person.pupil] = person;
  }
  return people;
}

std::unique_ptr<Database> open_names_file(const Study& study, Access access) {
  if (!std::filesystem::exists(study.names_path())) {
    if (access == Access::read) return nullptr;
    need_names(study);
    create_names(study);
  }
  auto names = std::make_unique<Database>(study.names_path());
  names_format().open(*names, study.names_path(), access);
  if (names->integer("SELECT count(*) FROM study WHERE id = ?", {study.id()}) == 0) {
    fail_at(names->label(), 0, msg("it belongs to another study."),
            msg("Put this study's own names file in its place."));
  }
  return names;
}

bool names_hold_the_erased(const Study& study) {
  const auto names = names_within_reach(study);
  return names && !markers_still_to_store(study, *names).empty();
}

ErasedNames read_erased_names(const Study& study) {
  const auto names = names_within_reach(study);
  if (!names) return {};
  ErasedNames erased = markers_still_to_store(study, *names);
  for (Query rows = names->query("SELECT hash, tombstone FROM erased"); rows.next();)
    erased.emplace(rows.text(0), rows.text(1));
  return erased;
}

void add_erased_names(const Study& study, const ErasedNames& erased) {
  if (erased.empty() || !std::filesystem::exists(study.names_path())) return;
  store_markers(*open_names_file(study, Access::write), erased);
}

void remove_people_not_in_study(const Study& study) {
  if (!std::filesystem::exists(study.names_path())) return;
  const auto file = open_names_file(study, Access::write);
  Database& names = *file;
  store_markers(names, markers_still_to_store(study, names));
  for (const Person& person : stored_people(names)) {
    if (!has_pupil(study, person.pupil))
      names.run("DELETE FROM people WHERE pupil = ?", {person.pupil});
  }
  for (const auto& [pupil, text] : read_comments(study)) {
    if (!has_pupil(study, pupil)) names.run("DELETE FROM comments WHERE pupil = ?", {pupil});
  }
  names.run_script("VACUUM");
}

void add_people(const Study& study, const std::vector<Person>& people) {
  if (people.empty()) return;
  if (!std::filesystem::exists(study.names_path())) create_names(study);
  const auto file = open_names_file(study, Access::write);
  Database& names = *file;
  Transaction transaction(names);
  for (const Person& person : people) {
    names.run("INSERT OR REPLACE INTO people VALUES (?, ?, ?, ?)",
              {person.pupil, person.name, person.number, person.code});
  }
  transaction.commit();
}

}  // namespace ludus::inline storage
