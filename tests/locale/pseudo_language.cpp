#include "tests/locale/pseudo_language.h"

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>

#include "engine/language/po_file.h"
#include "locale/template.h"

namespace ludus::testing {
namespace {

bool is_latin(char letter) { return letter > 0 && std::isalpha(letter) != 0; }

Language translated(const std::string& code, std::string (*translate)(std::string_view)) {
  const auto quoted = [](const std::string& text) { return nlohmann::json(text).dump() + "\n"; };
  std::string po = "msgid \"\"\nmsgstr " + quoted("Language: " + code);
  for (const PoEntry& entry : parse_po(message_template(), "ludus.pot")) {
    if (entry.english.empty()) continue;
    if (!entry.context.empty()) po += "msgctxt " + quoted(entry.context);
    po += "msgid " + quoted(entry.english) + "msgstr " + quoted(translate(entry.english));
  }
  return Language::from_po(po, code + ".po");
}

}  // namespace

std::string in_pseudo_language(std::string_view pattern) {
  constexpr std::string_view cyrillic = "абцдефгхийклмнопярстувшжыз";
  std::string text;
  int depth = 0;  // odd inside an argument, and even again inside one of its plural forms
  for (const char letter : pattern) {
    depth += letter == '{' ? 1 : letter == '}' ? -1 : 0;
    if (depth % 2 == 0 && is_latin(letter)) {
      text += cyrillic.substr(2 * static_cast<std::size_t>(std::tolower(letter) - 'a'), 2);
    } else {
      text += letter;
    }
  }
  return text;
}

const Language& pseudo_language() {
  static const Language language = translated("sv", in_pseudo_language);
  return language;
}

const Language& english_by_icu() {
  // This locale writes no commas in 1000, as our English does not.
  static const Language language =
      translated("en_US_POSIX", [](std::string_view pattern) { return std::string(pattern); });
  return language;
}

bool has_english(std::string_view text) {
  return std::ranges::adjacent_find(text, [](char one, char next) {
           return is_latin(one) && is_latin(next);
         }) != text.end();
}

}  // namespace ludus::testing
