#pragma once

// What is wrong, kept in parts, so that each front end can word it in its own way.

#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.h"

namespace ludus::inline engine {

struct Problem {
  // A choice that would put it right: a flag in a terminal, a field in a window.
  struct Setting {
    std::string name;     // the flag without its dashes: "name-column"
    std::string example;  // a value that it could take; empty for a switch
    bool operator==(const Setting&) const = default;
  };

  std::string file;    // empty if it is about no file
  int line = 0;        // from 1; 0 if it is about the whole file
  std::string cause;   // as it reads after "FILE:LINE: ", with its full stop
  std::string advice;  // sentences that anyone can follow, so with no flag or command
  std::optional<Setting> setting;
  std::string terminal_advice;  // if not empty, a terminal says this instead of `advice`

  bool operator==(const Problem&) const = default;
};

// "list.csv:4: Sam has no class. Fill it in, or give --class."
std::string for_terminal(const Problem& problem);
// "list.csv, line 4: Sam has no class. Fill it in." It names no flag and no folder.
std::string for_window(const Problem& problem);

// what() is the terminal's wording, with one problem on each line.
class ProblemError : public Error {
 public:
  explicit ProblemError(std::vector<Problem> problems);
  const std::vector<Problem>& problems() const { return *problems_; }

 private:
  // Shared, because copying an exception must not throw.
  std::shared_ptr<const std::vector<Problem>> problems_;
};

[[noreturn]] void fail(Problem problem);
// For a problem that no setting puts right.
[[noreturn]] void fail_at(std::string_view file, int line, std::string cause,
                          std::string advice = {});

// Any other exception than a ProblemError gives one problem, whose cause is its whole message.
std::vector<Problem> problems_of(const std::exception& error);

}  // namespace ludus::inline engine
