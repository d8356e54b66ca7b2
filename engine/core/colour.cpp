#include "engine/core/colour.h"

#include <fmt/core.h>

namespace ludus::inline engine {

std::string css_text(Colour colour) {
  return colour.alpha == 255 ? fmt::format("#{:06x}", colour.rgb)
                             : fmt::format("#{:06x}{:02x}", colour.rgb, colour.alpha);
}

}  // namespace ludus::inline engine
