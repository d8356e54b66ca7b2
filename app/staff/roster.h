#pragma once

#include <string>
#include <vector>

#include "app/staff/pupil_actions.h"

namespace ludus::staff {

// A class list as a teacher gives it.
struct Roster {
  TableFile file;          // its options hold for pasted names too
  std::string pasted;      // if the file has no name
  std::string class_name;  // if the teacher has typed one
  std::string open_class;  // its label, if one is: pasted names join it
  TableFile roles;         // of OneRoster 1.2
  bool has_only_pupils = false;
  std::string school;  // if one has been typed
};

// The action holds the bytes that were read, so it enrols just what the teacher was shown.
struct RosterReading {
  Enrol action;
  ClassList list;
};

// A list that gives no class is named after its file. Throws an Error only where the
// list has no columns to show.
RosterReading read_roster(const Roster& roster, const std::vector<std::string>& covariates);

}  // namespace ludus::staff
