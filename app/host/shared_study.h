#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <type_traits>
#include <vector>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/copies/live_file.h"

namespace ludus::inline host {

// The open study has a change, but lost its file just then and could not be put back. The change
// must be neither acknowledged nor made again.
class NotYetSaved : public ProblemError {
 public:
  using ProblemError::ProblemError;
};

// A study's one writing connection, for use by many threads. If its file is replaced, it puts that
// back, or else takes no change until it has.
class SharedStudy {
 public:
  explicit SharedStudy(const std::filesystem::path& file) : study_(file, Access::write) {}

  // Null until the study has one. It waits for nothing.
  const Protocol* protocol() const { return study_.protocol(); }
  const Protocol& protocol_in(const std::string& language, int version = 0) const {
    return study_.protocol_in(language, version);
  }

  // Nothing else touches the study meanwhile.
  template <class Use>
  auto use(const Use& use) {
    if constexpr (std::is_void_v<decltype(use(study_))>) {
      guarded([&] { use(study_); });
    } else {
      std::optional<std::decay_t<decltype(use(study_))>> result;
      guarded([&] { result.emplace(use(study_)); });
      return std::move(*result);
    }
  }

  // Returns once the change is on the disk. Changes that wait together share one transaction, and
  // so one sync; if it fails, it fails for all of them.
  void commit(const std::function<void(Study&)>& change);

  // True of a study that is made to try a lesson, and then thrown away. Set it before serving.
  bool is_preview = false;

  void begin_serving();
  // To be called every second or so while it is served.
  void tidy();
  void end_serving();
  // For an erasure, whose words would live on in the write-ahead log of a served study. The log is
  // put away meanwhile, unless another program is reading.
  void without_log(const std::function<void()>& work);
  // Warns if it fails, since the lesson itself is saved.
  void back_up_lesson();

  // It stands among the alerts until something is next saved.
  void report_failure(const Message& cause);
  // What the teacher must be told. Each is empty if it does not apply.
  struct Alerts {
    Message failure;
    Message put_back;
  };
  Alerts alerts() const;

 private:
  struct Change {
    const std::function<void(Study&)>& make;
    bool is_done = false;
    std::exception_ptr failure;
  };

  void guarded(const std::function<void()>& work);
  void commit_queue();
  void keep_in_place();
  void set_alert(Message& alert, Message words);

  Study study_;
  LiveFile file_{study_};
  std::recursive_mutex study_mutex_;
  std::atomic<std::thread::id> user_;  // that is inside `guarded`, if any
  bool is_served_ = false;
  Message why_out_of_place_;
  std::chrono::steady_clock::time_point next_try_;
  std::mutex queue_mutex_;
  std::vector<Change*> queue_;
  bool has_committer_ = false;
  std::condition_variable committed_;
  mutable std::mutex alerts_mutex_;
  Alerts alerts_;
};

}  // namespace ludus::inline host
