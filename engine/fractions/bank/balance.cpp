#include "engine/fractions/bank/balance.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace ludus::inline engine::fractions {
namespace {

constexpr std::size_t option_count = 4;
// A rule's credit for one question is in sixtieths, so that ties divide exactly.
constexpr int full_credit = 60;
constexpr int most_credit = 18;
constexpr int least_credit = 9;

// What a pupil can see of an option without doing the question.
struct Looks {
  enum Feature { size, top, bottom, length, lowest_top, lowest_bottom, features };
  std::array<std::int64_t, features> of = {};

  explicit Looks(const Candidate& option) {
    of[length] = std::ssize(option.text);
    if (!option.number) return;
    const Fraction lowest = option.number->lowest();
    of = {lowest.top * 100'000'000 / lowest.bottom,
          option.number->top,
          option.number->bottom,
          of[length],
          lowest.top,
          lowest.bottom};
  }
};

// The right answer comes first.
using Values = std::array<std::int64_t, option_count>;
using Credits = std::array<int, OptionBalancer::rule_count>;

int credit_for_most(const Values& values) {
  if (values[0] < std::ranges::max(values)) return 0;
  return full_credit / static_cast<int>(std::ranges::count(values, values[0]));
}

template <class Score>
int credit_for(const Values& values, Score score) {
  Values scores;
  std::ranges::transform(values, scores.begin(), score);
  return credit_for_most(scores);
}

Credits credits_of(const std::array<const Looks*, option_count>& options) {
  Credits credits;
  auto next = credits.begin();
  for (int feature = 0; feature < Looks::features; ++feature) {
    Values values;
    for (std::size_t i = 0; i < option_count; ++i) values[i] = options[i]->of[feature];
    if (feature != Looks::lowest_bottom) *next++ = credit_for_most(values);
    if (feature <= Looks::length) *next++ = credit_for(values, std::negate());
    if (feature == Looks::top || feature == Looks::bottom || feature == Looks::lowest_bottom)
      *next++ = credit_for(values, [&](auto value) { return std::ranges::count(values, value); });
    if (feature != Looks::size) continue;
    const auto below = [&](std::int64_t value) {
      return std::ranges::count_if(values, [&](std::int64_t other) { return other < value; });
    };
    *next++ = credit_for(values, [&](auto value) { return below(value) == 1; });
    *next++ = credit_for(values, [&](auto value) { return below(value) == 2; });
    *next++ = credit_for(values, [&](auto value) { return below(value) % 3 != 0; });
  }
  return credits;
}

}  // namespace

void OptionBalancer::choose(const Draft& draft, Random& random, BankQuestion& question) {
  std::vector<const Candidate*> pool;
  std::vector<int> worth;
  for (const Candidate& named : draft.named) {
    // The commonest misconception counts most, and a second option for the same one counts least.
    const auto is_repeat = [&](const Candidate* earlier) {
      return earlier->labels == named.labels;
    };
    worth.push_back(pool.empty() ? 6000
                    : std::ranges::any_of(pool, is_repeat)
                        ? 500
                        : std::max(1200, 3600 - 600 * static_cast<int>(pool.size())));
    pool.push_back(&named);
  }
  for (const Candidate& miss : draft.near_misses) pool.push_back(&miss);
  worth.resize(pool.size());
  const Looks right(draft.right);
  std::vector<Looks> looks;
  for (const Candidate* candidate : pool) looks.emplace_back(*candidate);

  // With three wrong options or fewer there is nothing to choose.
  std::vector<std::size_t> chosen(std::min(pool.size(), option_count - 1));
  std::iota(chosen.begin(), chosen.end(), 0);
  if (pool.size() >= option_count) {
    Credits earned = {};
    int least_cost = std::numeric_limits<int>::max();
    for (int attempt = 0; attempt < 90; ++attempt) {
      const auto pick = [&] {
        return random.below(!draft.named.empty() && random.below(3) == 0 ? draft.named.size()
                                                                         : pool.size());
      };
      const std::size_t three[] = {pick(), pick(), pick()};
      if (three[0] == three[1] || three[1] == three[2] || three[0] == three[2]) continue;
      const Credits credits =
          credits_of({&right, &looks[three[0]], &looks[three[1]], &looks[three[2]]});
      int cost = -worth[three[0]] - worth[three[1]] - worth[three[2]];
      for (std::size_t rule = 0; rule < rule_count; ++rule)
        cost += (2 * ahead_[rule] - behind_[rule]) * credits[rule];
      if (cost >= least_cost) continue;
      least_cost = cost;
      earned = credits;
      chosen.assign(std::begin(three), std::end(three));
    }
    // The bound keeps a rule that cannot be balanced from crowding out the rest.
    for (std::size_t rule = 0; rule < rule_count; ++rule) {
      ahead_[rule] = std::clamp(ahead_[rule] + earned[rule] - most_credit, 0, 600);
      behind_[rule] = std::clamp(behind_[rule] + least_credit - earned[rule], 0, 100);
    }
  }
  random.shuffle(chosen);
  for (const std::size_t index : chosen) question.options.push_back(*pool[index]);
  if (places_left_.empty()) {
    places_left_.resize(chosen.size() + 1);
    std::iota(places_left_.begin(), places_left_.end(), 0);
    random.shuffle(places_left_);
  }
  question.right = std::min(places_left_.back(), chosen.size());
  places_left_.pop_back();
  question.options.insert(question.options.begin() + static_cast<int>(question.right), draft.right);
}

}  // namespace ludus::inline engine::fractions
