#include "storage/import/known_pupils.h"

#include <algorithm>
#include <set>

#include "engine/core/text.h"
#include "storage/study/name_keys.h"
#include "storage/table/header.h"
#include "storage/table/names.h"

namespace ludus::inline storage {
namespace {

std::vector<std::string> plain_words(std::string_view name) {
  std::vector<std::string> parts = words(join(split(name_key(given_name_first(name)), '-'), " "));
  for (std::string& part : parts) part = in_ascii_letters(letters_key(part));
  std::erase(parts, "");
  return parts;
}

std::string in_any_order(std::vector<std::string> parts) {
  std::ranges::sort(parts);
  return join(parts, " ");
}

// Two names are near if they share one of these keys, so no name is compared with every other.
// Leaving one letter out of each covers a letter that is missing, wrong or in the wrong place.
std::vector<std::string> near_keys(std::string_view name, bool with_short_forms) {
  std::vector<std::string> parts = plain_words(name);
  for (std::string& part : parts) {
    // Müller and Mueller.
    for (std::size_t at = 1; at < part.size(); ++at) {
      if (part[at] == 'e' && std::string_view("aou").find(part[at - 1]) != part.npos)
        part.erase(at, 1);
    }
  }
  if (parts.empty()) return {};
  std::vector<std::string> keys = {in_any_order(parts), join(parts, "")};
  for (std::size_t word = 0; word < parts.size(); ++word) {
    std::vector<std::string> fewer = parts;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(word));
    // Only a part that is left out on one side counts, or all who share a surname would be near.
    if (!fewer.empty() && (with_short_forms || fewer.size() > 1))
      keys.push_back((with_short_forms ? "short " : "long ") + in_any_order(fewer));
    // "Pupil 1" and "Pupil 2" are two, and so are "Sam A" and "Sam B".
    for (std::size_t at = 0;
         at < parts[word].size() && parts[word].size() > 1 && !has_digit(parts[word]); ++at) {
      std::vector<std::string> changed = parts;
      changed[word].erase(at, 1);
      keys.push_back(in_any_order(changed));
    }
  }
  keys.push_back((with_short_forms ? "long " : "short ") + in_any_order(parts));
  if (with_short_forms && parts.size() > 1) {
    keys.push_back("short " + parts.front());
    keys.push_back("short " + in_any_order({parts.front(), parts.back()}));
    keys.push_back("short " + in_any_order({parts.front(), parts.back().substr(0, 1)}));
    keys.push_back("short " + in_any_order({parts.front().substr(0, 1), parts.back()}));
  }
  return keys;
}

}  // namespace

bool looks_like_id(std::string_view text) { return has_digit(text) && words(text).size() == 1; }

std::string loose_key(std::string_view name_or_number) {
  const std::string digits = letters_key(name_or_number);
  if (is_identity_number(digits)) return digits.substr(digits.size() - 10);
  if (!looks_like_id(name_or_number)) return in_any_order(plain_words(name_or_number));
  return digits.size() >= 9 ? digits : name_key(name_or_number);
}

bool agrees(const std::string& given, const std::string& known) {
  return given.empty() || known.empty() || name_key(given) == name_key(known);
}

KnownPupils::KnownPupils(const Study& study)
    : study_(study),
      lacks_names_(names_are_out_of_reach(study)),
      erased_(read_erased_names(study)) {
  if (!lacks_names_) first_people_ = read_people(study);
  for_each_pupil(study, [&](const Pupil& pupil) {
    if (const auto person = first_people_.find(pupil.id); person != first_people_.end())
      add(pupil, person->second);
  });
}

void KnownPupils::add(const Pupil& pupil, const Person& person) {
  pupils_[pupil.id] = pupil;
  for (const std::string& text : {person.name, person.number}) {
    if (text.empty()) continue;
    exact_.emplace(name_key(text), pupil.id);
    loose_.emplace(loose_key(text), pupil.id);
  }
}

std::vector<Pupil> KnownPupils::found_in(const Index& index, const std::vector<std::string>& keys,
                                         std::vector<std::string> tombstones) const {
  std::set<std::string> ids(tombstones.begin(), tombstones.end());
  for (const std::string& key : keys) {
    for (auto [entry, end] = index.equal_range(key); entry != end; ++entry)
      ids.insert(entry->second);
  }
  std::vector<Pupil> found;
  for (const std::string& id : ids)
    found.push_back(pupils_.contains(id) ? pupils_.at(id) : pupil_with_id(study_, id));
  return found;
}

std::vector<Pupil> KnownPupils::called(std::string_view text) const {
  const std::string name = given_name_first(text);
  return found_in(exact_, {name_key(name)}, tombstones_called(study_, erased_, name));
}

std::vector<Pupil> KnownPupils::called_loosely(std::string_view text) const {
  return found_in(loose_, {loose_key(text)},
                  tombstones_called_loosely(study_, erased_, given_name_first(text)));
}

std::vector<Pupil> KnownPupils::called_nearly(std::string_view name) {
  if (near_.empty()) {
    for (const auto& [id, person] : first_people_) {
      if (!pupils_.contains(id) || looks_like_id(person.name)) continue;
      for (std::string& key : near_keys(person.name, true)) near_.emplace(std::move(key), id);
    }
  }
  return found_in(near_, near_keys(name, false));
}

bool KnownPupils::has(std::string_view text) const {
  return !text.empty() && (exact_.contains(name_key(text)) ||
                           has_pupil(study_, std::string(text)) || !called_loosely(text).empty());
}

std::string KnownPupils::name_of(const std::string& pupil) const {
  const auto person = first_people_.find(pupil);
  return person == first_people_.end() ? "" : person->second.name;
}

}  // namespace ludus::inline storage
