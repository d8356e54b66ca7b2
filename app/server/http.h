#pragma once

// HTTP, with no Beast in sight: it takes long to compile, so no header includes it.

#include <functional>
#include <memory>
#include <string>

#include "engine/core/error.h"
#include "engine/core/problem.h"

namespace ludus::server {

struct Request {
  std::string method;
  std::string path;
  std::string query;
  std::string token;  // from `Authorization: Bearer`
  std::string address;
  std::string body;
  std::string host;
  std::string origin;  // of the page that sent it, if a browser says
  // What a proxy would say of its client. Anyone can send these, so only a hosted study reads them.
  std::string forwarded_address;  // an IPv6 one without its host's half, which a client can vary
  std::string forwarded_scheme;

  // The code in a query such as "language=sv". It may be anything.
  std::string language() const {
    constexpr std::string_view key = "language=";
    return query.starts_with(key) ? query.substr(key.size()) : "";
  }
};

struct Response {
  int status = 200;
  std::string body;
  std::string type = "application/json";
  // A page to print has its styles inside it, and no script.
  bool is_printable = false;
  std::string location;  // of a redirection
};

Response error_response(int status, const std::string& message);
Response no_such_route();
// A file of that folder of app/web, or of the shared one.
Response web_file(const std::string& folder, const std::string& path);

// To be called once, at any time and on any thread.
using Respond = std::function<void(Response)>;

// The most bytes that a request with this token may send. It is asked only about a large one.
using BodyLimit = std::function<std::size_t(const std::string& token)>;

bool is_loopback(const std::string& address);

class PortTaken : public ProblemError {
 public:
  using ProblemError::ProblemError;
};

class HttpServer {
 public:
  // Each request is handled on a thread that has nothing else to do, so a handler may block. Port 0
  // takes any free one. Throws an Error, which may be PortTaken, if it cannot listen.
  HttpServer(const std::string& address, int port,
             std::function<void(const Request&, const Respond&)> handle, BodyLimit body_limit = {});
  // Waits for the handlers that are running. A later response goes nowhere.
  ~HttpServer();

  int port() const;

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace ludus::server
