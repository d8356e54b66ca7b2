#pragma once

// A class with no list, whose pupils join with a class code. A class is given by its label.

#include <string>
#include <vector>

#include "app/staff/action.h"
#include "engine/core/scene.h"

namespace ludus::staff {

// A class with no pupils yet. One that the study has already stays as it is.
struct AddClass {
  static constexpr std::string_view name = "add-class";
  static constexpr Right needs = Right::teach;
  std::string class_name;  // "name" in JSON

  struct Result {
    std::string label;
  };
  Reach reach() const { return {Deed::changed, {}, {}, class_name}; }
  Result run(StudyService& service, const Actor& actor) const;
};

// How pupils get in. It has no names, so it can be projected.
struct ShowSign {
  static constexpr std::string_view name = "sign";
  static constexpr Right needs = Right::teach;
  std::string group;

  struct Result {
    std::string address;     // empty unless a lesson is running
    std::string class_code;  // empty unless joining is open
    Scene qr_code;           // of the address; in a class's first lesson, with the class code
    int signed_in = 0;
    int waiting = 0;
    bool has_cards = false;     // some pupils came from a list
    std::string cards_address;  // where their QR codes lead, if that is elsewhere
  };
  Reach reach() const { return {Deed::viewed, {group}}; }
  Result run(StudyService& service) const;
};

struct ShowJoining {
  static constexpr std::string_view name = "joining";
  static constexpr Right needs = Right::teach;
  std::string group;

  struct Joined {
    std::string pupil;
    std::string alias;
    std::string name;  // empty until one is given
  };
  struct Result {
    bool is_allowed = false;
    bool is_open = false;
    std::vector<std::string> waiting;
    std::vector<Joined> joined;  // by alias
  };
  Reach reach() const { return {Deed::viewed, {group}}; }
  Result run(StudyService& service) const;
};

struct SetJoining {
  static constexpr std::string_view name = "set-joining";
  static constexpr Right needs = Right::teach;
  std::string group;
  bool is_open = true;

  using Result = Done;
  Reach reach() const { return {Deed::changed, {group}}; }
  Result run(StudyService& service) const;
};

struct Admit {
  static constexpr std::string_view name = "admit";
  static constexpr Right needs = Right::teach;
  std::string group;
  std::vector<std::string> aliases;
  std::string as_pupil;  // the id of one who is in the class already; then there is one alias

  using Result = Done;
  Reach reach() const { return {Deed::changed, {group}, those_given({as_pupil})}; }
  Result run(StudyService& service) const;
};

// For those who are waiting. One who has been admitted is erased like any pupil.
struct TurnAway {
  static constexpr std::string_view name = "turn-away";
  static constexpr Right needs = Right::teach;
  std::string group;
  std::vector<std::string> aliases;

  using Result = Done;
  Reach reach() const { return {Deed::changed, {group}}; }
  Result run(StudyService& service) const;
};

// Says who an admitted alias is: a name, or else a pupil who is in the class already.
struct TieAlias {
  static constexpr std::string_view name = "tie-alias";
  static constexpr Right needs = Right::teach;
  std::string pupil;
  std::string typed_name;
  std::string same_as;

  using Result = Done;
  Reach reach() const { return {Deed::changed, {}, those_given({pupil, same_as})}; }
  Result run(StudyService& service) const;
};

// At the start of a lesson, where a class has no list and so no cards.
void open_joining_without_list(StudyService& service, const std::string& group);
// Also sends away whoever is waiting.
void end_joining(StudyService& service, const std::string& label);

}  // namespace ludus::staff
