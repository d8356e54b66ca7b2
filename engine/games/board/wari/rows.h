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
  Row near = 0;
  Row far = 0;
  int lead = 0;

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

  // The sowing and its capture, still as its maker sees it. An empty cup changes nothing.
  Rows sown(Rows rows, int cup) const {
    const Sowing& sowing = sowings_[(rows.near >> 8 * cup & 255) * most_cups + cup];
    rows.near += sowing.near;
    rows.far += sowing.far;
    // The top bit of each cup that holds neither two nor three. The last of them stops a capture.
    const Row others =
        ((rows.far & 0xFE * one_in_each_cup) ^ 2 * one_in_each_cup) + 0x7F * one_in_each_cup;
    const Row stops = others & 0x80 * one_in_each_cup & sowing.up_to_last;
    const auto spared = std::bit_width(stops << 1 | 1) - 1;
    Row captured = rows.far & sowing.up_to_last >> spared << spared;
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
    Row up_to_last =
        0;  // all the bits of the far cups as far as the last bead's, if it falls there
  };

  bool can_feed(Row row) const;

  std::vector<Sowing> sowings_;  // by beads, and then by cup
};

}  // namespace ludus::inline engine::wari
