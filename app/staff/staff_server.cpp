#include "app/staff/staff_server.h"

#include "app/server/limits.h"
#include "app/staff/action_table.h"
#include "app/staff/job.h"
#include "app/staff/server_note.h"
#include "app/staff/view_actions.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "engine/core/version.h"
#include "storage/system/crypto.h"
#include "storage/system/warning.h"

namespace ludus::staff {

using server::error_response;
using server::no_such_route;
using server::Request;
using server::Response;

class StaffServer::Routes {
 public:
  explicit Routes(StudyService& service) : service_(service) {}

 private:
  // Hashes are compared, so that the time taken tells nothing of the secret.
  bool knows_secret(const std::string& token) const {
    return sha256_hex(token) == sha256_hex(secret_);
  }

  Response answer(const Request& request) {
    if (!request.path.starts_with(staff_prefix)) return no_such_route();
    if (!knows_secret(request.token)) return error_response(401, "Sign in first.");
    const std::vector<std::string> parts = split(request.path.substr(staff_prefix.size()), '/');
    const bool is_post = request.method == "POST";
    if (parts.size() == 1 &&
        (is_post || (request.method == "GET" && parts[0] == ShowClasses::name)))
      return start(parts[0], request.body);
    if (parts.size() == 2 && parts[0] == "jobs" &&
        (request.method == "GET" || request.method == "DELETE"))
      return follow(parts[1], request.method == "DELETE");
    return no_such_route();
  }

  Response start(const std::string& name, const std::string& body) {
    const ActionRunner run = find_action(name);
    if (run == nullptr) return no_such_route();
    Json action = Json::parse(body.empty() ? "{}" : body, nullptr, false);
    if (!action.is_object()) return error_response(400, "The body must be a JSON object.");
    std::unique_lock lock(mutex_);
    std::erase_if(jobs_, [](const auto& one) { return one.second->is_abandoned(); });
    const std::string id = std::to_string(++jobs_begun_);
    // Whoever can read the note owns the study.
    jobs_[id] = std::make_shared<Job>([this, run, action = std::move(action)] {
      return run(service_, {Role::researcher}, action);
    });
    lock.unlock();
    return follow(id, false);
  }

  Response follow(const std::string& id, bool cancels) {
    std::unique_lock lock(mutex_);
    if (!jobs_.contains(id)) return no_such_route();
    const std::shared_ptr<Job> job = jobs_.at(id);
    lock.unlock();
    if (cancels) job->cancel();
    const std::optional<Response> done = job->answer(std::chrono::milliseconds(250));
    if (!done) return {202, json_text({{"job", id}, {"share_done", job->share_done()}})};
    lock.lock();
    jobs_.erase(id);
    return *done;
  }

  StudyService& service_;
  const std::string secret_ = new_secret();
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Job>> jobs_;
  std::int64_t jobs_begun_ = 0;
  server::HttpServer http_{
      "127.0.0.1", 0,
      [this](const Request& request, const server::Respond& respond) { respond(answer(request)); },
      [this](const std::string& token) {
        return knows_secret(token) ? server::most_staff_body_bytes : server::most_body_bytes;
      }};
  PostedNote note_{service_.file(), {http_.port(), secret_, std::string(software_version())}};
};

StaffServer::StaffServer(StudyService& service) {
  try {
    routes_ = std::make_unique<Routes>(service);
  } catch (const std::exception& error) {
    warn_user(msg("commands in a terminal cannot change this study while it is open. {reason}",
                  message_of(error)));
  }
}

StaffServer::~StaffServer() = default;

}  // namespace ludus::staff
