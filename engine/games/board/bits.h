#pragma once

// Sets of cells, one bit each.

#include <bit>
#include <cstdint>

namespace ludus::inline engine::board {

// Unless it may assume a newer processor, the compiler makes std::popcount a slower library call.
constexpr int count(std::uint64_t bits) {
  bits -= (bits >> 1) & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
  return static_cast<int>((((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >> 56);
}

constexpr std::uint64_t bit(int index) { return std::uint64_t{1} << index; }
constexpr bool has(std::uint64_t bits, int index) { return (bits >> index & 1) != 0; }
constexpr int lowest(std::uint64_t bits) { return std::countr_zero(bits); }

// for (const int cell : Each{cells})
struct Each {
  std::uint64_t bits;

  constexpr Each begin() const { return *this; }
  constexpr Each end() const { return {0}; }
  constexpr int operator*() const { return lowest(bits); }
  constexpr void operator++() { bits &= bits - 1; }
  constexpr bool operator==(const Each&) const = default;
};

}  // namespace ludus::inline engine::board
