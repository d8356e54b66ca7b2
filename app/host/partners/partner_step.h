#pragma once

#include <optional>

#include "app/host/partners/partners.h"

namespace ludus::inline host {

// One pupil's side of the steps that are played with a partner at another device. At such a step
// the pupil's own sitting stands still, and this takes its place on the screen.
class PartnerStep {
 public:
  // The device must have partners. All three must outlive this.
  PartnerStep(SharedStudy& study, const Device& device, LiveSitting& own, Pupil pupil)
      : study_(study), device_(device), own_(own), pupil_(std::move(pupil)) {}

  // These give nothing, or false, at any other step.
  std::optional<Screen> screen();
  bool take(const Input& input);
  bool advance(int screen_id);

 private:
  std::optional<Arrival> arrival() const;
  std::optional<Meeting> meet();
  std::optional<int> level() const;
  Screen screen_of(const Meeting& meeting) const;
  void choose(const Meeting& meeting, const std::string& typed);
  void change_together(const Meeting& meeting, const std::function<void(Conductor&)>& action);
  const Phrases& phrases() const;
  Conductor::Wording wording() const;

  SharedStudy& study_;
  const Device& device_;
  LiveSitting& own_;
  Pupil pupil_;
};

}  // namespace ludus::inline host
