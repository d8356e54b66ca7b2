#include "storage/table/row_problems.h"

#include <algorithm>
#include <tuple>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/table/limits.h"

namespace ludus::inline storage {

void RowProblems::add(int line, Problem problem) {
  problem.file = file_name_;
  problem.line = line;
  problems_.push_back(std::move(problem));
}

void RowProblems::add(int line, const Error& error) {
  for (Problem& problem : problems_of(error)) add(line, std::move(problem));
}

void RowProblems::throw_if_any() const {
  if (problems_.empty()) return;
  std::vector<Problem> shown(std::min(problems_.size(), table_limits::problems_shown));
  std::partial_sort_copy(problems_.begin(), problems_.end(), shown.begin(), shown.end(),
                         [](const Problem& a, const Problem& b) {
                           return std::tie(a.line, a.cause) < std::tie(b.line, b.cause);
                         });
  if (const auto rest = std::ssize(problems_) - std::ssize(shown); rest > 0)
    shown.push_back(
        {file_name_, 0,
         msg("and {count, plural, one {# more problem} other {# more problems}}.", rest)});
  throw ProblemError(std::move(shown));
}

}  // namespace ludus::inline storage
