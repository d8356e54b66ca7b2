#pragma once

#include <string>
#include <string_view>

#include "engine/language/language.h"

namespace ludus::testing {

// The pattern with Cyrillic letters in place of its Latin ones, and its arguments as they were.
std::string in_pseudo_language(std::string_view pattern);
// Has every message of the template, so any English that gets through was never a message.
const Language& pseudo_language();
// The template with each English pattern as its own translation, so that ICU words it.
const Language& english_by_icu();

// Single letters and cells such as "a1" are notation, and the same in every language.
bool has_english(std::string_view text);

}  // namespace ludus::testing
