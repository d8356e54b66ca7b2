#include "app/staff/staff_server.h"

#include "app/staff/action_routes.h"
#include "app/staff/action_table.h"
#include "app/staff/server_note.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/version.h"
#include "storage/system/warning.h"

namespace ludus::staff {

struct StaffServer::Routes {
  explicit Routes(StudyService& service) : service(service) {}

  ActionRoutes::Runner find(std::string_view name) const {
    const ActionRunner run = find_action(name);
    if (run == nullptr) return {};
    return std::bind_front(run, std::ref(service));
  }

  // Whoever can read the note owns the study.
  std::optional<Actor> identify(const std::string& token) const {
    return is_same_secret(token, secret) ? std::optional(Actor{{Role::researcher}}) : std::nullopt;
  }

  StudyService& service;
  const std::string secret = new_secret();
  ActionRoutes actions{
      std::bind_front(&Routes::find, this), std::bind_front(&Routes::identify, this), {}};
  server::HttpServer http{"127.0.0.1", 0,
                          [this](const server::Request& request, const server::Respond& respond) {
                            respond(actions.answer(request));
                          },
                          std::bind_front(&ActionRoutes::body_limit, &actions)};
  PostedNote note{service.file(), {http.port(), secret, std::string(software_version())}};
};

StaffServer::StaffServer(StudyService& service) {
  try {
    routes_ = std::make_unique<Routes>(service);
  } catch (const std::exception& error) {
    warn_user(msg("commands in a terminal cannot change this study while it is open. {reason}",
                  message_of(error)));
  }
}

StaffServer::~StaffServer() = default;

}  // namespace ludus::staff
