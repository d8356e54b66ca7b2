#pragma once

// For the classroom's own sources.

#include <algorithm>
#include <optional>

#include "app/server/classroom.h"

namespace ludus::server {

// What the server holds for one device.
struct Classroom::Client : std::enable_shared_from_this<Client> {
  Device device;

  // Under this mutex.
  std::mutex mutex;
  std::optional<Attendance> attendance;
  std::string tag;  // of the pupil's own screen, even under a vote
  // The vote that the device was last shown, if any.
  std::shared_ptr<ClassVote> vote;
  std::string vote_tag;
  std::string voted_as;

  // Under the classroom's mutex.
  std::vector<Pupil> pupils;
  Presence presence{.last_input = Clock::now(), .last_contact = Clock::now()};
  Watch watch;
  bool may_vote = false;

  bool has(const std::string& pupil) const {
    return std::ranges::count(pupils, pupil, &Pupil::id) > 0;
  }
  bool is_in(const std::string& class_label) const {
    return !pupils.empty() && pupils.front().class_label() == class_label;
  }
  // A finished screen stays as it is, but nothing more can begin from it.
  void dismiss(Dismissal why) {
    if (!presence.is_over) device.dismissal = why;
    if (device.dismissal == Dismissal::none) device.dismissal = Dismissal::finished;
  }
  // The time that pupils spend on the teacher's business does not make them idle.
  void wake() {
    presence.last_input = Clock::now();
    watch.notify();
  }
  // Pupils who share a device share a vote.
  const std::string& voter() const { return pupils.front().id; }
};

}  // namespace ludus::server
