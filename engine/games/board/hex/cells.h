#pragma once

// Sets of Hex cells, one bit each: stride × row + column, whatever the size of the board. The rest
// of the game is written for either kind of set, since the small one is several times as quick.

#include <algorithm>
#include <array>
#include <cstdint>
#include <type_traits>

#include "engine/core/hash.h"
#include "engine/games/board/bits.h"

namespace ludus::inline engine::hex {

__extension__ using SmallCells = unsigned __int128;

// It acts as an unsigned number does, but shifts only by 1 to 63. Unlike std::bitset it shows its
// words, and an array of them costs nothing to declare.
struct LargeCells {
  std::array<std::uint64_t, 6> words;

  LargeCells() = default;
  constexpr LargeCells(std::uint64_t lowest_word) : words{lowest_word} {}

  template <class Word>
  static constexpr LargeCells made_of(Word word) {
    LargeCells made;
#pragma GCC unroll 6
    for (int i = 0; i < 6; ++i) made.words[i] = word(i);
    return made;
  }

  friend constexpr bool operator==(const LargeCells& one, const LargeCells& other) {
    std::uint64_t differing = 0;
    for (const std::uint64_t word : (one ^ other).words) differing |= word;
    return differing == 0;
  }
  friend constexpr LargeCells operator&(const LargeCells& one, const LargeCells& other) {
    return made_of([&](int i) { return one.words[i] & other.words[i]; });
  }
  friend constexpr LargeCells operator|(const LargeCells& one, const LargeCells& other) {
    return made_of([&](int i) { return one.words[i] | other.words[i]; });
  }
  friend constexpr LargeCells operator^(const LargeCells& one, const LargeCells& other) {
    return made_of([&](int i) { return one.words[i] ^ other.words[i]; });
  }
  constexpr LargeCells operator~() const {
    return made_of([&](int i) { return ~words[i]; });
  }
  constexpr LargeCells operator<<(int by) const {
    return made_of([&](int i) { return words[i] << by | (i > 0 ? words[i - 1] >> (64 - by) : 0); });
  }
  constexpr LargeCells operator>>(int by) const {
    return made_of([&](int i) { return words[i] >> by | (i < 5 ? words[i + 1] << (64 - by) : 0); });
  }
  constexpr void operator&=(const LargeCells& other) { *this = *this & other; }
  constexpr void operator|=(const LargeCells& other) { *this = *this | other; }
  constexpr void operator^=(const LargeCells& other) { *this = *this ^ other; }
};

// The largest board that the sets can hold.
template <class Cells>
constexpr int stride = std::is_same_v<Cells, SmallCells> ? 11 : 19;

constexpr std::array<std::uint64_t, 2> words_of(SmallCells cells) {
  return {static_cast<std::uint64_t>(cells), static_cast<std::uint64_t>(cells >> 64)};
}
constexpr std::array<std::uint64_t, 6> words_of(const LargeCells& cells) { return cells.words; }

constexpr SmallCells without_lowest(SmallCells cells) { return cells & (cells - 1); }
constexpr LargeCells without_lowest(LargeCells cells) {
  const auto word = std::ranges::find_if(cells.words, [](std::uint64_t bits) { return bits != 0; });
  if (word != cells.words.end()) *word &= *word - 1;
  return cells;
}

template <class Cells>
constexpr Cells bit(int cell) {
  if constexpr (std::is_same_v<Cells, SmallCells>) {
    return Cells{1} << cell;
  } else {
    return Cells::made_of([=](int i) { return i == cell / 64 ? board::bit(cell % 64) : 0; });
  }
}

constexpr bool has(SmallCells cells, int cell) { return (cells & bit<SmallCells>(cell)) != 0; }
constexpr bool has(const LargeCells& cells, int cell) {
  return board::has(cells.words[cell / 64], cell % 64);
}

template <class Cells>
constexpr int count(Cells cells) {
  int total = 0;
  for (const std::uint64_t word : words_of(cells)) total += board::count(word);
  return total;
}

// It seeds the tree search, so a change here would change grades.
template <class Cells>
constexpr std::uint64_t hash_of(Cells one, Cells other) {
  const auto mixed = [](const auto& words) {
    std::uint64_t hash = words[0];
    for (std::size_t i = 1; i < words.size(); ++i) hash = mix(hash, words[i]);
    return hash;
  };
  return mix(mixed(words_of(one)), mixed(words_of(other)));
}

template <class Cells, class Visit>
void for_each_cell(Cells cells, Visit visit) {
  const auto words = words_of(cells);
  for (int i = 0; i < std::ssize(words); ++i) {
    for (const int cell : board::Each{words[i]}) visit(64 * i + cell);
  }
}

}  // namespace ludus::inline engine::hex
