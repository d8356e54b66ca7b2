#pragma once

// The second file, beside the study, that says who each pseudonym is.

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "storage/study/study.h"

namespace ludus::inline storage {

struct Person {
  std::string pupil;
  std::string name;
  std::string number;
  std::string code;
};

// A card that Ludus has numbered is called "Card 7" or "Spare 1", which is nobody's name. The name
// is stored, so it is in English if Ludus does not ship the language.
enum class CardKind { numbered, spare };
std::string name_of_card(CardKind kind, int number, const Language& language);
std::optional<int> number_of_card(std::string_view name, CardKind kind);

// By pupil id.
using People = std::map<std::string, Person>;

// True if the study has named pupils but their file is not there, as when a study is handed over.
bool names_are_missing(const Study& study);
// True also if they are there but belong to another user.
bool names_are_out_of_reach(const Study& study);
// Throws an Error if the names are missing, or are another study's.
People read_people(const Study& study);
// Nobody, if the names are missing.
People read_people_if_there(const Study& study);

// To read, it is null if there is no file. To write, one is made, unless the
// study's own is missing, which throws an Error.
std::unique_ptr<Database> open_names_file(const Study& study, Access access);

// Call this before committing the study, so that no pupil is ever enrolled without a name. If the
// study's commit then fails, the spare rows are never read.
void add_people(const Study& study, const std::vector<Person>& people);

// From the hash of an erased pupil's name, number or part of a name, to their tombstone (see
// trial/erasure.h).
using ErasedNames = std::multimap<std::string, std::string>;

// True after an erasure that was made without the names file, or was cut short.
bool names_hold_the_erased(const Study& study);
// Includes erased pupils whose names are still in the file.
ErasedNames read_erased_names(const Study& study);
void add_erased_names(const Study& study, const ErasedNames& erased);
// Also wipes them from the file's free pages. An erased pupil leaves only hashes of the name.
void remove_people_not_in_study(const Study& study);

}  // namespace ludus::inline storage
