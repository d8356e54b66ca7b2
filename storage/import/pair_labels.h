#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "engine/core/message.h"
#include "storage/study/study.h"
#include "storage/table/class_list.h"

namespace ludus::inline storage {

// A study holds no names, but a pair may well be called "Sam and Ana". Such a label becomes a code.
class PairLabels {
 public:
  PairLabels(const Study& study, const std::vector<ListedPupil>& listed);

  // A latecomer gets whichever form the partner has.
  std::string to_store(const std::string& label) const;

 private:
  std::string study_id_;
  std::set<std::string> stored_;
  std::set<std::string> name_keys_;
};

// A mistyped label splits a pair, and one such as "none" joins strangers. Both are warned of, since
// an allocation is for good. `lines` gives the line of each pupil who has just been added, by id.
void note_odd_pairs(const Study& study, const std::map<std::string, int>& lines,
                    std::vector<Message>& notes);

}  // namespace ludus::inline storage
