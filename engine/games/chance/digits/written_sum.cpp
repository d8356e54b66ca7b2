#include "engine/games/chance/digits/written_sum.h"

#include <algorithm>
#include <limits>

namespace ludus::inline engine::digits {
namespace {

int number_in(std::string_view boxes, const Sheet& sheet) {
  int number = 0;
  for (const char box : boxes) number = 10 * number + sheet[box - 'a'];
  return number;
}

constexpr int index_step[most_boxes] = {10'000, 1000, 100, 10, 1};
constexpr int sheet_count = 100'000;

}  // namespace

std::vector<char> WrittenSum::empty_boxes(const Sheet& sheet) const {
  std::vector<char> empty;
  for (const char box : boxes()) {
    if (sheet[box - 'a'] == 0) empty.push_back(box);
  }
  return empty;
}

int WrittenSum::column_of(char box) const {
  const std::string& row = is_on_top(box) ? top : bottom;
  return static_cast<int>(row.size() - 1 - row.find(box));
}

int WrittenSum::answer(const Sheet& sheet) const {
  const int upper = number_in(top, sheet);
  const int lower = number_in(bottom, sheet);
  return multiplies ? upper * lower : upper - lower;
}

// Filling a box raises a sheet's index, so counting down meets each sheet after all it can become.
Expectations::Expectations(const WrittenSum& sum, const std::vector<int>& spinner, int sign)
    : worth_(sheet_count) {
  for (int index = sheet_count - 1; index >= 0; --index) {
    Sheet sheet;
    for (int box = 0; box < most_boxes; ++box) sheet[box] = index / index_step[box] % 10;
    const std::vector<char> empty = sum.empty_boxes(sheet);
    if (empty.empty()) {
      worth_[index] = sign * sum.answer(sheet);
      continue;
    }
    double total = 0;
    for (const int digit : spinner) {
      double best = std::numeric_limits<double>::lowest();
      for (const char box : empty) {
        best = std::max(best, worth_[index + digit * index_step[box - 'a']]);
      }
      total += best;
    }
    worth_[index] = total / static_cast<double>(spinner.size());
  }
}

double Expectations::of(const Sheet& sheet) const { return worth_[number_in("abcde", sheet)]; }

}  // namespace ludus::inline engine::digits
