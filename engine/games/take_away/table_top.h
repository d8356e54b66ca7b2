#pragma once

// What the boards of the take-away games have in common.

#include <string>

#include "engine/core/scene.h"

namespace ludus::inline engine {

// Below the name tags, and between them.
constexpr Box table_area{10, 52, 940, 402};
constexpr Box between_tags{230, 4, 500, 42};

constexpr Colour signal_red = rgb(0xC62F24);

// A cloth in a wooden frame.
void draw_table(Scene& scene, Box box);

// The road sign. It is dark, because a red one looks like the head of a match.
void draw_no_entry(Drawing& drawing, const std::string& id, Point centre, double radius = 14);

// Drops a move that is half made.
void draw_cancel_button(Scene& scene, Box box);

}  // namespace ludus::inline engine
