#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/fractions/rational.h"

namespace ludus::inline engine::fractions {

// A number as it is written, so 2/4 is not 1/2. A whole number is a top over 1.
struct Fraction {
  std::int64_t top = 0;
  std::int64_t bottom = 1;
  std::int64_t whole = 0;  // of a mixed number

  Fraction improper() const { return {whole * bottom + top, bottom}; }
  // These need a bottom other than zero.
  Fraction lowest() const;
  Fraction mixed() const;
  Rational value() const;

  // "3/4", "2 3/4" or "2".
  std::string text() const;
  bool operator==(const Fraction&) const = default;
};

// By value. Both bottoms must be positive.
bool is_less(Fraction left, Fraction right);

// Reads 7, 3/4, 2 3/4 and even 2/0, with up to `most_digits` in each number.
std::optional<Fraction> parse_fraction(std::string_view text, std::size_t most_digits = 8);

// Turns the signs that word processors put in, such as ¾ and a long minus, into plain ones.
std::string plain_signs(std::string_view text);

// True for what a spreadsheet makes of 3/4: "03-Apr", "Mar 4", "2026-03-04" or "3/4/2026".
bool looks_like_a_date(std::string_view text);

}  // namespace ludus::inline engine::fractions
