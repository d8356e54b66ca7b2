#include <algorithm>

#include "engine/games/search/hurkle/hurkle.h"
#include "engine/solve/information.h"

namespace ludus::inline engine::hurkle {
namespace {

// How many of a span's values are below, at and above a guess.
std::array<double, 3> sides_of(Span span, int guessed) {
  const double below = std::clamp(guessed - span.low, 0, span.size());
  const double above = std::clamp(span.high - guessed, 0, span.size());
  return {below, span.size() - below - above, above};
}

// A compass clue answers "lower, equal or higher?" for each axis, and the two are independent. So
// their bits add, and four million guesses can be ranked from two lists of two thousand.
double axis_bits(Span span, int guessed) { return expected_bits(sides_of(span, guessed)); }

double most_axis_bits(Span span) { return axis_bits(span, (span.low + span.high) / 2); }

// For each x in `xs`, the y in `ys` that bring a guess up to `least_bits`. Bits fall away on both
// sides of a span's middle, so those y are a span too.
struct Columns {
  Span xs;
  std::vector<Span> heights;
  std::uint64_t count = 0;

  Columns(const Area& left, Span x_range, Span ys, double least_bits) : xs(x_range) {
    std::vector<double> y_bits;
    for (int y = ys.low; y <= ys.high; ++y) y_bits.push_back(axis_bits(left.up, y));
    const auto peak = y_bits.begin() + ((left.up.low + left.up.high) / 2 - ys.low);
    const auto y_at = [&](auto place) { return ys.low + static_cast<int>(place - y_bits.begin()); };
    for (int x = xs.low; x <= xs.high; ++x) {
      const double x_bits = axis_bits(left.across, x);
      const auto enough = [&](double bits) { return x_bits + bits >= least_bits; };
      heights.push_back({y_at(std::partition_point(y_bits.begin(), peak, std::not_fn(enough))),
                         y_at(std::partition_point(peak, y_bits.end(), enough)) - 1});
      count += heights.back().size();
    }
  }

  bool contains(Spot spot) const {
    return xs.holds(spot.x) && heights[spot.x - xs.low].holds(spot.y);
  }

  Spot sample(Random& random) const {
    auto index = static_cast<int>(random.below(count));
    int column = 0;
    while (index >= heights[column].size()) index -= heights[column++].size();
    return {xs.low + column, heights[column].low + index};
  }
};

}  // namespace

Value Hurkle::judge(const Clues& clues, Move move) const {
  std::vector<double> counts;
  if (by_warmth) {
    counts = count_answers(candidates(clues).listed, cold + 1,
                           [&](Move secret) { return answer(secret.code, move); });
  } else {
    const Area left = area_left(clues);
    for (const double columns : sides_of(left.across, spot_of(move.code).x)) {
      for (const double rows : sides_of(left.up, spot_of(move.code).y))
        counts.push_back(columns * rows);
    }
  }
  return judge_guess(counts, counts[found]);
}

Survey Hurkle::survey(const Clues& clues) const {
  if (by_warmth) return survey_among(clues, every_move());
  const Area left = area_left(clues);
  const double most = most_axis_bits(left.across) + most_axis_bits(left.up);
  const double least = most - best_tolerance(Unit::bits);
  const auto fitting = std::make_shared<Columns>(left, left.across, left.up, least);
  return {
      {most},
      // With one point left, every other guess is wasted.
      most > 0 ? Columns(left, whole().across, whole().up, least).count : 1,
      {.described = {{fitting->count,
                      [fitting](const Move& move) { return fitting->contains(spot_of(move.code)); },
                      [fitting](Random& random) { return guess_at(fitting->sample(random)); }}}}};
}

}  // namespace ludus::inline engine::hurkle
