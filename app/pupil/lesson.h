#pragma once

#include <QThreadPool>
#include <QTimer>
#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "app/host/host.h"
#include "app/pupil/pupil_clock.h"

namespace ludus::pupil {

// The client's side of a lesson, with no widgets: it calls the host on a worker thread, one call
// at a time, keeps the clock, waits out the screens that ask it to, and ends a timed test.
class Lesson : public QObject {
 public:
  // Called on the thread that made the lesson.
  struct Listener {
    std::function<void(const std::string&)> title;
    std::function<void(const Screen&)> screen;
    std::function<void()> signed_out;
    std::function<void(const std::string&)> refusal;
    // Nothing more is taken until `try_again`, or `sign_out`.
    std::function<void(const std::string& cause)> failure;
    // True once a call has taken half a second, and false when it returns.
    std::function<void(bool)> slow;
    // With each screen, and each second while there is a limit.
    std::function<void(std::optional<std::int64_t> ms)> time_left;
    // While it is, the same call is tried again and again.
    std::function<void(bool)> offline;
    // After each screen, and whenever the teacher pauses or resumes.
    std::function<void(bool)> paused;
    // Whether the pupil has typed or ticked since giving the answer that is waiting to be sent.
    std::function<bool()> has_changed_answer;
  };

  // Every wait is multiplied by `pace`.
  Lesson(std::unique_ptr<Host> host, Listener listener, double pace);
  // Lets a call that is under way finish.
  ~Lesson() override;

  void sign_in(const std::string& code);
  void sign_out();
  void act(Input::Kind kind, std::string value);
  void try_again();
  // While held, a screen's wait does not run, so the computer makes no move. Any screen but a
  // board ends the hold.
  void hold(bool held);
  void set_away(bool is_away) { clock_.set_away(is_away); }

  const Phrases& phrases() const { return phrases_; }
  const std::optional<Screen>& screen() const { return screen_; }
  // The screen is a class vote. The pupil's own comes back after it.
  bool is_aside() const { return is_aside_; }
  bool busy() const { return call_.has_value(); }
  // The host may have stored it already, so it must not be changed on the screen.
  bool is_sending_answer() const { return call_ && call_->ends_answering; }

 private:
  struct Call {
    // Gives no screen if it signs out, or if a look finds nothing new.
    std::function<std::optional<Screen>(Host&)> make;
    bool pupil_can_correct = true;
    bool is_look = false;
    bool stops_clock = true;
    bool ends_answering = false;
  };

  struct Limit {
    int screen = 0;
    std::int64_t given_ms = 0;
    std::int64_t ends_ms = 0;
    bool time_up_sent = false;
  };

  void start(Call call);
  void submit(const Input& input);
  void submit_queued();
  void reply(std::function<void()> on_own_thread);
  void arrive(std::optional<Screen> screen, bool is_paused, bool is_aside);
  void retry_soon();
  Input input_now(Input::Kind kind, std::string value);
  void refuse(const std::string& reason);
  void stall(const std::string& cause);
  void end_call();
  void go_on();
  void note_limit();
  void count_down();

  Phrases phrases_;  // a copy, since the host belongs to the worker
  std::unique_ptr<Host> host_;
  Listener listener_;
  double pace_;
  PupilClock clock_;
  QTimer retry_;
  QTimer wait_;
  QTimer slow_;
  QTimer second_;
  bool held_ = false;
  bool is_paused_ = false;
  bool is_aside_ = false;
  std::optional<int> own_screen_;  // its id, which `shown_` is for
  bool has_notice_ = false;
  bool stop_is_queued_ = false;
  std::optional<Limit> limit_;
  std::optional<Screen> screen_;
  PupilClock::Reading shown_;
  std::optional<Call> call_;  // under way, or failed
  bool failed_ = false;
  std::deque<Input> queued_;
  QThreadPool worker_;
};

}  // namespace ludus::pupil
