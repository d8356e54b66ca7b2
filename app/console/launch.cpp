#include "app/console/launch.h"

#include <thread>

#include "app/console/listener.h"
#include "app/host/error_words.h"
#include "app/server/limits.h"
#include "app/server/sleep.h"
#include "storage/system/locks.h"
#include "storage/system/output.h"
#include "storage/system/programs.h"
#include "storage/system/terminal.h"
#include "storage/system/warning.h"

namespace ludus::console {
namespace {

// A page that leads to the console, and that only its owner can read. The browser is given this,
// since any user can read the address in another's command line.
class Doorway {
 public:
  static std::filesystem::path file_for(const Settings& settings) {
    return settings.studies_folder / "Console.html";
  }

  Doorway(const Settings& settings, const std::string& address) : file_(file_for(settings)) {
    std::filesystem::create_directories(settings.studies_folder);
    // That one belongs to a console that is running.
    for (int number = 2; writer_of(file_) != Writer::none; ++number)
      file_.replace_filename(fmt::format("Console {}.html", number));
    StagedFile page(file_, Readers::owner_only);
    page.write(fmt::format(
        R"(<!doctype html><title>Ludus</title><meta http-equiv="refresh" content="0; url={0}">)"
        R"(<a href="{0}">Ludus</a>)",
        address));
    page.publish();
    lock_.emplace(file_);
  }
  ~Doorway() {
    std::error_code ignored;
    std::filesystem::remove(file_, ignored);
  }
  Doorway(const Doorway&) = delete;
  Doorway& operator=(const Doorway&) = delete;

  const std::filesystem::path& file() const { return file_; }

 private:
  std::filesystem::path file_;
  std::optional<WriteLock> lock_;
};

// Closing the browser leaves no window to quit from, and the study would stay locked.
void stop_when_forgotten(const std::stop_token& stop, const Home& home, const Listener& listener) {
  using namespace std::chrono_literals;
  while (server::sleep_unless_stopped(stop, 1min)) {
    const std::shared_ptr<OpenStudy> study = home.study();
    if (std::chrono::steady_clock::now() - listener.last_used() > 2h &&
        (!study || study->service.pupils_at_work().empty()))
      return ask_to_stop();
  }
}

void open_first_study(Home& home, const Launch& launch) {
  const WarningListener warnings([&](const Message& one) { home.leave_notice(capitalised(one)); });
  try {
    home.open(launch.study);
  } catch (const Error& error) {
    if (!launch.is_from_desktop) throw;
    home.leave_notice(window_words(error));
  }
}

}  // namespace

Settings usual_settings() {
  // Not among the documents, which schools sync.
  return {.address = {.port = server::usual_port}, .studies_folder = home_folder() / "Ludus"};
}

void run(const Launch& launch, std::ostream& out, std::ostream& messages) {
  const std::filesystem::path running = Doorway::file_for(launch.settings);
  if (launch.is_from_desktop && launch.study.empty() && writer_of(running) == Writer::present &&
      open_in_browser(running))
    return;
  Console terminal;
  Home home(launch.settings);
  if (!launch.study.empty()) open_first_study(home, launch);
  const Listener listener(home);
  out << listener.address() << '\n' << std::flush;
  std::optional<Doorway> doorway;
  if (launch.opens_browser &&
      !open_in_browser(doorway.emplace(launch.settings, listener.address()).file()))
    messages << "No browser would open. Copy that address into one.\n";
  messages << "Keep that address to yourself. To stop, press Ctrl+C, or Quit in the console.\n";
  std::jthread watcher;
  if (launch.is_from_desktop)
    watcher = std::jthread(stop_when_forgotten, std::cref(home), std::cref(listener));
  while (terminal.next_line()) {
  }
}

}  // namespace ludus::console
