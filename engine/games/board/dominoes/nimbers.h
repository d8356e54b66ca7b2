#pragma once

#include <optional>
#include <span>

#include "engine/games/board/polyomino.h"
#include "engine/solve/position_table.h"

namespace ludus::inline engine::dominoes {

// Solves a position part by part. Both players have the same moves, so each separate patch of free
// cells plays as a heap in Nim, and only the largest has to be searched beside the others' sum.
class Nimbers {
 public:
  Nimbers(std::span<const board::Stencil> stencils, std::int64_t nodes)
      : stencils_(stencils), nodes_left_(nodes) {}

  // None once the budget is spent.
  std::optional<bool> mover_loses(board::Cells free);

 private:
  // What is known of a patch: its nimber, or one bit for each that it is not.
  struct Finding {
    std::uint32_t ruled_out = 0;
    int nimber = -1;
  };

  bool has_nimber(board::Cells free, int nimber);
  bool patch_has_nimber(board::Cells patch, int nimber);
  int nimber_of(board::Cells patch);
  int difficulty(board::Cells free) const;

  std::span<const board::Stencil> stencils_;
  std::int64_t nodes_left_;
  PositionTable<Finding> table_;
};

}  // namespace ludus::inline engine::dominoes
