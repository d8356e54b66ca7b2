#include "engine/games/board/sprouts/position.h"

#include <algorithm>

namespace ludus::inline engine::sprouts {

int Position::index_of(End end) const {
  return static_cast<int>(std::ranges::find(corners(), end, &Corner::end) - corners().begin());
}

std::span<const Corner> Position::boundary_at(int index) const {
  int first = index;
  int last = index + 1;
  while (first > 0 && slots[first - 1].boundary == slots[index].boundary) --first;
  while (last < corner_count && slots[last].boundary == slots[index].boundary) ++last;
  return corners().subspan(first, last - first);
}

std::uint32_t Position::others_beside(int index) const {
  std::uint32_t others = 0;
  for (int i = 0; i < corner_count;) {
    const std::span<const Corner> boundary = boundary_at(i);
    if (slots[i].region == slots[index].region && slots[i].boundary != slots[index].boundary)
      others |= 1U << first_dot_of(boundary);
    i += static_cast<int>(boundary.size());
  }
  return others;
}

int first_dot_of(std::span<const Corner> boundary) {
  return dot_of(std::ranges::min(boundary, {}, &Corner::end).end);
}

}  // namespace ludus::inline engine::sprouts
