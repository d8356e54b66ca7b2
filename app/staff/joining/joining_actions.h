#pragma once

// A class with no list, whose pupils join with a class code.

#include <string>

#include "app/staff/action.h"

namespace ludus::staff {

// A class with no pupils yet. One that the study has already stays as it is.
struct AddClass {
  static constexpr std::string_view name = "add-class";
  static constexpr Right needs = Right::teach;
  std::string class_name;  // "name" in JSON

  struct Result {
    std::string label;
  };
  Result run(StudyService& service) const;
};

}  // namespace ludus::staff
