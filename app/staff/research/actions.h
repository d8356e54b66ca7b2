#pragma once

// What a researcher records about a trial: its plan, and each correction to its data.

#include <optional>
#include <string>

#include "app/staff/action.h"
#include "app/staff/json_parts.h"

namespace ludus::staff {

// Each of these gives a sentence that says what was done.

struct FreezePlan {
  static constexpr std::string_view name = "freeze-plan";
  static constexpr Right needs = Right::research;

  using Result = std::string;
  Result run(StudyService& service) const;
};

// The whole pupil, unless a visit or a sitting is given.
struct Exclude {
  static constexpr std::string_view name = "exclude";
  static constexpr Right needs = Right::research;
  std::string pupil;
  std::string visit;
  std::string sitting;
  std::string reason;
  bool undoes = false;

  using Result = std::string;
  Reach reach() const { return {Deed::changed, {}, {pupil}, visit}; }
  Result run(StudyService& service) const;
};

struct ChooseSitting {
  static constexpr std::string_view name = "choose-sitting";
  static constexpr Right needs = Right::research;
  std::string pupil;
  std::string sitting;
  std::string reason;

  using Result = std::string;
  Reach reach() const { return {Deed::changed, {}, {pupil}}; }
  Result run(StudyService& service) const;
};

struct EnterScore {
  static constexpr std::string_view name = "enter-score";
  static constexpr Right needs = Right::research;
  std::string pupil;
  std::string measure;
  std::optional<double> value;  // none takes back an entered or imported one
  std::string form;
  std::string reason;
  bool replaces = false;

  using Result = std::string;
  Reach reach() const { return {Deed::changed, {}, {pupil}, measure}; }
  Result run(StudyService& service) const;
};

// Marks every earlier answer by the keys of the newest protocol.
struct Rescore {
  static constexpr std::string_view name = "rescore";
  static constexpr Right needs = Right::research;
  std::string reason;

  using Result = std::string;
  Result run(StudyService& service) const;
};

LUDUS_EMPTY_FORM(FreezePlan)
LUDUS_FORM(Exclude, pupil, visit, sitting, reason, undoes)
LUDUS_FORM(ChooseSitting, pupil, sitting, reason)
LUDUS_FORM(EnterScore, pupil, measure, value, form, reason, replaces)
LUDUS_FORM(Rescore, reason)

}  // namespace ludus::staff
