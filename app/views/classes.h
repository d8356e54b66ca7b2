#pragma once

// Classes and pupils, as staff name them.

#include <string>
#include <vector>

#include "storage/study/names_file.h"
#include "storage/study/pupils.h"

namespace ludus::views {

struct NamedPupil {
  std::string id;
  std::string name;  // empty where names are not to be had
  std::string class_label;

  const std::string& shown() const { return name.empty() ? id : name; }
};

NamedPupil named(const Pupil& pupil, const People& people);

struct ClassName {
  std::string school;
  std::string name;
  bool may_be_empty = false;  // it was made by itself, and not by a list of pupils
  std::int64_t id = 0;        // if it was read from the study

  std::string label() const { return Pupil{.school = school, .class_name = name}.class_label(); }
};

// The class whose label this is ("7B, Hill School"), or else all that have this name ("7B").
// Case and spacing are ignored.
std::vector<ClassName> classes_called(const Study& study, const std::string& label_or_name);
std::vector<ClassName> all_classes(const Study& study);

// For a class that may be new. A label such as "7B, Hill School" is not to become a new name.
ClassName as_known(const Study& study, const ClassName& given);
// Throws an Error unless exactly one class is meant. The school may be left out.
ClassName find_class(const Study& study, const ClassName& given);

}  // namespace ludus::views
