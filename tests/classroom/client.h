#pragma once

// A pupil's device with no page, written on bare sockets so that it shares no code with the server.

#include <functional>
#include <nlohmann/json.hpp>
#include <string>

namespace ludus::testing {

using Json = nlohmann::json;

struct HttpReply {
  int status = 0;  // 0 if the connection failed
  std::string header;
  std::string body;

  Json json() const { return Json::parse(body); }
};

// To a port of this computer. It connects again after any failure.
class Connection {
 public:
  explicit Connection(int port) : port_(port) {}
  ~Connection() { close(); }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  HttpReply get(const std::string& path, const std::string& token = "");
  HttpReply post(const std::string& path, const std::string& body, const std::string& token = "");
  HttpReply exchange(const std::string& bytes);
  void close();

 private:
  int port_;
  int socket_ = -1;
};

class Client {
 public:
  explicit Client(int port) : connection_(port) {}

  // Each of these takes up the view that comes back, if one does.
  HttpReply sign_in(const std::string& code);
  HttpReply look();
  HttpReply post(const std::string& route, const Json& body);
  HttpReply submit(const std::string& kind, const std::string& value);

  // Its `acted_ms` is one more than the last input's, so that the log can be checked against it.
  Json input(const std::string& kind, const std::string& value);
  // Something that the screen allows; `choice` picks among a board's targets.
  Json any_input(std::size_t choice = 0);
  // Makes such an input, or ends the screen's wait.
  HttpReply go_on(std::size_t choice = 0);

  const Json& screen() const { return view.at("screen"); }
  bool must_wait() const { return screen().at("wait_ms") > 0; }
  bool is_finished() const { return screen().at("kind") == "finished"; }

  std::string token;
  Json view;
  int inputs_made = 0;
  // Or a load of large boards would spend the processor on reading them.
  bool skips_shapes = false;

 private:
  HttpReply take(const std::function<HttpReply()>& request);

  Connection connection_;
};

}  // namespace ludus::testing
