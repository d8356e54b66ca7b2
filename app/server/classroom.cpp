#include "app/server/classroom.h"

#include <algorithm>
#include <utility>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "protocols/sitting/answers.h"
#include "protocols/sitting/screen_json.h"
#include "storage/study/tokens.h"
#include "storage/system/crypto.h"

namespace ludus::server {

struct Classroom::Client : std::enable_shared_from_this<Client> {
  Device device;

  // Under this mutex.
  std::mutex mutex;
  std::optional<Attendance> attendance;
  std::string tag;

  // Under the classroom's mutex.
  std::vector<Pupil> pupils;
  Presence presence{.last_input = Clock::now(), .last_contact = Clock::now()};
  // It starts at random, so that a device which was watching before a restart sees a change.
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

void Classroom::notify(Client& client) {
  ++client.notice;
  client.answer_watcher();
}

Classroom::ClientPointer Classroom::new_client(const std::string& token_hash) {
  auto client = std::make_shared<Client>();
  client->device.token_hash = token_hash;
  client->device.on_seated = [this, own = client.get()](const Party& party) {
    claim_pupils(*own, party);
  };
  return client;
}

// Any other device that has one of these pupils is dismissed.
void Classroom::claim_pupils(Client& client, const Party& party) {
  const std::lock_guard lock(mutex_);
  client.pupils = party.pupils;
  client.presence.visit = party.visit->id;
  clients_[client.device.token_hash] = client.shared_from_this();
  for (const auto& [hash, other] : clients_) {
    const bool shares_a_pupil = std::ranges::any_of(
        other->pupils, [&](const Pupil& pupil) { return client.has(pupil.id); });
    if (other.get() == &client || !shares_a_pupil) continue;
    if (!other->presence.is_over) other->device.dismissal = Dismissal::moved;
    other->pupils.clear();
    notify(*other);
  }
}

std::string Classroom::sign_in(const std::string& pupil, const std::string& device_kind) {
  sign_ins_.admit(pupil);
  std::string token = new_secret();
  const ClientPointer client = new_client(sha256_hex(token));
  client->device.kind = device_kind;
  const std::lock_guard lock(client->mutex);
  client->attendance.emplace(study_, client->device, pupil);
  return token;
}

// The server has restarted, or forgotten the device, since the token was given out.
void Classroom::resume(Client& client) {
  study_.use([&](Study& study) {
    const std::optional<TokenRecord> token = find_token(study, client.device.token_hash);
    if (!token) throw UnknownToken();
    const SittingRecord sitting = sitting_with_id(study, token->sitting);
    if (!token->is_current || sitting.completed) {
      client.device.dismissal = token->is_current ? Dismissal::finished : Dismissal::moved;
      return;
    }
    client.device.kind = sitting.device;
    try {
      client.attendance.emplace(study_, client.device, sitting.pupils.front());
    } catch (const Refusal&) {
      client.device.dismissal = Dismissal::lesson_over;
    }
  });
}

Classroom::ClientPointer Classroom::client_for(const std::string& token) {
  const std::string hash = sha256_hex(token);
  requests_.admit(hash);
  const std::lock_guard lock(mutex_);
  ClientPointer& client = clients_[hash];
  if (!client) client = new_client(hash);
  client->presence.last_contact = Clock::now();
  return client;
}

View Classroom::act(const std::string& token, const std::function<void(Client&)>& action) {
  const ClientPointer client = client_for(token);
  const std::lock_guard lock(client->mutex);
  if (!client->attendance && client->device.dismissal == Dismissal::none) {
    try {
      resume(*client);
    } catch (const UnknownToken&) {
      const std::lock_guard all_lock(mutex_);
      clients_.erase(client->device.token_hash);
      throw;
    }
    view_of(*client);
  }
  if (client->attendance) action(*client);
  return view_of(*client);
}

View Classroom::view_of(Client& client) {
  const Screen screen =
      client.attendance ? client.attendance->screen() : study_.use([&](Study& study) {
        return closing_screen(client.device.dismissal, study.needed_protocol().phrases);
      });
  View view{to_json(screen)};
  view.tag = client.tag = fmt::format("{:016x}", hash_text(view.screen_json));
  const std::lock_guard lock(mutex_);
  Presence& presence = client.presence;
  presence.is_over = screen.kind == Screen::Kind::finished;
  presence.screen_json = std::make_shared<const std::string>(view.screen_json);
  presence.step = screen.title;
  presence.progress = screen.progress;
  presence.share_done = std::max(presence.share_done, screen.share_done);
  view.is_paused = !presence.is_over && !client.pupils.empty() &&
                   paused_classes_.contains(client.pupils.front().class_label());
  view.notice = std::to_string(client.notice);
  return view;
}

View Classroom::look(const std::string& token) {
  return act(token, [](Client&) {});
}

// An input is taken even in a pause: it was made before the pause reached the device.
View Classroom::submit(const std::string& token, const std::string& tag, const Input& input) {
  return act(token, [&](Client& client) {
    if (tag == client.tag || input.is_about_stopping()) client.attendance->take(input);
    const std::lock_guard lock(mutex_);
    client.presence.last_input = Clock::now();
  });
}

View Classroom::advance(const std::string& token, int screen_id) {
  return act(token, [&](Client& client) { client.attendance->advance(screen_id); });
}

void Classroom::watch(const std::string& token, const std::string& seen,
                      std::function<void(const std::string&)> reply) {
  const std::string hash = sha256_hex(token);
  requests_.admit(hash);
  const std::lock_guard lock(mutex_);
  // After a restart: any reply makes the device ask for its screen, which resumes its sitting.
  if (!clients_.contains(hash)) return reply("");
  Client* client = clients_.at(hash).get();
  client->answer_watcher();
  client->watcher = std::move(reply);
  client->presence.last_contact = Clock::now();
  client->watched_since = Clock::now();
  if (seen != std::to_string(client->notice)) client->answer_watcher();
}

void Classroom::sign_out(const std::string& token) {
  const ClientPointer client = client_for(token);
  study_.use([&](Study& study) {
    forget_token(study, client->device.token_hash);
    client->device.dismissal = Dismissal::stopped;
    const std::lock_guard lock(mutex_);
    client->answer_watcher();
    clients_.erase(client->device.token_hash);
  });
}

void Classroom::pause(const std::string& class_label, bool is_paused) {
  const std::lock_guard lock(mutex_);
  if (is_paused) {
    paused_classes_.insert(class_label);
  } else {
    paused_classes_.erase(class_label);
  }
  for (const auto& [hash, client] : clients_) {
    if (client->pupils.empty() || client->pupils.front().class_label() != class_label) continue;
    client->presence.last_input = Clock::now();
    notify(*client);
  }
}

bool Classroom::is_paused(const std::string& class_label) const {
  const std::lock_guard lock(mutex_);
  return paused_classes_.contains(class_label);
}

void Classroom::move_on(const std::string& pupil) {
  ClientPointer client;
  {
    const std::lock_guard lock(mutex_);
    for (const auto& [hash, one] : clients_) {
      if (one->has(pupil) && !one->presence.is_over) client = one;
    }
  }
  if (!client) fail(msg("that pupil is not signed in, so has no step to leave."));
  const std::lock_guard own_lock(client->mutex);
  if (!client->attendance) return;
  client->attendance->move_on();
  view_of(*client);
  const std::lock_guard lock(mutex_);
  client->presence.last_input = Clock::now();
  notify(*client);
}

void Classroom::dismiss(const std::function<bool(const Pupil&)>& is_meant, Dismissal why) {
  study_.use([&](Study&) {
    const std::lock_guard lock(mutex_);
    for (const auto& [hash, client] : clients_) {
      if (client->presence.is_over || std::ranges::none_of(client->pupils, is_meant)) continue;
      client->device.dismissal = why;
      client->presence.is_over = true;
      notify(*client);
    }
  });
}

std::map<std::string, Presence> Classroom::presence() const {
  std::map<std::string, Presence> by_pupil;
  const std::lock_guard lock(mutex_);
  for (const auto& [hash, client] : clients_) {
    for (const Pupil& pupil : client->pupils) by_pupil[pupil.id] = client->presence;
  }
  return by_pupil;
}

void Classroom::tidy() {
  sign_ins_.forget_empty_buckets();
  requests_.forget_empty_buckets();
  const Clock::time_point now = Clock::now();
  const std::lock_guard lock(mutex_);
  for (const auto& [hash, client] : clients_) {
    if (now - client->watched_since >= longest_watch) client->answer_watcher();
  }
  std::erase_if(clients_, [&](const auto& entry) {
    return now - entry.second->presence.last_contact > longest_absence;
  });
}

}  // namespace ludus::server
