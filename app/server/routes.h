#pragma once

#include <atomic>

#include "app/server/classroom.h"
#include "app/server/http.h"
#include "app/server/joining/waiting_room.h"
#include "storage/study/codes.h"

namespace ludus::server {

// English, unless the request names another that Ludus ships.
Language language_asked_by(const Request& request);

// All that the network can reach: the page, and the pupils' routes that docs/routes.md lists.
class Routes {
 public:
  Routes(SharedStudy& study, Classroom& classroom, WaitingRoom& waiting_room)
      : study_(study), classroom_(classroom), waiting_room_(waiting_room) {}

  void handle(const Request& request, const Respond& respond);
  // True once any client has asked for the lesson.
  bool has_had_a_device() const { return has_had_a_device_; }
  // To be called every second or so.
  void tidy();

 private:
  Response get(const Request& request);
  Response post(const Request& request);
  Response lesson(const Request& request);
  Response picture(const std::string& id);
  Response sign_in(const Request& request);
  std::optional<Response> join(const Request& request, const TypedClassCode& typed,
                               const std::string& device_kind);
  Response submit(const Request& request);
  // Gives the pupil with a code, slowly if the address has been guessing.
  std::string check_code(const Request& request, const std::string& code);

  SharedStudy& study_;
  Classroom& classroom_;
  WaitingRoom& waiting_room_;
  Throttle requests_{address_rate};
  CodeGuard guard_;
  std::atomic<bool> has_had_a_device_ = false;
  // Under the study's lock.
  std::map<std::string, const std::string*> pictures_;
  int versions_searched_ = 0;
};

}  // namespace ludus::server
