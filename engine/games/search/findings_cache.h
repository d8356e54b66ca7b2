#pragma once

#include "engine/games/search/mystery.h"
#include "engine/solve/value_store.h"

namespace ludus::inline engine::search {

// Different each time.
std::uint64_t fresh_cache_key();

// What was lately worked out from each list of clues. The judge and every strategy ask for the
// same findings in turn, and a whole class starts from the same ones. Safe from any thread.
template <class Findings>
class FindingsCache {
 public:
  template <class WorkOut>
  std::shared_ptr<const Findings> find_or(const Clues& clues, const WorkOut& work_out) const {
    return remembered(mix(key_, key_of(clues)), work_out);
  }

 private:
  std::uint64_t key_ = fresh_cache_key();
};

// The same, for findings that are slow enough to belong in the ValueStore.
template <class Findings>
class StoredFindings {
 public:
  StoredFindings(const std::string& name, const Options& options)
      : key_(hash_text(name + " " + options.to_string())) {}

  template <class WorkOut>
  std::shared_ptr<const Findings> find_or(const Clues& clues, const WorkOut& work_out) const {
    return stored(mix(key_, key_of(clues)), work_out);
  }

 private:
  std::uint64_t key_;
};

}  // namespace ludus::inline engine::search
