#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace ludus::inline protocols {

// In quotes, with escapes. A JSON string is a TOML string too, and a gettext one.
inline std::string toml_string(const std::string& text) { return nlohmann::json(text).dump(); }

}  // namespace ludus::inline protocols
