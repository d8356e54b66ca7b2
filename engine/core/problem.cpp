#include "engine/core/problem.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include "engine/core/message.h"
#include "engine/core/text.h"

namespace ludus::inline engine {
namespace {

Message problem_text(const Message& place, const Message& cause, const Message& advice) {
  return sentences({joined({place, cause}, ": "), advice});
}

Message terminal_lines(const std::vector<Problem>& problems) {
  std::vector<Message> lines;
  lines.reserve(problems.size());
  for (const Problem& problem : problems) lines.push_back(for_terminal(problem));
  return joined(lines, "\n");
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == to[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

Message for_terminal(const Problem& problem) {
  const std::string line = std::to_string(problem.line);
  Message place = problem.file;
  if (problem.line > 0) place += place.empty() ? msg("line {line}", line) : Message(":" + line);
  return problem_text(
      place, problem.cause,
      problem.terminal_advice.empty() ? problem.advice : Message(problem.terminal_advice));
}

Message for_window(const Problem& problem) {
  const std::string line = std::to_string(problem.line);
  Message place = problem.file.substr(problem.file.find_last_of("/\\") + 1);
  if (problem.line > 0)
    place = place.empty() ? msg("Line {line}", line) : msg("{file}, line {line}", place, line);
  return problem_text(place, place.empty() ? capitalised(problem.cause) : problem.cause,
                      problem.advice);
}

ProblemError::ProblemError(std::vector<Problem> problems)
    : Error(terminal_lines(problems)),
      problems_(std::make_shared<const std::vector<Problem>>(std::move(problems))) {}

void fail(Problem problem) { throw ProblemError({std::move(problem)}); }

void fail_at(std::string_view file, int line, Message cause, Message advice) {
  fail(Problem{std::string(file), line, std::move(cause), std::move(advice)});
}

std::vector<Problem> problems_of(const std::exception& error) {
  if (const auto* typed = dynamic_cast<const ProblemError*>(&error)) return typed->problems();
  return {{.cause = error.what()}};
}

Message message_of(const std::exception& error) { return terminal_lines(problems_of(error)); }

std::string in_quotes(std::string_view text) { return fmt::format("'{}'", text); }

Message suggestion(std::string_view wrong, const std::vector<std::string>& known) {
  const std::string lowered = lower_ascii(wrong.substr(0, 100));
  const std::string* nearest = nullptr;
  std::size_t least = lowered.size() < 5 ? 2 : 3;
  for (const std::string& name : known) {
    const bool is_short_for = lowered.size() >= 4 && name.starts_with(lowered);
    const std::size_t distance = is_short_for ? 1 : edit_distance(lowered, name);
    if (distance < least) {
      least = distance;
      nearest = &name;
    }
  }
  if (nearest != nullptr) return msg("Did you mean {name}?", in_quotes(*nearest));
  if (known.empty()) return msg("There are none.");
  constexpr std::size_t most_listed = 20;
  if (known.size() <= most_listed) return msg("Choose from: {names}.", join(known, ", "));
  std::vector<std::string> few = known;
  std::ranges::stable_sort(few, {},
                           [&](const std::string& name) { return edit_distance(lowered, name); });
  few.resize(5);
  return msg("There are {count}, and the nearest are: {names}.", std::ssize(known),
             join(few, ", "));
}

}  // namespace ludus::inline engine
