#include "app/staff/send.h"

#include "app/server/http_client.h"
#include "app/server/limits.h"
#include "app/staff/action_table.h"
#include "app/staff/server_note.h"
#include "engine/core/version.h"
#include "storage/system/interruption.h"
#include "storage/system/progress.h"
#include "storage/system/warning.h"

namespace ludus::staff {
namespace {

// So that Ctrl+C cancels the action, instead of leaving it to run with nobody watching.
struct HeldInterruptions {
  HeldInterruptions() { hold_interruptions(); }
  ~HeldInterruptions() { release_interruptions(); }
  HeldInterruptions(const HeldInterruptions&) = delete;
  HeldInterruptions& operator=(const HeldInterruptions&) = delete;
};

bool is_cancelled_at(double share) {
  constexpr std::size_t steps = 1000;
  try {
    report_progress(static_cast<std::size_t>(share * steps), steps);
    return false;
  } catch (const Cancelled&) {
    return true;
  }
}

Json send_to_server(const std::filesystem::path& study, const ServerNote& note,
                    std::string_view name, std::string body) {
  if (note.version != software_version()) {
    fail("{} is open in Ludus {}, and this is {}. Use that version, or close it first.",
         study.string(), note.version, software_version());
  }
  if (body.size() > server::most_staff_body_bytes)
    fail("that is too much to send to a running server. Stop the server first.");
  const auto ask = [&](const char* method, std::string_view route, std::string sent = "") {
    try {
      return server::ask_loopback(note.port, {.method = method,
                                              .path = fmt::format("{}{}", staff_prefix, route),
                                              .token = note.secret,
                                              .body = std::move(sent)});
    } catch (const Error& error) {
      fail(
          "{} is open in another Ludus program, which did not answer on this computer: {} Check "
          "whether the change was made before you try again.",
          study.string(), error.what());
    }
  };
  const HeldInterruptions held;
  server::Response response = ask("POST", name, std::move(body));
  Json answer = Json::parse(response.body);
  while (response.status == 202) {
    response = ask(is_cancelled_at(answer.at("share_done")) ? "DELETE" : "GET",
                   "jobs/" + answer.at("job").get<std::string>());
    answer = Json::parse(response.body);
  }
  for (const std::string& warning : answer.value("warnings", std::vector<std::string>()))
    warn_user(warning);
  if (response.status == 409) throw Cancelled();
  if (answer.contains("problems")) throw ProblemError(answer.at("problems"));
  if (response.status != 200) throw Error(answer.at("error").get<std::string>());
  return std::move(answer.at("result"));
}

}  // namespace

Json send_form(const std::filesystem::path& study, std::string_view name, const Json& action) {
  if (const std::optional<ServerNote> note = read_server_note(study))
    return send_to_server(study, *note, name, json_text(action));
  StudyService service(study);
  remove_server_note(study);
  return find_action(name)(service, {Role::researcher}, action);
}

}  // namespace ludus::staff
