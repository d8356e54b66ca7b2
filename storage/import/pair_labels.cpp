#include "storage/import/pair_labels.h"

#include <algorithm>

#include "engine/core/text.h"
#include "storage/study/name_keys.h"
#include "storage/system/crypto.h"
#include "storage/table/names.h"

namespace ludus::inline storage {

PairLabels::PairLabels(const Study& study, const std::vector<ListedPupil>& listed)
    : study_id_(study.id()) {
  Query labels = study.database().query("SELECT value FROM covariates WHERE name = 'pair'");
  while (labels.next()) stored_.insert(lower_ascii(labels.text(0)));
  const auto add_name = [this](const std::string& name) {
    for (const std::string& key : keys_of({.name = name})) name_keys_.insert(key);
  };
  for (const ListedPupil& row : listed) add_name(row.name);
  for (const auto& [id, person] : read_people(study)) add_name(person.name);
}

std::string PairLabels::to_store(const std::string& label) const {
  if (stored_.contains(lower_ascii(label))) return label;
  const std::string code = "n" + sha256_hex(study_id_ + " pair " + name_key(label)).substr(0, 8);
  const auto is_name = [&](const Word& word) {
    const std::string letters = letters_key(label.substr(word.begin, word.end - word.begin));
    return name_keys_.contains(in_ascii_letters(letters));
  };
  return stored_.contains(code) || std::ranges::any_of(words_in(label), is_name) ? code : label;
}

}  // namespace ludus::inline storage
