#pragma once

#include "engine/games/board/dots_and_boxes/lattice.h"

namespace ludus::inline engine::dots_and_boxes {

// The value of every position that can follow a given one: a byte for each subset of its free
// lines.
class EndingTable {
 public:
  EndingTable(const Lattice& lattice, const Lines& drawn);

  // How many more of the boxes still open the player to move takes than the other, with best play.
  int lead_to_come(const Lines& drawn) const;
  std::size_t bytes() const { return blocks_.size() * sizeof(Block); }

 private:
  // Sixteen subsets that differ only in the first four lines, which a processor takes in one step.
  using Block = std::array<std::int8_t, 16>;

  std::vector<int> free_lines_;
  std::vector<Block> blocks_;
};

}  // namespace ludus::inline engine::dots_and_boxes
