#include <fmt/core.h>

#include "app/cli/command.h"
#include "app/staff/send.h"

namespace ludus::cli {
namespace {

void run_move(const Call& call) {
  const views::NamedPupil moved =
      staff::send(call.text("STUDY"),
                  staff::MovePupil{call.text("PUPIL"), {call.text("school"), call.text("class")}});
  call.out << fmt::format("{} is now in {}, with the same code and condition.\n", moved.id,
                          moved.class_label);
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
