#pragma once

// Text in which the digits on the two sides of a fraction slash (U+2044) are drawn one above the
// other.

#include <string>
#include <string_view>
#include <vector>

namespace ludus::inline engine {

// Some plain text, or a fraction.
struct TextRun {
  std::string text;   // a fraction's top
  std::string below;  // empty unless it is a fraction
  bool operator==(const TextRun&) const = default;
};

// A stacked fraction's digits are this share of the size of the text around them.
constexpr double stacked_digit_share = 0.85;

std::vector<TextRun> text_runs(std::string_view text);
// Turns each / between two digits into a fraction slash.
std::string with_stacked_fractions(std::string_view text);

}  // namespace ludus::inline engine
