#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ludus::inline engine {

std::string_view trim(std::string_view text);
std::string lower_ascii(std::string_view text);
std::string upper_first(std::string text);

// Keeps empty pieces.
std::vector<std::string> split(std::string_view text, char separator);
// Splits at white space, and drops empty pieces.
std::vector<std::string> words(std::string_view text);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);
// "a, b and c", or "a, b or c".
std::string join_prose(const std::vector<std::string>& pieces, std::string_view last = "and");
// "1 move", "2 moves". The plural defaults to the singular and an s.
std::string counted(std::int64_t count, std::string_view singular, std::string_view plural = {});

// The whole of the text must be the number.
std::optional<int> parse_int(std::string_view text);
// Takes a decimal point or a decimal comma.
std::optional<double> parse_decimal(std::string_view text);
// At most `places` decimals, with no trailing zero and no exponent.
std::string decimal_text(double number, int places = 6);
// "62%", or a dash.
std::string percent(std::optional<double> share);

// The number of Unicode characters in UTF-8 text.
std::size_t character_count(std::string_view text);

// For a number as typed: whether its point or comma could also be marking thousands.
bool may_mark_thousands(std::string_view number);

// Safe between tags and inside quoted attributes, in HTML and in SVG.
std::string escape_markup(std::string_view text);

}  // namespace ludus::inline engine
