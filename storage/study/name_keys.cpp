#include "storage/study/name_keys.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>

#include "engine/core/text.h"
#include "storage/study/pupils.h"
#include "storage/system/crypto.h"
#include "storage/table/damage.h"
#include "storage/table/names.h"

namespace ludus::inline storage {
namespace {

std::string name_hash(const std::string& study, std::string_view name) {
  return sha256_hex(study + " name " + name_key(name));
}

// As in a passport: Søren is Soeren.
std::string with_two_letters(std::string_view name) {
  constexpr std::pair<std::string_view, std::string_view> spellings[] = {
      {"ä", "ae"}, {"ö", "oe"}, {"ø", "oe"}, {"ü", "ue"}, {"å", "aa"}, {"đ", "dj"}};
  std::string spelt = name_key(name);
  for (const auto& [letter, pair] : spellings) {
    for (std::size_t at = 0; (at = spelt.find(letter, at)) != std::string::npos;)
      spelt.replace(at, letter.size(), pair);
  }
  return spelt;
}

std::vector<std::string> tombstones_marked(const Study& study, const ErasedNames& erased,
                                           const std::string& marker) {
  std::vector<std::string> tombstones;
  const auto [first, last] = erased.equal_range(marker);
  for (auto entry = first; entry != last; ++entry) {
    // A marker is there twice if an erasure was cut short.
    if (has_pupil(study, entry->second) && std::ranges::count(tombstones, entry->second) == 0)
      tombstones.push_back(entry->second);
  }
  return tombstones;
}

}  // namespace

std::vector<Word> words_in(std::string_view text) {
  std::vector<Word> found;
  bool can_grow = false;
  for (std::int32_t at = 0; at < std::ssize(text);) {
    const auto begin = static_cast<std::size_t>(at);
    UChar32 letter = 0;
    U8_NEXT(text.data(), at, static_cast<std::int32_t>(text.size()), letter);
    const bool is_mark = letter > 0 && (U_GET_GC_MASK(letter) & U_GC_M_MASK) != 0;
    const bool is_letter = letter > 0 && u_isalnum(letter);
    const bool stands_alone = letter >= 0x2E80 || (letter >= 0x0E00 && letter < 0x0F00);
    if (is_letter && (stands_alone || !can_grow))
      found.push_back({begin, begin,
                       u_isupper(letter)   ? Word::Case::capital
                       : u_islower(letter) ? Word::Case::lower
                                           : Word::Case::none});
    else if (is_letter && u_isupper(letter) &&
             character_count(text.substr(found.back().begin, begin - found.back().begin)) == 1)
      found.back().letter_case = Word::Case::lower;
    if (is_letter || (is_mark && !found.empty() && found.back().end == begin))
      found.back().end = at;
    if (!is_mark) can_grow = is_letter && !stands_alone;
  }
  return found;
}

bool is_identity_number(std::string_view digits) {
  if (digits.find_first_not_of("0123456789") != digits.npos ||
      (digits.size() != 10 && digits.size() != 12))
    return false;
  const int month = *parse_int(digits.substr(digits.size() - 8, 2));
  // Someone who is not yet registered has 60 added to the day.
  const int day = *parse_int(digits.substr(digits.size() - 6, 2)) % 60;
  return month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

std::vector<std::string> keys_of(const Person& person) {
  std::vector<std::string> keys;
  if (number_of_card(person.name, CardKind::numbered) ||
      number_of_card(person.name, CardKind::spare))
    return keys;
  const auto add = [&](std::string_view text) {
    keys.push_back(in_ascii_letters(letters_key(text)));
  };
  for (const std::string& name : {person.name, with_two_letters(person.name)}) {
    add(name);
    const std::vector<std::string> parts = words(name);
    for (const std::string& part : parts) add(part);
    for (const Word& word : words_in(name)) add(name.substr(word.begin, word.end - word.begin));
    if (parts.size() < 2) continue;
    add(parts.front() + parts.back());
    add(parts.back() + parts.front());
  }
  const std::string number = letters_key(person.number);
  add(number);
  add(bare_number(number));
  // An identity number is often typed without its century.
  if (number.size() == 12) add(number.substr(2));
  // Masking initials, or the small numbers that pupils play with, would spoil too many answers.
  std::erase_if(keys, [](const std::string& key) {
    return character_count(key) <
           (key.find_first_not_of("0123456789") == std::string::npos ? 5 : 2);
  });
  return keys;
}

std::string given_name_key(const Person& person) {
  return in_ascii_letters(letters_key(split(person.name, ' ').front()));
}

std::string word_marker(const std::string& study_id, const std::string& key) {
  return sha256_hex(study_id + " word " + key);
}

std::string given_name_marker(const std::string& study_id, const std::string& key) {
  return sha256_hex(study_id + " given " + key);
}

ErasedNames erased_names_of(const Study& study, const Person& person,
                            const std::string& tombstone) {
  ErasedNames erased = {{name_hash(study.id(), person.name), tombstone},
                        {given_name_marker(study.id(), given_name_key(person)), tombstone}};
  if (!person.number.empty()) erased.emplace(name_hash(study.id(), person.number), tombstone);
  for (const std::string& key : keys_of(person))
    erased.emplace(word_marker(study.id(), key), tombstone);
  return erased;
}

std::vector<std::string> tombstones_called(const Study& study, const ErasedNames& erased,
                                           std::string_view name) {
  if (erased.empty()) return {};
  return tombstones_marked(study, erased, name_hash(study.id(), name));
}

std::vector<std::string> tombstones_called_loosely(const Study& study, const ErasedNames& erased,
                                                   std::string_view name) {
  if (erased.empty()) return {};
  std::string key = in_ascii_letters(letters_key(name));
  if (is_identity_number(key)) {
    key.erase(0, key.size() - 10);
  } else if (words(name).size() < 2) {
    return {};  // One word is also the marker of any name that has it as a part.
  }
  return tombstones_marked(study, erased, word_marker(study.id(), key));
}

}  // namespace ludus::inline storage
