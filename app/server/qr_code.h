#pragma once

#include <string>
#include <vector>

#include "engine/core/scene.h"

namespace ludus::server {

// Rows of modules, true for dark, with the quiet border that a camera needs.
std::vector<std::vector<bool>> qr_code(const std::string& text);
// The same, to draw. Its description is the caller's to give.
Scene qr_scene(const std::string& text);

}  // namespace ludus::server
