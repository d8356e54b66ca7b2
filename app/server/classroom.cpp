#include "app/server/classroom.h"

#include <algorithm>
#include <utility>

#include "app/server/classroom_client.h"
#include "app/server/voting/class_vote.h"
#include "protocols/sitting/answers.h"
#include "protocols/sitting/screen_json.h"
#include "storage/study/tokens.h"
#include "storage/system/crypto.h"
#include "storage/trial/directions.h"

namespace ludus::server {

View View::of(const Screen& screen) {
  View view{to_json(screen)};
  view.tag = fmt::format("{:016x}", hash_text(view.screen_json));
  return view;
}

// A pause that was never ended must not greet the next lesson.
Classroom::Classroom(SharedStudy& study)
    : study_(study),
      partners_(study, std::bind_front(&Classroom::notify_pupil, this)),
      paused_classes_(
          study.use([](Study& locked) { return classes_paused_within(locked, longest_absence); })) {
}

// Waiting for a partner does not make a pupil idle.
void Classroom::notify_pupil(const std::string& pupil, bool is_fresh_start) {
  const std::lock_guard lock(mutex_);
  for (const auto& [hash, client] : clients_) {
    if (!client->has(pupil)) continue;
    if (is_fresh_start) client->presence.last_input = Clock::now();
    client->watch.notify();
  }
}

Classroom::ClientPointer Classroom::new_client(const std::string& token_hash) {
  auto client = std::make_shared<Client>();
  client->device.token_hash = token_hash;
  client->device.partners = &partners_;
  client->device.judge = &judge_;
  client->device.on_seated = [this, own = client.get()](const Party& party) {
    claim_pupils(*own, party);
  };
  return client;
}

// Any other device that has one of these pupils is dismissed.
void Classroom::claim_pupils(Client& client, const Party& party) {
  const std::lock_guard lock(mutex_);
  client.pupils = party.pupils;
  if (party.visit != nullptr) client.presence.visit = party.visit->id;
  clients_[client.device.token_hash] = client.shared_from_this();
  for (const Pupil& pupil : party.pupils) last_claims_[pupil.id] = client.device.token_hash;
  for (const auto& [hash, other] : clients_) {
    const bool shares_a_pupil = std::ranges::any_of(
        other->pupils, [&](const Pupil& pupil) { return client.has(pupil.id); });
    if (other.get() == &client || !shares_a_pupil) continue;
    other->dismiss(Dismissal::moved);
    other->pupils.clear();
    other->watch.notify();
  }
}

std::string Classroom::sign_in(const std::string& pupil, const std::string& device_kind,
                               const std::string& language, std::string token) {
  sign_ins_.admit(pupil);
  const ClientPointer client = new_client(sha256_hex(token));
  client->device.kind = device_kind;
  client->device.language = language;
  const std::lock_guard lock(client->mutex);
  try {
    client->attendance.emplace(study_, client->device, pupil);
  } catch (const Refusal&) {
    // One who has finished and signed out can still come back for a vote.
    const Pupil found = study_.use([&](Study& study) { return pupil_with_id(study, pupil); });
    if (!vote_of(found.class_label())) throw;
    client->device.dismissal = Dismissal::finished;
    claim_pupils(*client, {.pupils = {found}});
  }
  return token;
}

// The server has restarted, or forgotten the device, since the token was given out.
void Classroom::resume(Client& client) {
  study_.use([&](Study& study) {
    const std::optional<TokenRecord> token = find_token(study, client.device.token_hash);
    if (!token) throw UnknownToken();
    const SittingRecord sitting = sitting_with_id(study, token->sitting);
    for (const Event& event : sitting.events) {
      if (event.kind == EventKind::sign_in) client.device.language = event.value;
    }
    if (!token->is_current) {
      client.device.dismissal = Dismissal::moved;
      return;
    }
    client.device.kind = sitting.device;
    try {
      client.attendance.emplace(study_, client.device, sitting.pupils.front(), &sitting);
    } catch (const Refusal&) {
      client.device.dismissal = sitting.completed ? Dismissal::finished : Dismissal::lesson_over;
      const std::string& first = sitting.pupils.front();
      // So that a vote reaches it, unless the pupil has gone on at another device.
      if (sitting.completed && !first.empty() && presence({first}).empty())
        claim_pupils(client, {.pupils = {pupil_with_id(study, first)}});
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
  action(*client);
  return view_of(*client);
}

View Classroom::view_of(Client& client) {
  // Read first, so that a partner's move while the screen is being made is still news.
  std::unique_lock lock(mutex_);
  const std::string notice = client.watch.notice();
  lock.unlock();
  const Screen screen = client.attendance
                            ? client.attendance->screen()
                            : closing_screen(client.device.dismissal,
                                             study_.protocol_in(client.device.language).phrases);
  View view = View::of(screen);
  client.tag = view.tag;
  const std::optional<StepReached> place =
      client.attendance ? client.attendance->place() : std::nullopt;
  lock.lock();
  Presence& presence = client.presence;
  presence.place = place;
  presence.is_over = screen.kind == Screen::Kind::finished;
  presence.screen_json = std::make_shared<const std::string>(view.screen_json);
  presence.step = screen.title;
  presence.progress = screen.progress;
  presence.share_done = std::max(presence.share_done, screen.share_done);
  view.is_paused = !presence.is_over && !client.pupils.empty() &&
                   paused_classes_.contains(client.pupils.front().class_label());
  view.notice = notice;

  // Not while pupils are signing in or being asked whether to stop, nor once they have stopped.
  client.may_vote =
      !client.pupils.empty() && (screen.can_stop || (presence.is_over && screen.share_done == 1));
  const auto vote =
      client.may_vote ? votes_.find(client.pupils.front().class_label()) : votes_.end();
  client.vote = vote == votes_.end() ? nullptr : vote->second;
  if (!client.vote) return view;
  client.voted_as = client.voter();
  lock.unlock();
  Screen ballot = client.vote->screen_for(client.voted_as);
  ballot.share_done = screen.share_done;
  ballot.can_stop = screen.can_stop;
  View aside = View::of(ballot);
  client.vote_tag = aside.tag;
  aside.notice = view.notice;
  aside.is_aside = true;
  return aside;
}

View Classroom::look(const std::string& token) {
  return act(token, [](Client&) {});
}

// An input is taken even in a pause or under a vote: it was made before that reached the device.
View Classroom::submit(const std::string& token, const std::string& tag, const Input& input) {
  return act(token, [&](Client& client) {
    if (tag == client.tag || input.is_about_stopping()) {
      if (client.attendance) client.attendance->take(input);
    } else if (client.vote && tag == client.vote_tag) {
      client.vote->take(client.voted_as, input);
    }
    const std::lock_guard lock(mutex_);
    client.presence.last_input = Clock::now();
  });
}

View Classroom::advance(const std::string& token, int screen_id) {
  return act(token, [&](Client& client) {
    if (client.attendance) client.attendance->advance(screen_id);
  });
}

void Classroom::watch(const std::string& token, const std::string& seen,
                      std::function<void(const std::string&)> reply) {
  const std::string hash = sha256_hex(token);
  requests_.admit(hash);
  const std::lock_guard lock(mutex_);
  // After a restart: any reply makes the device ask for its screen, which resumes its sitting.
  if (!clients_.contains(hash)) return reply("");
  Client* client = clients_.at(hash).get();
  client->presence.last_contact = Clock::now();
  client->watch.begin(seen, std::move(reply));
}

void Classroom::sign_out(const std::string& token) {
  const ClientPointer client = client_for(token);
  study_.use([&](Study& study) {
    forget_token(study, client->device.token_hash);
    client->device.dismissal = Dismissal::stopped;
    const std::lock_guard lock(mutex_);
    client->watch.answer();
    clients_.erase(client->device.token_hash);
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

std::map<std::string, Presence> Classroom::presence(const std::set<std::string>& pupils) const {
  std::map<std::string, Presence> by_pupil;
  const std::lock_guard lock(mutex_);
  for (const std::string& pupil : pupils) {
    const auto claim = last_claims_.find(pupil);
    const auto client = claim == last_claims_.end() ? clients_.end() : clients_.find(claim->second);
    if (client != clients_.end() && client->second->has(pupil))
      by_pupil[pupil] = client->second->presence;
  }
  return by_pupil;
}

std::map<std::string, Contact> Classroom::contacts() const {
  std::map<std::string, Contact> found;
  const Clock::time_point now = Clock::now();
  for (const auto& [pupil, at] : presence()) {
    if (at.is_over || now - at.last_contact > longest_partner_quiet) continue;
    found[pupil] = now - at.last_input > longest_partner_turn ? Contact::idle : Contact::here;
  }
  return found;
}

void Classroom::tidy() {
  const std::map<std::string, Contact> in_touch = contacts();
  pupils_in_touch_ = static_cast<int>(in_touch.size());
  partners_.tick(in_touch);
  sign_ins_.forget_empty_buckets();
  requests_.forget_empty_buckets();
  std::unique_lock lock(mutex_);
  for (const auto& [label, vote] : std::map(votes_)) {
    lock.unlock();
    const bool has_moved = vote->advance();
    lock.lock();
    if (has_moved) notify_class(label);
  }
  const Clock::time_point now = Clock::now();
  for (const auto& [hash, client] : clients_) client->watch.answer_if_old();
  std::erase_if(clients_, [&](const auto& entry) {
    return now - entry.second->presence.last_contact > longest_absence;
  });
}

}  // namespace ludus::server
