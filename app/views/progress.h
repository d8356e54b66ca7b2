#pragma once

// How far each class has come with each visit. It has no outcome and no condition.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/views/overview.h"

namespace ludus::views {

// docs/trials.md defines each count and each sign.
struct VisitProgress {
  std::string school;
  std::string class_name;
  std::string visit;
  int pupils = 0;
  int started = 0;
  int finished = 0;
  int due = 0;
  int missing = 0;
  int awaiting_permission = 0;  // in the class
  std::optional<VisitDays> days;
  std::vector<Message> signs;
};

struct Progress {
  bool is_simulated = false;
  std::vector<VisitRow> visits;
  std::vector<VisitProgress> rows;  // by school, class and visit
};

Progress progress_of(const Study& study, std::int64_t now);

}  // namespace ludus::views
