#pragma once

// The catalogue files of gettext, which translators' tools write.

#include <string>
#include <string_view>
#include <vector>

namespace ludus::inline engine {

struct PoEntry {
  std::string context;
  std::string english;             // empty in the file's header
  std::string translation;         // empty if there is none yet
  bool is_fuzzy = false;           // a tool's guess, which nobody has checked
  std::vector<std::string> files;  // the sources that use it
  int line = 0;                    // of the translation
};

// `file` is named in errors.
std::vector<PoEntry> parse_po(std::string_view text, const std::string& file);

}  // namespace ludus::inline engine
