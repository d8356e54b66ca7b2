#pragma once

// A run as text: the key presses that the log keeps, and the screen that a client plays from.

#include <optional>

#include "engine/fractions/run/run.h"

namespace ludus::inline engine::fractions {

// It keeps a batch's text under 16 kB, whatever is pressed.
constexpr std::size_t most_ticks_in_a_batch = 30 * ticks_per_second;

struct Batch {
  int first_tick = 0;
  std::vector<Keys> keys;  // one for each tick
};

// "v1 t600 2x12 6x5": the physics version, the first tick, and keys with how long they were held.
std::string batch_text(const Batch& batch);
// Gives nothing for anything else, or for another version of the physics.
std::optional<Batch> parse_batch(std::string_view text);

struct CourseView {
  RunState state;
  bool may_have_wings = true;
  bool must_have_wings = false;
  bool wears_wings = false;  // as the pupil last chose
  int right_answers = 0;
  bool is_over = false;
  std::string source;  // the course's file
};

std::string view_text(const CourseView& view);
// Throws an Error if the two programs' physics differ.
CourseView parse_view(std::string_view text);

}  // namespace ludus::inline engine::fractions
