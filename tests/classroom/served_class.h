#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <vector>

#include "tests/support/files.h"

namespace ludus::testing {

// A class, and the real `ludus serve` in a process of its own.
class ServedClass {
 public:
  // With no protocol's name or file, it plays Century without end.
  // A hosted one has classes of 25, spread over twelve schools.
  explicit ServedClass(int pupils, std::string protocol = "", bool is_hosted = false);
  ~ServedClass();

  // On the same port each time.
  void start();
  void stop(int signal);
  void send_signal(int signal) const;
  // Keeps the server's files from growing past a size, which SQLite meets as it would a full disk.
  void set_disk_full(bool is_full) const;
  // What the server has told the teacher since it started.
  std::string messages() const;
  // The `acted_ms` of each of a pupil's inputs in the study, which a Client counts from 1.
  std::vector<std::int64_t> logged_inputs(int pupil) const;
  // Runs a command on the study, and throws if it fails.
  std::string ludus(const std::string& command, const std::vector<std::string>& rest = {}) const;
  // The same, in a process of its own.
  static void run_program(std::vector<std::string> arguments);
  double peak_megabytes() const;
  double processor_seconds() const;

  TempFolder folder;
  std::string study = folder / "trial.ludus";
  std::vector<std::string> pupils;
  std::vector<std::string> codes;
  int port = 0;

 private:
  bool is_hosted_;
  pid_t server_ = 0;
};

}  // namespace ludus::testing
