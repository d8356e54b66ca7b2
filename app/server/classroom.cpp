#include "app/server/classroom.h"

#include <algorithm>
#include <utility>

#include "engine/core/error.h"
#include "protocols/sitting/answers.h"
#include "protocols/sitting/screen_json.h"
#include "storage/study/tokens.h"
#include "storage/system/crypto.h"

namespace ludus::server {

struct Classroom::Session : std::enable_shared_from_this<Session> {
  Device device;

  // Under this mutex.
  std::mutex mutex;
  std::optional<Attendance> attendance;
  std::string tag;

  // Under the classroom's.
  std::vector<Pupil> pupils;
  Presence presence{.last_input = Clock::now(), .last_contact = Clock::now()};
  // Random, so that a restart is news too.
  std::uint64_t notice = secure_random() >> 16;
  std::function<void(const std::string&)> watcher;
  Clock::time_point watched_since;

  bool has(const std::string& pupil) const {
    return std::ranges::count(pupils, pupil, &Pupil::id) > 0;
  }
  void answer_watcher() {
    if (watcher) std::exchange(watcher, nullptr)(std::to_string(notice));
  }
};

void Classroom::notify(Session& session) {
  ++session.notice;
  session.answer_watcher();
}

Classroom::SessionPointer Classroom::new_session(const std::string& token_hash) {
  auto session = std::make_shared<Session>();
  session->device.token_hash = token_hash;
  session->device.on_seated = [this, own = session.get()](const Party& party) {
    take_over(*own, party);
  };
  return session;
}

void Classroom::take_over(Session& session, const Party& party) {
  const std::lock_guard lock(mutex_);
  session.pupils = party.pupils;
  session.presence.visit = party.visit->id;
  sessions_[session.device.token_hash] = session.shared_from_this();
  for (const auto& [hash, other] : sessions_) {
    const bool shares_a_pupil = std::ranges::any_of(
        other->pupils, [&](const Pupil& pupil) { return session.has(pupil.id); });
    if (other.get() == &session || !shares_a_pupil) continue;
    if (!other->presence.is_over) other->device.dismissal = Dismissal::moved;
    other->pupils.clear();
    notify(*other);
  }
}

std::string Classroom::sign_in(const std::string& pupil, const std::string& device_kind) {
  sign_ins_.admit(pupil);
  std::string token = fmt::format("{:016x}{:016x}", secure_random(), secure_random());
  const SessionPointer session = new_session(sha256_hex(token));
  session->device.kind = device_kind;
  const std::lock_guard lock(session->mutex);
  session->attendance.emplace(study_, session->device, pupil);
  return token;
}

// The server has restarted, or forgotten the device, since the token was given out.
void Classroom::resume(Session& session) {
  study_.use([&](Study& study) {
    const std::optional<TokenRecord> token = find_token(study, session.device.token_hash);
    if (!token) throw UnknownToken();
    const SittingRecord sitting = sitting_with_id(study, token->sitting);
    if (!token->is_current || sitting.completed) {
      session.device.dismissal = token->is_current ? Dismissal::finished : Dismissal::moved;
      return;
    }
    session.device.kind = sitting.device;
    try {
      session.attendance.emplace(study_, session.device, sitting.pupils.front());
    } catch (const Refusal&) {
      session.device.dismissal = Dismissal::lesson_over;
    }
  });
}

Classroom::SessionPointer Classroom::session_for(const std::string& token) {
  const std::string hash = sha256_hex(token);
  requests_.admit(hash);
  const std::lock_guard lock(mutex_);
  SessionPointer& session = sessions_[hash];
  if (!session) session = new_session(hash);
  session->presence.last_contact = Clock::now();
  return session;
}

View Classroom::act(const std::string& token, const std::function<void(Session&)>& action) {
  const SessionPointer session = session_for(token);
  const std::lock_guard lock(session->mutex);
  if (!session->attendance && session->device.dismissal == Dismissal::none) {
    try {
      resume(*session);
    } catch (const UnknownToken&) {
      const std::lock_guard all_lock(mutex_);
      sessions_.erase(session->device.token_hash);
      throw;
    }
    view_of(*session);
  }
  if (session->attendance) action(*session);
  return view_of(*session);
}

View Classroom::view_of(Session& session) {
  const Screen screen =
      session.attendance ? session.attendance->screen() : study_.use([&](Study& study) {
        return closing_screen(session.device.dismissal, study.needed_protocol().phrases);
      });
  View view{to_json(screen)};
  view.tag = session.tag = fmt::format("{:016x}", hash_text(view.screen_json));
  const std::lock_guard lock(mutex_);
  Presence& presence = session.presence;
  presence.is_over = screen.kind == Screen::Kind::finished;
  presence.step = screen.title;
  presence.progress = screen.progress;
  presence.share_done = std::max(presence.share_done, screen.share_done);
  view.is_paused = !presence.is_over && !session.pupils.empty() &&
                   paused_classes_.contains(session.pupils.front().class_label());
  view.notice = std::to_string(session.notice);
  return view;
}

View Classroom::look(const std::string& token) {
  return act(token, [](Session&) {});
}

// An input is taken even in a pause: it was made before the pause reached the device.
View Classroom::submit(const std::string& token, const std::string& tag, const Input& input) {
  return act(token, [&](Session& session) {
    if (tag == session.tag || input.is_about_stopping()) session.attendance->take(input);
    const std::lock_guard lock(mutex_);
    session.presence.last_input = Clock::now();
  });
}

View Classroom::advance(const std::string& token, int screen_id) {
  return act(token, [&](Session& session) { session.attendance->advance(screen_id); });
}

void Classroom::watch(const std::string& token, const std::string& seen,
                      std::function<void(const std::string&)> reply) {
  const std::string hash = sha256_hex(token);
  requests_.admit(hash);
  const std::lock_guard lock(mutex_);
  // The device then looks, and so resumes.
  if (!sessions_.contains(hash)) return reply("");
  Session* session = sessions_.at(hash).get();
  session->answer_watcher();
  session->watcher = std::move(reply);
  session->presence.last_contact = Clock::now();
  session->watched_since = Clock::now();
  if (seen != std::to_string(session->notice)) session->answer_watcher();
}

void Classroom::sign_out(const std::string& token) {
  const SessionPointer session = session_for(token);
  study_.use([&](Study& study) {
    forget_token(study, session->device.token_hash);
    session->device.dismissal = Dismissal::stopped;
    const std::lock_guard lock(mutex_);
    session->answer_watcher();
    sessions_.erase(session->device.token_hash);
  });
}

void Classroom::pause(const std::string& class_label, bool is_paused) {
  const std::lock_guard lock(mutex_);
  if (is_paused) {
    paused_classes_.insert(class_label);
  } else {
    paused_classes_.erase(class_label);
  }
  for (const auto& [hash, session] : sessions_) {
    if (session->pupils.empty() || session->pupils.front().class_label() != class_label) continue;
    session->presence.last_input = Clock::now();
    notify(*session);
  }
}

bool Classroom::is_paused(const std::string& class_label) const {
  const std::lock_guard lock(mutex_);
  return paused_classes_.contains(class_label);
}

void Classroom::move_on(const std::string& pupil) {
  SessionPointer session;
  {
    const std::lock_guard lock(mutex_);
    for (const auto& [hash, one] : sessions_) {
      if (one->has(pupil) && !one->presence.is_over) session = one;
    }
  }
  if (!session) fail("that pupil is not signed in, so has no step to leave.");
  const std::lock_guard own_lock(session->mutex);
  if (!session->attendance) return;
  session->attendance->move_on();
  view_of(*session);
  const std::lock_guard lock(mutex_);
  session->presence.last_input = Clock::now();
  notify(*session);
}

void Classroom::dismiss(const std::function<bool(const Pupil&)>& is_meant, Dismissal why) {
  study_.use([&](Study&) {
    const std::lock_guard lock(mutex_);
    for (const auto& [hash, session] : sessions_) {
      if (session->presence.is_over || std::ranges::none_of(session->pupils, is_meant)) continue;
      session->device.dismissal = why;
      session->presence.is_over = true;
      notify(*session);
    }
  });
}

std::map<std::string, Presence> Classroom::presence() const {
  std::map<std::string, Presence> by_pupil;
  const std::lock_guard lock(mutex_);
  for (const auto& [hash, session] : sessions_) {
    for (const Pupil& pupil : session->pupils) by_pupil[pupil.id] = session->presence;
  }
  return by_pupil;
}

void Classroom::tidy() {
  sign_ins_.forget_empty_buckets();
  requests_.forget_empty_buckets();
  const Clock::time_point now = Clock::now();
  const std::lock_guard lock(mutex_);
  for (const auto& [hash, session] : sessions_) {
    if (now - session->watched_since >= longest_watch) session->answer_watcher();
  }
  std::erase_if(sessions_, [&](const auto& entry) {
    return now - entry.second->presence.last_contact > longest_absence;
  });
}

}  // namespace ludus::server
