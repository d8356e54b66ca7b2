#include "engine/language/po_file.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/core/problem.h"
#include "engine/core/text.h"

namespace ludus::inline engine {
namespace {

std::optional<std::string> unquoted(std::string_view quoted) {
  if (!quoted.starts_with('"')) return std::nullopt;
  std::string text;
  for (std::size_t at = 1; at < quoted.size(); ++at) {
    if (quoted[at] == '"') return at + 1 == quoted.size() ? std::optional(text) : std::nullopt;
    const bool is_escape = quoted[at] == '\\' && at + 1 < quoted.size();
    const char letter = quoted[is_escape ? ++at : at];
    text += is_escape && letter == 'n' ? '\n' : is_escape && letter == 't' ? '\t' : letter;
  }
  return std::nullopt;
}

}  // namespace

std::vector<PoEntry> parse_po(std::string_view text, const std::string& file) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  std::vector<PoEntry> entries;
  std::string* field = nullptr;  // the one that a further line of text continues
  PoEntry next;                  // what the comments have said of the entry that follows them
  int number = 0;
  for (const std::string& whole_line : split(text, '\n')) {
    ++number;
    const std::string_view line = trim(whole_line);
    if (line.starts_with("#,")) next.is_fuzzy = line.find("fuzzy") != std::string_view::npos;
    if (line.starts_with("#:"))
      std::ranges::move(words(line.substr(2)), std::back_inserter(next.files));
    // An entry that is no longer used keeps its flags, which must not pass to the next.
    if (line.starts_with("#~")) next = {};
    if (line.empty() || line.starts_with('#')) continue;

    const std::size_t quote = std::min(line.size(), line.find('"'));
    const std::string_view keyword = trim(line.substr(0, quote));
    const bool follows_context = field != nullptr && field == &entries.back().context;
    if (keyword == "msgctxt" || (keyword == "msgid" && !follows_context))
      entries.push_back(std::exchange(next, {}));
    if (keyword == "msgctxt") {
      field = &entries.back().context;
    } else if (keyword == "msgid") {
      field = &entries.back().english;
    } else if (keyword == "msgstr" && field != nullptr && field == &entries.back().english) {
      field = &entries.back().translation;
      entries.back().line = number;
    } else if (!keyword.empty()) {
      field = nullptr;
    }
    const std::optional<std::string> value = unquoted(line.substr(quote));
    if (field == nullptr || !value) {
      fail_at(file, number, "this line cannot be read.",
              "An entry is msgid and then msgstr, each with its text in double quotes.");
    }
    *field += *value;
  }
  return entries;
}

}  // namespace ludus::inline engine
