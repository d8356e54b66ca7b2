// Turns toml++'s tree into Settings, so that the parsers need not include its slow header.

#include <toml++/toml.h>

#include <algorithm>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "protocols/model/setting.h"

namespace ludus::inline protocols {
namespace {

using Type = Setting::Type;

Setting convert(const toml::node& node, std::string_view key, const std::string& file) {
  const int line = std::max(1, static_cast<int>(node.source().begin.line));
  Setting setting{Type::date, file, line, std::string(key)};
  const auto single = [&](Type type, std::string written) {
    setting.type = type;
    setting.written = std::move(written);
  };
  if (const auto* table = node.as_table()) {
    setting.type = Type::table;
    for (const auto& [name, child] : *table) setting.children.push_back(convert(child, name, file));
    std::ranges::stable_sort(setting.children, {}, &Setting::line);
  } else if (const auto* list = node.as_array()) {
    setting.type = Type::list;
    for (const toml::node& child : *list) setting.children.push_back(convert(child, key, file));
  } else if (const auto* text = node.as_string()) {
    single(Type::text, text->get());
  } else if (const auto* integer = node.as_integer()) {
    single(Type::integer, std::to_string(integer->get()));
  } else if (const auto* decimal = node.as_floating_point()) {
    single(Type::decimal, fmt::format("{}", decimal->get()));
  } else if (const auto* flag = node.as_boolean()) {
    single(Type::flag, flag->get() ? "true" : "false");
  }
  return setting;
}

std::string_view advice_for(std::string_view line, std::string_view description) {
  const auto has = [](std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
  };
  if (has(description, "redefine")) return "Give each key once, and repeat [[double brackets]].";
  if (has(line, "“") || has(line, "”") || has(line, "„") || has(line, "‘")) {
    return "Replace the curly quotes round the text with straight ones: \"like this\".";
  }
  if (line.starts_with("```")) return "Remove this line, and the one like it at the end.";
  if (has(line, "\u00A0")) return "Replace the no-break space on this line with a plain one.";
  if (std::ranges::count(line, '"') % 2 == 1) return "Close the quotes on this line.";
  if (has(line, "\\")) return "Write a backslash twice.";
  if (!has(line, "=") && !has(line, "[")) return "Write key = value, or start a comment with #.";
  return "Text needs \"quotes\", and a decimal needs a point. Check the brackets and commas too.";
}

// The index of the last character of the string or comment that begins at `at`.
std::size_t end_of_text(std::string_view source, std::size_t at) {
  const std::string triple(3, source[at]);
  const bool is_long = source[at] != '#' && source.substr(at, 3) == triple;
  for (std::size_t end = at + (is_long ? 3 : 1); end < source.size(); ++end) {
    if (source[end] == '\\' && source[at] == '"') {
      ++end;
    } else if (is_long && source.substr(end, 3) == triple) {
      return std::min(source.find_first_not_of(source[at], end), source.size()) - 1;
    } else if (!is_long &&
               (source[end] == '\n' || (source[end] == source[at] && source[at] != '#'))) {
      return source[end] == '\n' ? end - 1 : end;
    }
  }
  return source.size();
}

// toml++ parses nested brackets and dotted keys by recursion, and would run out of stack.
void check_nesting(std::string_view source, std::string_view file_name) {
  constexpr int deepest = 32;
  int brackets = 0;
  int dots = 0;
  for (std::size_t at = 0; at < source.size(); ++at) {
    const char letter = source[at];
    if (letter == '"' || letter == '\'' || letter == '#') at = end_of_text(source, at);
    if (letter == '[' || letter == '{') ++brackets;
    if (letter == ']' || letter == '}') brackets = std::max(0, brackets - 1);
    if (letter == '\n' || letter == '=' || letter == ',') dots = 0;
    if (letter == '.') ++dots;
    if (brackets > deepest || dots >= deepest) {
      fail(Problem{
          std::string(file_name),
          1 + static_cast<int>(std::ranges::count(source.substr(0, at), '\n')),
          fmt::format("brackets or dotted keys go deeper than the limit of {} levels.", deepest),
          "Check that each bracket is closed."});
    }
  }
}

}  // namespace

Setting Setting::parse_toml(std::string_view source, std::string_view file_name) {
  check_nesting(source, file_name);
  try {
    return convert(toml::parse(source), "", std::string(file_name));
  } catch (const toml::parse_error& error) {
    const auto lines = split(source, '\n');
    const auto number = std::clamp<std::size_t>(error.source().begin.line, 1, lines.size());
    fail(Problem{std::string(file_name), static_cast<int>(number),
                 fmt::format("{}.", error.description()),
                 std::string(advice_for(lines[number - 1], error.description()))});
  }
}

}  // namespace ludus::inline protocols
