#include <fmt/core.h>

#include "app/cli/layout.h"
#include "app/cli/shared_flags.h"
#include "app/staff/send.h"
#include "engine/core/text.h"
#include "engine/language/language.h"

namespace ludus::cli {
namespace {

void run_enrol(const Call& call) {
  const auto enrolment =
      staff::send(call.text("STUDY"), staff::Enrol{table_from(call, "ROSTER"),
                                                   {.class_name = call.text("class"),
                                                    .school = call.text("school"),
                                                    .name_column = call.text("name-column")}});
  call.note(in_english(enrolment.list_notes));
  note_reading(call, enrolment.reading);
  call.note(in_english(enrolment.notes));
  call.out << fmt::format("Enrolled {}{}.\n", counted(std::ssize(enrolment.added), "pupil"),
                          enrolment.already_enrolled == 0
                              ? ""
                              : fmt::format("; {} already enrolled", enrolment.already_enrolled));
  if (!enrolment.added.empty())
    call.messages << fmt::format("Next: ludus cards {} --out cards.html\n",
                                 shell_word(call.text("STUDY")));
}

}  // namespace

Command enrol_command() {
  return {"enrol",
          "Add the pupils of a class list",
          {"STUDY", "ROSTER"},
          with_table_flags({{"class", "NAME", "their class, instead of the list's"},
                            {"school", "NAME", "their school, instead of the list's"},
                            {"name-column", "COLUMN",
                             "where the names are: a heading, a number, or GIVEN,FAMILY"}}),
          run_enrol};
}

}  // namespace ludus::cli
