#include "storage/import/pair_labels.h"

#include <algorithm>

#include "engine/core/text.h"
#include "protocols/model/design.h"
#include "storage/study/name_keys.h"
#include "storage/study/pupils.h"
#include "storage/system/crypto.h"
#include "storage/table/names.h"
#include "storage/table/records.h"
#include "storage/trial/allocation.h"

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

void note_odd_pairs(const Study& study, const std::map<std::string, int>& lines,
                    std::vector<Message>& notes) {
  if (!study.protocol() || study.protocol()->design.assign != Assign::pair) return;
  std::map<std::string, std::vector<std::string>> pairs;
  for_each_pupil(study, [&](const Pupil& pupil) {
    pairs[named_unit(pupil, Assign::pair)].push_back(pupil.id);
  });
  pairs.erase("");
  std::vector<int> alone, crowded;
  for (const auto& [pair, ids] : pairs) {
    for (const std::string& id : ids) {
      if (!lines.contains(id)) continue;
      if (ids.size() == 1) alone.push_back(lines.at(id));
      if (std::ssize(ids) > most_seats) crowded.push_back(lines.at(id));
    }
  }
  if (!alone.empty()) {
    notes.push_back(
        msg("Warning: no classmate shares the pair on {lines}. Such a pupil is "
            "allocated alone.",
            line_list(alone)));
  }
  if (!crowded.empty()) {
    notes.push_back(
        msg("Warning: more than four classmates share a pair on {lines}. They are "
            "allocated as one.",
            line_list(crowded)));
  }
}

}  // namespace ludus::inline storage
