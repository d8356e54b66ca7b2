#include "app/console/listener.h"

#include "app/console/home_actions.h"
#include "app/staff/action_table.h"

namespace ludus::console {
namespace {

const std::vector<HomeAction>& home_actions() {
  static const std::vector<HomeAction> all = [] {
    std::vector<HomeAction> found = study_file_actions();
    std::ranges::copy(gallery_actions(), std::back_inserter(found));
    return found;
  }();
  return all;
}

// Another site can point a name of its own at this computer, or post from its page. A browser then
// says so in Host or Origin, which no page can set.
bool is_from_own_page(const server::Request& request, int port) {
  const bool is_our_name = request.host == fmt::format("127.0.0.1:{}", port) ||
                           request.host == fmt::format("localhost:{}", port);
  return is_our_name && (request.origin.empty() || request.origin == "http://" + request.host);
}

}  // namespace

Listener::Listener(Home& home)
    : home_(home),
      actions_(std::bind_front(&Listener::find, this), {home.settings().language, true}),
      http_(
          "127.0.0.1", home.settings().port,
          [this](const server::Request& request, const server::Respond& respond) {
            respond(answer(request));
          },
          std::bind_front(&staff::ActionRoutes::body_limit, &actions_)) {
  port_ = http_.port();
}

std::string Listener::address() const {
  return fmt::format("http://127.0.0.1:{}/#secret={}", http_.port(), actions_.secret());
}

std::vector<std::string_view> Listener::action_names() {
  std::vector<std::string_view> names;
  for (const HomeAction& action : home_actions()) names.push_back(action.name);
  for (const staff::ActionRoute& action : staff::all_actions()) names.push_back(action.name);
  return names;
}

staff::ActionRoutes::Runner Listener::find(std::string_view name) {
  last_used_ = std::chrono::steady_clock::now();
  const auto own = std::ranges::find(home_actions(), name, &HomeAction::name);
  if (own != home_actions().end()) return std::bind_front(own->run, std::ref(home_));
  const staff::ActionRunner run = staff::find_action(name);
  if (run == nullptr) return {};
  return [this, run](const staff::Json& action) {
    const std::shared_ptr<OpenStudy> study = home_.study();
    if (!study) fail(msg("no class is open."));
    return run(study->service, {staff::Role::teacher}, action);
  };
}

server::Response Listener::answer(const server::Request& request) {
  if (!is_from_own_page(request, port_))
    return server::error_response(403, "Open the console at the address that Ludus gave.");
  if (request.path.starts_with(staff::staff_prefix)) return actions_.answer(request);
  if (request.method != "GET" || request.path.empty()) return server::no_such_route();
  const std::string address = request.path.substr(1);
  if (!address.starts_with(staff::PageShelf::prefix))
    return server::web_file("staff", request.path);
  std::optional<std::string> page = home_.pages().find(address);
  if (const auto study = home_.study(); study && !page) page = study->service.pages().find(address);
  if (page) return {200, std::move(*page), "text/html; charset=utf-8", true};
  return {404, home_.settings().language(msg("This page has gone. Ask the console for it again.")),
          "text/plain; charset=utf-8"};
}

}  // namespace ludus::console
