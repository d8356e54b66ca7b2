#pragma once

#include <string>
#include <utility>
#include <vector>

#include "engine/core/message.h"
#include "engine/core/problem.h"

namespace ludus::inline storage {

// Collects every bad row, so that one attempt shows all that must be corrected.
class RowProblems {
 public:
  explicit RowProblems(std::string file_name) : file_name_(std::move(file_name)) {}

  // These fill in the problem's file and line.
  void add(int line, Problem problem);
  void add(int line, const Error& error);
  void add(int line, Message cause) { add(line, Problem{.cause = std::move(cause)}); }
  // Throws one ProblemError, in the file's order. A long list is cut short.
  void throw_if_any() const;

 private:
  std::string file_name_;
  std::vector<Problem> problems_;
};

}  // namespace ludus::inline storage
