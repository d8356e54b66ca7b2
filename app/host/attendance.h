#pragma once

#include <optional>

#include "app/host/live_sitting.h"
#include "app/host/partners/partner_step.h"

namespace ludus::inline host {

// Pupils at one device, from a sign-in until the device is free again. One thread at a time may use
// it. Failures are as for a Host.
class Attendance {
 public:
  // The study and the device must outlive this. `had` is the device's sitting before a restart.
  // The caller may hold the study here, but not in the calls below: the first screen() deals.
  Attendance(SharedStudy& study, Device& device, const std::string& pupil,
             const SittingRecord* had = nullptr);

  Screen screen();
  void take(const Input& input);
  void advance(int screen_id);
  void move_on();
  // Takes up a change in the class's pace, or in these pupils' follow-ups.
  void read_directions();
  // None before the sitting begins.
  std::optional<StepReached> place() const;

 private:
  enum class Asking { nothing, how_to_stop, who_leaves };

  void claim_pupils() const;
  void begin_sitting();
  std::optional<Screen> check_in_screen();
  bool is_dismissed() const { return device_.dismissal != Dismissal::none; }
  bool is_playing() const { return sitting_ && !is_dismissed(); }
  bool can_go_on() const;
  Screen with_ways_on(Screen finished) const;
  void take_extension(int screen_id);
  void take_stop_input(Input input);

  SharedStudy& study_;
  Device& device_;
  const Protocol* protocol_ = nullptr;
  const Phrases* phrases_ = nullptr;
  std::optional<CheckIn> check_in_;
  std::optional<LiveSitting> sitting_;
  std::optional<PartnerStep> partner_step_;  // with a server
  Asking asking_ = Asking::nothing;
};

Screen closing_screen(Dismissal why, const Phrases& phrases);

}  // namespace ludus::inline host
