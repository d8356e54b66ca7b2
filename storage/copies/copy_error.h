#pragma once

#include <filesystem>

#include "engine/core/message.h"
#include "engine/core/problem.h"

namespace ludus::inline storage {

// Throws an error that came from work on a scratch copy again, under the name of the user's file.
// `outcome` is a last sentence, such as "Nothing was merged."
[[noreturn]] inline void fail_for_original(const Error& error,
                                           const std::filesystem::path& scratch_copy,
                                           const std::filesystem::path& original,
                                           const Message& outcome) {
  Problem problem = problems_of(error).front();
  if (problem.file == scratch_copy.string()) problem.file.clear();
  fail_at(original.string(), 0, for_terminal(problem), outcome);
}

}  // namespace ludus::inline storage
