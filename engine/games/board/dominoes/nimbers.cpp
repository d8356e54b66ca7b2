#include "engine/games/board/dominoes/nimbers.h"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/hash.h"

namespace ludus::inline engine::dominoes {

using namespace board;

namespace {

// The cells that are joined by their sides to the first.
Cells first_patch(Cells cells) {
  for (Cells patch = cells & -cells;;) {
    const Cells grown = (patch | cells_beside(patch)) & cells;
    if (grown == patch) return patch;
    patch = grown;
  }
}

}  // namespace

// Small patches with few moves are the quickest to settle.
int Nimbers::difficulty(Cells free) const {
  int total = 0;
  while (free != 0) {
    const Cells patch = first_patch(free);
    const int moves = count_places(stencils_, patch);
    total += moves * moves;
    free ^= patch;
  }
  return total;
}

int Nimbers::nimber_of(Cells patch) {
  int nimber = 0;
  while (nodes_left_ >= 0 && !patch_has_nimber(patch, nimber)) ++nimber;
  return nimber;
}

bool Nimbers::has_nimber(Cells free, int nimber) {
  Cells largest = 0;
  for (Cells left = cells_in_reach(stencils_, free); left != 0;) {
    Cells patch = first_patch(left);
    left ^= patch;
    if (count(patch) > count(largest)) std::swap(patch, largest);
    if (patch != 0) nimber ^= nimber_of(patch);
  }
  return largest == 0 ? nimber == 0 : patch_has_nimber(largest, nimber);
}

// It has if the mover loses when a heap of that size stands beside it.
bool Nimbers::patch_has_nimber(Cells patch, int nimber) {
  if (2 * nimber > count(patch)) return false;
  const std::uint64_t key = mix(canonical_shape(patch));
  const auto known = [&] { return table_.find(key) == nullptr ? Finding{} : *table_.find(key); };
  if (const Finding found = known(); found.nimber >= 0 || has(found.ruled_out, nimber))
    return found.nimber == nimber;

  std::array<std::pair<int, Cells>, 128> children;
  std::size_t size = 0;
  for_each_place(stencils_, patch, [&](Cells place) {
    const Cells after = patch ^ place;
    children[size++] = {difficulty(after), after};
  });
  nodes_left_ -= static_cast<std::int64_t>(size);
  std::ranges::sort(std::span(children).first(size));
  bool holds = true;
  for (std::size_t i = 0; i < size && holds && nodes_left_ >= 0; ++i)
    holds = !has_nimber(children[i].second, nimber);
  for (int less = 0; less < nimber && holds && nodes_left_ >= 0; ++less)
    holds = !patch_has_nimber(patch, less);
  if (nodes_left_ < 0) return false;
  table_.store(key, holds ? Finding{0, nimber} : Finding{known().ruled_out | 1U << nimber});
  return holds;
}

std::optional<bool> Nimbers::mover_loses(Cells free) {
  const bool loses = nodes_left_ >= 0 && has_nimber(free, 0);
  return nodes_left_ < 0 ? std::nullopt : std::optional(loses);
}

}  // namespace ludus::inline engine::dominoes
