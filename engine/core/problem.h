#pragma once

// What is wrong, kept in parts, so that each front end can word it in its own way.

#include <concepts>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/error.h"
#include "engine/core/message.h"

namespace ludus::inline engine {

struct Problem {
  // A choice that would put it right: a flag in a terminal, a field in a window.
  struct Setting {
    std::string name;     // the flag without its dashes: "name-column"
    std::string example;  // a value that it could take; empty for a switch
    bool operator==(const Setting&) const = default;
  };

  std::string file;  // empty if it is about no file
  int line = 0;      // from 1; 0 if it is about the whole file
  Message cause;     // as it reads after "FILE:LINE: ", with its full stop
  Message advice;    // sentences that anyone can follow, so with no flag or command
  std::optional<Setting> setting;
  std::string terminal_advice;  // if not empty, a terminal says this instead of `advice`

  bool operator==(const Problem&) const = default;
};

// "list.csv:4: Sam has no class. Fill it in, or give --class."
Message for_terminal(const Problem& problem);
// "list.csv, line 4: Sam has no class. Fill it in." It names no flag and no folder.
Message for_window(const Problem& problem);

// what() is the terminal's wording, with one problem on each line.
class ProblemError : public Error {
 public:
  explicit ProblemError(std::vector<Problem> problems);
  template <std::same_as<Message> Cause>
  explicit ProblemError(Cause cause)
      : ProblemError(std::vector{Problem{.cause = std::move(cause)}}) {}
  const std::vector<Problem>& problems() const { return *problems_; }

 private:
  // Shared, because copying an exception must not throw.
  std::shared_ptr<const std::vector<Problem>> problems_;
};

[[noreturn]] void fail(Problem problem);
// fail(msg("...")), for an error that a pupil or teacher can meet. It is a template so that a
// literal, which would also make a Message, goes to the fail() of error.h.
template <std::same_as<Message> Cause>
[[noreturn]] void fail(Cause cause) {
  throw ProblemError(std::move(cause));
}
// For a problem that no setting puts right.
[[noreturn]] void fail_at(std::string_view file, int line, Message cause, Message advice = {});

// Any other exception than a ProblemError gives one problem, whose cause is its whole message.
std::vector<Problem> problems_of(const std::exception& error);
// The words of what(), still translatable: for an error or a warning that quotes another.
Message message_of(const std::exception& error);

// 'text'. A pattern cannot put these quotes round an argument, since ICU takes '{ for an escape.
std::string in_quotes(std::string_view text);
// Advice on a misspelt name: "Did you mean 'plays'?", or else "Choose from: a, b, c."
Message suggestion(std::string_view wrong, const std::vector<std::string>& known);

}  // namespace ludus::inline engine
