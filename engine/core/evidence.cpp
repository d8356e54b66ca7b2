#include "engine/core/evidence.h"

#include <algorithm>

#include "engine/core/hash.h"

namespace ludus::inline engine {

Evidence::Support Evidence::support_of(std::span<const std::uint64_t> ids) const {
  const auto size = static_cast<double>(ids.size());
  if (ids.empty() || size == legal_count) return {legal_count, true};
  Support support{size, false, mix(ids.size())};
  const bool has_mask = !legal_ids.empty() && legal_ids.size() <= support.members.size();
  for (const std::uint64_t id : ids) {
    // A sum does not depend on the order of the list.
    support.signature += id;
    support.chosen |= id == move_id;
    if (!has_mask) continue;
    if (const auto place = std::ranges::find(legal_ids, id); place != legal_ids.end())
      support.members.set(place - legal_ids.begin());
  }
  return support;
}

}  // namespace ludus::inline engine
