#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace ludus::inline engine::board {

template <class Ply, class Position>
bool is_third_time(const Position& position, std::span<const Ply> history) {
  return std::ranges::count(history, position, &Ply::before) >= 2;
}

// The positions that have stood twice, so that to make one again is a draw.
template <class Ply, class Position>
std::vector<Position> seen_twice(const Position& now, std::span<const Ply> history) {
  std::vector<Position> repeated;
  for (std::size_t i = 0; i < history.size(); ++i) {
    const Position& earlier = history[i].before;
    if (earlier == now || std::ranges::count(history.subspan(i + 1), earlier, &Ply::before) > 0)
      repeated.push_back(earlier);
  }
  return repeated;
}

}  // namespace ludus::inline engine::board
