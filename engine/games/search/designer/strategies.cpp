#include <algorithm>

#include "engine/games/search/degrees.h"
#include "engine/games/search/designer/designer.h"

namespace ludus::inline engine::designer {
namespace {

// The unknown cells that pass the test.
template <class Test>
Moves cells_where(const Cells& known, const Test& test) {
  Moves asks;
  for (int cell = 0; cell < std::ssize(known); ++cell) {
    if (known[cell] == unpainted && test(cell)) asks.listed.push_back(ask(cell));
  }
  return asks;
}

Moves ask_nearly_all(const Designer& game, const Clues& clues) {
  const Cells known = game.known_cells(clues);
  if (std::ranges::count(known, unpainted) <= 3) return {{game.fitting_guess(clues)}};
  return cells_where(known, [](int) { return true; });
}

// Sees one half of the design, and fills in the other as its image, whether that fits or not.
Moves complete_by(int symmetry, const Designer& game, const Clues& clues) {
  const Cells known = game.known_cells(clues);
  Moves asks = cells_where(
      known, [&](int cell) { return known[game.designs.image(symmetry, cell)] == unpainted; });
  if (!asks.empty()) return asks;
  Random unused(0);
  return {{guess(game.designs.draw_with(symmetry, known, unused))}};
}

// While several symmetries are possible, asks for the image of a known cell under one of them.
Moves test_symmetries(const Designer& game, const Clues& clues) {
  const Cells known = game.known_cells(clues);
  std::vector<int> possible;
  for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
    if (game.designs.count_in(symmetry, known) > 0) possible.push_back(symmetry);
  }
  if (possible.size() == 1 || game.designs.count(known) == 1)
    return complete_by(possible.front(), game, clues);
  const Moves tests = cells_where(known, [&](int cell) {
    return std::ranges::any_of(possible, [&](int symmetry) {
      return known[game.designs.image(symmetry, cell)] != unpainted;
    });
  });
  return tests.empty() ? cells_where(known, [](int) { return true; }) : tests;
}

}  // namespace

std::vector<Habit> Designer::habits() const {
  return {
      {{"ask-nearly-all", Level::habit, msg("Asks for all but the last few squares."),
        msg("Which of those squares could you have worked out?")},
       [this](const Clues& clues) { return ask_nearly_all(*this, clues); }},
      {{"assume-mirror", Level::sees_ending,
        msg("Asks for one side of the design, and fills in the other as its mirror image."),
        msg("What other symmetries can a square have? How could you tell which this has?")},
       [this](const Clues& clues) { return complete_by(left_right, *this, clues); }},
      {{"test-symmetries", Level::part_of_pattern,
        msg("Compares squares to find the symmetry, then asks for what it leaves open."),
        msg("Could you find the symmetry without wasting a square on it?"), false,
        msg("the plan of testing which symmetry it is")},
       [this](const Clues& clues) { return test_symmetries(*this, clues); }},
      roughly_best(*this,
                   msg("Asks for one of the squares that are harder to foresee, and fills in the "
                       "rest when sure."),
                   msg("Before you ask for a square, could you have guessed it?")),
      {{"optimal", Level::full_strategy,
        msg("Asks for the squares that are hardest to foresee, and fills in the rest when sure."),
        msg("What is the highest score that you could be sure of, once you know the symmetry?")}}};
}

}  // namespace ludus::inline engine::designer
