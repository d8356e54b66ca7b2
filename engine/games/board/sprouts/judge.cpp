#include <algorithm>
#include <utility>

#include "engine/games/board/bits.h"
#include "engine/games/board/sprouts/sprouts.h"
#include "engine/solve/alpha_beta.h"

namespace ludus::inline engine::sprouts {
namespace {

// A boundary, with a character for each corner. In `kinds` it is the dot's lives, or a sign that
// the dot has a second corner; `dots` then says which dot it is.
struct Word {
  std::string kinds;
  std::string dots;
  bool operator<(const Word& other) const { return kinds < other.kinds; }
};
using Region = std::vector<Word>;

constexpr char twice_in_one_region = 'r';
constexpr char in_two_regions = 's';

void turn_to_least(Word& word) {
  std::size_t least = 0;
  const std::string twice = word.kinds + word.kinds;
  const std::size_t size = word.kinds.size();
  for (std::size_t start = 1; start < size; ++start) {
    if (twice.compare(start, size, twice, least, size) < 0) least = start;
  }
  for (std::string* text : {&word.kinds, &word.dots})
    std::rotate(text->begin(), text->begin() + static_cast<std::ptrdiff_t>(least), text->end());
}

// Each region can be reflected by itself without changing the game.
void put_in_order(Region& region) {
  const auto is_short = [](const Word& word) { return word.kinds.size() <= 2; };
  Region reflected = std::ranges::all_of(region, is_short) ? Region{} : region;
  for (Word& word : reflected) {
    std::ranges::reverse(word.kinds);
    std::ranges::reverse(word.dots);
  }
  for (Region* form : {&region, &reflected}) {
    std::ranges::for_each(*form, turn_to_least);
    std::stable_sort(form->begin(), form->end());
  }
  if (!reflected.empty() && std::lexicographical_compare(reflected.begin(), reflected.end(),
                                                         region.begin(), region.end()))
    region.swap(reflected);
}

// A dot that is met twice running is as good as one that is met once. With only three lives in a
// region, the third can always reach the new dot, so its boundaries may as well be one.
void simplify(Region& region) {
  for (Word& word : region) {
    for (std::size_t i = 0; i < word.dots.size() && word.dots.size() > 1; ++i) {
      const std::size_t next = (i + 1) % word.dots.size();
      if (word.dots[i] != word.dots[next]) continue;
      word.kinds[i] = '1';
      word.kinds.erase(next, 1);
      word.dots.erase(next, 1);
    }
  }
  Word merged;
  int lives = 0;
  for (const Word& word : region) {
    for (const char kind : word.kinds) {
      lives += kind == in_two_regions ? 1 : kind - '0';
      if (kind == twice_in_one_region || lives > 3) return;
    }
    merged.kinds += word.kinds;
    merged.dots += word.dots;
  }
  region.assign(1, merged);
}

std::vector<Region> regions_of(const Position& position, std::uint32_t usable) {
  std::array<std::uint32_t, most_dots> regions_by_dot = {};
  std::array<int, most_dots> corners_by_dot = {};
  for (const int i : board::Each{usable}) {
    regions_by_dot[dot_of(position.slots[i].end)] |= 1U << position.slots[i].region;
    ++corners_by_dot[dot_of(position.slots[i].end)];
  }
  std::vector<Region> regions(position.plies + 1);
  int boundary = -1;
  for (const int i : board::Each{usable}) {
    const Corner& corner = position.slots[i];
    Region& region = regions[corner.region];
    if (std::exchange(boundary, corner.boundary) != corner.boundary) region.emplace_back();
    const int dot = dot_of(corner.end);
    region.back().kinds += corners_by_dot[dot] == 1 ? static_cast<char>('0' + position.lives[dot])
                           : board::count(regions_by_dot[dot]) == 1 ? twice_in_one_region
                                                                    : in_two_regions;
    region.back().dots += static_cast<char>(dot);
  }
  std::erase_if(regions, [](const Region& region) { return region.empty(); });
  std::ranges::for_each(regions, simplify);
  return regions;
}

}  // namespace

// The key spells the whole position, so two that share it are the same game. Most positions that
// are the same game share it, which is all that a search needs.
std::uint64_t Sprouts::search_key(const Position& position) const {
  std::vector<Region> regions = regions_of(position, usable_corners(position));
  std::ranges::for_each(regions, put_in_order);
  std::ranges::stable_sort(regions, [](const Region& one, const Region& other) {
    return std::lexicographical_compare(one.begin(), one.end(), other.begin(), other.end());
  });
  std::array<char, most_dots> letters = {};
  char next_letter = 'A';
  std::string text;
  for (const Region& region : regions) {
    for (const Word& word : region) {
      for (std::size_t i = 0; i < word.kinds.size(); ++i) {
        char& letter = letters[static_cast<std::size_t>(word.dots[i])];
        const bool is_twice = word.kinds[i] >= twice_in_one_region;
        if (is_twice && letter == 0) letter = next_letter++;
        text += is_twice ? letter : word.kinds[i];
      }
      text += '.';
    }
    text += '}';
  }
  return hash_text(text);
}

// No quick rule tells who is winning, so this only steers the search to positions with few moves.
int Sprouts::score(const Position& position) const {
  std::array<int, most_dots> corners = {};
  std::array<int, most_dots> boundaries = {};
  int last_boundary = -1;
  for (const int i : board::Each{usable_corners(position)}) {
    const Corner& corner = position.slots[i];
    ++corners[corner.region];
    if (std::exchange(last_boundary, corner.boundary) != corner.boundary)
      ++boundaries[corner.region];
  }
  int size = 0;
  for (int region = 0; region <= position.plies; ++region)
    size += corners[region] * corners[region] * (1 + boundaries[region]);
  return size == 0 ? -won_score : size;
}

std::vector<Value> Sprouts::judge_all(const Knowledge& known, std::span<const Move> legal,
                                      Effort effort) const {
  if (is_brussels) {
    const int left = 5 * dots - 2 - known.position.plies;
    return std::vector<Value>(legal.size(), {left % 2 == 1 ? 1.0 : -1.0, left});
  }
  const SearchBudget budget{2'000, SearchBudget::unlimited};
  return AlphaBeta<Sprouts>::values(*this, known.position, legal, budget, effort);
}

}  // namespace ludus::inline engine::sprouts
