#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "app/console/home.h"
#include "app/console/hosted/door.h"
#include "app/staff/action_routes.h"

namespace ludus::console {

// Serves a study's pupils and its staff on one port of this computer, for a TLS proxy, until it is
// destroyed. docs/hosting.md describes it.
class HostedStudy {
 public:
  // The service's address must have a public URL, and the service must outlive this.
  HostedStudy(staff::StudyService& service, std::ostream& log);
  ~HostedStudy();

  // Every action that it offers.
  static std::vector<std::string_view> action_names();

 private:
  std::optional<server::Response> answer(const server::Request& request);
  server::Response answer_staff(const server::Request& request);
  server::Response health();
  staff::ActionRoutes::Runner find(std::string_view name);
  void keep_up(const std::stop_token& stop);
  void back_up();

  staff::StudyService& service_;
  ServerLog log_;
  Door door_;
  Home home_{{}};  // with no study open, for the actions that need none
  staff::ActionRoutes actions_;
  server::Throttle requests_{server::address_rate};
  std::atomic<bool> has_backup_failed_ = false;
  std::jthread upkeep_;
};

}  // namespace ludus::console
