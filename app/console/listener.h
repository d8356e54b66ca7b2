#pragma once

#include <atomic>
#include <chrono>
#include <optional>
#include <string>

#include "app/console/home.h"
#include "app/staff/action_routes.h"

namespace ludus::console {

// The console's pages and routes, on a port that only this computer can reach.
class Listener {
 public:
  // The home must outlive it.
  explicit Listener(Home& home);

  // What to open. It holds the secret, in the part that a browser sends to no server.
  std::string address() const;
  std::chrono::steady_clock::time_point last_used() const { return last_used_; }

  static std::vector<std::string_view> action_names();

 private:
  std::optional<staff::Actor> identify(const std::string& token) const;
  staff::Json be_researcher();
  staff::ActionRoutes::Runner find(std::string_view name);
  server::Response answer(const server::Request& request);

  Home& home_;
  const std::string secret_ = new_secret();
  // A tab that has this one acts as the researcher, and the other tabs still as a teacher.
  const std::string researchers_secret_ = new_secret();
  staff::ActionRoutes actions_;
  std::atomic<std::chrono::steady_clock::time_point> last_used_ = std::chrono::steady_clock::now();
  std::atomic<int> port_ = 0;
  server::HttpServer http_;
};

}  // namespace ludus::console
