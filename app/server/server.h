#pragma once

#include <optional>
#include <thread>

#include "app/server/routes.h"
#include "engine/core/message.h"
#include "storage/system/awake.h"

namespace ludus::server {

// What pupils would type to reach a server that listens there, likeliest first.
std::vector<std::string> urls_for(const std::string& address, int port);

// For a server that is reached through a proxy on this computer.
struct Hosting {
  std::string public_url;
  // It is asked first, and gives none for a request that is left to the pupils' routes.
  std::function<std::optional<Response>(const Request&)> answer;
  BodyLimit body_limit;
};

// A study, served to a classroom until this is destroyed. Any thread may use it.
class Server {
 public:
  // The study must outlive it. Port 0 takes any free one. Another thread calls `each_second`.
  Server(SharedStudy& study, const std::string& address, int port,
         std::function<void(Server&)> each_second = {}, std::optional<Hosting> hosting = {});
  // Backs up the lesson.
  ~Server();

  Classroom& classroom() { return classroom_; }
  WaitingRoom& waiting_room() { return waiting_room_; }
  int port() const { return port_; }
  std::vector<std::string> urls() const;
  // Waits for the requests that are being answered.
  void stop_listening() { http_.reset(); }
  bool has_had_a_device() const { return routes_.has_had_a_device(); }
  // What the teacher should know before the lesson.
  std::vector<Message> warnings();
  // The same, but it may be known only a moment after the start.
  std::optional<Message> sleep_warning() const;

  // These are logged. A class is named by its label.
  void pause(const std::string& class_label, bool is_paused);
  void move_on(const std::string& pupil);

 private:
  void handle(Request request, const Respond& respond);
  void keep_tidy(const std::stop_token& stop, const std::function<void(Server&)>& each_second);

  SharedStudy& study_;
  std::string address_;
  int port_ = 0;
  std::optional<Hosting> hosting_;
  Classroom classroom_;
  WaitingRoom waiting_room_{study_, classroom_};
  Routes routes_;
  std::optional<HttpServer> http_;
  std::optional<StayAwake> awake_;
  std::jthread tidier_;
};

}  // namespace ludus::server
