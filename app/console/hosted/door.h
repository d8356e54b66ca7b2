#pragma once

#include <optional>
#include <string>

#include "app/console/hosted/server_log.h"
#include "app/server/http.h"
#include "app/server/throttle.h"
#include "app/staff/json_parts.h"

namespace ludus::console {

// Where staff accept an invitation, sign in and sign out. Any thread may use it.
class Door {
 public:
  static constexpr std::string_view prefix = "/staff/door/";

  Door(StaffFile& file, ServerLog& log) : file_(file), log_(log) {}

  server::Response answer(const server::Request& request);
  std::optional<staff::Actor> identify(const std::string& token) const;
  // To be called now and then.
  void tidy();

 private:
  server::Response sign_in(const std::string& address, const staff::Json& body);
  server::Response accept(const std::string& address, const staff::Json& body, bool only_looks);
  server::Response welcome(const std::string& token, const std::string& how);

  StaffFile& file_;
  ServerLog& log_;
  // Wrong tries. The limit on a name alone is the loosest, since anyone can use it up.
  server::Throttle by_name_and_address_{{.per_second = 1.0 / 60, .burst = 5}};
  server::Throttle by_address_{{.per_second = 1.0 / 5, .burst = 30}};
  server::Throttle by_name_{{.per_second = 1.0 / 10, .burst = 50}};
};

}  // namespace ludus::console
