#include <QApplication>
#include <iostream>

#include "app/teacher/window.h"
#include "engine/core/version.h"

namespace {

constexpr std::string_view usage = "Usage: ludus-teacher [STUDY]\n";
constexpr std::string_view help = R"(
Sets up a lesson, serves it to the class, and shows what the pupils have found. New studies go in
the folder Ludus in your home folder.

  --version  print the version
)";

}  // namespace

// The arguments are read before Qt starts, so that --help needs no display.
int main(int argc, char** argv) {
  const std::string argument = argc > 1 ? argv[1] : "";
  if (argument == "--help" || argument == "-h") {
    std::cout << usage << help;
    return 0;
  }
  if (argument == "--version") {
    std::cout << "ludus-teacher " << ludus::software_version() << '\n';
    return 0;
  }
  if (argc > 2 || argument.starts_with('-')) {
    std::cerr << "ludus-teacher: it takes no flags, and one study at most.\n" << usage;
    return 2;
  }
  int argument_count = 1;
  const QApplication application(argument_count, argv);
  QApplication::setStyle("Fusion");
  QApplication::setDesktopFileName("ludus-teacher");
  ludus::teacher::Window window(ludus::teacher::real_desktop());
  if (!argument.empty()) window.open_study(argument);
  window.showMaximized();
  return QApplication::exec();
}
