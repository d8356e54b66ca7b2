#pragma once

namespace ludus::inline host {

// While this lives, judges use the cache in the user's own folder. It is for main() alone, so that
// no test touches that folder by running a command in its own process.
class UsersCache {
 public:
  UsersCache();
  ~UsersCache();
  UsersCache(const UsersCache&) = delete;
  UsersCache& operator=(const UsersCache&) = delete;
};

}  // namespace ludus::inline host
