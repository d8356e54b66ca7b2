#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "app/staff/job.h"
#include "storage/system/crypto.h"

namespace ludus::staff {

// The routes under /staff/v1/, for whoever knows their secret. docs/server.md gives them.
class ActionRoutes {
 public:
  using Runner = std::function<Json(const Json& action)>;
  // Gives nothing if no action has that name.
  using Finder = std::function<Runner(std::string_view name)>;

  ActionRoutes(Finder find, Reader reader) : find_(std::move(find)), reader_(std::move(reader)) {}

  const std::string& secret() const { return secret_; }
  server::Response answer(const server::Request& request);
  std::size_t body_limit(const std::string& token) const;

 private:
  server::Response start(const std::string& name, const std::string& body);
  server::Response follow(const std::string& id, bool cancels);

  Finder find_;
  Reader reader_;
  const std::string secret_ = new_secret();
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Job>> jobs_;
  std::int64_t jobs_begun_ = 0;
};

}  // namespace ludus::staff
