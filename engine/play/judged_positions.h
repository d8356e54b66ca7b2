#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "engine/core/value.h"

namespace ludus::inline engine {

// The values of the moves in positions lately judged. A class meets the same openings again and
// again, and analysis replays them. Safe to share between threads.
class JudgedPositions {
 public:
  std::vector<Value> find_or(std::uint64_t key, const std::function<std::vector<Value>()>& judge);

 private:
  std::mutex mutex_;
  std::unordered_map<std::uint64_t, std::vector<Value>> values_;
  std::size_t count_ = 0;
};

}  // namespace ludus::inline engine
