#pragma once

// Names in pupils' stored answers: taking out those of the erased, and a researcher's decisions on
// words that might be names.

#include <string>
#include <vector>

#include "storage/study/log.h"
#include "storage/study/name_mask.h"

namespace ludus::inline storage {

struct Place {
  std::string id;  // short enough to type
  EventKey event;
  TypedName name;
  std::string word;
  std::string in_context;  // on one line, with the word between « and »
};

// Those that are doubtful or have been decided, by word.
std::vector<Place> places_to_decide(const Study& study);

// Stores whether each is a name. An erased pupil's name then goes from the study, for good.
void decide_places(Study& study, const std::vector<std::pair<Place, bool>>& decisions);

// Leaves doubtful places alone. Runs inside the caller's transaction.
void remove_erased_names(Study& study, const NameMask& mask);
// Makes the copy's answers as the study's are, where that has taken names out. It too runs inside a
// transaction.
void repeat_removals(const Study& study, Study& copy);

}  // namespace ludus::inline storage
