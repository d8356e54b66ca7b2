#include "engine/fractions/rational.h"

#include <numeric>

#include "engine/core/text.h"
#include "engine/fractions/fraction.h"

namespace ludus::inline engine {
namespace {

std::optional<std::int64_t> digits_in(std::string_view text) {
  text = trim(text);
  if (text.size() > 8 || text.starts_with('-')) return std::nullopt;
  return parse_int(text);
}

std::optional<Rational> read_fraction(std::string_view text) {
  const auto written = fractions::parse_fraction(text);
  if (!written || written->bottom == 0) return std::nullopt;
  return written->value();
}

std::optional<Rational> read_decimal(std::string_view text) {
  const auto mark = text.find_first_of(".,");
  const std::string_view decimals = mark == std::string_view::npos ? "0" : text.substr(mark + 1);
  const auto whole = mark == 0 ? 0 : digits_in(text.substr(0, mark));
  const auto part = digits_in(decimals);
  if (!whole || !part || words(text).size() != 1) return std::nullopt;
  std::int64_t scale = 1;
  for (std::size_t place = 0; place < decimals.size(); ++place) scale *= 10;
  return Rational{*whole * scale + *part, scale};
}

}  // namespace

std::optional<Rational> parse_rational(std::string_view text) {
  text = trim(text);
  const bool negative = text.starts_with('-');
  if (negative) text = trim(text.substr(1));
  const auto read = text.find('/') == text.npos ? read_decimal(text) : read_fraction(text);
  if (!read) return std::nullopt;
  const std::int64_t common = std::gcd(read->numerator, read->denominator);
  return Rational{(negative ? -read->numerator : read->numerator) / common,
                  read->denominator / common};
}

}  // namespace ludus::inline engine
