#include <iostream>

#include "app/console/launch.h"
#include "app/host/users_cache.h"
#include "engine/core/version.h"
#include "storage/system/terminal.h"

namespace {

constexpr std::string_view usage = "Usage: ludus-teacher [STUDY]\n";
constexpr std::string_view help = R"(
Opens the teacher's console in a browser, as `ludus console` does, or goes back to one that is
running. New studies go in the folder Ludus in your home folder.

  --version  print the version
)";

}  // namespace

int main(int argc, char** argv) try {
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
  const ludus::UsersCache cache;
  ludus::console::run(
      {.settings = ludus::console::usual_settings(), .study = argument, .is_from_desktop = true},
      std::cout, std::cerr);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "ludus-teacher: " << error.what() << '\n';
  ludus::show_without_terminal(error.what());
  return 1;
}
