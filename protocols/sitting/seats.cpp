#include "protocols/sitting/seats.h"

#include "engine/core/text.h"

namespace ludus::inline protocols {

Seats::Seats(std::span<const int> seats) {
  for (const int seat : seats) {
    if (seat >= 1 && seat <= most_seats) bits_ |= 1U << (seat - 1);
  }
}

Seats Seats::from_text(std::string_view text) {
  std::vector<int> seats;
  for (const std::string& word : words(text)) seats.push_back(parse_int(word).value_or(0));
  return Seats(seats);
}

std::string Seats::text() const {
  std::vector<std::string> numbers;
  for (const int seat : list()) numbers.push_back(std::to_string(seat));
  return join(numbers, " ");
}

std::vector<int> Seats::list() const {
  std::vector<int> seats;
  for (int seat = 1; seat <= most_seats; ++seat) {
    if (has(seat)) seats.push_back(seat);
  }
  return seats;
}

}  // namespace ludus::inline protocols
