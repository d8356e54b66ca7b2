#pragma once

#include <optional>
#include <string_view>

namespace ludus::inline analysis {

// Seconds since 1970, from "2026-03-01" or "2026-03-01T09:30:00.250Z".
std::optional<double> seconds_of(std::string_view iso_text);

}  // namespace ludus::inline analysis
