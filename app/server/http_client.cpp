#include "app/server/http_client.h"

// Boost 1.74's Asio uses <utility> without including it.
#include <utility>
// Keep this line between them, so that they are not sorted.
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "app/server/limits.h"

namespace ludus::server {

Response ask_loopback(int port, Request request) {
  namespace http = boost::beast::http;
  http::request<http::string_body> message(http::string_to_verb(request.method), request.path, 11,
                                           std::move(request.body));
  message.set(http::field::host, "127.0.0.1");
  message.set(http::field::authorization, "Bearer " + request.token);
  message.keep_alive(false);
  message.prepare_payload();
  http::response_parser<http::string_body> reply;
  reply.body_limit(most_staff_body_bytes);

  // Only Beast's asynchronous calls keep to a time limit.
  boost::asio::io_context context;
  boost::beast::tcp_stream stream(context);
  stream.expires_after(longest_staff_answer);
  const auto check = [](boost::system::error_code error, std::size_t = 0) {
    if (error) fail("{}.", error.message());
  };
  const auto wait = [&] {
    context.run();
    context.restart();
  };
  stream.async_connect({boost::asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)},
                       check);
  wait();
  http::async_write(stream, message, check);
  wait();
  boost::beast::flat_buffer buffer;
  http::async_read(stream, buffer, reply, check);
  wait();
  return {static_cast<int>(reply.get().result_int()), std::move(reply.get().body())};
}

}  // namespace ludus::server
