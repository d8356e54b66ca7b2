#pragma once

#include <functional>
#include <map>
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
// Any thread may use it. Its lock is taken before the study's, so once it has a second device, no
// thread that holds the study may call it.
class LiveSitting {
 public:
  // Begins or resumes the party's sitting, with every seat on `device`.
  LiveSitting(SharedStudy& shared, const Party& party, const Device& device);

  Id id() const { return run_.sitting; }
  bool is_recorded() const { return is_recorded_; }
  StepReached place() const;

  // Moves seats to a device, from whichever had them. Release a device before it is destroyed.
  void assign(Seats seats, const Device& device);
  // The device's seats stay in the sitting, which waits for them when their turn comes.
  void release(const Device& device);

  // A device that has lost all its seats is asked to sign in again, and can change nothing.
  Screen screen(const Device& device) const;
  // `action` is given the device's seats. If it or the commit throws, the sitting stays as it was,
  // except after NotYetSaved.
  void change(const Device& device, const std::function<void(Conductor&, Seats)>& action);

 private:
  void begin(Study& study, const Party& party, const Device& device);
  bool must_store(std::span<const Event> events) const;
  void store(Study& study, std::span<const Event> events) const;
  void tell_others(const Device& device) const;

  SharedStudy& shared_;
  bool is_recorded_ = false;
  Run run_;
  std::vector<std::string> pupils_;
  const Phrases* phrases_ = nullptr;

  mutable std::mutex mutex_;
  std::map<const Device*, Seats> devices_;
  bool is_ahead_of_disk_ = false;
  std::optional<Conductor> conductor_;
};

}  // namespace ludus::inline host
