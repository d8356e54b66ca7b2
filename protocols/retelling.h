#pragma once

#include <string>

#include "engine/language/language.h"

namespace ludus::inline protocols {

// A protocol's source for a pupil who has chosen one of Ludus's other languages. Texts that came
// with Ludus are translated, and its author's own stay as they are. Ids and settings do not change,
// so a log fits both.
std::string retold(const std::string& source, const Language& from, const Language& to);

}  // namespace ludus::inline protocols
