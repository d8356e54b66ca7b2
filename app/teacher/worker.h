#pragma once

#include <QObject>
#include <QThreadPool>
#include <atomic>
#include <functional>

#include "engine/core/message.h"

namespace ludus::teacher {

// Does work on a thread of its own, one piece at a time, so that the window never waits.
class Worker : public QObject {
 public:
  // What is then to be done on the window's thread.
  using FollowUp = std::function<void()>;
  using OnFailure = std::function<void(const Message& cause)>;

  Worker() { pool_.setMaxThreadCount(1); }
  // Cancels what it can, and waits for the rest.
  ~Worker() override;

  // Work that is cancelled has no follow-up, and is no failure.
  void run(std::function<FollowUp()> work, OnFailure on_failure);
  // The same, behind a window with a progress bar and Cancel.
  void run_with_progress(QWidget& window, const Message& doing, std::function<FollowUp()> work,
                         OnFailure on_failure);
  bool is_idle() const { return unfinished_ == 0; }

 private:
  QThreadPool pool_;
  int unfinished_ = 0;
  std::atomic<bool> is_closing_ = false;
};

}  // namespace ludus::teacher
