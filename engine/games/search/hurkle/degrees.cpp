// How people guess who are roughly right, and the features of a guess.

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "engine/games/search/degrees.h"
#include "engine/games/search/hurkle/hurkle.h"

namespace ludus::inline engine::hurkle {
namespace {

// Across or up, whichever is more. Zero for a first guess.
int distance_from_last(const Choice& choice) {
  if (clues_at(choice).empty()) return 0;
  const Spot from = spot_of(clues_at(choice).back().move.code);
  const Spot to = spot_of(choice.move.code);
  return std::max(std::abs(from.x - to.x), std::abs(from.y - to.y));
}

Degree among_fitting(DegreeInfo info, double first_strength, double later_strength) {
  return {std::move(info), [=](const Choice& choice) {
            if (choice.value.contradicts_clues) return ruled_out_score;
            return choice.value.worth *
                   (clues_at(choice).empty() ? first_strength : later_strength);
          }};
}

}  // namespace

// Starting in the middle, or a mild pull towards it, is not yet halving: 50 is a round number too.
std::vector<Degree> Hurkle::degrees() const {
  constexpr double middle = 256;
  const DegreeInfo halve{"halve", msg("Guesses at or very near the middle of what is left.")};
  return {{{"last-clue"}, fitting_last_clue(*this)},  among_fitting({"all-clues"}, 0, 0),
          among_fitting({"all-clues"}, 2, 2),         among_fitting({"all-clues"}, 4, 4),
          among_fitting({"all-clues"}, middle, 0),    among_fitting({"all-clues"}, middle, 2),
          among_fitting({"near-middle"}, 16, 16),     among_fitting({"near-middle"}, middle, 8),
          among_fitting({"near-middle"}, middle, 16), among_fitting(halve, middle, 64)};
}

std::vector<Liking> Hurkle::likings() const {
  const auto roundness = [](int number) { return (number % 5 == 0) + 0.5 * (number % 10 == 0); };
  const int near = std::max(1, (std::max(last.x, last.y) + 5) / 10);
  return {
      {{"round-numbers", msg("Picks multiples of 5 and 10."), {1, 2, 3}},
       [this, roundness](const Choice& choice) {
         const auto [x, y] = spot_of(choice.move.code);
         return is_line() ? roundness(x) : std::min(roundness(x), roundness(y));
       }},
      {{"near-last", msg("Stays near the last guess."), {0.5, 1, 2}}, [near](const Choice& choice) {
         const int distance = distance_from_last(choice);
         // Repeating the last guess does not count as a small step from it.
         return std::log((near + 1.5) / (1 + (distance == 0 ? 2 * near : distance)));
       }}};
}

std::vector<Feature> Hurkle::features() const {
  using Part = int Spot::*;
  const auto guessed = [](Part part) {
    return [part](const Choice& choice) { return spot_of(choice.move.code).*part; };
  };
  const auto last_guessed = [](Part part) {
    return [part](const Choice& choice) {
      return clues_at(choice).empty() ? 0 : spot_of(clues_at(choice).back().move.code).*part;
    };
  };
  const auto bound = [this](Span Area::* span, int Span::* end) {
    return [this, span, end](const Choice& choice) {
      return (by_warmth ? whole() : area_left(clues_at(choice))).*span.*end;
    };
  };
  const Feature step{
      {"step", "how far it is from the last guess, across or up; 0 for the first",
       [](int size) { return size == 0 ? "" : msg("moves {distance} from the last guess", size); }},
      distance_from_last};
  return {{{"x", "the number guessed across"}, guessed(&Spot::x)},
          {{"last_x", "the same for the last guess, or 0"}, last_guessed(&Spot::x)},
          {{"low_x", "the least x that the clues leave, unless they are of warmth"},
           bound(&Area::across, &Span::low)},
          {{"high_x", "the greatest"}, bound(&Area::across, &Span::high)},
          {{"y", "the number guessed up; 0 on a number line"}, guessed(&Spot::y)},
          {{"last_y", "the same for the last guess, or 0"}, last_guessed(&Spot::y)},
          {{"low_y", "the least y that the clues leave"}, bound(&Area::up, &Span::low)},
          {{"high_y", "the greatest"}, bound(&Area::up, &Span::high)},
          step};
}

}  // namespace ludus::inline engine::hurkle
