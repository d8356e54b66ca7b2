#pragma once

// A Sprouts position with its geometry left out: which dots can be reached in which region, and in
// what order they stand round each boundary.

#include <array>
#include <cstdint>
#include <span>

namespace ludus::inline engine::sprouts {

// One letter each, short of the x that moves use.
constexpr int most_dots = 23;

// Where a line can end: 8 × the dot, plus a number if the dot has several such places. A dot with
// two lines has side 1 on the left of the later line and side 2 on its right. A cross has arms.
using End = std::uint8_t;

constexpr End end_of(int dot, int number = 0) { return static_cast<End>(8 * dot + number); }
constexpr int dot_of(End end) { return end / 8; }
constexpr int number_of(End end) { return end % 8; }

struct Corner {
  End end = 0;
  std::uint8_t boundary = 0;
  std::uint8_t region = 0;
};

struct Position {
  // A boundary's corners stand together, in the order of a walk with its region on the left.
  std::array<Corner, 26> slots = {};
  std::uint8_t corner_count = 0;
  std::uint8_t plies = 0;
  std::uint8_t dot_count = 0;
  // The lines that each dot can still take.
  std::array<std::uint8_t, most_dots> lives = {};

  std::span<const Corner> corners() const { return {slots.data(), corner_count}; }
  int index_of(End end) const;
  // The corners of the boundary that this one is on.
  std::span<const Corner> boundary_at(int index) const;
  // One bit for each other boundary of this corner's region, by its first dot in the alphabet.
  std::uint32_t others_beside(int index) const;
};

struct Move {
  End from = 0;
  End to = 0;  // never the lower
  // Where the line splits a region: the other boundaries that it leaves on its right.
  std::uint32_t on_right = 0;

  std::uint64_t key() const { return std::uint64_t{on_right} << 16 | from << 8 | to; }
  bool operator==(const Move&) const = default;
};

int first_dot_of(std::span<const Corner> boundary);

}  // namespace ludus::inline engine::sprouts
