#include "app/console/listener.h"

#include "app/console/home_actions.h"
#include "app/staff/action_table.h"

namespace ludus::console {
namespace {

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
      actions_(std::bind_front(&Listener::find, this), std::bind_front(&Listener::identify, this),
               {home.settings().language, true}),
      http_(
          "127.0.0.1", home.settings().port,
          [this](const server::Request& request, const server::Respond& respond) {
            respond(answer(request));
          },
          std::bind_front(&staff::ActionRoutes::body_limit, &actions_)) {
  port_ = http_.port();
}

std::string Listener::address() const {
  return fmt::format("http://127.0.0.1:{}/#secret={}", http_.port(), secret_);
}

std::vector<std::string_view> Listener::action_names() {
  std::vector<std::string_view> names = {"state", "be-researcher"};
  for (const HomeAction& action : home_actions()) names.push_back(action.name);
  for (const staff::ActionRoute& action : staff::all_actions()) names.push_back(action.name);
  return names;
}

std::optional<staff::Actor> Listener::identify(const std::string& token) const {
  if (is_same_secret(token, researchers_secret_)) return staff::Actor{{staff::Role::researcher}};
  return is_same_secret(token, secret_) ? std::optional(staff::Actor{}) : std::nullopt;
}

// Whoever has the console owns the study, so this is no barrier. It keeps a teacher from seeing by
// accident what the protocol hides, and leaves a trace.
staff::Json Listener::be_researcher() {
  const std::shared_ptr<OpenStudy> open = home_.study();
  const Protocol* protocol = open ? open->service.study().protocol() : nullptr;
  if (protocol != nullptr && !protocol->teacher_sees_results)
    open->service.study().commit(
        [](Study& study) { log_staff_action(study, "workbench", "opened"); });
  return researchers_secret_;
}

staff::ActionRoutes::Runner Listener::find(std::string_view name) {
  using staff::Actor, staff::Json;
  last_used_ = std::chrono::steady_clock::now();
  if (name == "be-researcher") return [this](const Actor&, const Json&) { return be_researcher(); };
  if (name == "state") {
    return [this](const Actor& actor, const Json& action) {
      const std::shared_ptr<OpenStudy> study = home_.study();
      Json state = console_state(study ? &study->service : nullptr, actor, action);
      state["notice"] = home_.take_notice();
      return state;
    };
  }
  const auto own = std::ranges::find(home_actions(), name, &HomeAction::name);
  if (own != home_actions().end())
    return [this, own](const Actor&, const Json& action) { return own->run(home_, action); };
  const staff::ActionRunner run = staff::find_action(name);
  if (run == nullptr) return {};
  return [this, run](const Actor& actor, const Json& action) {
    const std::shared_ptr<OpenStudy> study = home_.study();
    if (!study) fail(msg("no class is open."));
    return run(study->service, actor, action);
  };
}

server::Response Listener::answer(const server::Request& request) {
  if (!is_from_own_page(request, port_))
    return server::error_response(403, "Open the console at the address that Ludus gave.");
  if (request.path.starts_with(staff::staff_prefix)) return actions_.answer(request);
  if (request.method != "GET" || request.path.empty()) return server::no_such_route();
  std::vector<const staff::PageShelf*> shelves = {&home_.pages()};
  const std::shared_ptr<OpenStudy> study = home_.study();
  if (study) shelves.push_back(&study->service.pages());
  return console_file(request.path, home_.settings().language, shelves);
}

}  // namespace ludus::console
