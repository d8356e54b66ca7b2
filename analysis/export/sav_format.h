#pragma once

// The bytes of an SPSS system file, as "System File Format" in PSPP's developers' guide gives them.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ludus::inline analysis {

// The format's limits, in bytes. Longer labels are shortened.
constexpr std::size_t longest_sav_text = 32'767;
constexpr std::size_t longest_sav_value_label = 120;

struct SavVariable {
  // A type, a width and a number of decimals, a byte each.
  enum class Format { whole = 0x050A00, decimal = 0x050C04, time = 0x161803, date = 0x270A00 };
  enum class Measure { nominal = 1, ordinal, scale };

  std::string name;
  std::string label;
  // Zero for a number.
  std::size_t text_width = 0;
  Format format = Format::whole;
  Measure measure = Measure::scale;
  int shown_width = 10;
  // For the values from `first_labelled` up.
  std::vector<std::string> value_labels;
  int first_labelled = 1;
};

// All that comes before the rows.
std::string sav_dictionary(const std::string& title, const std::vector<SavVariable>& variables,
                           int rows);

// One row, compressed. It takes a value for each variable in turn.
class SavRow {
 public:
  void add_number(std::optional<double> number);
  void add_text(std::string_view text, std::size_t width);
  const std::string& bytes() const { return bytes_; }

 private:
  void add_code(int code, std::string_view raw = {});

  std::string bytes_;
  std::size_t next_code_ = 0;
};

}  // namespace ludus::inline analysis
