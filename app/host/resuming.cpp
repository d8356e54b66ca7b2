#include "app/host/resuming.h"

#include <algorithm>

#include "storage/trial/consent.h"

namespace ludus::inline host {
namespace {

bool is_own_sitting_of(const Visit& visit, const SittingRecord& sitting) {
  return sitting.visit == visit.id && sitting.origin != Origin::paired;
}

// A sitting cannot go on if one of its pupils has left the study or been erased.
bool can_resume(const Study& study, const SittingRecord& sitting, const Visit& visit) {
  const auto is_in = [&](const std::string& pupil) {
    return !pupil.empty() && may_record(study, pupil);
  };
  return is_own_sitting_of(visit, sitting) && std::ranges::all_of(sitting.pupils, is_in);
}

std::int64_t last_used_ms(const SittingRecord& sitting) {
  std::int64_t latest = 0;
  for (const Event& event : sitting.events) latest = std::max(latest, event.wall_ms.value_or(0));
  return latest;
}

bool has_broken_up(const Study& study, const SittingRecord& sitting, const Visit& visit) {
  const auto is_later_company = [&](const SittingRecord& other) {
    return is_own_sitting_of(visit, other) &&
           !std::ranges::is_permutation(other.pupils, sitting.pupils) &&
           (other.completed || last_used_ms(other) > last_used_ms(sitting));
  };
  return std::ranges::any_of(sitting.pupils, [&](const std::string& pupil) {
    return std::ranges::any_of(sittings_of(study, pupil), is_later_company);
  });
}

std::optional<SittingRecord> furthest_of(std::vector<SittingRecord>& sittings) {
  if (sittings.empty()) return std::nullopt;
  return std::move(*std::ranges::max_element(sittings, {}, &SittingRecord::progress));
}

}  // namespace

std::optional<SittingRecord> sitting_to_resume(const Study& study,
                                               std::vector<SittingRecord> sittings,
                                               const Visit& visit) {
  std::erase_if(sittings, [&](const SittingRecord& sitting) {
    return !can_resume(study, sitting, visit) ||
           (visit.group > 1 && has_broken_up(study, sitting, visit));
  });
  return furthest_of(sittings);
}

std::optional<SittingRecord> sitting_of_group(const Study& study,
                                              const std::vector<std::string>& pupils,
                                              const Visit& visit) {
  std::vector<SittingRecord> sittings = sittings_of(study, pupils.front());
  std::erase_if(sittings, [&](const SittingRecord& sitting) {
    return !can_resume(study, sitting, visit) ||
           !std::ranges::is_permutation(sitting.pupils, pupils);
  });
  return furthest_of(sittings);
}

}  // namespace ludus::inline host
