#pragma once

// Takes the figures in docs/checks.md. Each measure is seeded, and prints a table.

#include <ctime>
#include <string>

namespace ludus::bench {

struct Form {
  std::string game;
  std::string options;

  bool is_chosen(const std::string& only) const {
    return only.empty() || only == game || only == name();
  }
  std::string name() const { return game + " " + options; }
};

// Processor time, which other programs do not inflate.
class Stopwatch {
 public:
  double seconds() const { return static_cast<double>(std::clock() - start_) / CLOCKS_PER_SEC; }

 private:
  std::clock_t start_ = std::clock();
};

void measure_agreement(int plays, const std::string& only);
void measure_strength(int plays, const std::string& only);
void measure_delay(int plays, const std::string& only);
void measure_speed();

}  // namespace ludus::bench
