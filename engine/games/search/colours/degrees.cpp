// How people ask who are roughly right, and the features of a move.

#include "engine/games/search/degrees.h"
#include "engine/games/move_features.h"
#include "engine/games/search/colours/colours.h"

namespace ludus::inline engine::colours {

std::vector<Degree> Colours::degrees() const {
  return degrees_by_value(
      msg("Asks about a line that can be expected to tell nearly as much as any, and guesses when "
          "sure."),
      {4, 8, 16});
}

std::vector<Feature> Colours::features() const {
  const auto row = [](Move move) { return move.is_ask() && is_row(move.code) ? move.code + 1 : 0; };
  const auto column = [](Move move) {
    return move.is_ask() && !is_row(move.code) ? move.code - 3 : 0;
  };
  const auto of_last = [](auto number_of) {
    return [=](const Choice& choice) {
      const Clue* last = last_question(clues_at(choice));
      return last == nullptr ? 0 : number_of(last->move);
    };
  };
  std::vector<Feature> features = progress_features();
  features.push_back({{"row", "the row asked about, from 1; else 0"},
                      [=](const Choice& choice) { return row(choice.move); }});
  features.push_back({{"column", "the column asked about, from 1; else 0"},
                      [=](const Choice& choice) { return column(choice.move); }});
  features.push_back({{"last_row", "the row of the last question, or 0"}, of_last(row)});
  features.push_back({{"last_column", "its column, or 0"}, of_last(column)});
  features.push_back({{"line_kind", "1 for a row, 2 for a column, 0 for a guess",
                       said_by_value({msg("guesses the whole grid"), msg("asks about a row"),
                                      msg("asks about a column")})},
                      [](const Choice& choice) {
                        return choice.move.is_guess() ? 0 : is_row(choice.move.code) ? 1 : 2;
                      }});
  features.push_back({{"points", "the points left before the move"}, [this](const Choice& choice) {
                        return points - std::ssize(clues_at(choice));
                      }});
  return features;
}

}  // namespace ludus::inline engine::colours
