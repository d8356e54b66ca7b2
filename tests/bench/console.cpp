// Times the console's own work, from opening a study to the JSON of all its results: 35 simulated
// pupils, with twelve lessons of six plays. Usage: bench_console make STUDY, then open STUDY

#include <fmt/core.h>

#include <chrono>
#include <iostream>

#include "app/cli/command.h"
#include "app/console/home.h"
#include "app/staff/action_table.h"
#include "app/staff/lessons.h"

using namespace ludus;

int main(int argc, char** argv) try {
  if (argc != 3) return 2;
  const std::string study = argv[2];
  if (argv[1] == std::string_view("make")) {
    ProtocolSource term;
    for (const char* game : {"century", "nim", "kayles", "noughts-and-crosses", "fifteen", "pig",
                             "subgame", "hurkle", "chomp", "piles", "dominoes", "pico-centro"})
      term = staff::with_lesson({game}, term);
    Study::create(study, term, 1);
    return cli::run({"simulate", study, "--pupils", "35"}, std::cout, std::cerr);
  }
  const auto start = std::chrono::steady_clock::now();
  console::Home home({});
  home.open(study);
  const auto ms_after = [&](std::string_view name, const staff::Json& action) {
    staff::json_text(staff::find_action(name)(home.study()->service, {}, action));
    return (std::chrono::steady_clock::now() - start) / std::chrono::milliseconds(1);
  };
  const auto class_ms = ms_after("classes", staff::Json::object());
  fmt::print("The class is ready after {} ms, and all its results after {} ms.\n", class_ms,
             ms_after("results", {{"group", "simulated"}}));
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
