#pragma once

// How a ray crosses the box.

#include <cstdint>
#include <vector>

namespace ludus::inline engine::black_box {

// A bit for each cell, in reading order.
using Atoms = std::uint64_t;

// A ray's fate is the port where it comes out, which is its own if it is sent back, or this.
constexpr int absorbed = 32;

// Ports count from 0 at the top of the left side, and run anticlockwise.
class Rays {
 public:
  // A ray at a port or in a cell, and facing one way. The first of these are the ports.
  struct State {
    int x = 0;
    int y = 0;
    Atoms ahead = 0;
    Atoms ahead_left = 0;
    Atoms ahead_right = 0;
    // The next state, or below zero the complement of the port that the ray leaves by.
    int straight_on = 0;
    int turned_left = 0;
    int turned_right = 0;
  };

  explicit Rays(int its_side);

  int ports() const { return 4 * side; }
  const State& state(int index) const { return states_[index]; }

  // The next state, or below zero the complement of the fate.
  int advance(int index, int port, Atoms atoms) const {
    const State& now = states_[index];
    if ((atoms & now.ahead) != 0) return ~absorbed;
    const bool left = (atoms & now.ahead_left) != 0;
    const bool right = (atoms & now.ahead_right) != 0;
    if (!left && !right) return now.straight_on;
    // A ray that is sent back retraces its path.
    if ((left && right) || index < ports()) return ~port;
    return left ? now.turned_right : now.turned_left;
  }

  int fate(Atoms atoms, int port) const {
    int index = port;
    while (index >= 0) index = advance(index, port, atoms);
    return ~index;
  }

  // No ray can tell the two apart.
  bool answer_alike(Atoms one, Atoms other) const;

  const int side;

 private:
  std::vector<State> states_;
};

}  // namespace ludus::inline engine::black_box
