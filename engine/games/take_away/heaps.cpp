#include "engine/games/take_away/heaps.h"

#include <algorithm>
#include <numeric>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"

namespace ludus::inline engine {
namespace {

bool only_ones(const Heaps& heaps) {
  return std::ranges::all_of(heaps, [](int size) { return size <= 1; });
}

// Bouton's rule. The misère game differs only when no heap has more than one.
bool is_safe(const Heaps& heaps, bool misere) {
  return nim_sum(heaps) == (misere && only_ones(heaps) ? 1 : 0);
}

// The loser takes one from the heap with the lowest binary digit, and the only winning reply is to
// take one too. The misère winner saves a ply, by taking two from 2-1.
int plies_from_safe(const Heaps& heaps, bool misere) {
  return total_of(heaps) - (misere && !only_ones(heaps) ? 1 : 0);
}

int plies_from_unsafe(const Heaps& heaps, bool misere) {
  const int sum = nim_sum(heaps);
  int quickest = total_of(heaps);
  for (int heap = 0; heap < most_heaps; ++heap) {
    const int balancing = heaps[heap] ^ sum;
    for (const int left : {balancing, balancing ^ 1}) {
      if (left >= heaps[heap]) continue;
      const Heaps after = after_taking(heaps, {heap, heaps[heap] - left});
      if (is_safe(after, misere)) quickest = std::min(quickest, 1 + plies_from_safe(after, misere));
    }
  }
  return quickest;
}

}  // namespace

Heaps heaps_of(const std::vector<int>& sizes) {
  Heaps heaps = {};
  std::ranges::copy(sizes, heaps.begin());
  return heaps;
}

int total_of(const Heaps& heaps) { return std::accumulate(heaps.begin(), heaps.end(), 0); }

int nim_sum(const Heaps& heaps) {
  int sum = 0;
  for (const int size : heaps) sum ^= size;
  return sum;
}

std::vector<int> sizes_left(const Heaps& heaps) {
  std::vector<int> sizes(heaps.begin(), heaps.end());
  std::erase(sizes, 0);
  std::ranges::sort(sizes);
  return sizes;
}

bool pair_off(const std::vector<int>& sizes) {
  for (std::size_t i = 0; i < sizes.size(); i += 2) {
    if (i + 1 == sizes.size() || sizes[i] != sizes[i + 1]) return false;
  }
  return true;
}

Value value_of_leaving(const Heaps& heaps, bool misere) {
  if (is_safe(heaps, misere)) return {1, 1 + plies_from_safe(heaps, misere)};
  return {-1, 1 + plies_from_unsafe(heaps, misere)};
}

std::string heap_name(int heap) { return {static_cast<char>('A' + heap)}; }

std::string take_text(Take take) {
  return (take.heap == Take::both ? "ab" : lower_ascii(heap_name(take.heap))) +
         std::to_string(take.count);
}

std::optional<Take> parse_take(std::string_view text) {
  if (text.empty() || text[0] < 'a' || text[0] >= 'a' + most_heaps) return std::nullopt;
  const bool from_both = text.starts_with("ab");
  const auto count = parse_int(text.substr(from_both ? 2 : 1));
  if (!count) return std::nullopt;
  return Take{from_both ? Take::both : text[0] - 'a', *count};
}

void check_heaps(Options& options) {
  if (total_of(heaps_of(options.integers("heaps"))) == 0) {
    fail(msg("heaps={heaps} leaves nothing to take. Give at least one heap of 1 or more.",
             options.text("heaps")));
  }
}

}  // namespace ludus::inline engine
