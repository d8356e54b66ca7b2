#pragma once

#include <memory>
#include <optional>
#include <string>

namespace ludus::inline storage {

// Has standard output carry the same bytes on every system. Call it before writing.
void prepare_standard_streams();
bool messages_go_to_terminal();
// For a program started from Windows's Start menu, whose standard error goes nowhere.
void show_without_terminal(const std::string& failure);

// Reads standard input a line at a time, until Ctrl+C or a request to end. Make it before any other
// thread.
class Console {
 public:
  Console();
  ~Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  // None once it is time to stop. The end of the input does not stop it.
  std::optional<std::string> next_line();

 private:
  struct Input;
  std::shared_ptr<Input> input_;
};

// Stops a Console, as Ctrl+C would.
void ask_to_stop();

}  // namespace ludus::inline storage
