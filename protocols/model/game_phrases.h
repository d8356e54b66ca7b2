#pragma once

// A protocol's own words for what games and the question bank say: see docs/languages.md.

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/language/language.h"

namespace ludus::inline protocols {

// A key is a message with its arguments numbered, and without its player: "added {1}, making {2}."
using GamePhrases = std::map<std::string, std::string>;

// One key for each of the pattern's plural forms.
std::vector<std::string> game_phrase_keys(std::string_view pattern);

// In the table's words where it has them, and otherwise in the language.
std::string reworded(const Message& message, const GamePhrases& table, const Language& language);

// Puts the values in place of {1}, {2} and so on.
std::string fill_numbered(std::string_view text, std::span<const std::string> values);

}  // namespace ludus::inline protocols
