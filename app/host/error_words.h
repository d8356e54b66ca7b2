#pragma once

#include <exception>

#include "engine/core/problem.h"

namespace ludus::inline host {

// An error as a pupil's or a teacher's window shows it: with no flag and no folder.
inline Message window_words(const std::exception& error) {
  std::vector<Message> lines;
  for (const Problem& problem : problems_of(error)) lines.push_back(for_window(problem));
  return joined(lines, "\n");
}

}  // namespace ludus::inline host
