#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "storage/study/names_file.h"
#include "storage/study/pupils.h"
#include "storage/table/records.h"

namespace ludus::inline storage {

// Says which pupil a cell of an imported table means: an id, a name or the school's own number.
// It runs inside the import's transaction.
class PupilFinder {
 public:
  PupilFinder(Study& study, const Records& records, bool add_pupils);

  // Throws an Error for an unknown pupil, unless it may add one, and for a name that two share.
  std::string find(const TableRow& row, std::string_view column);
  // The school, class and condition that a row gives. NA is none.
  Pupil described_by(const TableRow& row) const;
  // A condition as the study spells it. Throws an Error for one that the study's design lacks.
  std::string known_condition(const std::string& given);
  bool is_known_name(std::string_view text) const;
  int added() const { return added_; }
  // Says which numbers were matched in spite of their leading zeros.
  void add_notes(std::vector<std::string>& notes) const;
  // Call this just before committing.
  void save_names() const { add_people(study_, new_people_); }

 private:
  std::string find_by_name(std::string_view cell, const Pupil& described) const;
  std::string find_known(std::string_view cell, const Pupil& described) const;
  std::string find_repadded(std::string_view cell, const Pupil& described) const;
  bool is_listed_anywhere(std::string_view cell) const;
  std::string add(std::string_view cell, Pupil pupil);

  Study& study_;
  const Records& records_;
  bool add_pupils_;
  bool has_design_;
  bool names_are_missing_;
  ErasedNames erased_;
  std::multimap<std::string, std::string> ids_by_name_;
  std::map<std::string, Pupil> named_pupils_;
  std::vector<std::string> conditions_;
  std::vector<Person> new_people_;
  std::set<std::string, std::less<>> cells_in_file_;
  std::set<int> repadded_lines_;
  int added_ = 0;
};

}  // namespace ludus::inline storage
