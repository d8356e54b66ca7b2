#include "app/cli/outcomes.h"

#include <fmt/core.h>

#include "engine/core/text.h"

namespace ludus::cli {

std::string listed(const std::vector<views::NamedPupil>& pupils) {
  std::string lines;
  for (const views::NamedPupil& pupil : pupils)
    lines += fmt::format("  {}  {}  {}\n", pupil.id, pupil.class_label, pupil.name);
  return lines;
}

std::string in_words(const staff::OpenVisit& action, const staff::OpenVisit::Result& done) {
  const std::string open =
      fmt::format("Visit {} is open for {}.\n", action.visit, counted(done.pupils, "pupil"));
  if (done.without_permission.empty()) return open;
  return fmt::format(
      "No permission is recorded for {}:\n{}They can join in, but nothing that they or their "
      "partners do will be kept.\n"
      "Record permissions first with `ludus import consent`.\n{}",
      counted(std::ssize(done.without_permission), "pupil"), listed(done.without_permission), open);
}

std::string in_words(const staff::CloseVisit& action, const staff::CloseVisit::Result& done) {
  return fmt::format("Visit {} is closed for {}.\n{}", action.visit, counted(done.pupils, "pupil"),
                     unread_reminder(done.unread));
}

std::string unread_reminder(int unread) {
  if (unread == 0) return "";
  return fmt::format("{} not been read. See `ludus writing`.\n",
                     counted(unread, "written answer has", "written answers have"));
}

}  // namespace ludus::cli
