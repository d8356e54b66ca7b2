#include "storage/system/terminal.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <thread>

namespace ludus::inline storage {

struct Console::Input {
  DWORD mode_before = 0;
};

namespace {

// Windows reports Ctrl+C on a thread of its own, and has no way to wait for that or for a line.
struct Typing {
  std::mutex mutex;
  std::condition_variable changed;
  std::string unread;
  bool is_stopped = false;
};

// Never destroyed, since the reader outlives `main`.
Typing& typing() {
  static auto* const shared = new Typing;
  return *shared;
}

void read_input() {
  char bytes[256];
  DWORD count = 0;
  while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes, sizeof bytes, &count, nullptr) &&
         count > 0) {
    const std::lock_guard lock(typing().mutex);
    typing().unread.append(bytes, count);
    std::erase(typing().unread, '\r');
    typing().changed.notify_all();
  }
}

BOOL WINAPI on_request_to_end(DWORD kind) {
  ask_to_stop();
  // When its window is closed, the program ends as soon as this returns.
  if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void prepare_standard_streams() {
  for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  SetConsoleCP(CP_UTF8);
  SetConsoleOutputCP(CP_UTF8);
}

// Only if it understands the codes that colour the QR code and redraw the progress bar.
bool messages_go_to_terminal() {
  const HANDLE messages = GetStdHandle(STD_ERROR_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(messages, &mode) &&
         SetConsoleMode(messages, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void show_without_terminal(const std::string& failure) {
  MessageBoxA(nullptr, failure.c_str(), "Ludus", MB_ICONERROR);
}

Console::Console() : input_(std::make_shared<Input>()) {
  SetConsoleCtrlHandler(on_request_to_end, TRUE);
  // Or a click in the window would halt all that writes to it.
  const HANDLE keys = GetStdHandle(STD_INPUT_HANDLE);
  if (GetConsoleMode(keys, &input_->mode_before))
    SetConsoleMode(keys, (input_->mode_before | ENABLE_EXTENDED_FLAGS) & ~ENABLE_QUICK_EDIT_MODE);
  std::thread(read_input).detach();
}

Console::~Console() {
  if (input_->mode_before != 0) SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), input_->mode_before);
}

std::optional<std::string> Console::next_line() {
  Typing& now = typing();
  std::unique_lock lock(now.mutex);
  now.changed.wait(lock,
                   [&] { return now.is_stopped || now.unread.find('\n') != std::string::npos; });
  if (now.is_stopped) return std::nullopt;
  std::string line = now.unread.substr(0, now.unread.find('\n'));
  now.unread.erase(0, line.size() + 1);
  return line;
}

void ask_to_stop() {
  const std::lock_guard lock(typing().mutex);
  typing().is_stopped = true;
  typing().changed.notify_all();
}

}  // namespace ludus::inline storage
