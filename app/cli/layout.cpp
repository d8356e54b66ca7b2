#include "app/cli/layout.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"
#include "storage/system/platform.h"

namespace ludus::cli {

std::string wrapped(std::string_view text, std::size_t indent) {
  constexpr std::size_t width = 80;
  std::string lines;
  std::string line;
  const auto end_line = [&] {
    lines += std::string(indent, ' ') + line + '\n';
    line.clear();
  };
  for (const std::string& word : words(text)) {
    if (!line.empty() && indent + character_count(line + word) >= width) end_line();
    line += line.empty() ? word : " " + word;
  }
  end_line();
  return lines;
}

std::string aligned(const std::vector<std::vector<std::string>>& rows, std::size_t indent) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], character_count(row[i]));
    }
  }
  std::string text;
  for (const auto& row : rows) {
    std::string line(indent, ' ');
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += row[i] + std::string(widths[i] - character_count(row[i]) + 2, ' ');
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string shell_word(std::string_view text) {
  // A file's name there has no double quote.
  if (is_windows) {
    return text.find_first_of(" '$`&;,=(){}^") == std::string_view::npos
               ? std::string(text)
               : fmt::format("\"{}\"", text);
  }
  if (text.find_first_of(" \t\n\"'\\$`&|;<>()[]{}*?#~!") == std::string_view::npos)
    return std::string(text);
  return "'" + join(split(text, '\''), "'\\''") + "'";
}

}  // namespace ludus::cli
