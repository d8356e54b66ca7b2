#pragma once

// A position as players see it: safe lines, boxes on offer, and chains.

#include "engine/games/board/dots_and_boxes/lattice.h"
#include "engine/solve/position_table.h"

namespace ludus::inline engine::dots_and_boxes {

class Chains {
 public:
  struct Haul {
    int boxes = 0;
    // The boxes to leave so that the other player must move next: 2, or 4 of a loop. Zero if it
    // cannot be done.
    int price_of_control = 0;

    // For the taker, given the lead to come for whoever moves after the boxes have gone.
    int lead(int next) const;
  };

  Chains(const Lattice& lattice, const Lines& drawn);

  const Lines& drawn() const { return drawn_; }
  Chains after(int line) const;
  bool completes_box(int line) const { return most_sides(line) == 3; }
  // It gives no box a third side.
  bool is_safe(int line) const { return !drawn_.has(line) && most_sides(line) < 2; }
  int safe_count() const;

  // Takes every box on offer.
  Haul take_all();
  // The boxes that the other player could take after this line.
  int boxes_given_by(int line) const { return after(line).take_all().boxes; }
  // A line that gives least away, or -1 on a full board.
  int cheapest_line() const;
  // Rows of three or more boxes that have two sides each, not counting loops.
  int long_chains() const;

 private:
  void draw(int line);
  int sides_of(int box) const { return box == outside ? 0 : sides_[box]; }
  int most_sides(int line) const;
  int free_side(int box, int other_than = -1) const;

  const Lattice* lattice_;
  Lines drawn_;
  std::array<std::uint8_t, most_boxes + 1> sides_ = {};
};

// Estimates the lead to come by trying every order of the safe lines, and then opening the chains
// from the shortest up. It overlooks sacrifices made while safe lines remain.
class ChainEstimate {
 public:
  explicit ChainEstimate(bool looks_to_the_end) : looks_to_the_end_(looks_to_the_end) {}
  int lead_to_come(const Lattice& lattice, Chains chains);

 private:
  int with_nothing_on_offer(const Lattice& lattice, const Chains& chains);

  bool looks_to_the_end_;
  PositionTable<int> table_;
};

}  // namespace ludus::inline engine::dots_and_boxes
