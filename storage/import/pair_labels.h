#pragma once

#include <set>
#include <string>
#include <vector>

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

}  // namespace ludus::inline storage
