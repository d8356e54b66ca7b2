#include "app/pupil/lesson.h"

#include <QRandomGenerator>

#include "app/host/error_words.h"

namespace ludus::pupil {
namespace {

constexpr int slow_call_ms = 500;

// Unlike taps and keys, which follow one another, a screen takes one of these.
bool is_answer(const Input& input) {
  return input.kind != Input::Kind::tap && input.kind != Input::Kind::keys;
}

}  // namespace

Lesson::Lesson(std::unique_ptr<Host> host, Listener listener, double pace)
    : phrases_(host->phrases()),
      host_(std::move(host)),
      listener_(std::move(listener)),
      pace_(pace) {
  worker_.setMaxThreadCount(1);
  worker_.setExpiryTimeout(-1);
  for (QTimer* timer : {&wait_, &slow_, &second_, &retry_}) {
    timer->setSingleShot(true);
    timer->setTimerType(Qt::PreciseTimer);
  }
  connect(&slow_, &QTimer::timeout, this, [this] { listener_.slow(true); });
  connect(&second_, &QTimer::timeout, this, [this] { count_down(); });
  connect(&wait_, &QTimer::timeout, this,
          [this] { start({[id = screen_->id](Host& host) { return host.advance(id); }, false}); });
  connect(&retry_, &QTimer::timeout, this, [this] { start(*call_); });
  host_->on_notice([this] {
    reply([this] {
      has_notice_ = true;
      go_on();
    });
  });
  start({[this](Host& host) {
           reply([this, title = host.lesson_title()] { listener_.title(title); });
           return std::nullopt;
         },
         false});
}

Lesson::~Lesson() {
  worker_.start([this] { host_.reset(); });
  worker_.waitForDone();
}

void Lesson::sign_in(const std::string& code) {
  if (busy()) return;
  limit_.reset();
  start({[code](Host& host) { return host.sign_in(code); }});
}

void Lesson::sign_out() {
  if (busy() && !failed_) return;
  start({[](Host& host) {
           host.sign_out();
           return std::nullopt;
         },
         false});
}

void Lesson::act(Input::Kind kind, std::string value) {
  if (!screen_ || failed_) return;
  const Input input = input_now(kind, std::move(value));
  // A pupil may stop at any time, even in the computer's turn.
  const bool stops = input.is_about_stopping();
  if (!stops && screen_->wait_ms > 0) return;
  if (!busy()) return submit(input);
  if (stops && input.value == button::stop) {
    stop_is_queued_ = true;
  } else if (stops || (call_->is_look && is_answer(input))) {
    // With no network a look goes on and on, and the last answer given meanwhile is the one meant.
    std::erase_if(queued_, is_answer);
    queued_.push_back(input);
  } else if (kind == Input::Kind::tap || (call_->is_look && queued_.empty())) {
    queued_.push_back(input);
  }
}

Input Lesson::input_now(Input::Kind kind, std::string value) {
  const PupilClock::Reading time = clock_.read();
  return {screen_->id,   kind,        std::move(value),
          shown_.now_ms, time.now_ms, time.away_ms - shown_.away_ms};
}

void Lesson::try_again() {
  if (failed_) start(*call_);
}

void Lesson::hold(bool held) {
  if (std::exchange(held_, held) == held) return;
  held ? wait_.stop() : go_on();
}

void Lesson::submit(const Input& input) {
  // A course runs on while its keys are on their way.
  start({.make = [input](Host& host) { return host.submit(input); },
         .stops_clock = input.kind != Input::Kind::keys,
         .ends_answering = is_answer(input) && !input.is_about_stopping()});
}

void Lesson::submit_queued() {
  const Input input = queued_.front();
  queued_.pop_front();
  const bool is_taken_back =
      is_answer(input) && !input.is_about_stopping() && listener_.has_changed_answer();
  is_taken_back ? go_on() : submit(input);
}

void Lesson::start(Call call) {
  failed_ = false;
  call_ = call;
  wait_.stop();
  if (!slow_.isActive()) slow_.start(slow_call_ms);
  clock_.set_stopped(is_paused_ || is_aside_ || call.stops_clock);
  worker_.start([this, call = std::move(call)] {
    try {
      const std::optional<Screen> screen = call.make(*host_);
      reply([this, screen, is_paused = host_->is_paused(), is_aside = host_->is_aside()] {
        arrive(screen, is_paused, is_aside);
      });
    } catch (const Offline&) {
      reply([this] { retry_soon(); });
    } catch (const Refusal& refusal) {
      reply([this, reason = std::string(refusal.what())] { refuse(reason); });
    } catch (const std::exception& error) {
      reply([this, cause = window_words(error)] { stall(phrases_.language()(cause)); });
    } catch (...) {
      reply([this] { stall(phrases_(Phrase::cause_unknown)); });
    }
  });
}

void Lesson::reply(std::function<void()> on_own_thread) {
  QMetaObject::invokeMethod(this, std::move(on_own_thread), Qt::QueuedConnection);
}

// At random, so that a class does not come back all in one instant.
void Lesson::retry_soon() {
  slow_.stop();
  listener_.offline(true);
  retry_.start(QRandomGenerator::global()->bounded(300, 1200));
}

void Lesson::arrive(std::optional<Screen> screen, bool is_paused, bool is_aside) {
  const bool has_no_news = call_->is_look && !screen;
  is_paused_ = is_paused;
  is_aside_ = is_aside && (screen || has_no_news);
  end_call();
  if (has_no_news) {
    listener_.paused(is_paused_);
    return go_on();
  }
  const bool is_same = screen && screen_ && screen->id == screen_->id;
  screen_ = std::move(screen);
  if (!is_same) std::erase_if(queued_, std::not_fn(&Input::is_about_stopping));
  if (!screen_) {
    queued_.clear();
    limit_.reset();
    own_screen_.reset();
    stop_is_queued_ = false;
    listener_.time_left(std::nullopt);
    return listener_.signed_out();
  }
  if (screen_->kind != Screen::Kind::board) held_ = false;
  listener_.screen(*screen_);
  listener_.paused(is_paused_);
  if (!is_aside_ && std::exchange(own_screen_, screen_->id) != screen_->id) shown_ = clock_.read();
  note_limit();
  go_on();
}

void Lesson::end_call() {
  call_.reset();
  clock_.set_stopped(is_paused_ || is_aside_);
  listener_.offline(false);
  slow_.stop();
  listener_.slow(false);
}

// Does whatever was put off while the host was busy.
void Lesson::go_on() {
  if (!screen_ || busy()) return;
  if (std::exchange(stop_is_queued_, false) && screen_->can_stop) {
    queued_.clear();
    act(Input::Kind::button, std::string(button::stop));
  }
  count_down();
  if (busy()) return;
  if (screen_->wait_ms > 0 && !held_ && !is_paused_) wait_.start(qRound(screen_->wait_ms * pace_));
  if (!queued_.empty()) {
    submit_queued();
  } else if (std::exchange(has_notice_, false) &&
             (screen_->kind != Screen::Kind::finished || screen_->share_done == 1)) {
    start({.make = [](Host& host) { return host.look(); },
           .pupil_can_correct = false,
           .is_look = true,
           .stops_clock = false});
  }
}

// A screen that comes back as it was keeps its deadline, so that Stop and Carry on gain no time.
void Lesson::note_limit() {
  if (!screen_->time_left_ms) return;
  const std::int64_t given = *screen_->time_left_ms;
  if (limit_ && limit_->screen == screen_->id && limit_->given_ms == given) return;
  limit_ = Limit{screen_->id, given, clock_.read().now_ms + given};
}

void Lesson::count_down() {
  if (!screen_ || !screen_->time_left_ms || !limit_) return listener_.time_left(std::nullopt);
  const std::int64_t left = std::max<std::int64_t>(0, limit_->ends_ms - clock_.read().now_ms);
  listener_.time_left(left);
  if (left > 0) return second_.start(static_cast<int>((left - 1) % 1000 + 1));
  if (busy() || std::exchange(limit_->time_up_sent, true)) return;
  submit(input_now(Input::Kind::button, std::string(button::time_up)));
}

void Lesson::refuse(const std::string& reason) {
  // Leaving the study needs no sitting.
  if (call_->is_look && !queued_.empty() && queued_.front().is_about_stopping())
    return submit_queued();
  if (!call_->pupil_can_correct) return stall(reason);
  end_call();
  queued_.clear();
  listener_.refusal(reason);
  go_on();
}

void Lesson::stall(const std::string& cause) {
  failed_ = true;
  listener_.offline(false);
  slow_.stop();
  listener_.slow(false);
  listener_.failure(cause);
}

}  // namespace ludus::pupil
