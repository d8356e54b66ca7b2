#pragma once

// An extra is a step that is not in the protocol: a teacher's follow-up, or the extension that a
// pupil takes after finishing. The log holds all of its settings.

#include <string>
#include <string_view>

#include "protocols/model/step.h"

namespace ludus::inline protocols {

struct Extra {
  std::string id;
  std::string settings;  // a play or a drill step, as an inline table of TOML

  bool operator==(const Extra&) const = default;
};

// No protocol can give an id with this in it.
constexpr std::string_view extra_mark = "+extra";

// "century+extra-harder"
std::string extra_id(std::string_view step_followed, std::string_view what);
inline bool is_extra(std::string_view step) { return step.find(extra_mark) != step.npos; }
// The id itself, unless it is an extra's.
inline std::string_view step_followed(std::string_view step) {
  return step.substr(0, step.find(extra_mark));
}

// It lives as long as the program. Throws an Error if the id or the settings are not an extra's.
const Step& step_of(const Extra& extra);

}  // namespace ludus::inline protocols
