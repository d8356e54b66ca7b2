#pragma once

// Pairing pupils who are at their own devices. A class is given by its label, and a pupil by the
// id.

#include <optional>
#include <vector>

#include "app/staff/action.h"

namespace ludus::staff {

struct ShowPartners {
  static constexpr std::string_view name = "partners";
  static constexpr Right needs = Right::teach;
  std::string group;
  std::string visit;

  struct Row {
    std::string pupil;
    std::string name;
    std::string partner;  // an id, or empty
    bool is_waiting = false;
    bool is_playing = false;
    bool is_away = false;
  };
  struct Panel {
    std::string way;
    std::vector<std::string> ways;  // none where the study does not let teachers pair pupils
    std::vector<Row> pupils;
  };
  using Result = std::optional<Panel>;  // none unless such a lesson is being served
  Reach reach() const { return {Deed::viewed, {group}}; }
  Result run(StudyService& service) const;
};

// For those who have no partner, now or later in the visit.
struct SetPairing {
  static constexpr std::string_view name = "pairing";
  static constexpr Right needs = Right::teach;
  std::string group;
  std::string visit;
  std::string way;  // as a protocol's `partners`

  using Result = Done;
  Reach reach() const { return {Deed::changed, {group}}; }
  Result run(StudyService& service) const;
};

// Any game that either has under way with someone else stays unfinished.
struct PairPupils {
  static constexpr std::string_view name = "pair";
  static constexpr Right needs = Right::teach;
  std::string visit;
  std::string pupil;
  std::string partner;  // empty for the computer

  using Result = Done;
  Reach reach() const { return {Deed::changed, {}, those_given({pupil, partner})}; }
  Result run(StudyService& service) const;
};

}  // namespace ludus::staff
