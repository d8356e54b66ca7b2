#pragma once

#include <memory>

#include "app/staff/study_service.h"

namespace ludus::staff {

// Takes actions from this user's other programs, under /staff/v1/ on a port of its own that only
// this computer can reach. docs/routes.md gives the routes.
class StaffServer {
 public:
  // The service must outlive it. If it cannot be set up it warns, since a lesson can do without.
  explicit StaffServer(StudyService& service);
  // Cancels the actions that are running, and waits for them.
  ~StaffServer();

 private:
  struct Routes;
  std::unique_ptr<Routes> routes_;
};

}  // namespace ludus::staff
