#include "engine/games/board/morris/three_a_side.h"

namespace ludus::inline engine::morris {

using board::Each;

namespace {

std::vector<Points> trios_of(int points) {
  std::vector<Points> trios;
  for (int high = 0; high < points; ++high) {
    for (int middle = 0; middle < high; ++middle) {
      for (int low = 0; low < middle; ++low) trios.push_back(1U << high | 1U << middle | 1U << low);
    }
  }
  return trios;
}

}  // namespace

std::uint32_t ThreeASide::rank_of(Points trio) const {
  const int low = board::lowest(trio);
  const int middle = board::lowest(trio & (trio - 1));
  const int high = static_cast<int>(std::bit_width(trio)) - 1;
  return high * (high - 1) * (high - 2) / 6 + middle * (middle - 1) / 2 + low;
}

ThreeASide::ThreeASide(const Plan& plan, bool flying)
    : trios_(trios_of(plan.point_count())), analysis_(trios_.size() * trios_.size()) {
  const auto count = static_cast<std::uint32_t>(trios_.size());
  std::vector<std::vector<std::uint32_t>> steps(count);  // the ranks of the trios one step away
  std::vector<Points> closing(count);  // the points at which a trio can make a mill
  std::vector<std::array<Points, 3>> reach(count);
  for (std::uint32_t rank = 0; rank < count; ++rank) {
    int man = 0;
    for (const int from : Each{trios_[rank]}) {
      reach[rank][man] = (flying ? plan.all : plan.neighbours[from]) & ~trios_[rank];
      for (const int to : Each{reach[rank][man++]}) {
        const Points moved = trios_[rank] ^ 1U << from ^ 1U << to;
        steps[rank].push_back(rank_of(moved));
        if (plan.is_in_mill(moved, to)) closing[rank] |= 1U << to;
      }
    }
  }

  const auto for_each_position = [&](const auto& visit) {
    for (std::uint32_t movers = 0; movers < count; ++movers) {
      for (std::uint32_t waiting = 0; waiting < count; ++waiting) {
        if ((trios_[waiting] & trios_[movers]) == 0)
          visit(waiting * count + movers, movers, trios_[waiting]);
      }
    }
  };
  for_each_position([&](std::uint32_t number, std::uint32_t movers, Points blocked) {
    int moves = 0;
    for (const Points points : reach[movers]) moves += board::count(points & ~blocked);
    analysis_.set_move_count(number, moves);
    if (moves == 0) analysis_.set_end(number, 0);
  });
  for_each_position([&](std::uint32_t number, std::uint32_t movers, Points blocked) {
    if ((closing[movers] & ~blocked) != 0) analysis_.set_end(number, 1);
  });
  // Any step can be taken back, so a position's parents are the waiting side's steps. One
  // with two men on a point has no move count, so it is passed over.
  analysis_.work_back([&](std::uint32_t number, const auto& visit) {
    const std::uint32_t first = number % count * count;
    for (const std::uint32_t rank : steps[number / count]) visit(first + rank);
  });
}

}  // namespace ludus::inline engine::morris
