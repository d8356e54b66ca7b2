#include "engine/games/board/dots_and_boxes/ending_table.h"

#include <algorithm>

namespace ludus::inline engine::dots_and_boxes {
namespace {

// What else must be drawn for a line to complete one box, by the parts of a subset's number.
struct Need {
  std::uint32_t of_block = 0;
  std::array<std::int8_t, 16> is_met_in_lane = {};
};

Need need_of(const Lattice& lattice, const std::vector<int>& free_lines, int line, int box) {
  Need need;
  if (box == outside) return need;
  std::uint32_t others = 0;
  for (std::size_t i = 0; i < free_lines.size(); ++i) {
    if (free_lines[i] != line && std::ranges::count(lattice.sides[box], free_lines[i]) > 0)
      others |= 1U << i;
  }
  need.of_block = others >> 4;
  for (unsigned lane = 0; lane < 16; ++lane)
    need.is_met_in_lane[lane] = (others & lane) == 0 ? 1 : 0;
  return need;
}

// Whoever completes a box moves again.
std::int8_t lead_after(std::int8_t gain, std::int8_t next) {
  return static_cast<std::int8_t>(gain > 0 ? gain + next : -next);
}

}  // namespace

// A subset's bits are the lines still free, so each depends only on lower numbers.
EndingTable::EndingTable(const Lattice& lattice, const Lines& drawn) {
  for (int line = 0; line < lattice.line_count(); ++line) {
    if (!drawn.has(line)) free_lines_.push_back(line);
  }
  // For each line, the boxes that it gains in each lane, by which of its two needs the block meets.
  struct Gains {
    std::array<std::uint32_t, 2> of_block = {};
    std::array<Block, 4> by_needs_met = {};

    const Block& in(std::uint32_t block) const {
      return by_needs_met[((block & of_block[0]) == 0 ? 1 : 0) +
                          ((block & of_block[1]) == 0 ? 2 : 0)];
    }
  };
  std::vector<Gains> gains(std::max<std::size_t>(4, free_lines_.size()));
  for (std::size_t i = 0; i < free_lines_.size(); ++i) {
    for (const int side : {0, 1}) {
      const int line = free_lines_[i];
      const Need need = need_of(lattice, free_lines_, line, lattice.lines[line].boxes[side]);
      gains[i].of_block[side] = need.of_block;
      for (const int met : {1 + side, 3}) {
        for (int lane = 0; lane < 16; ++lane)
          gains[i].by_needs_met[met][lane] += need.is_met_in_lane[lane];
      }
    }
  }

  blocks_.resize(std::size_t{1} << (gains.size() - 4));
  for (std::uint32_t block = 0; block < blocks_.size(); ++block) {
    Block best;
    best.fill(-most_boxes);
    if (block == 0) best[0] = 0;
    for (const int line : board::Each{block}) {
      const Block gain = gains[4 + line].in(block);
      const Block next = blocks_[block ^ 1U << line];
      for (int lane = 0; lane < 16; ++lane)
        best[lane] = std::max(best[lane], lead_after(gain[lane], next[lane]));
    }
    const std::array low = {gains[0].in(block), gains[1].in(block), gains[2].in(block),
                            gains[3].in(block)};
#pragma GCC unroll 16
    for (int lane = 1; lane < 16; ++lane) {
#pragma GCC unroll 4
      for (int line = 0; line < 4; ++line) {
        if (board::has(lane, line))
          best[lane] = std::max(best[lane], lead_after(low[line][lane], best[lane ^ 1 << line]));
      }
    }
    blocks_[block] = best;
  }
}

int EndingTable::lead_to_come(const Lines& drawn) const {
  std::uint32_t subset = 0;
  for (std::size_t i = 0; i < free_lines_.size(); ++i)
    subset |= drawn.has(free_lines_[i]) ? 0 : 1U << i;
  return blocks_[subset >> 4][subset & 15];
}

}  // namespace ludus::inline engine::dots_and_boxes
