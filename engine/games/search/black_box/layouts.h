#pragma once

// The layouts of atoms that fit the clues.

#include "engine/games/search/black_box/rays.h"
#include "engine/games/search/mystery.h"
#include "engine/solve/value_store.h"

namespace ludus::inline engine::black_box {

using namespace search;

struct Findings {
  double layouts = 0;  // always exact
  std::vector<Value> by_port;
  Atoms likeliest = 0;  // a layout that fits; the likeliest to be right, if they were listed

  std::size_t bytes() const { return bytes_in(by_port); }
};

StoredWords to_words(const Findings& findings);
void from_words(std::span<const std::uint64_t> words, Findings& findings);

// The ray came out somewhere else.
inline bool came_through(const Clue& clue) {
  return clue.move.is_ask() && clue.answer != absorbed &&
         clue.answer != static_cast<int>(clue.move.code);
}

double ways_to_choose(int from, int chosen);
// Adds atoms to cells that are not `taken`, with each choice as likely as another.
Atoms add_random_atoms(Atoms taken, int count, int cells, Random& random);

// An `ask` is of a port, and a guess among the clues was wrong. The rays are judged on every layout
// at the start and when `most_listed` or fewer fit, and otherwise on a sample.
Findings find_layouts(const Rays& rays, int atoms, const Clues& clues, double most_listed = 60'000);

// The layouts that no ray can tell from this one, itself included.
std::vector<Atoms> layouts_like(const Rays& rays, Atoms layout);

}  // namespace ludus::inline engine::black_box
