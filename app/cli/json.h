#pragma once

// What the commands that take --json share.

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace ludus::cli {

using Json = nlohmann::ordered_json;

template <class Value>
Json json_or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

// With a line end. A name from a user's file may hold bytes that are no text.
inline std::string indented(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace ludus::cli
