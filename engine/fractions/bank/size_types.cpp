// How big a fraction is: equivalence, simplifying, comparing and mixed numbers.

#include <fmt/core.h>

#include <algorithm>

#include "engine/fractions/bank/draft.h"

namespace ludus::inline engine::fractions {
namespace {

using enum Misconception;

Fraction scaled(Fraction number, std::int64_t by) { return {number.top * by, number.bottom * by}; }

// Two forms of one number. At level 3 neither is a multiple of the other.
std::optional<std::pair<Fraction, Fraction>> draw_equal_pair(int level, Random& random) {
  const Fraction base = draw_proper(random, 2, level == 1 ? 8 : 12);
  const int from = level == 3 ? random.between(2, 4) : 1;
  const int to = random.between(2, level == 1 ? 5 : 9);
  if (level == 3 && (to % from == 0 || from % to == 0)) return std::nullopt;
  return std::pair(scaled(base, from), scaled(base, to));
}

std::optional<Draft> equivalent(int level, Random& random) {
  const auto pair = draw_equal_pair(level, random);
  if (!pair) return std::nullopt;
  const auto [given, equal] = *pair;
  Draft draft(msg("Which fraction is equal to {fraction}?", given.text()), equal, Form::as_written);
  draft.add(gap_thinking, {given.top + equal.bottom - given.bottom, equal.bottom});
  draft.add(scale_one_side, {given.top, equal.bottom});
  draft.add(scale_one_side, {equal.top, given.bottom});
  draft.add(top_and_bottom_swapped, {equal.bottom, equal.top});
  return draft;
}

std::optional<Draft> missing_number(int level, Random& random) {
  const auto pair = draw_equal_pair(level, random);
  if (!pair) return std::nullopt;
  auto [given, equal] = *pair;
  const bool asks_top = random.below(2) == 0;
  const Message prompt =
      asks_top ? msg("Write {fraction} with {bottom} on the bottom. What goes on top?",
                     given.text(), equal.bottom)
               : msg("Write {fraction} with {top} on top. What goes on the bottom?", given.text(),
                     equal.top);
  if (!asks_top) {
    std::swap(given.top, given.bottom);
    std::swap(equal.top, equal.bottom);
  }
  Draft draft(prompt, {equal.top}, Form::whole);
  draft.add(gap_thinking, Fraction{given.top + equal.bottom - given.bottom});
  draft.add(scale_one_side, Fraction{given.top});
  draft.add(one_part_only, {equal.bottom, given.bottom});
  return draft;
}

std::optional<Draft> simplify(int level, Random& random) {
  const std::vector<int> factors[] = {{2, 3, 5}, {4, 6, 7, 10}, {8, 9, 11, 12}};
  const int factor = random.pick(factors[level - 1]);
  const Fraction base = draw_proper(random, 2, level == 1 ? 9 : 12);
  const Fraction given = scaled(base, factor);
  Draft draft(msg("Write {fraction} in its simplest form.", given.text()), base, Form::lowest);
  draft.add(scale_one_side, {base.top, given.bottom});
  draft.add(gap_thinking, {given.top - factor, given.bottom - factor});
  draft.add(scale_one_side, {given.top, base.bottom});
  const int prime = factor % 2 == 0 ? 2 : 3;
  if (factor > prime && factor % prime == 0)
    draft.add_other_form(not_fully_simplified, scaled(base, factor / prime));
  return draft;
}

// What each misconception takes for a fraction's size.
struct SizeRule {
  Misconception cause;
  std::int64_t (*size)(Fraction);
};

constexpr SizeRule size_rules[] = {
    {bigger_denominator_is_bigger, [](Fraction number) { return number.bottom; }},
    {gap_thinking, [](Fraction number) { return number.top - number.bottom; }},
    {tops_only, [](Fraction number) { return number.top; }},
    {smaller_denominator_is_bigger, [](Fraction number) { return -number.bottom; }}};

// At level 1 they share a top or a bottom, and at level 2 each bottom divides one of up to 24.
std::vector<Fraction> draw_to_compare(int count, int level, Random& random) {
  const bool shares_top = random.below(3) > 0;
  const int shared = shares_top ? random.between(1, 5) : random.between(5, 12);
  const int multiple = random.pick<int>({8, 10, 12, 12, 15, 16, 18, 20, 24});
  std::vector<Fraction> numbers;
  while (std::ssize(numbers) < count) {
    const int bottom = level == 1 && !shares_top ? shared : random.between(2, level == 2 ? 24 : 12);
    const int top = level == 1 && shares_top ? shared : random.between(1, bottom - 1);
    if (top < bottom && (level != 2 || multiple % bottom == 0)) numbers.push_back({top, bottom});
  }
  return numbers;
}

std::optional<Draft> compare(int level, Random& random) {
  const std::vector<Fraction> pair = draw_to_compare(2, level, random);
  const Fraction one = pair[0];
  Fraction other = pair[1];
  if (level > 1 && random.below(3) == 0) other = scaled(one.lowest(), random.between(1, 6));
  if (one == other || other.bottom > 40) return std::nullopt;
  if (level > 1 && (one.top == other.top || one.bottom == other.bottom)) return std::nullopt;
  const auto statement = [&](std::int64_t lead) {
    return fmt::format("{} {} {}", one.text(), lead < 0 ? '<' : lead > 0 ? '>' : '=', other.text());
  };
  Draft draft(msg("Compare {first} and {second}. Which is true?", one.text(), other.text()),
              statement(one.top * other.bottom - other.top * one.bottom));
  for (const auto& [cause, size] : size_rules) {
    if (size(one) != size(other) || cause == gap_thinking || cause == tops_only)
      draft.add_statement(cause, statement(size(one) - size(other)));
  }
  for (const int lead : {-1, 0, 1}) draft.add_near_statement(statement(lead));
  return draft;
}

std::optional<Draft> order(int level, Random& random) {
  std::vector<Fraction> three = draw_to_compare(3, level, random);
  const bool rises = random.below(2) == 0;
  std::ranges::sort(three, is_less);
  if (!is_less(three[0], three[1]) || !is_less(three[1], three[2])) return std::nullopt;
  const bool shares_bottom =
      three[0].bottom == three[1].bottom && three[1].bottom == three[2].bottom;
  if (level > 1 && shares_bottom) return std::nullopt;
  const auto listed = [&](const std::vector<Fraction>& rising) {
    return fmt::format("{}, {}, {}", rising[rises ? 0 : 2].text(), rising[1].text(),
                       rising[rises ? 2 : 0].text());
  };
  // The prompt's own order depends on the three alone, so that they make one question.
  std::vector<Fraction> given = three;
  Random(hash_text(listed(three))).shuffle(given);
  const std::string names[] = {given[0].text(), given[1].text(), given[2].text()};
  Draft draft(
      rises ? msg("Put {a}, {b} and {c} in order, smallest first.", names[0], names[1], names[2])
            : msg("Put {a}, {b} and {c} in order, largest first.", names[0], names[1], names[2]),
      listed(three));
  for (const auto& [cause, size] : size_rules) {
    std::ranges::sort(given, {}, size);
    if (size(given[0]) < size(given[1]) && size(given[1]) < size(given[2]))
      draft.add_statement(cause, listed(given));
  }
  while (std::ranges::next_permutation(three, is_less).found)
    draft.add_near_statement(listed(three));
  return draft;
}

Fraction draw_mixed(int level, Random& random) {
  Fraction number = draw_proper(random, 2, level == 1 ? 6 : level == 2 ? 10 : 12);
  number.whole = level == 3 ? random.between(6, 12) : random.between(1, level == 1 ? 3 : 5);
  return number;
}

std::optional<Draft> to_improper(int level, Random& random) {
  const Fraction given = draw_mixed(level, random);
  const auto [top, bottom, whole] = given;
  Draft draft(msg("Write {mixed} as one fraction.", given.text()), given.improper(),
              Form::as_written);
  draft.add(whole_added_to_top, {whole + top, bottom});
  draft.add(digits_joined, {whole * (top < 10 ? 10 : 100) + top, bottom});
  draft.add(whole_times_top, {whole * top, bottom});
  draft.add(top_and_bottom_swapped, {whole * top + bottom, bottom});
  return draft;
}

std::optional<Draft> to_mixed(int level, Random& random) {
  const Fraction answer = draw_mixed(level, random);
  const auto [top, bottom, whole] = answer;
  const std::int64_t all = answer.improper().top;
  Draft draft(msg("Write {fraction} as a mixed number.", answer.improper().text()), answer,
              Form::mixed);
  if (whole < bottom) draft.add(remainder_misplaced, {whole, bottom, top});
  draft.add(remainder_misplaced, {top, all, whole});
  if (all > 10 && all % 10 > 0 && all % 10 < bottom)
    draft.add(digits_joined, {all % 10, bottom, all / 10});
  draft.add(other_part, {bottom - top, bottom, whole + 1});
  return draft;
}

}  // namespace

std::vector<QuestionType> size_types() {
  const std::array<Message, level_count> scalings = {msg("bottoms to 8, scaled by up to 5"),
                                                     msg("bottoms to 12, scaled by up to 9"),
                                                     msg("it must be simplified first")};
  const std::array<Message, level_count> bottoms = {msg("the same top or the same bottom"),
                                                    msg("a common denominator of up to 24"),
                                                    msg("any bottoms to 12")};
  const std::array<Message, level_count> wholes = {msg("wholes to 3, bottoms to 6"),
                                                   msg("wholes to 5, bottoms to 10"),
                                                   msg("wholes to 12, bottoms to 12")};
  return {
      {"equivalent", "equivalence", scalings,
       msg("Multiply or divide the top and the bottom by the same number. Adding to both changes "
           "the size."),
       msg("4/13 = 8/26, because both were multiplied by 2."), equivalent},
      {"missing-number", "equivalence", scalings,
       msg("Find what one number was multiplied by, and do the same to the other. It may help to "
           "simplify first."),
       msg("To write 2/13 with 39 on the bottom: 13 × 3 = 39, so the top is 2 × 3 = 6."),
       missing_number},
      {"simplify",
       "equivalence",
       {msg("by 2, 3 or 5"), msg("by 4, 6, 7 or 10"), msg("by 8, 9, 11 or 12")},
       msg("Divide the top and the bottom by the same number. Go on until only 1 divides both."),
       msg("28/42 = 14/21 (divide by 2), and 14/21 = 2/3 (divide by 7)."),
       simplify},
      {"compare", "comparing", bottoms,
       msg("Give both the same bottom, and compare the tops. More parts in a whole means smaller "
           "parts. The sign < means \"is less than\"."),
       msg("2/7 = 4/14, and 4/14 < 5/14. So 2/7 < 5/14."), compare},
      {"order", "comparing", bottoms,
       msg("See which are more than a half and which are less. For close ones, use the same "
           "bottom."),
       msg("3/14 is under a half and 6/7 is over. Smallest first: 3/14, 1/2, 6/7."), order},
      {"to-improper", "mixed-numbers", wholes,
       msg("Multiply the whole number by the bottom, and add the top. The bottom stays the same."),
       msg("For 2 4/13: 2 × 13 + 4 = 30, so it is 30/13."), to_improper},
      {"to-mixed", "mixed-numbers", wholes,
       msg("Divide the top by the bottom to find the wholes. The remainder stays over the same "
           "bottom."),
       msg("For 30/13: 13 goes into 30 twice, with 4 left. So it is 2 4/13."), to_mixed}};
}

}  // namespace ludus::inline engine::fractions
