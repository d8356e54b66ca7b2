// How people ask who are roughly right, and the features of a move.

#include <cstdlib>

#include "engine/games/move_features.h"
#include "engine/games/search/degrees.h"
#include "engine/games/search/designer/designer.h"

namespace ludus::inline engine::designer {

namespace {

// Across and down together. Zero for a first question, and for a move that is no question.
int steps_from_last(const Choice& choice, int side) {
  const Clue* last = last_question(clues_at(choice));
  if (last == nullptr || !choice.move.is_ask()) return 0;
  const auto from = std::div(static_cast<int>(last->move.code), side);
  const auto to = std::div(static_cast<int>(choice.move.code), side);
  return std::abs(from.quot - to.quot) + std::abs(from.rem - to.rem);
}

}  // namespace

std::vector<Degree> Designer::degrees() const {
  std::vector<Degree> degrees = degrees_by_value(
      msg("Asks for a square that is nearly as hard to foresee as any, and fills in the rest when "
          "sure."),
      {4, 8, 16});
  // Without this, a pupil who only asks for square after square would be best told by value.
  degrees.push_back({{"ask-nearly-all", msg("Asks for all but the last few squares.")},
                     [this](const Choice& choice) {
                       const bool has_few_left =
                           canvas.cell_count() - std::ssize(clues_at(choice)) <= 3;
                       return choice.move.is_ask() || (has_few_left && choice.move.is_guess())
                                  ? 0
                                  : ruled_out_score;
                     }});
  return degrees;
}

std::vector<Liking> Designer::likings() const {
  return {{{"next-to-last", msg("Asks for a square next to the last one."), {1, 2, 3}},
           [this](const Choice& choice) { return steps_from_last(choice, designs.side) == 1; }}};
}

std::vector<Feature> Designer::features() const {
  std::vector<Feature> features = progress_features();
  // The first guess ends the game.
  std::erase_if(features, [](const Feature& feature) { return feature.info.name == "guesses"; });
  features.push_back({{"gives_up", "1 for giving up, else 0", said_if_true(msg("gives up"))},
                      [](const Choice& choice) { return choice.move == give_up; }});
  features.push_back({{"column", "the column of the square asked for, from 1 for a; else 0"},
                      [this](const Choice& choice) {
                        return choice.move.is_ask() ? choice.move.code % designs.side + 1 : 0;
                      }});
  features.push_back({{"row", "its row, from 1; else 0"}, [this](const Choice& choice) {
                        return choice.move.is_ask() ? choice.move.code / designs.side + 1 : 0;
                      }});
  features.push_back(
      {{"step", "how far it is from the last one, across and down together; else 0",
        said_by_value({"", msg("asks for a square next to the last one")})},
       [this](const Choice& choice) { return steps_from_last(choice, designs.side); }});
  return features;
}

}  // namespace ludus::inline engine::designer
