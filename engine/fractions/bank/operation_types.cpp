// The four operations.

#include <algorithm>
#include <numeric>

#include "engine/fractions/bank/draft.h"
#include "engine/fractions/sum.h"

namespace ludus::inline engine::fractions {
namespace {

using enum Operation;

// A whole number would stand out among the options, and a negative one is for older pupils.
std::optional<Draft> draft_of(const Sum& sum, Form form = Form::lowest) {
  const Fraction result = sum.result().lowest();
  if (result.top <= 0 || result.bottom == 1) return std::nullopt;
  Draft draft(sum.text() + " = ?", result, form);
  for (const auto& [cause, written, is_rare] : faulty_results(sum)) {
    // Nobody reaches such numbers in the head.
    if (!is_rare && written.top < 200) draft.add(cause, written);
  }
  return draft;
}

template <Operation operation>
std::optional<Draft> like(int level, Random& random) {
  const int bottom = level == 3 ? random.between(13, 20) : random.between(3, 12);
  const int most = level == 1 || operation == add ? bottom - 1 : bottom + 6;
  const Sum sum{{random.between(1, most), bottom}, operation, {random.between(1, most), bottom}};
  const bool is_plain = sum.result() == sum.result().lowest() && sum.result().top < bottom;
  return level == 1 && !is_plain ? std::nullopt : draft_of(sum);
}

template <Operation operation>
std::optional<Draft> unlike(int level, Random& random) {
  const int most = level == 1 ? 20 : level == 2 ? 10 : 15;
  const Sum sum{draw_proper(random, 2, most), operation, draw_proper(random, 2, most)};
  const auto [less, more] = std::minmax(sum.left.bottom, sum.right.bottom);
  const std::int64_t common = std::lcm(less, more);
  if (less == more || (common == more) != (level == 1) || common > (level == 2 ? 30 : 72))
    return std::nullopt;
  return draft_of(sum);
}

template <Operation operation>
std::optional<Draft> mixed(int level, Random& random) {
  Sum sum{draw_proper(random, 2, 10), operation, draw_proper(random, 2, 10)};
  const int bottom = static_cast<int>(sum.left.bottom);
  if (level < 3) sum.right = draw_proper(random, bottom, bottom);
  const Fraction parts = sum.result();
  const bool regroups = parts.top < 0 || parts.top > parts.bottom;
  if (level < 3 ? regroups != (level == 2) : (sum.right.bottom == bottom || parts.bottom > 24))
    return std::nullopt;
  sum.left.whole = random.between(1, operation == add ? 5 : 8);
  sum.right.whole = random.between(1, 5);
  return draft_of(sum, Form::mixed);
}

std::optional<Draft> multiply_whole(int level, Random& random) {
  Sum sum{{random.between(2, level == 3 ? 5 : 9)}, multiply, draw_proper(random, 2, 12)};
  if (level == 1) sum.right.top = 1;
  if (level == 3) sum.right.whole = random.between(1, 3);
  if (random.below(2) == 0) std::swap(sum.left, sum.right);
  return draft_of(sum, level == 3 ? Form::mixed : Form::lowest);
}

std::optional<Draft> divide_whole(int level, Random& random) {
  Sum sum{draw_proper(random, 2, 12), divide, {random.between(2, 9)}};
  if (level == 1 && sum.left.top != 1 && sum.left.top % sum.right.top != 0) return std::nullopt;
  if (level == 3) std::swap(sum.left, sum.right);
  return draft_of(sum);
}

template <Operation operation>
std::optional<Draft> two_fractions(int level, Random& random) {
  const int most = level == 1 ? 6 : level == 2 ? 9 : 12;
  Sum sum{draw_proper(random, 2, most), operation, draw_proper(random, 2, most)};
  // Equal bottoms are what tempt pupils to keep one.
  if (const int bottom = static_cast<int>(sum.left.bottom); random.below(4) == 0)
    sum.right = draw_proper(random, bottom, bottom);
  return draft_of(sum);
}

}  // namespace

std::vector<QuestionType> operation_types() {
  const std::array<Message, level_count> like_levels = {msg("bottoms to 12, nothing to simplify"),
                                                        msg("with simplifying, or more than one"),
                                                        msg("bottoms from 13 to 20")};
  const std::array<Message, level_count> unlike_levels = {msg("one bottom divides the other"),
                                                          msg("a common denominator of up to 30"),
                                                          msg("one of up to 72")};
  const std::array<Message, level_count> mixed_levels = {
      msg("the same bottom"), msg("with carrying or borrowing"), msg("different bottoms")};
  const std::array<Message, level_count> sizes = {msg("bottoms to 6"), msg("bottoms to 9"),
                                                  msg("bottoms to 12")};
  return {
      {"add-like", "adding", like_levels,
       msg("The parts are the same size, so add the tops and keep the bottom. Simplify if you "
           "can."),
       msg("4/21 + 10/21 = 14/21, which is 2/3."), like<add>},
      {"add-unlike", "adding", unlike_levels,
       msg("Scale the fractions so that they have the same bottom. Then add only the tops, and "
           "simplify."),
       msg("1/3 + 2/21 = 7/21 + 2/21 = 9/21, which is 3/7."), unlike<add>},
      {"add-mixed", "adding", mixed_levels,
       msg("Add the wholes, then the fractions. If the fractions make more than one, carry a "
           "whole."),
       msg("1 7/11 + 2 6/11 = 3 13/11, which is 4 2/11."), mixed<add>},
      {"subtract-like", "subtracting", like_levels,
       msg("The parts are the same size, so subtract the tops and keep the bottom. Simplify if you "
           "can."),
       msg("11/21 − 4/21 = 7/21, which is 1/3."), like<subtract>},
      {"subtract-unlike", "subtracting", unlike_levels,
       msg("Scale the fractions so that they have the same bottom. Then subtract only the tops, "
           "and simplify."),
       msg("2/3 − 5/21 = 14/21 − 5/21 = 9/21, which is 3/7."), unlike<subtract>},
      {"subtract-mixed", "subtracting", mixed_levels,
       msg("Give the fractions the same bottom. If the first is too small, break one whole into "
           "parts."),
       "4 2/11 − 1 6/11 = 3 13/11 − 1 6/11 = 2 7/11.", mixed<subtract>},
      {"multiply-whole",
       "multiplying",
       {msg("a fraction with 1 on top"), msg("any proper fraction"), msg("a mixed number")},
       msg("Multiply only the top, since the parts stay the same size. In a mixed number, multiply "
           "the wholes too."),
       "3 × 4/13 = 12/13.",
       multiply_whole},
      {"multiply", "multiplying", sizes,
       msg("Multiply the tops, and multiply the bottoms, even if they are the same. Then "
           "simplify."),
       msg("2/3 × 6/13 = 12/39, which is 4/13."), two_fractions<multiply>},
      {"divide-whole",
       "dividing",
       {msg("the top is 1, or divides exactly"), msg("any fraction by a whole number"),
        msg("a whole number by a fraction")},
       msg("Write the whole number over 1. Turn the second number upside down, and multiply."),
       "5/13 ÷ 2 = 5/13 × 1/2 = 5/26.",
       divide_whole},
      {"divide", "dividing", sizes,
       msg("Keep the first fraction. Turn the second upside down, and multiply. Then simplify."),
       "2/13 ÷ 3/4 = 2/13 × 4/3 = 8/39.", two_fractions<divide>}};
}

}  // namespace ludus::inline engine::fractions
