#include "app/console/hosted/door.h"

#include <fmt/core.h>

#include "app/console/home_actions.h"
#include "app/host/error_words.h"
#include "app/server/routes.h"
#include "app/staff/action.h"
#include "storage/table/names.h"

namespace ludus::console {
namespace {

server::Response refusal(int status, const Message& why) {
  return server::error_response(status, staff::staff_language()(why));
}

}  // namespace

server::Response Door::answer(const server::Request& request) {
  if (request.method != "POST") return server::no_such_route();
  const std::string route = request.path.substr(prefix.size());
  const Language language = server::language_asked_by(request);
  if (route == "words") return {200, staff::json_text(catalogue_form(language))};
  const staff::SpokenTo spoken_to(language);
  try {
    const staff::Json body = staff::Json::parse(request.body);
    if (route == "sign-in") return sign_in(request.address, body);
    if (route == "invitation" || route == "accept")
      return accept(request.address, body, route == "invitation");
    if (route != "sign-out") return server::no_such_route();
    file_.sign_out(request.token);
    return {200, "{}"};
  } catch (const staff::Json::exception&) {
    return server::error_response(400, "The body could not be read.");
  } catch (const server::TooFast&) {
    return refusal(429, msg("Too many wrong tries. Wait a minute, then try again."));
  } catch (const Error& error) {
    return refusal(422, window_words(error));
  }
}

// A try is counted before it is checked, so that many at once gain nothing.
server::Response Door::sign_in(const std::string& address, const staff::Json& body) {
  const std::string name = body.at("name");
  const std::string key = sha256_hex(name_key(name));
  by_address_.admit(address);
  by_name_and_address_.admit(key + address);
  by_name_.admit(key);
  const auto token = file_.sign_in(name, body.at("password"), wall_clock_ms());
  if (!token) {
    log_.add("wrong staff password from " + address);
    return refusal(401, msg("The name or the password is wrong."));
  }
  by_address_.fill(address, -1);
  by_name_and_address_.fill(key + address, -1);
  by_name_.fill(key, -1);
  return welcome(*token, "sign-in");
}

// Looking does not use a link up, since mail programs open links to check them.
server::Response Door::accept(const std::string& address, const staff::Json& body,
                              bool only_looks) {
  by_address_.admit(address);
  const std::string secret = body.at("invitation");
  if (const std::optional<Account> account = file_.invited(secret, wall_clock_ms())) {
    by_address_.fill(address, -1);
    if (only_looks) {
      return {200, staff::json_text(
                       {{"name", account->name}, {"least_characters", least_password_characters}})};
    }
    if (const auto token = file_.accept(secret, body.at("password"), wall_clock_ms()))
      return welcome(*token, "accept");
  }
  log_.add("dead invitation from " + address);
  return refusal(401, msg("This link has been used, or has expired. Sign in with "
                          "your password, or ask the researcher for a new link."));
}

server::Response Door::welcome(const std::string& token, const std::string& how) {
  if (const std::optional<staff::Actor> actor = identify(token)) {
    file_.add_to_record({actor->name, "signed in", how, "", {}, "done", wall_clock_ms()});
    log_.add(fmt::format("account {} signed in", actor->account));
  }
  return {200, staff::json_text({{"token", token}})};
}

std::optional<staff::Actor> Door::identify(const std::string& token) const {
  const std::optional<Account> account = file_.signed_in(token, wall_clock_ms());
  if (!account) return std::nullopt;
  return staff::Actor{*account, account->id, account->name};
}

void Door::tidy() {
  for (server::Throttle* one : {&by_name_and_address_, &by_address_, &by_name_})
    one->forget_empty_buckets();
}

}  // namespace ludus::console
