#pragma once

#include <functional>
#include <mutex>
#include <optional>

#include "app/host/device.h"
#include "app/host/shared_study.h"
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
  // Begins or resumes the party's sitting.
  LiveSitting(SharedStudy& shared, const Party& party, const Device& device);

  Id id() const { return run_.sitting; }
  bool is_recorded() const { return is_recorded_; }
  int protocol_version() const { return protocol_version_; }
  // By seat.
  const std::vector<std::string>& pupils() const { return pupils_; }

  template <class Look>
  auto look(const Look& look) const {
    const std::lock_guard lock(mutex_);
    return look(*conductor_);
  }
  // Nothing changes if the device has been dismissed. Nor does it if `action` or the commit throws,
  // except after NotYetSaved.
  void change(const Device& device, const std::function<void(Conductor&)>& action);

 private:
  void begin(Study& study, const Party& party, const Device& device);
  bool must_store(std::span<const Event> events) const;
  void store(Study& study, std::span<const Event> events) const;

  SharedStudy& shared_;
  bool is_recorded_ = false;
  int protocol_version_ = 0;
  Run run_;
  std::vector<std::string> pupils_;

  mutable std::mutex mutex_;
  bool is_ahead_of_disk_ = false;
  std::optional<Conductor> conductor_;
};

}  // namespace ludus::inline host
