#include "app/server/http.h"

// Boost 1.74's Asio uses <utility> without including it.
#include <utility>
// Keep this line between them, so that they are not sorted.
#include <zlib.h>

#include <algorithm>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <optional>

#include "app/server/limits.h"
#include "app/server/workers.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/system/platform.h"

namespace ludus::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;
using Tcp = asio::ip::tcp;
using Handle = std::function<void(const Request&, const Respond&)>;

constexpr const char* content_policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for "
    "'script'";

constexpr const char* printable_policy =
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action "
    "'none'; frame-ancestors 'none'";

// A large board is mostly repetition, and school Wi-Fi is slow.
bool deflate_if_large(std::string& body) {
  if (body.size() < 8 * 1024) return false;
  uLongf size = compressBound(body.size());
  std::string packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                reinterpret_cast<const Bytef*>(body.data()), body.size(), Z_BEST_SPEED) != Z_OK)
    return false;
  packed.resize(size);
  body = std::move(packed);
  return true;
}

std::string token_in(const http::request<http::string_body>& message) {
  const std::string authorization(message[http::field::authorization]);
  constexpr std::string_view bearer = "Bearer ";
  return authorization.starts_with(bearer) ? authorization.substr(bearer.size()) : "";
}

// Each proxy adds its own client at the end, so whatever comes before that may be forged.
std::string forwarded_address_in(const http::request<http::string_body>& message) {
  std::string list;
  for (auto [field, end] = message.equal_range("X-Forwarded-For"); field != end; ++field)
    list = std::string(field->value());
  error_code error;
  const asio::ip::address address =
      asio::ip::make_address(std::string(trim(list.substr(list.rfind(',') + 1))), error);
  if (error) return "";
  if (address.is_v4() || address.to_v6().is_v4_mapped()) return address.to_string();
  auto bytes = address.to_v6().to_bytes();
  std::fill(bytes.begin() + 8, bytes.end(), 0);
  return asio::ip::address_v6(bytes).to_string();
}

// One thread does all of the reading and writing.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  using Dispatch = std::function<void(Request, bool takes_deflate, std::weak_ptr<Connection>)>;

  Connection(Tcp::socket socket, const Dispatch& dispatch, const BodyLimit& body_limit, int& count)
      : socket_(std::move(socket)),
        deadline_(socket_.get_executor()),
        dispatch_(dispatch),
        body_limit_(body_limit),
        count_(count) {
    ++count_;
  }
  ~Connection() { --count_; }

  void start() {
    error_code ignored;
    socket_.set_option(Tcp::no_delay(true), ignored);
    address_ = socket_.remote_endpoint(ignored).address().to_string();
    if (count_ <= most_connections) return wait_for_request();
    refuse(503, fmt::format("The server has {} connections already.", most_connections));
  }

  void send(Response response, bool is_deflated) {
    reply_ = {static_cast<http::status>(response.status), 11, std::move(response.body)};
    reply_.set(http::field::content_type, response.type);
    reply_.set(http::field::cache_control, "no-store");
    reply_.set("Content-Security-Policy",
               response.is_printable ? printable_policy : content_policy);
    reply_.set("X-Content-Type-Options", "nosniff");
    reply_.set("Referrer-Policy", "no-referrer");
    if (is_deflated) reply_.set(http::field::content_encoding, "deflate");
    if (!response.location.empty()) reply_.set(http::field::location, response.location);
    if (response.status == 429) reply_.set(http::field::retry_after, "1");
    reply_.keep_alive(keeps_alive_);
    reply_.prepare_payload();
    if (is_head_) reply_.body().clear();
    close_after(longest_idle);
    http::async_write(socket_, reply_, [self = shared_from_this()](error_code error, std::size_t) {
      self->reply_ = {};
      if (error) return self->close();
      self->keeps_alive_ ? self->wait_for_request() : self->linger();
    });
  }

 private:
  // The timer holds the connection while a handler has it.
  void close_after(std::chrono::seconds limit) {
    deadline_.expires_after(limit);
    deadline_.async_wait([self = shared_from_this()](error_code cancelled) {
      if (!cancelled) self->close();
    });
  }

  void close() {
    error_code ignored;
    socket_.close(ignored);
    deadline_.cancel();
  }

  // Closing with bytes unread would reset the connection, and the refusal would be lost.
  void linger() {
    error_code ignored;
    socket_.shutdown(Tcp::socket::shutdown_send, ignored);
    close_after(std::chrono::seconds(2));
    discard_input();
  }

  void discard_input() {
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(16 * 1024),
                            [self = shared_from_this()](error_code error, std::size_t) {
                              error ? self->close() : self->discard_input();
                            });
  }

  void refuse(int status, const std::string& message) {
    keeps_alive_ = false;
    send(error_response(status, message), false);
  }

  void wait_for_request() {
    if (buffer_.size() > 0) return read_request();
    close_after(longest_idle);
    socket_.async_wait(Tcp::socket::wait_read, [self = shared_from_this()](error_code error) {
      error ? self->close() : self->read_request();
    });
  }

  void read_request() {
    parser_.emplace();
    parser_->header_limit(most_header_bytes);
    // The real limit is known only from the header.
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
    close_after(longest_request);
    http::async_read_header(socket_, buffer_, *parser_,
                            [self = shared_from_this()](error_code error, std::size_t) {
                              error ? self->take_request(error) : self->read_body();
                            });
  }

  void read_body() {
    const bool may_be_large =
        parser_->chunked() || parser_->content_length().value_or(0) > most_body_bytes;
    most_bytes_ =
        body_limit_ && may_be_large ? body_limit_(token_in(parser_->get())) : most_body_bytes;
    if (most_bytes_ > most_body_bytes) close_after(longest_upload);
    if (parser_->content_length().value_or(0) > most_bytes_)
      return take_request(http::error::body_limit);
    parser_->body_limit(most_bytes_);
    http::async_read(
        socket_, buffer_, *parser_,
        [self = shared_from_this()](error_code error, std::size_t) { self->take_request(error); });
  }

  void take_request(error_code error) {
    is_head_ = false;
    if (error == http::error::body_limit)
      return refuse(413, fmt::format("The request's body is over {} bytes.", most_bytes_));
    if (error == http::error::header_limit)
      return refuse(431, fmt::format("The request's header is over {} bytes.", most_header_bytes));
    if (error == http::error::end_of_stream || error == http::error::partial_message)
      return close();
    if (error && error.category() == make_error_code(http::error::bad_method).category())
      return refuse(400, "This is not HTTP. The address begins with http, not https.");
    if (error) return close();

    http::request<http::string_body> message = parser_->release();
    keeps_alive_ = message.keep_alive();
    is_head_ = message.method() == http::verb::head;
    const std::string target(message.target());
    const std::size_t mark = std::min(target.find('?'), target.size());
    close_after(longest_idle);
    dispatch_(
        {is_head_ ? "GET" : std::string(message.method_string()), target.substr(0, mark),
         target.substr(std::min(mark + 1, target.size())), token_in(message), address_,
         std::move(message.body()), std::string(message[http::field::host]),
         std::string(message[http::field::origin]), forwarded_address_in(message),
         std::string(message["X-Forwarded-Proto"])},
        std::string(message[http::field::accept_encoding]).find("deflate") != std::string::npos,
        weak_from_this());
  }

  Tcp::socket socket_;
  asio::steady_timer deadline_;
  const Dispatch& dispatch_;
  const BodyLimit& body_limit_;
  std::size_t most_bytes_ = 0;
  int& count_;
  std::string address_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> reply_;
  bool keeps_alive_ = false;
  bool is_head_ = false;
};

}  // namespace

