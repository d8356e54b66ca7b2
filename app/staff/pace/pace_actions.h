#pragma once

// Pacing a class, and following up. A class is given by its label, and a pupil by the id.

#include <optional>

#include "app/staff/action.h"
#include "app/views/pace/pace_bar.h"
#include "app/views/pace/what_next.h"

namespace ludus::staff {

struct ShowPace {
  static constexpr std::string_view name = "pace";
  static constexpr Right needs = Right::teach;
  std::string group;
  std::string visit;

  using Result = std::optional<views::PaceBar>;  // none where the class cannot be paced
  Reach reach() const { return {Deed::viewed, {group}}; }
  Result run(StudyService& service) const;
};

// Whoever has not reached the step goes straight to it, now or on signing in.
struct Bring {
  static constexpr std::string_view name = "bring";
  static constexpr Right needs = Right::teach;
  std::string group;
  std::string visit;
  std::string step;  // if it is empty, late arrivals start from the beginning again

  using Result = Done;
  Reach reach() const { return {Deed::changed, {group}, {}, step}; }
  Result run(StudyService& service) const;
};

// Whoever has not begun the step waits before it.
struct Hold {
  static constexpr std::string_view name = "hold";
  static constexpr Right needs = Right::teach;
  std::string group;
  std::string visit;
  std::string step;  // if it is empty, they go on

  using Result = Done;
  Reach reach() const { return {Deed::changed, {group}, {}, step}; }
  Result run(StudyService& service) const;
};

struct ShowWhatNext {
  static constexpr std::string_view name = "what-next";
  static constexpr Right needs = Right::see_results;
  std::string group;

  struct Result {
    std::vector<views::NextPage> steps;
  };
  Reach reach() const { return {Deed::viewed, {group}}; }
  Result run(StudyService& service) const;
};

// Where teachers see progress only, none is advised, and they do not depend on the pupil's play.
struct ShowFollowUps {
  static constexpr std::string_view name = "follow-ups";
  static constexpr Right needs = Right::teach;
  std::string group;
  std::string visit;
  std::string pupil;

  using Result = views::FollowUpPanel;
  Reach reach() const { return {Deed::viewed, {group}, {pupil}}; }
  Result run(StudyService& service) const;
};

// Each pupil begins it when the present step ends, or at once if finished or held, or else on next
// signing in. Whoever has it waiting or under way already is left out.
struct GiveFollowUp {
  static constexpr std::string_view name = "follow-up";
  static constexpr Right needs = Right::teach;
  std::vector<std::string> pupils;
  Extra extra;

  using Result = Done;
  Reach reach() const { return {Deed::changed, {}, pupils, extra.id}; }
  Result run(StudyService& service) const;
};

// From those who have not begun it.
struct TakeBack {
  static constexpr std::string_view name = "take-back";
  static constexpr Right needs = Right::teach;
  std::vector<std::string> pupils;
  std::string step;

  using Result = Done;
  Reach reach() const { return {Deed::changed, {}, pupils, step}; }
  Result run(StudyService& service) const;
};

}  // namespace ludus::staff
