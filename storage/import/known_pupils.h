#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "storage/study/names_file.h"
#include "storage/study/pupils.h"

namespace ludus::inline storage {

// A digit and no space: an id or a number, and not a name.
bool looks_like_id(std::string_view text);

// Equal for one name in any order and with or without accents, and for one long number with or
// without its hyphen and century.
std::string loose_key(std::string_view name_or_number);

// Whether what a row says of a school or a class fits what is known. Either may be empty.
bool agrees(const std::string& given, const std::string& known);

// A study's pupils, by what a table may call them. The erased are among them, as tombstones.
class KnownPupils {
 public:
  explicit KnownPupils(const Study& study);

  // By name or number, as it is spelt.
  std::vector<Pupil> called(std::string_view text) const;
  // By loose_key.
  std::vector<Pupil> called_loosely(std::string_view text) const;
  // Of those whom the study had at first: a letter off, or with a part more or less.
  std::vector<Pupil> called_nearly(std::string_view name);
  // In any of the first two ways, or by id.
  bool has(std::string_view text) const;
  // Empty if it is not known.
  std::string name_of(const std::string& pupil) const;
  bool lacks_names() const { return lacks_names_; }

  void add(const Pupil& pupil, const Person& person);

 private:
  using Index = std::unordered_multimap<std::string, std::string>;
  std::vector<Pupil> found_in(const Index& index, const std::vector<std::string>& keys,
                              std::vector<std::string> tombstones = {}) const;

  const Study& study_;
  bool lacks_names_;
  ErasedNames erased_;
  People first_people_;
  std::map<std::string, Pupil> pupils_;
  Index exact_, loose_, near_;  // to ids
};

}  // namespace ludus::inline storage
