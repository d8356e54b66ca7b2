#pragma once

// A subtraction or multiplication whose digits go into boxes lettered a to e.

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace ludus::inline engine::digits {

constexpr int most_boxes = 5;

// The digit in each box, from a; zero where the box is empty or not in the sum.
using Sheet = std::array<std::uint8_t, most_boxes>;

struct WrittenSum {
  std::string top;  // the letters of its boxes, from the left
  std::string bottom;
  bool multiplies = false;

  // In reading order.
  std::string boxes() const { return top + bottom; }
  std::vector<char> empty_boxes(const Sheet& sheet) const;
  bool is_on_top(char box) const { return top.find(box) != std::string::npos; }
  // 0 for the units, 1 for the tens, 2 for the hundreds.
  int column_of(char box) const;
  int answer(const Sheet& sheet) const;
};

// What each partly filled sheet is worth before the next spin, with best play: its expected answer
// times `sign`, which is -1 where the lowest answer wins.
class Expectations {
 public:
  Expectations(const WrittenSum& sum, const std::vector<int>& spinner, int sign);
  double of(const Sheet& sheet) const;
  std::size_t bytes() const { return worth_.size() * sizeof(double); }

 private:
  std::vector<double> worth_;  // by the sheet read as a five-digit number
};

}  // namespace ludus::inline engine::digits
