#include "tests/classroom/client.h"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <unistd.h>

#include <thread>

namespace ludus::testing {

namespace {

std::string without_shapes(std::string_view json) {
  constexpr std::string_view start = R"("shapes":[)";
  std::string kept;
  for (std::size_t at = 0; (at = json.find(start)) != std::string_view::npos;) {
    at += start.size();
    kept += json.substr(0, at);
    bool is_in_text = false;
    for (int depth = 1; depth > 0; ++at) {
      const char letter = json[at];
      if (letter == '\\') ++at;
      is_in_text ^= letter == '"';
      if (!is_in_text) depth += letter == '[' ? 1 : letter == ']' ? -1 : 0;
    }
    json.remove_prefix(at - 1);
  }
  return kept += json;
}

}  // namespace

void Connection::close() {
  if (socket_ >= 0) ::close(socket_);
  socket_ = -1;
}

HttpReply Connection::exchange(const std::string& bytes) {
  const auto failed = [this] {
    close();
    return HttpReply{};
  };
  if (socket_ < 0) {
    socket_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const timeval patience{30, 0};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    // Not the server's address, or a socket that dials a dead port could be joined to itself.
    const sockaddr_in own{AF_INET, 0, {htonl(INADDR_LOOPBACK + 1)}};
    const sockaddr_in server{AF_INET, htons(port_), {htonl(INADDR_LOOPBACK)}};
    if (bind(socket_, reinterpret_cast<const sockaddr*>(&own), sizeof own) != 0 ||
        connect(socket_, reinterpret_cast<const sockaddr*>(&server), sizeof server) != 0)
      return failed();
  }
  if (send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes)) return failed();
  std::string received;
  for (;;) {
    char chunk[16 * 1024];
    const ssize_t count = recv(socket_, chunk, sizeof chunk, 0);
    if (count <= 0) return failed();
    received.append(chunk, count);
    const std::size_t gap = received.find("\r\n\r\n");
    if (gap == std::string::npos) continue;
    const std::string_view length = "Content-Length: ";
    if (received.size() - gap - 4 <
        std::stoul(received.substr(received.find(length) + length.size(), 12)))
      continue;
    return {std::stoi(received.substr(9, 3)), received.substr(0, gap), received.substr(gap + 4)};
  }
}

HttpReply Connection::get(const std::string& path, const std::string& token) {
  return exchange(fmt::format("GET {} HTTP/1.1\r\nAuthorization: Bearer {}\r\n\r\n", path, token));
}

HttpReply Connection::post(const std::string& path, const std::string& body,
                           const std::string& token) {
  return exchange(
      fmt::format("POST {} HTTP/1.1\r\nAuthorization: Bearer {}\r\nContent-Length: {}\r\n\r\n{}",
                  path, token, body.size(), body));
}

HttpReply Client::take(const std::function<HttpReply()>& request) {
  HttpReply reply = request();
  // A test on a fast computer can pass the server's rate limit. Real devices wait too.
  while (reply.status == 429) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    reply = request();
  }
  if (reply.status != 200) return reply;
  view = skips_shapes ? Json::parse(without_shapes(reply.body)) : reply.json();
  token = view.value("token", token);
  return reply;
}

HttpReply Client::sign_in(const std::string& code) {
  return post("sign-in", {{"code", code}, {"device", "browser-tablet"}});
}

HttpReply Client::look() {
  return take([&] { return connection_.get("/v1/screen", token); });
}

HttpReply Client::post(const std::string& route, const Json& body) {
  return take([&] { return connection_.post("/v1/" + route, body.dump(), token); });
}

HttpReply Client::submit(const std::string& kind, const std::string& value) {
  return post("input", input(kind, value));
}

Json Client::input(const std::string& kind, const std::string& value) {
  return {{"screen", screen()["id"]}, {"tag", view["tag"]}, {"kind", kind},
          {"value", value},           {"shown_ms", 0},      {"acted_ms", ++inputs_made}};
}

Json Client::any_input(std::size_t choice) {
  if (screen().contains("question")) return input("answer", "1");
  if (!screen().contains("scene") || screen()["scene"]["targets"].empty())
    return input("button", screen()["buttons"][0]["id"]);
  const Json& targets = screen()["scene"]["targets"];
  return input("tap", targets[choice % targets.size()]["id"]);
}

HttpReply Client::go_on(std::size_t choice) {
  return must_wait() ? post("advance", {{"screen", screen()["id"]}})
                     : post("input", any_input(choice));
}

}  // namespace ludus::testing
