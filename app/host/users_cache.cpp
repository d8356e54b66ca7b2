#include "app/host/users_cache.h"

#include "analysis/classify/library.h"
#include "storage/sqlite/value_cache.h"
#include "storage/system/programs.h"

namespace ludus::inline host {

UsersCache::UsersCache() {
  const std::string build_stamp =
#include "build_stamp.inc"
      ;
  if (const std::filesystem::path folder = cache_folder(); !folder.empty()) {
    set_value_store(open_value_cache(folder / "ludus" / "positions",
                                     build_stamp + " " + std::to_string(analysis_version)));
  }
}

UsersCache::~UsersCache() { set_value_store(nullptr); }

}  // namespace ludus::inline host
