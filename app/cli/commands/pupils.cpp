#include "storage/study/pupils.h"

#include "analysis/export/csv.h"
#include "app/cli/shared_flags.h"
#include "storage/study/names_file.h"

namespace ludus::cli {
namespace {

void run_pupils(const Call& call) {
  const Study study(call.text("STUDY"), Access::read);
  People people = call.has("names") ? read_people(study) : People{};
  const auto print = [&](Row row, const std::string& name) {
    if (call.has("names")) row.emplace_back(name);
    call.out << csv_line(row, "\n");
  };
  print({"pupil", "school", "class", "condition", "status"}, "name");
  for_each_pupil(study, [&](const Pupil& pupil) {
    print({pupil.id, pupil.school, pupil.class_name, pupil.condition,
           status_name(status_of(study, pupil, sittings_of(study, pupil.id)))},
          people[pupil.id].name);
  });
}

}  // namespace

Command pupils_command() {
  return {"pupils",
          "List the pupils and how far they are, as CSV",
          {"STUDY"},
          {names_flag},
          run_pupils};
}

}  // namespace ludus::cli
