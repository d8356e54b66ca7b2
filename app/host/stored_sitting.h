#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/host/device.h"
#include "app/host/shared_study.h"
#include "protocols/sitting/conductor.h"

namespace ludus {

// A sitting joined to a study, so that each change is committed before it can be seen. If anyone in
// it lacks consent, it looks just the same but runs in memory alone.
class StoredSitting {
 public:
  StoredSitting(SharedStudy& shared, const Party& party, const Device& device);

  Screen screen() const { return conductor_->screen(); }
  Id id() const { return run_.sitting; }
  bool is_recorded() const { return is_recorded_; }
  // If the action or the commit throws, the sitting stays as it was, except after NotYetSaved.
  void change(const std::function<void(Conductor&)>& action);

 private:
  void begin(Study& study, const Party& party);

  SharedStudy& shared_;
  const Device& device_;
  bool is_recorded_ = false;
  bool is_ahead_of_disk_ = false;
  Run run_;
  std::optional<Conductor> conductor_;
};

}  // namespace ludus
