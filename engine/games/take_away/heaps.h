#pragma once

// Heaps and takes, as in Nim, Muller Nim and Piles.

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/options.h"
#include "engine/core/value.h"
#include "engine/games/last_move.h"

namespace ludus::inline engine {

constexpr int most_heaps = 12;
constexpr int largest_heap = 9999;

// Heaps that a game does not use are empty.
using Heaps = std::array<std::uint16_t, most_heaps>;

struct HeapPosition {
  Heaps heaps = {};
  std::uint16_t player = 1;
};

struct Take {
  static constexpr int both = -1;  // the same number from each of the first two heaps

  int heap = 0;
  int count = 0;

  bool touches(int other) const { return heap == both ? other < 2 : other == heap; }
  bool operator==(const Take&) const = default;
};

Heaps heaps_of(const std::vector<int>& sizes);
int total_of(const Heaps& heaps);
int nim_sum(const Heaps& heaps);
// Smallest first, without the empty ones.
std::vector<int> sizes_left(const Heaps& heaps);
// Whether sizes that are in order fall into equal pairs.
bool pair_off(const std::vector<int>& sizes);

// The most that a take from this heap, or from both, could be.
inline int most_to_take(const Heaps& heaps, int heap) {
  return heap == Take::both ? std::min(heaps[0], heaps[1]) : heaps[heap];
}

inline void list_takes(const Heaps& heaps, int heap, std::vector<Take>& takes) {
  const int most = most_to_take(heaps, heap);
  for (int count = 1; count <= most; ++count) takes.push_back({heap, count});
}

inline Heaps after_taking(Heaps heaps, Take take) {
  if (take.heap == Take::both) heaps[1] -= take.count;
  heaps[std::max(0, take.heap)] -= take.count;
  return heaps;
}

inline HeapPosition after_taking(const HeapPosition& position, Take take) {
  return {after_taking(position.heaps, take),
          static_cast<std::uint16_t>(other_player(position.player))};
}

// What it is worth to leave these heaps in Nim, with the exact distance to the end.
Value value_of_leaving(const Heaps& heaps, bool misere);

// "B"
std::string heap_name(int heap);
// "b3", or "ab3" for both.
std::string take_text(Take take);
std::optional<Take> parse_take(std::string_view text);

// Refuses a `heaps` option with nothing in it.
void check_heaps(Options& options);

}  // namespace ludus::inline engine
