#pragma once

// What a teacher asks of a sitting, and where the sitting is.

#include <cstdint>
#include <string>
#include <vector>

#include "protocols/model/extra.h"

namespace ludus::inline protocols {

// For a class. Each is a step's id, or empty.
struct Pace {
  std::string held_before;
  std::string brought_to;
  int times_brought = 0;  // so that bringing a class to the same step again can be noticed
};

// These are never replayed: whatever comes of them is logged as events.
struct Directions {
  Pace pace;
  std::vector<Extra> follow_ups;  // each begins when the step before it ends
};

struct StepReached {
  std::string step;   // of the protocol: the one under way, or the next; empty once finished
  std::string extra;  // the id of the one under way
  Message extra_title;
  bool is_held = false;
};

// The `item` of an extra event.
constexpr std::string_view follow_up_item = "follow-up";
constexpr std::string_view extension_item = "extension";
// Of a hold event.
constexpr std::string_view held_item = "held";
constexpr std::string_view released_item = "released";

}  // namespace ludus::inline protocols
