#include <fmt/core.h>

#include "app/cli/command.h"
#include "storage/study/pupils.h"
#include "storage/table/names.h"
#include "storage/trial/corrections.h"

namespace ludus::cli {
namespace {

void run_move(const Call& call) {
  Study study(call.text("STUDY"), Access::write);
  const std::string pupil = find_pupil(study, call.text("PUPIL"));
  move_pupil(study, pupil, tidy_text(call.text("school")), tidy_text(call.text("class")));
  call.out << fmt::format("{} is now in {}, with the same code and condition.\n", pupil,
                          pupil_with_id(study, pupil).class_label());
}

}  // namespace

Command move_command() {
  return {"move",
          "Move a pupil to another class",
          {"STUDY", "PUPIL"},
          {{"class", "NAME", "the new class", true},
           {"school", "NAME", "the new school, if that changes too"}},
          run_move};
}

}  // namespace ludus::cli
