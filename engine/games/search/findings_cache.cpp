#include "engine/games/search/findings_cache.h"

#include <atomic>

namespace ludus::inline engine::search {

std::uint64_t fresh_cache_key() {
  static std::atomic<std::uint64_t> count = 0;
  return mix(hash_text("findings"), ++count);
}

}  // namespace ludus::inline engine::search
