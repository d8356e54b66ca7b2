// What a teacher does to the devices of a classroom.

#include <algorithm>
#include <future>
#include <utility>

#include "app/server/classroom_client.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"

namespace ludus::server {

void Classroom::pause(const std::string& class_label, bool is_paused) {
  const std::lock_guard lock(mutex_);
  if (is_paused) {
    paused_classes_.insert(class_label);
  } else {
    paused_classes_.erase(class_label);
  }
  notify_class(class_label);
}

void Classroom::notify_class(const std::string& class_label) {
  for (const auto& [hash, client] : clients_) {
    if (!client->is_in(class_label)) continue;
    client->wake();
  }
}

void Classroom::set_vote(const std::string& class_label, std::shared_ptr<ClassVote> vote) {
  const std::lock_guard lock(mutex_);
  if (!vote && votes_.erase(class_label) == 0) return;
  if (vote) votes_[class_label] = std::move(vote);
  notify_class(class_label);
}

void Classroom::vote_has_changed(const std::string& class_label) {
  const std::lock_guard lock(mutex_);
  notify_class(class_label);
}

std::shared_ptr<ClassVote> Classroom::vote_of(const std::string& class_label) const {
  const std::lock_guard lock(mutex_);
  return votes_.contains(class_label) ? votes_.at(class_label) : nullptr;
}

std::set<std::string> Classroom::voters(const std::string& class_label) const {
  std::set<std::string> found;
  const std::lock_guard lock(mutex_);
  for (const auto& [hash, client] : clients_) {
    if (client->may_vote && client->is_in(class_label) &&
        Clock::now() - client->presence.last_contact <= longest_quiet)
      found.insert(client->voter());
  }
  return found;
}

void Classroom::reload(const std::string& pupil) {
  const std::lock_guard lock(mutex_);
  std::erase_if(clients_, [&](const auto& entry) {
    if (!entry.second->has(pupil)) return false;
    entry.second->device.dismissal = Dismissal::card_changed;
    entry.second->watch.notify();
    return true;
  });
}

std::set<std::string> Classroom::paused_classes() const {
  const std::lock_guard lock(mutex_);
  return paused_classes_;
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
  client->wake();
}

void Classroom::redirect(const std::set<std::string>& pupils) {
  std::vector<ClientPointer> meant;
  {
    const std::lock_guard lock(mutex_);
    for (const auto& [hash, client] : clients_) {
      if (std::ranges::any_of(client->pupils, [&](auto& one) { return pupils.contains(one.id); }))
        meant.push_back(client);
    }
  }
  const auto redirect_one = [this](const ClientPointer& client) {
    const std::lock_guard own_lock(client->mutex);
    if (!client->attendance) return;
    const std::string tag_before = client->tag;
    client->attendance->read_directions();
    if (view_of(*client).tag == tag_before) return;
    const std::lock_guard lock(mutex_);
    client->wake();
  };
  // Side by side, so that nobody's next step waits while another's is dealt.
  std::vector<std::future<void>> calls;
  calls.reserve(meant.size());
  for (const ClientPointer& client : meant) calls.push_back(std::async(redirect_one, client));
  for (std::future<void>& call : calls) call.get();
}

void Classroom::dismiss(const std::function<bool(const Pupil&)>& is_meant, Dismissal why) {
  study_.use([&](Study&) {
    const std::lock_guard lock(mutex_);
    for (const auto& [hash, client] : clients_) {
      if (std::ranges::none_of(client->pupils, is_meant)) continue;
      client->dismiss(why);
      client->presence.is_over = true;
      client->watch.notify();
    }
  });
}

}  // namespace ludus::server
