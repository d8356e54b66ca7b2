#pragma once

#include <functional>
#include <memory>

#include "app/host/live_sitting.h"

namespace ludus::inline host {

// One device's part in a sitting that is stored as it goes. The sitting lives as long as any of its
// devices has a part in it. Failures are as for LiveSitting::change.
class StoredSitting {
 public:
  // Begins or resumes the party's sitting, with every seat on this device, which must outlive this.
  StoredSitting(SharedStudy& shared, const Party& party, const Device& device);
  // Shows some seats of a partner's sitting on this device, and takes them off any other.
  StoredSitting(const StoredSitting& partner, Seats seats, const Device& device);
  StoredSitting(const StoredSitting&) = delete;
  StoredSitting& operator=(const StoredSitting&) = delete;
  ~StoredSitting() { live_->release(device_); }

  Id id() const { return live_->id(); }
  bool is_recorded() const { return live_->is_recorded(); }
  StepReached place() const { return live_->place(); }

  // For this device's seats alone.
  Screen screen() const { return live_->screen(device_); }
  void take(const Input& input);
  // For what no seat is the author of, such as the end of a pause or a teacher's moving them on.
  void change(const std::function<void(Conductor&)>& action);

 private:
  std::shared_ptr<LiveSitting> live_;
  const Device& device_;
};

}  // namespace ludus::inline host
