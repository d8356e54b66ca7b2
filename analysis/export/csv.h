#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ludus::inline analysis {

// One value of a table. Empty text is missing too.
struct Cell {
  std::variant<std::monostate, std::string, std::int64_t, double, bool> value;

  Cell() = default;
  Cell(std::string text) : value(std::move(text)) {}
  Cell(std::string_view text) : value(std::string(text)) {}
  Cell(const char* text) : value(std::string(text)) {}
  Cell(std::int64_t number) : value(number) {}
  Cell(int number) : value(std::int64_t{number}) {}
  Cell(double number) : value(number) {}
  Cell(bool flag) : value(flag) {}
  template <class T>
  Cell(const std::optional<T>& maybe) : Cell(maybe ? Cell(*maybe) : Cell()) {}

  // Empty unless it holds text.
  std::string_view text() const {
    const auto* held = std::get_if<std::string>(&value);
    return held != nullptr ? *held : std::string_view();
  }
  // A flag is 0 or 1.
  std::optional<double> number() const;
};

using Row = std::vector<Cell>;

// True for text that a spreadsheet would run.
bool looks_like_formula(std::string_view text);

// A line of RFC 4180. Text that looks like a formula gets a leading apostrophe.
void append_csv_line(std::string& line, const Row& row, std::string_view line_end = "\r\n");
std::string csv_line(const Row& row, std::string_view line_end = "\r\n");

}  // namespace ludus::inline analysis
