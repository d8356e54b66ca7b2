#pragma once

// The rules once more, in the form that a search needs: each side's row of cups is one machine
// word, so a move and its capture take a few steps and no loop.

#include "engine/games/board/wari/wari.h"

namespace ludus::inline engine::wari {

// A byte for each cup, the first to be sown lowest.
using Row = std::uint64_t;

constexpr Row one_in_each_cup = 0x0101010101010101;
constexpr int beads_in(Row row) { return static_cast<int>(row * one_in_each_cup >> 56); }

// A layout, as the player to move sees it.
struct Rows {
  Row near;
  Row far;
  int lead;

  int in_play() const { return beads_in(near + far); }
  // The same as the other player sees it.
  Rows turned() const { return {far, near, -lead}; }
  // The end of the game, each keeping their own side.
  Rows shared_out() const { return {0, 0, lead + beads_in(near) - beads_in(far)}; }
};

class RowRules {
 public:
  RowRules(int cups, int beads_in_all, bool is_abapa);

  Rows rows_of(const Layout& layout) const;

  bool makes_two_or_three(const Rows& rows, int cup) const {
    const Sowing& sowing = sowing_of(rows, cup);
    return ((rows.far + sowing.far) & sowing.last & 0xFE * one_in_each_cup) == sowing.two_in_last;
  }

  // The sowing alone.
  Rows spread(const Rows& rows, int cup) const {
    const Sowing& sowing = sowing_of(rows, cup);
    return {rows.near + sowing.near, rows.far + sowing.far, rows.lead};
  }

  // The sowing and its capture, still as its maker sees it.
  Rows sown(Rows rows, int cup) const {
    const Row last = sowing_of(rows, cup).last;
    const Row up_to_last = last == 0 ? 0 : last | (last - 1);
    rows = spread(rows, cup);
    // The top bit of each cup that holds neither two nor three. The last of them stops a capture.
    const Row others =
        ((rows.far & 0xFE * one_in_each_cup) ^ 2 * one_in_each_cup) + 0x7F * one_in_each_cup;
    const Row stops = others & 0x80 * one_in_each_cup & up_to_last;
    const auto spared = std::bit_width(stops << 1 | 1) - 1;
    Row captured = rows.far & up_to_last >> spared << spared;
    if (is_abapa && captured == rows.far) captured = 0;
    return {rows.near, rows.far ^ captured, rows.lead + beads_in(captured)};
  }

  // What the other player faces after a sowing. A finished game has no beads in play.
  Rows handed_over(const Rows& sown) const {
    const bool ends =
        sown.far == 0 ||
        (is_abapa && (sown.lead > sown.in_play() || (sown.near == 0 && !can_feed(sown.far))));
    return (ends ? sown.shared_out() : sown).turned();
  }

  const int cups;
  const bool is_abapa;

 private:
  struct Sowing {
    Row near = 0;  // added to each row
    Row far = 0;
    // All the bits of the far cup where the last bead falls, if it falls on that side.
    Row last = 0;
    Row two_in_last = 1;
  };

  const Sowing& sowing_of(const Rows& rows, int cup) const {
    return sowings_[(rows.near >> 8 * cup & 255) * most_cups + cup];
  }
  bool can_feed(Row row) const;

  std::vector<Sowing> sowings_;  // by beads, and then by cup
};

}  // namespace ludus::inline engine::wari