bool is_loopback(const std::string& address) {
  error_code error;
  return address == "localhost" || asio::ip::make_address(address, error).is_loopback();
}

class HttpServer::Listener {
 public:
  Listener(const std::string& address, int port, Handle handle, BodyLimit body_limit)
      : handle_(std::move(handle)), body_limit_(std::move(body_limit)) {
    error_code error;
    const Tcp::endpoint place(
        asio::ip::make_address(address == "localhost" ? "127.0.0.1" : address, error), port);
    if (error)
      fail(msg("{address} is not an IP address. Give 0.0.0.0 to serve the whole network.",
               in_quotes(address)));
    acceptor_.open(place.protocol(), error);
    // Or a browser that the console has opened would keep the port after a crash.
    if (!error) keep_from_children(acceptor_.native_handle());
    // On Windows this would share a port that is in use, and is not needed to take one back.
    if (!error && !is_windows) acceptor_.set_option(Tcp::acceptor::reuse_address(true), error);
    if (!error) acceptor_.bind(place, error);
    if (!error) acceptor_.listen(Tcp::acceptor::max_listen_connections, error);
    if (error == asio::error::address_in_use || (is_windows && error == asio::error::access_denied))
      throw PortTaken(
          msg("another program is using port {port}. Try another port if you cannot close it; "
              "pupils must then type the new address.",
              std::to_string(port)));
    if (error)
      fail(msg(
          "cannot listen on {address} port {port}: {reason}. Try another port, or another address.",
          address, std::to_string(port), error.message()));
    port_ = acceptor_.local_endpoint().port();
    accept();
    thread_ = std::thread([this] { context_->run(); });
  }

  ~Listener() {
    context_->stop();
    thread_.join();
  }

  int port() const { return port_; }

 private:
  void accept() {
    acceptor_.async_accept([this](error_code error, Tcp::socket socket) {
      if (!error) {
        keep_from_children(socket.native_handle());
        std::make_shared<Connection>(std::move(socket), dispatch_, body_limit_, connections_)
            ->start();
        return accept();
      }
      // Out of descriptors, most likely; trying again at once would spin.
      pause_.expires_after(std::chrono::milliseconds(100));
      pause_.async_wait([this](error_code) { accept(); });
    });
  }

  void dispatch(Request request, bool takes_deflate, const std::weak_ptr<Connection>& connection) {
    Respond respond = [context = std::weak_ptr(context_), connection,
                       takes_deflate](Response response) {
      const auto running = context.lock();
      if (!running) return;
      const bool is_deflated =
          takes_deflate && !response.type.starts_with("image/") && deflate_if_large(response.body);
      asio::post(*running, [connection, response = std::move(response), is_deflated]() mutable {
        if (const auto open = connection.lock()) open->send(std::move(response), is_deflated);
      });
    };
    workers_.run([this, request = std::move(request), respond = std::move(respond)] {
      handle_(request, respond);
    });
  }

  Handle handle_;
  BodyLimit body_limit_;
  int port_ = 0;
  int connections_ = 0;
  Connection::Dispatch dispatch_ = std::bind_front(&Listener::dispatch, this);
  std::shared_ptr<asio::io_context> context_ = std::make_shared<asio::io_context>(1);
  Tcp::acceptor acceptor_{*context_};
  asio::steady_timer pause_{*context_};
  Workers workers_;
  std::thread thread_;
};

HttpServer::HttpServer(const std::string& address, int port, Handle handle, BodyLimit body_limit)
    : listener_(
          std::make_unique<Listener>(address, port, std::move(handle), std::move(body_limit))) {}

HttpServer::~HttpServer() = default;

int HttpServer::port() const { return listener_->port(); }

}  // namespace ludus::server
