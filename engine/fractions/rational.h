#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ludus::inline engine {

// In lowest terms, with a positive denominator, so equal numbers compare equal.
struct Rational {
  std::int64_t numerator = 0;
  std::int64_t denominator = 1;
  bool operator==(const Rational&) const = default;
};

// Reads 7, -2, 0.75, 0,75, 3/4 or 1 1/2 exactly. Each run of digits may be up to eight long.
std::optional<Rational> parse_rational(std::string_view text);

}  // namespace ludus::inline engine
