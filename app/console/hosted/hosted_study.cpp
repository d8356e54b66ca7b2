#include "app/console/hosted/hosted_study.h"

#include <fmt/core.h>

#include <utility>

#include "app/console/home_actions.h"
#include "app/server/server.h"
#include "app/server/sleep.h"
#include "app/staff/action_table.h"
#include "engine/core/version.h"
#include "storage/copies/backup.h"

namespace ludus::console {
namespace {

using namespace std::chrono_literals;

// The console's other actions look at its computer's disk, or serve a lesson to that computer.
struct OfferedAction {
  std::string_view name;
  std::optional<staff::Right> needs;
};
constexpr OfferedAction offered_home_actions[] = {{"words", std::nullopt},
                                                  {"read-list", staff::Right::teach},
                                                  {"notes", staff::Right::see_results}};

std::string origin_of(const std::string& url) {
  return url.substr(0, url.find('/', url.find("//") + 2));
}

}  // namespace

HostedStudy::HostedStudy(staff::StudyService& service, std::ostream& log)
    : service_(service),
      log_(log),
      door_(service.guard().staff_file(), log_),
      actions_(std::bind_front(&HostedStudy::find, this), std::bind_front(&Door::identify, &door_),
               {Language(), true}) {
  const server::Hosting hosting{service.address().public_url,
                                std::bind_front(&HostedStudy::answer, this),
                                [this](const std::string& token) {
                                  try {
                                    return actions_.body_limit(token);
                                  } catch (const Error&) {
                                    // This runs on the thread that every connection depends on.
                                    return server::most_body_bytes;
                                  }
                                }};
  service.guard().staff_file().set_public_url(hosting.public_url);
  service.start_server({}, &hosting);
  log_.add(fmt::format("Ludus {} is serving {}", software_version(), hosting.public_url));
  for (const Message& warning : service.server()->warnings()) log_.add(warning);
  upkeep_ = std::jthread(std::bind_front(&HostedStudy::keep_up, this));
}

HostedStudy::~HostedStudy() {
  service_.server()->stop_listening();
  log_.add("stopping");
}

std::vector<std::string_view> HostedStudy::action_names() {
  std::vector<std::string_view> names = {"state"};
  for (const OfferedAction& action : offered_home_actions) names.push_back(action.name);
  for (const staff::ActionRoute& action : staff::all_actions()) names.push_back(action.name);
  return names;
}

staff::ActionRoutes::Runner HostedStudy::find(std::string_view name) {
  if (name == "state") return std::bind_front(console_state, &service_);
  if (const staff::ActionRunner run = staff::find_action(name))
    return std::bind_front(run, std::ref(service_));
  const auto* offered = std::ranges::find(offered_home_actions, name, &OfferedAction::name);
  if (offered == std::end(offered_home_actions)) return {};
  return [this, offered](const staff::Actor& actor, const staff::Json& action) {
    if (Message lack =
            offered->needs ? service_.guard().refusal(actor, *offered->needs) : Message();
        !lack.empty())
      throw staff::NotAllowed(std::move(lack));
    return std::ranges::find(home_actions(), offered->name, &HomeAction::name)->run(home_, action);
  };
}

std::optional<server::Response> HostedStudy::answer(const server::Request& request) {
  const std::string& path = request.path;
  if (path.starts_with("/v1/") && service_.study().protocol() == nullptr)
    return server::error_response(503, "This trial has no lessons yet.");
  if (path != "/health" && path != "/staff" && !path.starts_with("/staff/") &&
      !path.starts_with("/pages/"))
    return std::nullopt;
  try {
    requests_.admit(request.address);
    return path == "/health" ? health() : answer_staff(request);
  } catch (const server::TooFast& error) {
    return server::error_response(429, error.what());
  } catch (const std::exception& error) {
    // Actions catch their own, so this is about a file of the server's.
    log_.add(fmt::format("a staff request failed: {}", error.what()));
    return server::error_response(500, "The server has a fault. Its log says more.");
  }
}

// A token is sent in a header that no other site's page can add, and there is no cookie. The origin
// is checked too, for signing in, which needs no token.
server::Response HostedStudy::answer_staff(const server::Request& request) {
  const std::string& url = service_.address().public_url;
  const bool is_plain =
      !request.forwarded_scheme.empty() && !url.starts_with(request.forwarded_scheme + "://");
  if (is_plain || (!request.origin.empty() && request.origin != origin_of(url)))
    return server::error_response(403, "Open the console at " + url + "/staff");
  if (request.path.starts_with(staff::staff_prefix)) return actions_.answer(request);
  if (request.path.starts_with(Door::prefix)) return door_.answer(request);
  if (request.method != "GET") return server::no_such_route();
  // The page's links are relative, so it must stand beside the folder.
  if (request.path == "/staff/") return {.status = 308, .body = "{}", .location = "../staff"};
  return console_file(request.path == "/staff" ? "/" : request.path, {},
                      {&home_.pages(), &service_.pages()});
}

// It waits for the study, so a server that has stuck does not answer.
server::Response HostedStudy::health() {
  service_.study().use([](Study&) {});
  const char* state = !service_.study().alerts().failure.empty() ? "cannot save"
                      : has_backup_failed_                       ? "cannot back up"
                                                                 : nullptr;
  return {state ? 503 : 200, staff::json_text({{"status", state ? state : "ok"}})};
}

// From a snapshot, so that no pupil waits.
void HostedStudy::back_up() {
  try {
    const Study study = service_.snapshot();
    if (back_up_unasked(study, CopyKind::daily)) log_.add("made the daily backup");
    if (back_up_unasked(study, CopyKind::lesson)) log_.add("made the hourly backup");
    service_.guard().staff_file().copy_to(ready_backup_folder(study.path()) / "staff");
    has_backup_failed_ = false;
  } catch (const std::exception& error) {
    has_backup_failed_ = true;
    log_.add(fmt::format("no backup could be made: {}", error.what()));
  }
}

void HostedStudy::keep_up(const std::stop_token& stop) {
  SharedStudy::Alerts told;
  std::size_t at_work = 0;
  // Not at once, since after a crash every device is coming back.
  auto next_backup = std::chrono::steady_clock::now() + 5s;
  for (int second = 1; server::sleep_unless_stopped(stop, 1s); ++second) {
    const SharedStudy::Alerts now = service_.study().alerts();
    if (now.failure != told.failure)
      log_.add(now.failure.empty() ? "Saving works again." : now.failure);
    if (now.put_back != told.put_back) log_.add(now.put_back);
    told = now;
    if (std::chrono::steady_clock::now() >= next_backup) {
      back_up();
      next_backup = std::chrono::steady_clock::now() + (has_backup_failed_ ? 5min : 60min);
    }
    if (second % 60 != 0) continue;
    door_.tidy();
    requests_.forget_empty_buckets();
    if (const std::size_t count = service_.pupils_at_work().size();
        std::exchange(at_work, count) != count)
      log_.add(fmt::format("{} pupils at work", count));
  }
}

}  // namespace ludus::console
