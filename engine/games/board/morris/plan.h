#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/games/board/bits.h"

namespace ludus::inline engine::morris {

// One bit for each point, in reading order.
using Points = std::uint32_t;

constexpr std::int8_t nowhere = -1;

// No point at all for `nowhere`.
constexpr Points at(int point) { return (1U << (point + 1)) >> 1; }

struct Move {
  std::int8_t from = nowhere;
  std::int8_t to = 0;
  std::int16_t removed = nowhere;  // wide enough to make a move one machine word
  bool operator==(const Move&) const = default;
};

// One bit for each of Plan::slides. There are 80 with diagonals.
using Slides = std::array<std::uint64_t, 2>;

// The slides that belong to any of some points. It looks up eight points at a time, because a loop
// over the men would mostly be mispredicted branches.
class SlidesByPoints {
 public:
  void add(int point, std::size_t slide);
  std::uint64_t word(std::size_t index, Points points) const {
    return by_byte_[0][points & 255][index] | by_byte_[1][points >> 8 & 255][index] |
           by_byte_[2][points >> 16][index];
  }

 private:
  std::array<std::array<Slides, 256>, 3> by_byte_ = {};
};

// The points and lines of a board.
struct Plan {
  struct Place {
    int column;
    int row;
    bool operator==(const Place&) const = default;
  };

  Plan(int men, bool has_diagonals);

  int point_count() const { return static_cast<int>(places.size()); }
  std::string name_of(int point) const;

  bool is_in_mill(Points men, int point) const {
    const auto& [first, second, third, fourth] = mills_through[point];
    return ((first & ~men) == 0) | ((second & ~men) == 0) | ((third & ~men) == 0) |
           ((fourth & ~men) == 0);
  }
  // The men that a mill may remove.
  Points removable(Points men) const {
    Points in_mills = 0;
    for (const Points mill : mills_and_blanks) in_mills |= (mill & ~men) == 0 ? mill : 0;
    return men == in_mills ? men : men & ~in_mills;
  }
  // The points that would give these men a third in a line.
  Points third_points(Points men) const {
    Points thirds = 0;
    for (const Points mill : mills_and_blanks) {
      const Points lacking = mill & ~men;
      thirds |= (lacking & (lacking - 1)) == 0 ? lacking : 0;
    }
    return thirds;
  }
  Slides slides_between(Points from, Points to) const {
    return {leaving_.word(0, from) & arriving_.word(0, to),
            leaving_.word(1, from) & arriving_.word(1, to)};
  }

  int width;  // in columns
  std::vector<Place> places;
  Points all = 0;
  std::vector<Points> neighbours;
  std::vector<Points> mills;
  // A fixed length lets the compiler test several at once.
  std::array<Points, 20> mills_and_blanks = {};
  // Filled up with sets that nobody can hold, so that a test needs no branch.
  std::vector<std::array<Points, 4>> mills_through;
  std::vector<Move> slides;  // by where they start, and then where they end

 private:
  SlidesByPoints leaving_;
  SlidesByPoints arriving_;
};

}  // namespace ludus::inline engine::morris
