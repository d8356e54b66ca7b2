// What a fraction stands for: pictures, the number line, and a fraction of an amount.

#include <fmt/core.h>

#include <numeric>

#include "engine/fractions/bank/draft.h"

namespace ludus::inline engine::fractions {
namespace {

using enum Misconception;

// Up to one, or at level 3 beyond it.
Fraction draw_pictured(int level, Random& random) {
  const int bottom = level == 2 ? random.between(8, 12) : random.between(2, level == 1 ? 7 : 8);
  const int wholes = level == 3 ? random.between(1, 2) : 0;
  return {wholes * bottom + random.between(1, bottom - 1), bottom};
}

Draft picture_draft(Message prompt, std::string_view kind, Fraction shaded, Form form) {
  const auto [top, bottom, whole] = shaded;
  const std::int64_t parts = (top / bottom + 1) * bottom;
  Draft draft(std::move(prompt), shaded, form);
  draft.figure = fmt::format("{} {}", kind, shaded.text());
  if (kind == "line") {
    draft.add(count_the_marks, {top + 1, bottom + 1});
    draft.add(count_the_marks, {top, bottom + 1});
    draft.add(count_the_marks, {top + 1, bottom});
  }
  draft.add(wrong_whole, {top, parts});
  draft.add(part_to_part, {top, parts - top});
  draft.add(other_part, {parts - top, bottom});
  draft.add(wholes_ignored, {top % bottom, bottom});
  draft.add(top_and_bottom_swapped, {bottom, top});
  return draft;
}

std::optional<Draft> name_shape(std::string_view kind, int level, Random& random) {
  const Message prompts[2][2] = {
      {msg("What fraction of the bar is shaded?"), msg("One bar is a whole. How much is shaded?")},
      {msg("What fraction of the pie is shaded?"), msg("One pie is a whole. How much is shaded?")}};
  return picture_draft(prompts[kind == "pie"][level == 3], kind, draw_pictured(level, random),
                       Form::as_written);
}

std::optional<Draft> name_set(int level, Random& random) {
  const int all = level == 1 ? random.between(3, 8) : random.between(9, level == 2 ? 15 : 24);
  const int shaded = random.between(1, all - 1);
  if (level < 3) {
    return picture_draft(msg("What fraction of the counters is shaded?"), "set", {shaded, all},
                         Form::as_written);
  }
  if (std::gcd(shaded, all) == 1) return std::nullopt;
  return picture_draft(msg("What fraction of the counters is shaded, in its simplest form?"), "set",
                       {shaded, all}, Form::lowest);
}

std::optional<Draft> number_line(int level, Random& random) {
  return picture_draft(msg("Which number does the arrow point to?"), "line",
                       draw_pictured(level, random), Form::as_written);
}

// The fraction, and the size of one part.
std::pair<Fraction, int> draw_share(int level, Random& random) {
  Fraction share = draw_proper(random, level == 1 ? 2 : 3, 12);
  if (level == 1) share.top = 1;
  if (level > 1 && share.top == 1) share.top = share.bottom - 1;
  constexpr int round_parts[] = {13, 14, 15, 16, 20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 200};
  return {share,
          level == 3 ? round_parts[random.below(std::size(round_parts))] : random.between(2, 12)};
}

std::optional<Draft> of_amount(int level, Random& random) {
  const auto [share, part] = draw_share(level, random);
  const std::int64_t amount = part * share.bottom;
  Draft draft(msg("What is {fraction} of {amount}?", share.text(), amount), {part * share.top},
              Form::whole);
  draft.add(one_part_only, Fraction{part});
  draft.add(top_and_bottom_swapped, {amount * share.bottom, share.top});
  draft.add(other_part, Fraction{amount - part * share.top});
  draft.add(wrong_operation, Fraction{amount - share.bottom});
  return draft;
}

std::optional<Draft> find_whole(int level, Random& random) {
  const auto [share, part] = draw_share(level, random);
  const std::int64_t given = part * share.top;
  Draft draft(msg("{fraction} of a number is {given}. What is the number?", share.text(), given),
              {part * share.bottom}, Form::whole);
  draft.add(top_and_bottom_swapped, {given * share.top, share.bottom});
  draft.add(one_part_only, Fraction{part});
  draft.add(other_part, Fraction{part * share.bottom - given});
  draft.add(scale_one_side, Fraction{given * share.bottom});
  draft.add(gap_thinking, Fraction{given + share.bottom - share.top});
  return draft;
}

}  // namespace

std::vector<QuestionType> meaning_types() {
  const std::array<Message, level_count> parts = {msg("up to 7 parts"), msg("8 to 12 parts"),
                                                  msg("more than one whole")};
  return {
      {"name-bar", "pictures", parts,
       msg("The bottom says how many equal parts make one whole bar. The top says how many are "
           "shaded."),
       msg("A bar has 13 parts, and 4 are shaded. That is 4/13."),
       [](int level, Random& random) { return name_shape("bar", level, random); }},
      {"name-pie", "pictures", parts,
       msg("Count all the slices of one pie for the bottom. Count the shaded slices for the top."),
       msg("A pie has 14 slices, and 5 are shaded. That is 5/14."),
       [](int level, Random& random) { return name_shape("pie", level, random); }},
      {"name-set",
       "pictures",
       {msg("up to 8 counters"), msg("9 to 15 counters"), msg("up to 24, in simplest form")},
       msg("All the counters, shaded or not, go on the bottom. The shaded ones go on top."),
       msg("10 are shaded and 15 are not, so there are 25. That is 10/25, or 2/5."),
       name_set},
      {"number-line", "pictures", parts,
       msg("Count the spaces, not the marks, from 0 to 1 for the bottom. Count the spaces from 0 "
           "to the arrow for the top."),
       msg("There are 13 spaces from 0 to 1, and the arrow is 6 along. That is 6/13."),
       number_line},
      {"of-amount",
       "amounts",
       {msg("one part, within the times tables"), msg("several parts"), msg("larger amounts")},
       msg("Divide by the bottom to find one part. Then multiply by the top."),
       msg("For 2/3 of 51: one third is 51 ÷ 3 = 17, so two thirds are 34."),
       of_amount},
      {"find-whole",
       "amounts",
       {msg("from one part, within the times tables"), msg("from several parts"),
        msg("larger amounts")},
       msg("Divide by the top to find one part. Then multiply by the bottom to make the whole."),
       msg("2/3 of a number is 34. One third is 17, so the number is 3 × 17 = 51."),
       find_whole}};
}

}  // namespace ludus::inline engine::fractions
