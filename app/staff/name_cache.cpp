#include "app/staff/name_cache.h"

namespace ludus::staff {

const People& NameCache::people_of(const Study& study) {
  std::error_code missing;
  const Stamp now(std::filesystem::last_write_time(study.names_path(), missing),
                  study.database().integer("SELECT count(*) FROM pupils"));
  if (stamp_ != now) {
    people_ = read_people_if_there(study);
    stamp_ = now;
  }
  return people_;
}

}  // namespace ludus::staff
