#include "app/staff/job.h"

#include "app/host/error_words.h"
#include "app/staff/access/guard.h"
#include "app/staff/action_forms.h"
#include "storage/system/progress.h"
#include "storage/system/warning.h"

namespace ludus::staff {

Job::Job(std::function<Json()> work, Reader reader)
    : answer_(std::async(std::launch::async, &Job::run, this, std::move(work), std::move(reader))) {
}

server::Response Job::run(const std::function<Json()>& work, const Reader& reader) {
  const SpokenTo spoken_to(reader.language);
  Json answer = {{"warnings", Json::array()}};
  const WarningListener warnings(
      [&](const Message& one) { answer["warnings"] += reader.is_window ? capitalised(one) : one; });
  const ProgressListener progress([this](double share) {
    share_done_ = share;
    if (is_cancelled_) throw Cancelled();
  });
  const auto failure = [&](int status, const std::exception& error) {
    answer.update({{"error", reader.is_window ? window_words(error) : message_of(error)},
                   {"problems", problems_of(error)}});
    return server::Response{status, json_text(answer)};
  };
  try {
    Json result = work();
    answer["result"] = std::move(result);
    return {200, json_text(answer)};
  } catch (const Json::exception& error) {
    return failure(400, error);
  } catch (const NotAllowed& error) {
    return failure(403, error);
  } catch (const Cancelled& error) {
    return failure(409, error);
  } catch (const std::exception& error) {
    return failure(422, error);
  }
}

std::optional<server::Response> Job::answer(std::chrono::milliseconds wait) const {
  last_asked_ = std::chrono::steady_clock::now();
  if (answer_.wait_for(wait) != std::future_status::ready) return std::nullopt;
  return answer_.get();
}

bool Job::is_abandoned() const {
  using namespace std::chrono_literals;
  return std::chrono::steady_clock::now() > last_asked_.load() + 10min && !is_running();
}

}  // namespace ludus::staff
