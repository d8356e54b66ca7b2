#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "engine/core/hash.h"

namespace ludus::inline engine {

// SplitMix64. The standard distributions differ between libraries; these draws do not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mix(seed)) {}

  std::uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15); }

  // Uniform from 0 to bound - 1.
  std::uint64_t below(std::uint64_t bound) {
    std::uint64_t draw = next();
    // The first test nearly always spares the division.
    while (draw < bound && draw < -bound % bound) draw = next();
    return draw % bound;
  }

  // Both ends are included.
  int between(int low, int high) {
    return static_cast<int>(low + static_cast<std::int64_t>(below(1ULL + high - low)));
  }

  double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }
  bool chance(double probability) { return unit() < probability; }

  template <class T>
  const T& pick(const std::vector<T>& items) {
    return items[below(items.size())];
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace ludus::inline engine
