#include "storage/system/interruption.h"

#include <atomic>
#include <csignal>

namespace ludus::inline storage {
namespace {

std::atomic<int> holds = 0;
std::atomic<int> held_signal = 0;

void end_by(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void on_signal(int signal) {
  const bool is_repeated = held_signal.exchange(signal) != 0;
  // A terminal that closes, or `timeout`, may signal twice by itself.
  if (is_repeated ? signal == SIGINT : holds == 0) end_by(signal);
}

void catch_unless_ignored(int signal) {
  if (std::signal(signal, on_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
}

}  // namespace

void catch_interruptions() {
  catch_unless_ignored(SIGINT);
  catch_unless_ignored(SIGTERM);
#ifdef SIGHUP
  catch_unless_ignored(SIGHUP);
#endif
#ifdef SIGXFSZ
  // A limit on the size of files is then reported, as a full disk is.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
}

bool is_interrupted() { return held_signal != 0; }

void end_if_interrupted() {
  if (is_interrupted()) end_by(held_signal);
}

void hold_interruptions() { ++holds; }
void release_interruptions() { --holds; }

}  // namespace ludus::inline storage
