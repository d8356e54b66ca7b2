#include "analysis/export/csv.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

#include "engine/core/hash.h"
#include "engine/core/text.h"

namespace ludus::inline analysis {
namespace {

// A spreadsheet set up for semicolons or tabs would split an unquoted cell at them.
bool calls_for_quotes(char letter) {
  return letter == '"' || letter == ',' || letter == ';' || letter == '\t' || letter == '\r' ||
         letter == '\n';
}

char* put(char* at, std::string_view text) { return std::ranges::copy(text, at).out; }

char* put_text(char* at, const std::string& text) {
  const bool needs_quotes =
      std::ranges::any_of(text, [](char letter) { return calls_for_quotes(letter); });
  if (needs_quotes) *at++ = '"';
  if (looks_like_formula(text)) *at++ = '\'';
  for (const char letter : text) {
    if (letter == '"') *at++ = '"';
    *at++ = letter;
  }
  if (needs_quotes) *at++ = '"';
  return at;
}

// A column of a million moves has few values, and writing a decimal is slow.
const std::string& text_of(double number) {
  thread_local std::array<std::pair<double, std::string>, 64> latest;
  auto& [known, text] = latest[mix(std::bit_cast<std::uint64_t>(number)) % latest.size()];
  if (known != number || text.empty()) {
    known = number;
    text = decimal_text(number, 9);
  }
  return text;
}

}  // namespace

std::optional<double> Cell::number() const {
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<double>(*whole);
  if (const auto* decimal = std::get_if<double>(&value)) return *decimal;
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? 1 : 0;
  return std::nullopt;
}

bool looks_like_formula(std::string_view text) {
  // Most cells begin with a letter or a digit.
  if (text.empty() || (text[0] >= '0' && text[0] <= '9') || text[0] >= 'A') return false;
  const std::string_view content = trim(text);
  if (content.empty()) return false;
  return std::string_view("=+-@").find(content[0]) != std::string_view::npos || text[0] == '\t' ||
         text[0] == '\r';
}

// Room is made once for the whole line, since an export has tens of millions of cells.
void append_csv_line(std::string& line, const Row& row, std::string_view line_end) {
  constexpr std::size_t longest_number = 330;
  std::size_t room = line_end.size();
  for (const Cell& cell : row)
    room +=
        std::holds_alternative<double>(cell.value) ? longest_number : 24 + 2 * cell.text().size();
  thread_local std::string scratch;
  if (scratch.size() < room) scratch.resize(room);
  char* at = scratch.data();
  for (const Cell& cell : row) {
    if (&cell != row.data()) *at++ = ',';
    if (const auto* text = std::get_if<std::string>(&cell.value)) at = put_text(at, *text);
    if (const auto* whole = std::get_if<std::int64_t>(&cell.value))
      at = std::to_chars(at, at + 20, *whole).ptr;
    if (const auto* decimal = std::get_if<double>(&cell.value)) at = put(at, text_of(*decimal));
    if (const auto* flag = std::get_if<bool>(&cell.value)) at = put(at, *flag ? "true" : "false");
  }
  line.append(scratch.data(), put(at, line_end) - scratch.data());
}

std::string csv_line(const Row& row, std::string_view line_end) {
  std::string line;
  append_csv_line(line, row, line_end);
  return line;
}

}  // namespace ludus::inline analysis
