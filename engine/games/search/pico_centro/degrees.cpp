// How people guess who are roughly right, and the features of a guess.

#include <bit>

#include "engine/games/board/bits.h"
#include "engine/games/move_features.h"
#include "engine/games/search/degrees.h"
#include "engine/games/search/pico_centro/pico_centro.h"

namespace ludus::inline engine::pico_centro {

int PicoCentro::likeness_to_last(const Choice& choice) const {
  const Clues& clues = clues_at(choice);
  return clues.empty() ? 0 : answer(clues.back().move.code, choice.move);
}

int PicoCentro::different_digits(Move move) const {
  return board::count(bits_[move.code].copies & first_copies);
}

std::vector<Degree> PicoCentro::degrees() const {
  std::vector<Degree> degrees = degrees_by_value(
      msg("Makes a guess that can be expected to tell nearly as much as any."), {4, 8, 16});
  degrees.push_back(
      {{"last-clue", msg("Makes a guess that fits the latest clue.")}, fitting_last_clue(*this)});
  degrees.push_back(
      {{"all-clues", msg("Makes a guess that fits all the clues.")},
       [](const Choice& choice) { return choice.value.contradicts_clues ? ruled_out_score : 0; }});
  degrees.push_back({{"right-digits"}, [this](const Choice& choice) {
                       return fits_picos(clues_at(choice), choice.move) ? 0 : ruled_out_score;
                     }});
  return degrees;
}

std::vector<Liking> PicoCentro::likings() const {
  return {{{"different-digits", msg("Makes a guess whose digits all differ."), {2, 4}},
           [this](const Choice& choice) { return different_digits(choice.move) == length; }},
          {{"keeps-places", msg("Keeps part of the last guess as it was."), {1, 2}},
           [this](const Choice& choice) {
             // The same guess again keeps no part: it is a repeat.
             return centro_of(likeness_to_last(choice)) % length;
           }}};
}

std::vector<Feature> PicoCentro::features() const {
  const auto last_answer = [](const Choice& choice) {
    return clues_at(choice).empty() ? 0 : clues_at(choice).back().answer;
  };
  return {{{"number", "the guess, read as a number"},
           [](const Choice& choice) { return choice.move.code; }},
          {{"different_digits", "how many different digits it has",
            [this](int digits) {
              return digits == length ? msg("makes a guess whose digits all differ")
                     : digits == 1    ? msg("makes a guess of one digit repeated")
                                      : "";
            }},
           [this](const Choice& choice) { return different_digits(choice.move); }},
          {{"new_digits", "how many of them no earlier guess had",
            said_by_value({"", msg("brings in one new digit")})},
           [this](const Choice& choice) {
             std::uint64_t fresh = bits_[choice.move.code].copies & first_copies;
             for (const Clue& clue : clues_at(choice)) fresh &= ~bits_[clue.move.code].copies;
             return std::popcount(fresh);
           }},
          {{"kept_digits", "how many of the last guess's digits it has, in any place",
            said_with_number("keeps {number} of the digits of the last guess")},
           [this](const Choice& choice) { return pico_of(likeness_to_last(choice)); }},
          {{"kept_places", "how many of those are in the same place"},
           [this](const Choice& choice) { return centro_of(likeness_to_last(choice)); }},
          {{"last_pico", "the last guess's Pico, or 0"},
           [=](const Choice& choice) { return pico_of(last_answer(choice)); }},
          {{"last_centro", "its Centro, or 0"},
           [=](const Choice& choice) { return centro_of(last_answer(choice)); }}};
}

}  // namespace ludus::inline engine::pico_centro
