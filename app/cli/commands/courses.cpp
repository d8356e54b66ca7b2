#include "app/cli/command.h"
#include "app/cli/layout.h"
#include "engine/core/error.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "engine/fractions/run/course_file.h"
#include "engine/fractions/run/recording.h"
#include "engine/fractions/run/routes.h"
#include "protocols/library.h"

namespace ludus::cli {
namespace {

std::string proof_of(const fractions::Course& course) {
  std::string lines;
  for (int post = 0; post + 1 < std::ssize(course.posts); post = course.goal_after(post))
    lines += fractions::batch_text({0, routes_through(course)[post]}) + "\n";
  return lines;
}

void run_courses(const Call& call) {
  std::vector<std::string> names;
  std::vector<std::vector<std::string>> rows;
  for (const auto& [name, source] : shipped_courses()) {
    const fractions::Course course = fractions::parse_course(source, name);
    if (name == call.text("NAME")) {
      call.out << (call.has("proof") ? proof_of(course) : course.source);
      return;
    }
    names.emplace_back(name);
    rows.push_back({names.back(), course.title, counted(course.treasure_count(), "treasure")});
  }
  if (call.has("proof") && !call.has("NAME")) fail("--proof is for one course. Give its name.");
  if (call.has("NAME"))
    fail("there is no shipped course '{}'. {}", call.text("NAME"),
         suggestion(call.text("NAME"), names));
  call.out << aligned(rows);
}

}  // namespace

Command courses_command() {
  return {
      "courses",
      "List Fraction Run's courses, or print one to edit",
      {"[NAME]"},
      {{"proof", "", "print keys that finish it instead, a line for each treasure and the flag"}},
      run_courses};
}

}  // namespace ludus::cli
