#include "engine/games/board/morris/plan.h"

#include <algorithm>

#include "engine/core/cell.h"

namespace ludus::inline engine::morris {

using board::Each;

// Squares within squares, joined at the middles of their sides. With three men there is one square,
// and a point at its centre.
Plan::Plan(int men, bool has_diagonals) : width(men == 3 ? 3 : men == 6 ? 5 : 7) {
  const int middle = width / 2;
  for (int y = -middle; y <= middle; ++y) {
    for (int x = -middle; x <= middle; ++x) {
      const bool is_on_spoke = x == 0 || y == 0 || std::abs(x) == std::abs(y);
      if (is_on_spoke && (men == 3 || x != 0 || y != 0)) places.push_back({middle + x, middle + y});
    }
  }
  all = (1U << point_count()) - 1;
  neighbours.resize(places.size());
  mills_through.resize(places.size(), {~0U, ~0U, ~0U, ~0U});
  const auto add_line = [&](Place from, Place step, int length) {
    Points line = 0;
    for (int i = 0, last = 0; i < length; ++i) {
      const Place place{middle + from.column + i * step.column, middle + from.row + i * step.row};
      const auto point = static_cast<int>(std::ranges::find(places, place) - places.begin());
      if (i > 0) {
        neighbours[point] |= 1U << last;
        neighbours[last] |= 1U << point;
      }
      line |= 1U << point;
      last = point;
    }
    if (length < 3 || std::ranges::count(mills, line) > 0) return;
    mills_and_blanks.at(mills.size()) = line;
    mills.push_back(line);
    for (const int point : Each{line}) {
      std::array<Points, 4>& through = mills_through[point];
      std::shift_right(through.begin(), through.end(), 1);
      through[0] = line;
    }
  };
  for (const auto [x, y] : {Place{1, 0}, Place{0, 1}, Place{-1, 0}, Place{0, -1}}) {
    for (int size = 1; size <= middle; ++size)
      add_line({size * (x + y), size * (y - x)}, {-size * y, size * x}, 3);
    for (const Place out : {Place{x, y}, Place{x + y, y - x}}) {
      if (out.column != 0 && out.row != 0 && !has_diagonals) continue;
      add_line({middle * out.column, middle * out.row}, {-out.column, -out.row}, men == 6 ? 2 : 3);
    }
  }
  for (int from = 0; from < point_count(); ++from) {
    for (const int to : Each{neighbours[from]}) {
      leaving_.add(from, slides.size());
      arriving_.add(to, slides.size());
      slides.push_back({static_cast<std::int8_t>(from), static_cast<std::int8_t>(to)});
    }
  }
}

void SlidesByPoints::add(int point, std::size_t slide) {
  for (unsigned byte = 0; byte < 256; ++byte) {
    if (board::has(byte, point % 8)) by_byte_[point / 8][byte].at(slide / 64) |= 1ULL << slide % 64;
  }
}

std::string Plan::name_of(int point) const {
  return cell_name(places[point].column, places[point].row);
}

}  // namespace ludus::inline engine::morris
