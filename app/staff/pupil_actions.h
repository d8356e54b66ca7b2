#pragma once

// Who is in a study, and on what terms. A pupil is given by an id, name or number.

#include <map>
#include <string>
#include <vector>

#include "app/staff/action.h"
#include "app/staff/page_shelf.h"
#include "app/views/classes.h"
#include "engine/core/message.h"
#include "storage/table/class_list.h"
#include "storage/trial/typed_names.h"

namespace ludus::staff {

struct Enrol {
  static constexpr std::string_view name = "enrol";
  static constexpr Right needs = Right::teach;
  TableFile list;
  ClassListOptions options;  // the covariates are taken from the protocol
  TableFile roles;           // if it has a name
  bool is_dry_run = false;

  struct Result {
    std::vector<views::NamedPupil> added;
    int already_enrolled = 0;
    std::vector<Message> list_notes;  // how the list was read
    Reading reading;
    std::vector<Message> notes;
    std::vector<Problem> problems;  // only of a dry run, which still has its reading to show
  };
  Reach reach() const { return {is_dry_run ? Deed::viewed : Deed::changed}; }
  Result run(StudyService& service, const Actor& actor) const;
  // What it would enrol.
  ClassList preview(const std::vector<std::string>& covariates) const;
};

// For a class whose names stay at the school. The numbers carry on from any that it has.
struct NumberCards {
  static constexpr std::string_view name = "number-cards";
  static constexpr Right needs = Right::teach;
  static constexpr int most = 100;
  views::ClassName group;  // it may be a new one
  int count = 0;

  using Result = Enrol::Result;
  Reach reach() const { return {Deed::changed, {}, {}, group.label()}; }
  Result run(StudyService& service, const Actor& actor) const;
};

struct MovePupil {
  static constexpr std::string_view name = "move";
  static constexpr Right needs = Right::teach;
  std::string pupil;
  views::ClassName to;  // it may be a new one; with no school, the pupil's own is meant

  using Result = views::NamedPupil;
  Reach reach() const { return {Deed::changed, {to.label()}, {pupil}}; }
  Result run(StudyService& service) const;
};

// Gives what was done in a visit with one pupil's card to another. Both must sign in again.
struct Reassign {
  static constexpr std::string_view name = "reassign";
  static constexpr Right needs = Right::teach;
  std::string visit;
  std::string from;
  std::string to;
  bool both_ways = false;

  struct Result {
    std::string from;
    std::string to;
    bool conditions_differ = false;
  };
  Reach reach() const { return {Deed::changed, {}, {from, to}, visit}; }
  Result run(StudyService& service) const;
};

// The same both ways, whichever of the two cards was used.
struct SwapCards {
  static constexpr std::string_view name = "swap-cards";
  static constexpr Right needs = Right::teach;
  std::string visit;
  std::string one;
  std::string other;

  using Result = Reassign::Result;
  Reach reach() const { return {Deed::changed, {}, {one, other}, visit}; }
  Result run(StudyService& service) const;
};

// Whoever is signed in with the old code is signed out.
struct Reissue {
  static constexpr std::string_view name = "reissue";
  static constexpr Right needs = Right::teach;
  std::string pupil;

  struct Result {
    std::string code;
  };
  Reach reach() const { return {Deed::changed, {}, {pupil}}; }
  Result run(StudyService& service) const;
};

struct PrintCards {
  static constexpr std::string_view name = "cards";
  static constexpr Right needs = Right::teach;
  std::string group;

  using Result = ShownPage;
  Reach reach() const { return {Deed::exported, {group}}; }
  Result run(StudyService& service) const;
};

struct RecordPermissions {
  static constexpr std::string_view name = "permissions";
  static constexpr Right needs = Right::teach;
  std::map<std::string, bool> by_pupil;

  using Result = Done;
  Reach reach() const;
  Result run(StudyService& service) const;
};

struct Withdraw {
  static constexpr std::string_view name = "withdraw";
  static constexpr Right needs = Right::teach;
  std::string pupil;
  bool erases = false;

  struct Result {
    std::string pupil;
    bool is_erased = false;
    bool was_erased_already = false;
    std::string missing_names_file;  // which therefore still has the name
    std::vector<Place> doubtful_places;
  };
  Reach reach() const { return {Deed::changed, {}, {pupil}, erases ? "erased" : ""}; }
  Result run(StudyService& service, const Actor& actor) const;
};

// Says which places in pupils' answers hold names, and which ordinary words.
struct DecideWords {
  static constexpr std::string_view name = "mask";
  static constexpr Right needs = Right::research;
  static constexpr std::string_view all_undecided = "rest";
  std::map<std::string, bool> is_name;  // by the place's id

  struct Result {
    int decided = 0;
  };
  Result run(StudyService& service) const;
};

}  // namespace ludus::staff
