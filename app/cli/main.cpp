#include <iostream>
#include <optional>

#include "app/cli/command.h"
#include "app/cli/progress_bar.h"
#include "app/host/users_cache.h"
#include "storage/system/interruption.h"
#include "storage/system/progress.h"
#include "storage/system/terminal.h"

namespace {

int run_with_progress(const std::vector<std::string>& arguments) {
  // A pilot's games never come again, and are so many that they would crowd out a class's.
  std::optional<ludus::UsersCache> cache;
  if (arguments.empty() || arguments.front() != "pilot") cache.emplace();
  std::optional<ludus::cli::ProgressBar> bar;
  if (ludus::messages_go_to_terminal()) bar.emplace(std::cout, std::cerr);
  const ludus::ProgressListener listener([&](double share) {
    if (ludus::is_interrupted()) throw ludus::Cancelled();
    if (bar) bar->show(share);
  });
  return ludus::cli::run(arguments, std::cout, std::cerr);
}

}  // namespace

int main(int argc, char** argv) {
  ludus::prepare_standard_streams();
  ludus::catch_interruptions();
  const int status = run_with_progress({argv + 1, argv + argc});
  ludus::end_if_interrupted();
  return status;
}
