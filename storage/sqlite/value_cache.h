#pragma once

// The cache of judged positions. It belongs to the computer's user and to no study, and holds only
// what the engine can work out again: so whatever goes wrong with it is passed over in silence.

#include <filesystem>
#include <string>

#include "engine/solve/value_store.h"

namespace ludus::inline storage {

constexpr std::int64_t most_cache_bytes = 200'000'000;

// The folder is the cache's alone, and is made when there is first something to keep. What was kept
// under another `stamp` is never read, and is deleted then. Some of what the store is given is
// written only as it is destroyed.
std::shared_ptr<ValueStore> open_value_cache(const std::filesystem::path& folder,
                                             const std::string& stamp,
                                             std::int64_t most_bytes = most_cache_bytes);

}  // namespace ludus::inline storage
