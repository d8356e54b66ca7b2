#include "storage/system/terminal.h"

#include <poll.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <csignal>

#include "storage/system/platform.h"

namespace ludus::inline storage {
namespace {

sigset_t stop_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&signals, signal);
  return signals;
}

}  // namespace

void prepare_standard_streams() {}

bool messages_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

void show_without_terminal(const std::string&) {}

struct Console::Input {
  Descriptor signals;
  bool is_open = true;
  std::string unread;
};

Console::Console() : input_(std::make_shared<Input>()) {
  // A background job that reads its terminal would be suspended, and the lesson with it.
  std::signal(SIGTTIN, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);
  const sigset_t signals = stop_signals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  input_->signals = Descriptor(signalfd(-1, &signals, SFD_CLOEXEC));
}

Console::~Console() {
  const sigset_t signals = stop_signals();
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

std::optional<std::string> Console::next_line() {
  auto& [signals, is_open, unread] = *input_;
  while (unread.find('\n') == std::string::npos) {
    pollfd sources[] = {{signals.number(), POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}};
    if (poll(sources, is_open ? 2 : 1, -1) < 0) continue;
    char bytes[sizeof(signalfd_siginfo)];
    const ssize_t count =
        read(sources[0].revents != 0 ? signals.number() : STDIN_FILENO, bytes, sizeof bytes);
    if (sources[0].revents != 0) return std::nullopt;
    is_open = count > 0;
    if (is_open) unread.append(bytes, count);
  }
  std::string line = unread.substr(0, unread.find('\n'));
  unread.erase(0, line.size() + 1);
  return line;
}

void ask_to_stop() { kill(getpid(), SIGTERM); }

}  // namespace ludus::inline storage
