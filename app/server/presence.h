#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "protocols/sitting/pace.h"

namespace ludus::server {

// A pupil at a device, for the teacher.
struct Presence {
  std::string visit;
  std::string step;      // the title on the pupil's screen
  std::string progress;  // "Game 2 of 6"
  double share_done = 0;
  bool is_over = false;
  std::chrono::steady_clock::time_point last_input;
  std::chrono::steady_clock::time_point last_contact;
  std::shared_ptr<const std::string> screen_json;  // as the device last got it
  std::optional<StepReached> place;                // none until the sitting begins
};

}  // namespace ludus::server
