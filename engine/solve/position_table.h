#pragma once

#include <cstdint>
#include <vector>

namespace ludus::inline engine {

// What one search has learnt, by a 64-bit hash of each position. It grows as needed, and forgets
// nothing. Each search has its own, so that no result depends on an earlier one.
template <class Finding>
class PositionTable {
 public:
  // The pointer holds until the next store.
  const Finding* find(std::uint64_t key) const {
    const Slot& slot = slots_[place_of(key | 1)];
    return slot.key == 0 ? nullptr : &slot.finding;
  }

  void store(std::uint64_t key, Finding finding) {
    Slot& slot = slots_[place_of(key | 1)];
    used_ += slot.key == 0 ? 1 : 0;
    slot = {key | 1, finding};
    if (2 * used_ > slots_.size()) grow();
  }

 private:
  struct Slot {
    std::uint64_t key = 0;  // odd once in use
    Finding finding{};
  };

  std::size_t place_of(std::uint64_t key) const {
    const std::size_t last = slots_.size() - 1;
    std::size_t place = (key >> 1) & last;
    while (slots_[place].key != 0 && slots_[place].key != key) place = (place + 1) & last;
    return place;
  }

  void grow() {
    std::vector<Slot> old(2 * slots_.size());
    old.swap(slots_);
    for (const Slot& slot : old) {
      if (slot.key != 0) slots_[place_of(slot.key)] = slot;
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(512);
  std::size_t used_ = 0;
};

}  // namespace ludus::inline engine
