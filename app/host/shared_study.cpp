#include "app/host/shared_study.h"

#include <utility>

#include "app/host/error_words.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/copies/backup.h"
#include "storage/system/warning.h"

namespace ludus::inline host {

void SharedStudy::keep_in_place() {
  if (file_.is_in_place() || std::chrono::steady_clock::now() < next_try_) return;
  try {
    set_alert(alerts_.put_back, file_.put_back());
    why_out_of_place_.clear();
    set_alert(alerts_.failure, "");
  } catch (const std::exception& error) {
    why_out_of_place_ =
        msg("{file} was replaced, moved or deleted, and cannot be put back. {reason}",
            study_.path().filename().string(), window_words(error));
    // Each try copies the whole study.
    next_try_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
    study_.database().refuse_writes(why_out_of_place_);
    report_failure(why_out_of_place_);
  }
}

// The file is looked at before the work, and again before any change is acknowledged.
void SharedStudy::guarded(const std::function<void()>& work) {
  const std::lock_guard lock(study_mutex_);
  if (user_ == std::this_thread::get_id()) return work();
  keep_in_place();
  const std::int64_t rows_before = study_.database().rows_changed();
  user_ = std::this_thread::get_id();
  try {
    work();
  } catch (...) {
    user_ = std::thread::id();
    throw;
  }
  user_ = std::thread::id();
  if (study_.database().rows_changed() == rows_before) return;
  keep_in_place();
  if (!why_out_of_place_.empty()) throw NotYetSaved(why_out_of_place_);
  set_alert(alerts_.failure, "");
  file_.remember_pages();
}

void SharedStudy::commit_queue() {
  const std::lock_guard lock(study_mutex_);
  std::unique_lock queue_lock(queue_mutex_);
  const std::vector<Change*> batch = std::exchange(queue_, {});
  queue_lock.unlock();
  if (batch.empty()) return;
  std::exception_ptr failure;
  try {
    guarded([&] {
      Transaction transaction(study_.database());
      for (const Change* one : batch) one->make(study_);
      transaction.commit();
    });
  } catch (...) {
    failure = std::current_exception();
  }
  queue_lock.lock();
  for (Change* one : batch) {
    one->failure = failure;
    one->is_done = true;
  }
}

// One thread commits for all. The others do not queue for the study's lock, where they would wait
// through later syncs only to learn that their changes were made.
void SharedStudy::commit(const std::function<void(Study&)>& change) {
  Change mine{change};
  std::unique_lock lock(queue_mutex_);
  queue_.push_back(&mine);
  // A thread that has the study must not wait for one that wants it.
  const bool has_study = user_ == std::this_thread::get_id();
  committed_.wait(lock, [&] { return has_study || mine.is_done || !has_committer_; });
  if (!mine.is_done) {
    if (!has_study) has_committer_ = true;
    lock.unlock();
    commit_queue();
    lock.lock();
    if (!has_study) has_committer_ = false;
    committed_.notify_all();
  }
  if (mine.failure) std::rethrow_exception(mine.failure);
}

void SharedStudy::begin_serving() {
  guarded([&] {
    file_.begin_serving();
    is_served_ = true;
  });
}

void SharedStudy::tidy() {
  try {
    guarded([&] { file_.checkpoint(); });
  } catch (const std::exception&) {
    // The log still has everything. If an input meets the same trouble, that is reported.
  }
}

void SharedStudy::end_serving() {
  guarded([&] {
    is_served_ = false;
    file_.end_serving();
  });
}

void SharedStudy::without_log(const std::function<void()>& work) {
  guarded([&] {
    if (!is_served_) return work();
    file_.end_serving();
    std::exception_ptr failure;
    try {
      work();
    } catch (...) {
      failure = std::current_exception();
    }
    try {
      file_.begin_serving();
    } catch (const Error& error) {
      // The lesson is as safe without the log, but a reader can then hold it up.
      warn_user(
          msg("saving may be slow until the lesson is started again. {reason}", message_of(error)));
    }
    if (failure) std::rethrow_exception(failure);
  });
}

void SharedStudy::back_up_lesson() {
  try {
    use([&](const Study& study) {
      if (!why_out_of_place_.empty()) fail(why_out_of_place_);
      back_up_unasked(study, CopyKind::lesson);
    });
  } catch (const std::exception& error) {
    warn_user(msg("no backup of this lesson could be made. {reason}", message_of(error)));
  }
}

void SharedStudy::set_alert(Message& alert, Message words) {
  const std::lock_guard lock(alerts_mutex_);
  alert = std::move(words);
}

void SharedStudy::report_failure(const Message& cause) {
  set_alert(alerts_.failure,
            msg("Pupils' work cannot be saved, so they cannot go on. {reason}", cause));
}

SharedStudy::Alerts SharedStudy::alerts() const {
  const std::lock_guard lock(alerts_mutex_);
  return alerts_;
}

}  // namespace ludus::inline host
