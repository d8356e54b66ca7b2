#include "engine/core/problem.h"

#include "engine/core/text.h"

namespace ludus::inline engine {
namespace {

std::string problem_text(const std::string& place, const std::string& cause,
                         const std::string& advice) {
  return place + (place.empty() ? "" : ": ") + cause + (advice.empty() ? "" : " ") + advice;
}

std::string terminal_lines(const std::vector<Problem>& problems) {
  std::vector<std::string> lines;
  lines.reserve(problems.size());
  for (const Problem& problem : problems) lines.push_back(for_terminal(problem));
  return join(lines, "\n");
}

}  // namespace

std::string for_terminal(const Problem& problem) {
  std::string place = problem.file;
  if (problem.line > 0) place += fmt::format("{}{}", place.empty() ? "line " : ":", problem.line);
  return problem_text(place, problem.cause,
                      problem.terminal_advice.empty() ? problem.advice : problem.terminal_advice);
}

std::string for_window(const Problem& problem) {
  std::string place = problem.file.substr(problem.file.find_last_of("/\\") + 1);
  if (problem.line > 0)
    place += fmt::format("{} {}", place.empty() ? "Line" : ", line", problem.line);
  return problem_text(place, place.empty() ? upper_first(problem.cause) : problem.cause,
                      problem.advice);
}

ProblemError::ProblemError(std::vector<Problem> problems)
    : Error(terminal_lines(problems)),
      problems_(std::make_shared<const std::vector<Problem>>(std::move(problems))) {}

void fail(Problem problem) { throw ProblemError({std::move(problem)}); }

void fail_at(std::string_view file, int line, std::string cause, std::string advice) {
  fail(Problem{std::string(file), line, std::move(cause), std::move(advice)});
}

std::vector<Problem> problems_of(const std::exception& error) {
  if (const auto* typed = dynamic_cast<const ProblemError*>(&error)) return typed->problems();
  return {{.cause = error.what()}};
}

}  // namespace ludus::inline engine
