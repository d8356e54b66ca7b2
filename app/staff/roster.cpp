#include "app/staff/roster.h"

#include "app/host/error_words.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/table/names.h"

namespace ludus::staff {

RosterReading read_roster(const Roster& roster, const std::vector<std::string>& covariates) {
  const bool is_pasted = roster.file.name.empty();
  Enrol action{roster.file,
               {.class_name = tidy_text(roster.class_name),
                .school = tidy_text(roster.school),
                .class_if_none =
                    is_pasted ? roster.open_class
                              : tidy_text(std::filesystem::path(roster.file.name).stem().string()),
                .has_only_pupils = roster.has_only_pupils},
               roster.roles};
  if (is_pasted) {
    action.list.name = staff_language()(msg("the pasted list"));
    action.list.bytes = roster.pasted;
    action.list.options.encoding = "UTF-8";
  }
  if (action.options.class_if_none.empty())
    action.options.class_if_none = staff_language()(msg("My class"));
  try {
    return {action, action.preview(covariates)};
  } catch (const ProblemError& error) {
    fail(window_words(error));
  }
}

}  // namespace ludus::staff
