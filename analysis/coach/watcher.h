#pragma once

#include <deque>
#include <set>

#include "analysis/classify/classifier.h"
#include "analysis/coach/hunch.h"
#include "protocols/sitting/step_state.h"

namespace ludus::inline analysis {

// Stopping as soon as there is a verdict would overstate it, so probes and plays go on to these.
constexpr double probes_stop_at = 0.99;
constexpr double clear_level = 0.997;

// Follows a sitting's log through one step, and keeps the classifier's belief about its pupil.
// A step that adapts also counts the visit's earlier ones with the same form of the game.
class Watcher {
 public:
  Watcher(Library library, const StepContext& context);
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;

  // False if the sitting has gone on to another step.
  bool can_follow(const StepContext& context) const;
  // Reads only the events that are new.
  void follow(std::span<const Event> log);

  const Library& library() const { return library_; }
  const Hunch& hunch();
  bool has_seen_enough();
  bool knows_strategy() const;
  // True if the pupil has had a game's options with these first moves made already.
  bool has_been_dealt(const std::string& options, std::span<const std::string> moves) const;
  // By anyone in the latest play, after it was set up.
  int moves_made() const {
    return play_->ply_count() - static_cast<int>(dealt_.back().moves.size());
  }
  // True if the latest play has been in this position.
  bool has_been_at(const Play& position) const {
    return been_at_.contains(position.position_key());
  }

 private:
  void take(const Event& event);
  void set_aside_haste();

  Library library_;
  std::string step_id_;
  std::vector<std::string> pooled_steps_;
  std::size_t events_read_ = 0;

  // Of the latest play, if it is in one of those steps.
  std::unique_ptr<Play> play_;
  Observation next_;
  int player_ = 0;
  std::set<std::uint64_t> been_at_;

  std::deque<Observation> kept_;
  Observations moves_;
  std::vector<ProbePosition> dealt_;
  Belief belief_{library_};
  std::optional<Hunch> hunch_;
  bool has_stopped_trying_ = false;
};

}  // namespace ludus::inline analysis
