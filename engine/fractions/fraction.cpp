#include "engine/fractions/fraction.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "engine/core/text.h"

namespace ludus::inline engine::fractions {

Fraction Fraction::lowest() const {
  const Fraction plain = improper();
  const std::int64_t common = std::gcd(plain.top, plain.bottom) * (bottom < 0 ? -1 : 1);
  return {plain.top / common, plain.bottom / common};
}

Fraction Fraction::mixed() const {
  const Fraction plain = lowest();
  if (plain.bottom == 1 || plain.top < 0) return plain;
  return {plain.top % plain.bottom, plain.bottom, plain.top / plain.bottom};
}

Rational Fraction::value() const {
  const Fraction plain = lowest();
  return {plain.top, plain.bottom};
}

std::string Fraction::text() const {
  if (bottom == 1) return std::to_string(whole + top);
  if (whole == 0) return fmt::format("{}/{}", top, bottom);
  return fmt::format("{} {}/{}", whole, top, bottom);
}

bool is_less(Fraction left, Fraction right) {
  return left.improper().top * right.bottom < right.improper().top * left.bottom;
}

std::optional<Fraction> parse_fraction(std::string_view text, std::size_t most_digits) {
  const auto number = [&](std::string_view digits) -> std::optional<int> {
    digits = trim(digits);
    if (digits.size() > most_digits || digits.find_first_not_of("0123456789") != digits.npos)
      return std::nullopt;
    return parse_int(digits);
  };
  const std::vector<std::string> sides = split(text, '/');
  if (sides.size() > 2) return std::nullopt;
  const std::vector<std::string> above = words(sides.front());
  if (above.empty() || above.size() > sides.size()) return std::nullopt;
  const auto whole = above.size() == 2 ? number(above.front()) : 0;
  const auto top = number(above.back());
  const auto bottom = sides.size() == 2 ? number(sides.back()) : 1;
  if (!whole || !top || !bottom) return std::nullopt;
  return Fraction{*top, *bottom, *whole};
}

std::string plain_signs(std::string_view text) {
  constexpr std::pair<std::string_view, std::string_view> signs[] = {
      {"⁄", "/"},    {"∕", "/"},    {"−", "-"},    {"–", "-"},    {"\u00A0", " "},
      {"½", " 1/2"}, {"⅓", " 1/3"}, {"⅔", " 2/3"}, {"¼", " 1/4"}, {"¾", " 3/4"},
      {"⅕", " 1/5"}, {"⅖", " 2/5"}, {"⅗", " 3/5"}, {"⅘", " 4/5"}, {"⅙", " 1/6"},
      {"⅚", " 5/6"}, {"⅛", " 1/8"}, {"⅜", " 3/8"}, {"⅝", " 5/8"}, {"⅞", " 7/8"}};
  std::string plain(text);
  for (const auto& [fancy, simple] : signs) {
    for (std::size_t at = plain.find(fancy); at != plain.npos; at = plain.find(fancy, at))
      plain.replace(at, fancy.size(), simple);
  }
  return join(words(plain), " ");
}

bool looks_like_a_date(std::string_view text) {
  constexpr std::string_view months =
      " jan feb mar apr may jun jul aug sep oct nov dec maj mai okt dez des mrz sept ";
  std::string spaced = lower_ascii(text);
  std::ranges::replace_if(
      spaced, [](char letter) { return letter == '-' || letter == '/' || letter == '.'; }, ' ');
  const std::vector<std::string> parts = words(spaced);
  const auto is_month = [&](const std::string& part) {
    return months.find(" " + part + " ") != months.npos;
  };
  if (parts.size() == 2)
    return (parse_int(parts[0]) && is_month(parts[1])) ||
           (is_month(parts[0]) && parse_int(parts[1]));
  const auto is_year = [](const std::string& part) {
    return parse_int(part).value_or(0) / 100 == 20;
  };
  return parts.size() >= 3 && (is_year(parts[0]) || is_year(parts[2])) && !parse_fraction(text) &&
         (parse_int(parts[1]) || is_month(parts[1]));
}

}  // namespace ludus::inline engine::fractions
