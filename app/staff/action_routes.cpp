#include "app/staff/action_routes.h"

#include "app/server/limits.h"
#include "app/server/routes.h"
#include "app/server/throttle.h"
#include "app/staff/view_actions.h"
#include "engine/core/text.h"

namespace ludus::staff {

server::Response ActionRoutes::answer(const server::Request& request) {
  if (!request.path.starts_with(staff_prefix)) return server::no_such_route();
  const std::optional<Actor> actor = identify_(request.token);
  if (!actor) return server::error_response(401, "Sign in first.");
  const std::vector<std::string> parts = split(request.path.substr(staff_prefix.size()), '/');
  const bool is_post = request.method == "POST";
  if (parts.size() == 1 && (is_post || (request.method == "GET" && parts[0] == ShowClasses::name)))
    return start(*actor, parts[0], request);
  if (parts.size() == 2 && parts[0] == "jobs" &&
      (request.method == "GET" || request.method == "DELETE"))
    return follow({actor->account, parts[1]}, request.method == "DELETE");
  return server::no_such_route();
}

std::size_t ActionRoutes::body_limit(const std::string& token) const {
  const std::optional<Actor> actor = identify_(token);
  return !actor               ? server::most_body_bytes
         : actor->is_remote() ? server::most_hosted_body_bytes
                              : server::most_staff_body_bytes;
}

server::Response ActionRoutes::start(const Actor& actor, const std::string& name,
                                     const server::Request& request) {
  const std::string& body = request.body;
  const Runner run = find_(name);
  if (!run) return server::no_such_route();
  Json action = Json::parse(body.empty() ? "{}" : body, nullptr, false);
  if (!action.is_object()) return server::error_response(400, "The body must be a JSON object.");
  auto reader = reader_;
  // A translator's own catalogue stands, whatever is asked for.
  if (reader.language.is_english()) reader.language = server::language_asked_by(request);
  std::unique_lock lock(mutex_);
  std::erase_if(jobs_, [](const auto& one) { return one.second->is_abandoned(); });
  const auto running = std::ranges::count_if(jobs_, [&](const auto& one) {
    return one.first.first == actor.account && one.second->is_running();
  });
  if (actor.is_remote() && running >= server::most_jobs_of_an_account)
    return server::error_response(429, server::TooFast().what());
  const JobKey key{actor.account, std::to_string(++jobs_begun_)};
  jobs_[key] = std::make_shared<Job>(
      [run, actor, action = std::move(action)] { return run(actor, action); }, reader);
  lock.unlock();
  return follow(key, false);
}

server::Response ActionRoutes::follow(const JobKey& key, bool cancels) {
  std::unique_lock lock(mutex_);
  if (!jobs_.contains(key)) return server::no_such_route();
  const std::shared_ptr<Job> job = jobs_.at(key);
  lock.unlock();
  if (cancels) job->cancel();
  const std::optional<server::Response> done = job->answer(std::chrono::milliseconds(250));
  if (!done) return {202, json_text({{"job", key.second}, {"share_done", job->share_done()}})};
  lock.lock();
  jobs_.erase(key);
  return *done;
}

}  // namespace ludus::staff
