#pragma once

// Features that many games have in the same form.

#include <string>
#include <vector>

#include "engine/core/game_info.h"

namespace ludus::inline engine {

// Adds a number that a move has in itself, and the same for each player's last move. For `row`
// those are `own_last_row` and `opponent_last_row`; for `move`, `own_last` and `opponent_last`.
template <class Feature, class Number>
void add_with_last_moves(std::vector<Feature>& features, const FeatureInfo& info,
                         Number number_of) {
  const std::string last = info.name == "move" ? "_last" : "_last_" + info.name;
  const auto or_zero = [=](const auto& move) { return move ? number_of(*move) : 0; };
  features.push_back({info, [=](const auto& choice) { return number_of(choice.move); }});
  features.push_back({{"own" + last, "the same for the pupil's last move, or 0"},
                      [=](const auto& choice) { return or_zero(choice.turn.my_last_move()); }});
  features.push_back({{"opponent" + last, "the same for the other player's last move, or 0"},
                      [=](const auto& choice) { return or_zero(choice.turn.their_last_move()); }});
}

// Counted from 0, as in cell_name().
struct GridPlace {
  int column = -1;  // for a move that has no place
  int row = -1;
};

// Adds `column` and `row`, counted from 1 as in the notation. `what` is "the square taken".
template <class Feature, class Place>
void add_grid_place(std::vector<Feature>& features, const std::string& what, Place place_of) {
  add_with_last_moves(features, {"column", "the column of " + what + ", from 1 for a"},
                      [=](const auto& move) { return place_of(move).column + 1; });
  add_with_last_moves(features, {"row", "the row of " + what + ", from 1"},
                      [=](const auto& move) { return place_of(move).row + 1; });
}

// A wording for each value from 0 up. Any other value has none.
inline FeatureInfo::Wording said_by_value(std::vector<Message> words) {
  return [words = std::move(words)](int value) {
    return value >= 0 && value < std::ssize(words) ? words[value] : Message();
  };
}

}  // namespace ludus::inline engine
