#include "app/staff/action_routes.h"

#include "app/server/limits.h"
#include "app/staff/view_actions.h"
#include "engine/core/text.h"

namespace ludus::staff {

server::Response ActionRoutes::answer(const server::Request& request) {
  if (!request.path.starts_with(staff_prefix)) return server::no_such_route();
  if (!is_same_secret(request.token, secret_)) return server::error_response(401, "Sign in first.");
  const std::vector<std::string> parts = split(request.path.substr(staff_prefix.size()), '/');
  const bool is_post = request.method == "POST";
  if (parts.size() == 1 && (is_post || (request.method == "GET" && parts[0] == ShowClasses::name)))
    return start(parts[0], request.body);
  if (parts.size() == 2 && parts[0] == "jobs" &&
      (request.method == "GET" || request.method == "DELETE"))
    return follow(parts[1], request.method == "DELETE");
  return server::no_such_route();
}

std::size_t ActionRoutes::body_limit(const std::string& token) const {
  return is_same_secret(token, secret_) ? server::most_staff_body_bytes : server::most_body_bytes;
}

server::Response ActionRoutes::start(const std::string& name, const std::string& body) {
  const Runner run = find_(name);
  if (!run) return server::no_such_route();
  Json action = Json::parse(body.empty() ? "{}" : body, nullptr, false);
  if (!action.is_object()) return server::error_response(400, "The body must be a JSON object.");
  std::unique_lock lock(mutex_);
  std::erase_if(jobs_, [](const auto& one) { return one.second->is_abandoned(); });
  const std::string id = std::to_string(++jobs_begun_);
  jobs_[id] =
      std::make_shared<Job>([run, action = std::move(action)] { return run(action); }, reader_);
  lock.unlock();
  return follow(id, false);
}

server::Response ActionRoutes::follow(const std::string& id, bool cancels) {
  std::unique_lock lock(mutex_);
  if (!jobs_.contains(id)) return server::no_such_route();
  const std::shared_ptr<Job> job = jobs_.at(id);
  lock.unlock();
  if (cancels) job->cancel();
  const std::optional<server::Response> done = job->answer(std::chrono::milliseconds(250));
  if (!done) return {202, json_text({{"job", id}, {"share_done", job->share_done()}})};
  lock.lock();
  jobs_.erase(id);
  return *done;
}

}  // namespace ludus::staff
