#pragma once

// The ways to lay a fleet on a grid, and how many of them fit the shots so far.

#include <bitset>

#include "engine/games/search/mystery.h"
#include "engine/games/search/point_grid.h"
#include "engine/solve/value_store.h"

namespace ludus::inline engine::fleet {

using namespace search;

constexpr int most_side = 10;
constexpr int most_pieces = 8;
using Points = std::bitset<most_side * most_side>;

// A shot's answer: a miss, the place of a letter in this list counted from 1, or a plain hit.
constexpr std::string_view letters = "FLET";
constexpr int miss = 0;
constexpr int plain_hit = 5;

struct Placement {
  Spot corner;              // bottom left
  bool is_upright = false;  // of a ship
  std::vector<int> points;
  Points covers;
  Points blocks;  // where no other piece may lie
};

struct Piece {
  int hit = plain_hit;
  int size = 0;
  std::vector<Placement> placements;

  bool is_like(const Piece& other) const { return hit == other.hit && size == other.size; }
};

// A letter's points from its bottom left corner.
std::vector<Spot> shape_of(char letter);

// A placement for each of the first pieces, as its index.
using Layout = std::vector<int>;

struct Census {
  // Alike pieces count as different here, which multiplies every figure equally.
  double layouts = 0;
  std::vector<std::array<double, plain_hit + 1>> answers;  // by point
  // By point: the layouts in which it is part of a piece that has been hit.
  std::vector<double> continuing;
  Certainty certainty = Certainty::exact;

  std::size_t bytes() const { return bytes_in(answers) + bytes_in(continuing); }
};

StoredWords to_words(const Census& census);
void from_words(std::span<const std::uint64_t> words, Census& census);

class Sea {
 public:
  // `pieces_text` is letters, or the lengths of plain ships. Throws an Error if it is neither.
  Sea(int its_side, const std::string& pieces_text, bool may_touch);

  int point_at(Spot spot) const { return spot.y * side + spot.x; }
  Spot spot_of(Code point) const {
    return {static_cast<int>(point) % side, static_cast<int>(point) / side};
  }
  bool has_letters() const { return pieces.front().hit != plain_hit; }
  int points_to_hit() const;

  const Placement& placed(const Layout& layout, std::size_t piece) const {
    return pieces[piece].placements[layout[piece]];
  }
  std::optional<int> find_placement(std::size_t piece, Spot corner, bool is_upright) const;
  // Whether the pieces so far keep clear of each other.
  bool allows(const Layout& layout) const;
  // Drops every piece at random. None if they clash, so each layout is as likely as another.
  std::optional<Layout> scatter(Random& random) const;

  // Alike pieces are put in order, so that a layout has one code.
  Code code_of(Layout layout) const;
  Layout layout_of(Code code) const;
  std::string layout_text(const Layout& layout) const;
  // It may give only the first pieces.
  std::optional<Layout> parse_layout(std::string_view text) const;

  // Exact if that takes no more than `budget` tests of a placement, and otherwise sampled.
  Census census(const Clues& shots, std::int64_t budget = 500'000) const;

  const int side;
  std::vector<Piece> pieces;
};

}  // namespace ludus::inline engine::fleet
