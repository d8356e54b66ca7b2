// Fractions as decimals and percentages, and back.

#include <fmt/core.h>

#include "engine/fractions/bank/draft.h"

namespace ludus::inline engine::fractions {
namespace {

using enum Misconception;

// In lowest terms, with at most two decimal places.
Fraction draw_terminating(int level, Random& random) {
  const std::vector<int> bottoms[] = {
      {2, 4, 5, 10, 10, 100, 100, 100}, {20, 25, 50}, {2, 4, 5, 10, 20, 25}};
  const int bottom = random.pick(bottoms[level - 1]);
  Fraction number = draw_proper(random, bottom, bottom);
  if (level == 3) number.top += bottom * random.between(1, 3);
  return number;
}

std::int64_t ten_above(std::int64_t number) { return number < 10 ? 10 : number < 100 ? 100 : 1000; }

void add_place_errors(Draft& draft, Fraction number) {
  draft.add(place_value, {number.top * 10, number.bottom});
  draft.add(place_value, {number.top, number.bottom * 10});
}

template <Form form>
std::optional<Draft> from_fraction(int level, Random& random) {
  const Fraction given = draw_terminating(level, random);
  const auto [top, bottom, whole] = given;
  const bool is_decimal = form == Form::decimal;
  Draft draft(is_decimal ? msg("Write {fraction} as a decimal.", given.text())
                         : msg("Write {fraction} as a percentage.", given.text()),
              given, form);
  const std::int64_t joined = top * ten_above(bottom) + bottom;
  draft.add(bar_as_decimal_point, {joined, ten_above(bottom) * (is_decimal ? 1 : 100)});
  draft.add(digits_as_value, {top, is_decimal ? ten_above(top) : 100});
  draft.add(digits_as_value, {bottom, is_decimal ? ten_above(bottom) : 100});
  if (bottom < 10) draft.add(bar_as_decimal_point, {joined, 100});
  add_place_errors(draft, given);
  return draft;
}

template <Form form>
std::optional<Draft> to_fraction(int level, Random& random) {
  const Fraction answer = draw_terminating(level, random);
  const std::int64_t hundredths = answer.top * 100 / answer.bottom;
  const bool is_decimal = form == Form::decimal;
  Draft draft(msg("Write {number} as a fraction in its simplest form.",
                  is_decimal ? decimal_of(answer) : fmt::format("{}%", hundredths)),
              answer, Form::lowest);
  const std::int64_t places = hundredths % 10 == 0 ? hundredths % 100 / 10 : hundredths % 100;
  if (hundredths < 100) {
    draft.add(digits_as_value, {1, is_decimal ? places : hundredths});
    draft.add(bar_as_decimal_point, {hundredths / 10, hundredths % 10});
  } else {
    draft.add(bar_as_decimal_point, {hundredths / 100, places});
    draft.add(wholes_ignored, {hundredths % 100, 100});
  }
  add_place_errors(draft, answer);
  // A wrong option whose bottom does not divide 100 could be ruled out at a glance.
  for (const int by : {1, -1, 2, -2, 4, -4, 5, -5, 10, -10})
    draft.add_near_miss(Fraction{hundredths + by, 100});
  return draft;
}

}  // namespace

std::vector<QuestionType> conversion_types() {
  const std::array<Message, level_count> levels = {
      msg("halves, quarters, fifths, tenths and hundredths"), msg("bottoms of 20, 25 and 50"),
      msg("more than one")};
  return {
      {"to-decimal", "decimals", levels,
       msg("Scale the fraction to tenths or hundredths. The bar means divide: it is not a decimal "
           "point."),
       msg("6/40 = 3/20 = 15/100, which is 0.15."), from_fraction<Form::decimal>},
      {"from-decimal", "decimals", levels,
       msg("One place after the point is tenths, and two places are hundredths. Then simplify."),
       msg("4.25 = 425/100. Divide both by 25 to get 17/4."), to_fraction<Form::decimal>},
      {"to-percent", "percentages", levels,
       msg("Per cent means hundredths. Scale the fraction so that its bottom is 100."),
       msg("18/200 = 9/100, which is 9%."), from_fraction<Form::percent>},
      {"from-percent", "percentages", levels, msg("Put the percentage over 100, and simplify."),
       msg("450% = 450/100. Divide both by 50 to get 9/2."), to_fraction<Form::percent>}};
}

}  // namespace ludus::inline engine::fractions
