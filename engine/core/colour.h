#pragma once

#include <cstdint>
#include <string>

namespace ludus::inline engine {

struct Colour {
  std::uint32_t rgb = 0;
  std::uint8_t alpha = 0;

  constexpr bool visible() const { return alpha > 0; }
  constexpr Colour faded(std::uint8_t new_alpha) const { return {rgb, new_alpha}; }
  bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t value) { return {value, 255}; }

// "#0072b2", or "#0072b280" if it is not opaque.
std::string css_text(Colour colour);

// Hues follow Okabe and Ito's set for colour-blind readers. Even so, never let colour alone carry
// a meaning: add a shape or a label.
namespace palette {

constexpr Colour none{};
constexpr Colour white = rgb(0xFFFFFF);
constexpr Colour paper = rgb(0xFBF8F1);
constexpr Colour panel = rgb(0xEEE9DC);
constexpr Colour line = rgb(0xC3BCAB);
constexpr Colour muted = rgb(0x5C6470);
constexpr Colour ink = rgb(0x1F2A37);
constexpr Colour blue = rgb(0x0072B2);
constexpr Colour vermilion = rgb(0xC24E00);
constexpr Colour green = rgb(0x007F5C);
constexpr Colour purple = rgb(0xA04E80);
constexpr Colour sky = rgb(0x56B4E9);
constexpr Colour orange = rgb(0xE69F00);
constexpr Colour yellow = rgb(0xF7E35B);
constexpr Colour wood = rgb(0xD9B382);
constexpr Colour dark_wood = rgb(0x8A5A2B);

// Players count from 1. White text is readable on each.
constexpr Colour player(int number) {
  constexpr Colour colours[] = {blue, vermilion, green, purple};
  return colours[(number + 3) % 4];
}

}  // namespace palette
}  // namespace ludus::inline engine
