#pragma once

#include <string>

#include "engine/core/scene.h"

namespace ludus::inline engine {

// An <svg> element, which serves both as a file and inside HTML.
std::string to_svg(const Scene& scene);

}  // namespace ludus::inline engine
