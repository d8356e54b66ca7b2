#pragma once

#include <string>
#include <utility>
#include <vector>

#include "engine/core/message.h"
#include "storage/table/table.h"

namespace ludus::inline storage {

struct ListedPupil {
  int line = 0;
  std::string name;    // given name first
  std::string number;  // empty if the list has none, or only counts its rows
  std::string class_name, school, condition;
  std::vector<std::pair<std::string, std::string>> covariates;  // named and ordered as asked for
};

struct ClassListOptions {
  std::string class_name, school;       // these override the file's
  std::vector<std::string> covariates;  // a missing column is an error
  // A heading or a number from 1. For a name in several columns, "GIVEN,FAMILY".
  std::string name_column;
  std::string class_if_none;  // without it, a pupil with no class is an error
};

struct ClassList {
  std::vector<ListedPupil> pupils;
  // What was read, what was passed over or dropped and why, and which names are shared.
  std::vector<Message> notes;
  TextReading reading;
};

ClassList parse_class_list(const Table& table, const ClassListOptions& options);

}  // namespace ludus::inline storage
