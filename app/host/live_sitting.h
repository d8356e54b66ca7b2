#pragma once

#include <atomic>
#include <functional>
#include <limits>
#include <mutex>
#include <optional>

#include "app/host/device.h"
#include "app/host/shared_study.h"
#include "engine/solve/value_store.h"
#include "protocols/sitting/conductor.h"

namespace ludus::inline host {

// The one owner of a sitting that is under way. It writes one run, however many devices show its
// seats, and commits each change before any of them can see it. If anyone in it lacks consent, it
// looks just the same but runs in memory alone.
//
// Any thread may use it. Its lock is taken before the study's, so no thread that holds the study
// may call one that two devices share.
class LiveSitting {
 public:
  // Replays the party's sitting, or plans a new one, and deals what comes next. That may take a
  // solver, so the caller must hold no lock that another device needs. It stores nothing.
  LiveSitting(SharedStudy& shared, const Party& party, const Device& device);
  // Stores that start, which must come before any other use. False, with nothing stored, if the
  // device has been dismissed meanwhile, or one of a pair has left. If it throws anything but
  // NotYetSaved, nothing was stored either.
  bool begin(const Device& device);

  Id id() const { return run_.sitting; }
  bool is_recorded() const { return is_recorded_; }
  int protocol_version() const { return header_.protocol_version; }
  // By seat.
  const std::vector<std::string>& pupils() const { return header_.pupils; }
  // Of the step that it is on, or `all_games` at its end. This never waits for a change.
  int games_finished() const { return games_finished_; }
  static constexpr int all_games = std::numeric_limits<int>::max();

  template <class Look>
  auto look(const Look& look) const {
    const std::lock_guard lock(mutex_);
    const WithoutValueStore unrecorded(!is_recorded_);
    return look(*conductor_);
  }
  // Nothing changes if the device has been dismissed. Nor does it if `action` or the commit throws,
  // except after NotYetSaved.
  void change(const Device& device, const std::function<void(Conductor&)>& action);

 private:
  void take_up(Conductor changed);
  bool must_store(std::span<const Event> events) const;
  void store(Study& study, std::span<const Event> events) const;

  SharedStudy& shared_;
  bool is_recorded_ = false;
  SittingHeader header_;
  Run run_;
  bool is_resumed_;
  std::size_t earlier_events_ = 0;

  mutable std::mutex mutex_;
  bool is_ahead_of_disk_ = false;
  std::optional<Conductor> conductor_;
  std::atomic<int> games_finished_ = 0;
};

}  // namespace ludus::inline host
