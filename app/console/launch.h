#pragma once

#include <filesystem>
#include <ostream>

#include "app/console/home.h"

namespace ludus::console {

struct Launch {
  Settings settings;
  std::filesystem::path study;  // to open at once, if any
  bool opens_browser = true;
  // There may be no terminal in which to read a failure, or to press Ctrl+C.
  bool is_from_desktop = false;
};

Settings usual_settings();

// Prints the console's address, and serves it until it is told to stop.
void run(const Launch& launch, std::ostream& out, std::ostream& messages);

}  // namespace ludus::console
