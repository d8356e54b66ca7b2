#pragma once

#include <mutex>
#include <unordered_map>

#include "engine/games/search/mystery.h"

namespace ludus::inline engine::search {

// What was lately worked out from each list of clues. The judge and every strategy ask for the
// same findings in turn, and a whole class starts from the same ones. Safe from any thread.
template <class Findings>
class FindingsCache {
 public:
  explicit FindingsCache(std::size_t most_kept = 1024) : most_kept_(most_kept) {}

  template <class WorkOut>
  std::shared_ptr<const Findings> find_or(const Clues& clues, const WorkOut& work_out) const {
    const std::uint64_t key = key_of(clues);
    std::unique_lock lock(mutex_);
    if (const auto known = kept_.find(key); known != kept_.end()) return known->second;
    lock.unlock();
    auto findings = std::make_shared<const Findings>(work_out());
    lock.lock();
    if (kept_.size() >= most_kept_)
      std::erase_if(kept_, [](const auto& entry) { return entry.first != key_of({}); });
    return kept_[key] = std::move(findings);
  }

 private:
  std::size_t most_kept_;
  mutable std::mutex mutex_;
  mutable std::unordered_map<std::uint64_t, std::shared_ptr<const Findings>> kept_;
};

}  // namespace ludus::inline engine::search
