#pragma once

// The JSON form of a screen's `run`, as docs/routes.md gives it.

#include <nlohmann/json_fwd.hpp>

#include "engine/fractions/run/view.h"

namespace ludus::inline protocols {

nlohmann::json run_json(const fractions::CourseView& view);
// Throws an Error that names a field which could not be played from.
fractions::CourseView run_from_json(const nlohmann::json& json);

// A screen's `course`: the numbers by position, and then the course's file.
std::string first_release_text(const fractions::CourseView& view, int right_answers,
                               std::string_view source);

}  // namespace ludus::inline protocols
