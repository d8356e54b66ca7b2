#pragma once

// The JSON forms of screens and inputs, as docs/routes.md gives them.

#include <functional>
#include <string>
#include <string_view>

#include "protocols/sitting/screen.h"

namespace ludus::inline protocols {

constexpr std::string_view screen_kind_names[] = {"text",     "rules",   "question", "board",
                                                  "finished", "sign-in", "course"};
constexpr std::string_view shape_kind_names[] = {"rect", "ellipse", "line", "polygon", "label"};
constexpr std::string_view target_kind_names[] = {"plain", "piece", "placement", "fatal"};
constexpr std::string_view part_role_names[] = {"players", "board", "controls", "history"};
constexpr std::string_view part_fit_names[] = {"whole", "stretched", "turned"};
constexpr std::string_view align_names[] = {"left", "centre", "right"};
constexpr std::string_view input_kind_names[] = {"button", "tap",    "move", "answer",
                                                 "code",   "stroke", "keys"};

// The bytes are too large to send with every screen, so a picture is known by their hash.
std::string picture_id(std::string_view bytes);
using PictureSource = std::function<std::shared_ptr<const std::string>(const std::string& id)>;

std::string to_json(const Screen& screen);
std::string to_json(const Scene& scene);
std::string to_json(const Input& input);

// These ignore fields that they do not know, and throw an Error for anything else amiss. Targets
// come back without their moves, which only the host knows.
Screen screen_from_json(std::string_view text, const PictureSource& pictures);
Input input_from_json(std::string_view text);

}  // namespace ludus::inline protocols
