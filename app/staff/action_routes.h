#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "app/staff/job.h"

namespace ludus::staff {

// The routes under /staff/v1/. docs/routes.md gives them.
class ActionRoutes {
 public:
  using Runner = std::function<Json(const Actor&, const Json& action)>;
  // Gives nothing if no action has that name.
  using Finder = std::function<Runner(std::string_view name)>;
  // Whose token this is. None if it is nobody's.
  using Identify = std::function<std::optional<Actor>(const std::string& token)>;

  ActionRoutes(Finder find, Identify identify, Reader reader)
      : find_(std::move(find)), identify_(std::move(identify)), reader_(std::move(reader)) {}

  server::Response answer(const server::Request& request);
  std::size_t body_limit(const std::string& token) const;

 private:
  // An account, and a number. So nobody can ask after another's job.
  using JobKey = std::pair<std::int64_t, std::string>;

  server::Response start(const Actor& actor, const std::string& name,
                         const server::Request& request);
  server::Response follow(const JobKey& key, bool cancels);

  Finder find_;
  Identify identify_;
  Reader reader_;
  std::mutex mutex_;
  std::map<JobKey, std::shared_ptr<Job>> jobs_;
  std::int64_t jobs_begun_ = 0;
};

}  // namespace ludus::staff
