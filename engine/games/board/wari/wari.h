#pragma once

// Wari. Lift the beads of one of your cups and sow them anticlockwise, skipping that cup. If the
// last makes two or three on the far side you take them, and those of the far cups before it for as
// long as they hold two or three. A repetition ends the game, each keeping their own side.
//
// A move that leaves the opponent nothing is illegal if there is another; if not, the mover takes
// the rest. Under the Abapa rules an empty opponent must be fed, a move that would take all their
// beads takes none, and the game also ends when the mover is stuck or someone has over half.

#include <array>
#include <bit>

#include "engine/core/rules.h"

namespace ludus::inline engine::wari {

constexpr int most_cups = 6;

struct Layout {
  // Anticlockwise: player 1's, then player 2's.
  std::array<std::uint8_t, 2 * most_cups> cups = {};
  std::array<std::uint8_t, 2> taken = {};
  std::uint8_t side = 0;  // to move, from 0
  std::uint8_t is_over = 0;

  int lead() const { return taken[side] - taken[1 - side]; }
  // Nothing that stood before a capture can come back.
  bool has_same_stores(const Layout& other) const {
    return taken[0] == other.taken[0] && taken[1] == other.taken[1];
  }

  using Words = std::array<std::uint64_t, 2>;
  Words words() const { return std::bit_cast<Words>(*this); }
  bool operator==(const Layout& other) const {
    return words()[0] == other.words()[0] && words()[1] == other.words()[1];
  }
};

struct Position : Layout {
  // Stands for the layouts since the last capture, on which the future also depends.
  std::uint64_t trail = 0;
};

class Wari : public GameTypes<Position, int> {
 public:
  explicit Wari(const Options& options);

  int players() const { return 2; }
  Position start() const;
  bool over(const Layout& layout) const { return layout.is_over != 0; }
  int to_move(const Layout& layout) const { return layout.side + 1; }
  void list_moves(const Layout& layout, std::vector<int>& moves) const;
  Position play(const Position& position, int cup) const {
    return {after(position, cup), position.trail};
  }
  Position look_back(Position position, std::span<const Ply> history) const;
  Outcome outcome(const Layout& layout) const;
  std::string move_text(int cup) const;
  std::vector<Value> judge_all(const Knowledge& known, std::span<const int> legal,
                               Effort effort) const;

  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  Message narrate(const Position& position, int cup) const;
  Scene scene(const View& view) const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  // One bit for each cup that may be lifted.
  unsigned legal_cups(const Layout& layout) const;
  // The sowing and its capture alone.
  Layout sown(Layout layout, int cup) const;
  int captured_by(const Layout& layout, int cup) const {
    return sown(layout, cup).taken[layout.side] - layout.taken[layout.side];
  }
  Layout after(const Layout& layout, int cup) const;
  // Ends the game, with each keeping their own side.
  Layout shared_out(Layout layout) const;
  int beads_on(const Layout& layout, int side) const;

  const int cups;  // on each side
  const int beads_in_all;

 private:
  // Added to a layout's words, it changes all the cups at once.
  struct Sowing {
    Layout::Words change;
    int last_cup;
  };

  bool is_abapa_;
  std::array<std::vector<Sowing>, 2 * most_cups> sowings_;  // by cup, and then by its beads
};

}  // namespace ludus::inline engine::wari
