#include "app/server/server.h"

#include <algorithm>

#include "app/server/sleep.h"
#include "engine/core/message.h"
#include "storage/trial/directions.h"

namespace ludus::server {

Server::Server(SharedStudy& study, const std::string& address, int port,
               std::function<void(Server&)> each_second, std::optional<Hosting> hosting)
    : study_(study),
      address_(address),
      hosting_(std::move(hosting)),
      classroom_(study),
      routes_(study, classroom_, waiting_room_) {
  // A hosted study may get its protocol later, from the workbench.
  if (!hosting_) study_.use([](Study& locked) { locked.needed_protocol(); });
  allow_many_open_files();
  http_.emplace(address, port, std::bind_front(&Server::handle, this),
                hosting_ ? hosting_->body_limit : BodyLimit());
  port_ = http_->port();
  study_.begin_serving();
  if (!hosting_) awake_.emplace();
  tidier_ = std::jthread([this, each_second = std::move(each_second)](const std::stop_token& stop) {
    keep_tidy(stop, each_second);
  });
}

Server::~Server() {
  tidier_ = {};
  http_.reset();
  study_.end_serving();
  study_.back_up_lesson();
}

void Server::handle(Request request, const Respond& respond) {
  if (hosting_) {
    if (!request.forwarded_address.empty()) request.address = request.forwarded_address;
    if (std::optional<Response> response = hosting_->answer(request))
      return respond(std::move(*response));
  }
  routes_.handle(request, respond);
}

std::vector<std::string> Server::urls() const {
  return hosting_ ? std::vector{hosting_->public_url} : urls_for(address_, port_);
}

void Server::keep_tidy(const std::stop_token& stop,
                       const std::function<void(Server&)>& each_second) {
  while (sleep_unless_stopped(stop, std::chrono::seconds(1))) {
    classroom_.tidy();
    waiting_room_.tidy();
    routes_.tidy();
    study_.tidy();
    if (each_second) each_second(*this);
  }
}

std::vector<std::string> urls_for(const std::string& address, int port) {
  std::vector<std::string> hosts = {address};
  if (address == "0.0.0.0" || address == "::") hosts = network_addresses();
  if (hosts.empty()) hosts = {"127.0.0.1"};
  for (std::string& host : hosts) {
    host = fmt::format("http://{}:{}",
                       host.find(':') == std::string::npos ? host : "[" + host + "]", port);
  }
  return hosts;
}

std::vector<Message> Server::warnings() {
  return study_.use([](Study& study) { return share_warning(study.path()); });
}

std::optional<Message> Server::sleep_warning() const {
  if (!awake_ || !awake_->has_failed()) return std::nullopt;
  return msg(
      "Ludus cannot keep this computer awake. Turn off automatic suspend in its power settings.");
}

void Server::pause(const std::string& class_label, bool is_paused) {
  if (classroom_.is_paused(class_label) == is_paused) return;
  classroom_.pause(class_label, is_paused);
  study_.commit([&](Study& study) {
    set_paused(study, class_label, is_paused);
    log_staff_action(study, is_paused ? "pause" : "resume", "class " + class_label);
  });
}

void Server::move_on(const std::string& pupil) {
  classroom_.move_on(pupil);
  study_.commit([&](Study& study) { log_staff_action(study, "move-on", pupil); });
}

}  // namespace ludus::server
