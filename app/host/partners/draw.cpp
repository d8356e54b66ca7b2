#include "app/host/partners/draw.h"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace ludus::inline host {
namespace {

constexpr int widest_gap = 4;

int gap_between(const Seeker& one, const Seeker& other) {
  if (one.level && other.level) return std::abs(*one.level - *other.level);
  return one.level || other.level ? 1 : 0;
}

}  // namespace

std::vector<std::pair<std::string, std::string>> draw_partners(std::vector<Seeker> seekers,
                                                               Random& random) {
  const auto is_due = [](const Seeker& one) { return one.seconds_waited >= seconds_before_draw; };
  if (std::ranges::none_of(seekers, is_due)) return {};
  random.shuffle(seekers);
  // Whoever was left over from the last draw is not left over again.
  std::ranges::stable_partition(
      seekers, [](const Seeker& one) { return one.seconds_waited > seconds_before_draw; });
  std::vector<std::pair<std::string, std::string>> pairs;
  std::set<std::string> taken;
  for (int gap = 0; gap <= widest_gap; ++gap) {
    for (const Seeker& one : seekers) {
      if (taken.contains(one.pupil) || one.seconds_waited < gap * seconds_for_each_level) continue;
      const auto other = std::ranges::find_if(seekers, [&](const Seeker& any) {
        return &any != &one && !taken.contains(any.pupil) && gap_between(one, any) == gap;
      });
      if (other == seekers.end()) continue;
      taken.insert({one.pupil, other->pupil});
      pairs.emplace_back(one.pupil, other->pupil);
    }
  }
  return pairs;
}

}  // namespace ludus::inline host
