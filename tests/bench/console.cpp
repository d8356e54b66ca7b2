// Times the real console from opening a study to showing all its results: 35 simulated pupils, with
// twelve lessons of six plays. Usage: bench_console make STUDY, then bench_console open STUDY

#include <fmt/core.h>

#include <QElapsedTimer>
#include <iostream>

#include "app/cli/command.h"
#include "app/staff/lessons.h"
#include "app/teacher/window.h"
#include "tests/app/start_qt.h"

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
  testing::start_qt();
  QElapsedTimer clock;
  clock.start();
  teacher::Window window({});
  window.open_study(study);
  window.show();
  qint64 class_ms = 0;
  while (!window.is_idle()) {
    QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (class_ms == 0 && window.windowTitle() != "Ludus") class_ms = clock.elapsed();
  }
  QApplication::processEvents();
  fmt::print("The class is shown after {} ms, and all its results after {} ms.\n", class_ms,
             clock.elapsed());
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
