#pragma once

#include <bit>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocols/model/design.h"

namespace ludus::inline protocols {

// Some of a sitting's seats, which count from 1. Each pupil has a seat, and a device shows one or
// more of them.
class Seats {
 public:
  Seats() = default;
  // A number that is no seat's is left out.
  Seats(std::initializer_list<int> seats) : Seats(std::span(seats)) {}
  explicit Seats(std::span<const int> seats);

  static Seats first(int count) { return from_bits((1U << count) - 1); }
  static Seats all() { return first(most_seats); }

  // As logged: "1 3".
  static Seats from_text(std::string_view text);
  std::string text() const;

  std::vector<int> list() const;
  bool empty() const { return bits_ == 0; }
  bool has(int seat) const { return overlaps({seat}); }
  bool overlaps(Seats other) const { return (bits_ & other.bits_) != 0; }
  // These give zero if there is no such seat.
  int lowest() const { return empty() ? 0 : std::countr_zero(bits_) + 1; }
  int only() const { return std::has_single_bit(bits_) ? lowest() : 0; }

  Seats operator&(Seats other) const { return from_bits(bits_ & other.bits_); }
  Seats operator|(Seats other) const { return from_bits(bits_ | other.bits_); }
  Seats operator-(Seats other) const { return from_bits(bits_ & ~other.bits_); }
  bool operator==(const Seats&) const = default;

 private:
  static Seats from_bits(unsigned bits) {
    Seats seats;
    seats.bits_ = bits;
    return seats;
  }

  unsigned bits_ = 0;
};

}  // namespace ludus::inline protocols
