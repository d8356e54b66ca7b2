#include "engine/games/chance/subgame/subgame.h"

namespace ludus::inline engine::subgame {

std::vector<Subgame::Strategy> Subgame::strategies() const {
  const auto high_on_top = [this](const Turn& turn) {
    const int digit = digit_as_if_high(turn);
    return turn.moves_where(
        [&](Move move) { return digit != 5 && sum.is_on_top(move.box) == (digit > 5); });
  };
  // The boxes by how much a digit in them adds: 100, 10, 1, -1 and -10 times itself.
  constexpr std::string_view high = "abced";
  constexpr std::string_view low = "decba";
  const auto sure_digits =
      [by_place = follows({low, low, "", "", "", "", "", high, high})](const Turn& turn) {
        return turn.position.digit <= 2 || turn.position.digit >= 8 ? by_place(turn) : Moves{};
      };
  // In the 1986 table a 5 goes below for the highest answer, and on top for the lowest.
  const std::string_view five = aims_low ? "cbaed" : "edcba";
  return {
      {{"left-to-right", Level::habit, msg("Fills the boxes from left to right."),
        msg("Swap two digits in your finished sum. Which swap helps your answer most?"), true},
       [](const Turn& turn) { return Moves{{turn.legal.front()}}; }},
      {{"high-on-top", Level::habit,
        aims_low ? msg("Puts low digits on top and high ones below.")
                 : msg("Puts high digits on top and low ones below."),
        msg("What is a 9 worth in each of the five boxes?"), true},
       high_on_top},
      {{"sure-digits", Level::sees_ending,
        msg("Puts a 1, 2, 8 or 9 in the box where it helps most."),
        msg("Where would you put a 4, or a 6? What might the next spin bring?"), false,
        msg("the best boxes for the highest and lowest digits")},
       sure_digits},
      {{"play-safe", Level::part_of_pattern,
        msg("Uses place value, and settles for a middle digit in the boxes that count most."),
        msg("How likely is a better digit in the spins still to come?")},
       follows({low, low, low, low, high, high, high, high, high})},
      {{"gamble", Level::part_of_pattern,
        msg("Uses place value, and puts middle digits in the units to wait for better ones."),
        msg("How often does the digit that you are waiting for never come? What does that cost?")},
       follows({low, low, low, "ecdba", "cebda", "cebda", high, high, high})},
      table_1986({low, low, "edcba", "edcba", five, "cbaed", "cbaed", high, high}),
      roughly_best(),
      optimal()};
}

}  // namespace ludus::inline engine::subgame
