#include "app/staff/roster.h"

#include <algorithm>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/table/names.h"

namespace ludus::staff {

RosterReading read_roster(const Roster& roster, const std::vector<std::string>& covariates) {
  const bool is_pasted = roster.file.name.empty();
  try {
    Enrol action{
        is_pasted ? TableFile{staff_language()(msg("the pasted list")), roster.pasted, {"UTF-8"}}
                  : roster.file,
        {.class_name = tidy_text(roster.class_name),
         .class_if_none =
             is_pasted ? roster.open_class
                       : tidy_text(std::filesystem::path(roster.file.name).stem().string())}};
    if (action.options.class_if_none.empty())
      action.options.class_if_none = staff_language()(msg("My class"));
    return {action, action.preview(covariates)};
  } catch (const ProblemError& error) {
    std::vector<Message> lines;
    // The page has no field for such a setting.
    if (std::ranges::any_of(error.problems(),
                            [](const Problem& one) { return one.setting.has_value(); }))
      lines.push_back(
          msg("Copy just the names, and paste them here. The list could not be read as it is:"));
    for (const Problem& problem : error.problems()) lines.push_back(for_window(problem));
    fail(joined(lines, "\n"));
  }
}

}  // namespace ludus::staff
