#pragma once

// What the JSON forms of actions and views are made with. Few files should include this, since the
// JSON library takes long to compile.

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <optional>

#include "engine/core/error.h"

namespace ludus::staff {

using Json = nlohmann::json;

// A message may quote bytes that are no text, which must not stop it from being sent.
std::string json_text(const Json& form);

// JSON holds only Unicode, and a file or its name may be any bytes.
std::string to_base64(std::string_view bytes);
std::string from_base64(std::string_view text);

}  // namespace ludus::staff

template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(json& form, const std::optional<Value>& value) {
    form = value ? json(*value) : json();
  }
  static void from_json(const json& form, std::optional<Value>& value) {
    value = form.is_null() ? std::optional<Value>() : form.get<Value>();
  }
};

// The server has a working folder of its own, so a path is sent in full.
template <>
struct nlohmann::adl_serializer<std::filesystem::path> {
  static void to_json(json& form, const std::filesystem::path& path) {
    form = ludus::staff::to_base64(path.empty() ? "" : std::filesystem::absolute(path).string());
  }
  static void from_json(const json& form, std::filesystem::path& path) {
    path = ludus::staff::from_base64(form.get<std::string>());
  }
};

// An object with these members. One that is left out has its default.
#define LUDUS_FORM NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT

#define LUDUS_EMPTY_FORM(Type)                                                     \
  inline void to_json(nlohmann::json& form, const Type&) { form = form.object(); } \
  inline void from_json(const nlohmann::json&, Type&) {}

// An enum, by the names of its values in order. Unlike the library's, it refuses any other name.
#define LUDUS_ENUM_FORM(Type, names)                                                  \
  inline void to_json(nlohmann::json& form, Type value) {                             \
    form = (names)[static_cast<int>(value)];                                          \
  }                                                                                   \
  inline void from_json(const nlohmann::json& form, Type& value) {                    \
    const auto found = std::ranges::find(names, form.get<std::string>());             \
    if (found == std::end(names)) fail("{} is not one of the choices.", form.dump()); \
    value = static_cast<Type>(found - std::begin(names));                             \
  }
