#pragma once

// Running a lesson. A class is given by its name or label, and a pupil by an id, name or number.

#include <string>
#include <vector>

#include "app/staff/action.h"
#include "app/staff/lessons.h"
#include "app/views/classes.h"

namespace ludus::staff {

// A class, a pupil, a school if no class of it is named, or else everyone.
struct ForWhom {
  views::ClassName group;
  std::string pupil;

  Reach reach(const std::string& visit) const;
};

struct OpenVisit {
  static constexpr std::string_view name = "open";
  static constexpr Right needs = Right::teach;
  std::string visit;
  ForWhom whom;

  struct Result {
    int pupils = 0;
    std::vector<views::NamedPupil> without_permission;
  };
  Reach reach() const { return whom.reach(visit); }
  Result run(StudyService& service) const;
};

// Also frees the devices of those who are in that visit, and backs up the lesson.
struct CloseVisit {
  static constexpr std::string_view name = "close";
  static constexpr Right needs = Right::teach;
  std::string visit;
  ForWhom whom;

  struct Result {
    int pupils = 0;
    int unread = 0;  // their written answers, from this visit or any other
  };
  Reach reach() const { return whom.reach(visit); }
  Result run(StudyService& service) const;
};

// Opens the visit for the class, and starts the pupils' server if it is not running.
struct StartLesson {
  static constexpr std::string_view name = "start";
  static constexpr Right needs = Right::teach;
  std::string visit;
  std::string group;

  using Result = OpenVisit::Result;
  Reach reach() const { return {Deed::changed, {group}, {}, visit}; }
  Result run(StudyService& service) const;
};

// Closes all of the class's visits, frees its devices, and backs up the lesson.
struct EndLesson {
  static constexpr std::string_view name = "end";
  static constexpr Right needs = Right::teach;
  std::string group;

  using Result = CloseVisit::Result;
  Reach reach() const { return {Deed::changed, {group}}; }
  Result run(StudyService& service) const;
};

struct Pause {
  static constexpr std::string_view name = "pause";
  static constexpr Right needs = Right::teach;
  std::string group;  // every class of that name, or if it is empty, all of them
  bool is_paused = true;

  using Result = Done;
  Reach reach() const { return {Deed::changed, {group}}; }
  Result run(StudyService& service) const;
};

// Ends the step that the pupil is on.
struct MoveOn {
  static constexpr std::string_view name = "move-on";
  static constexpr Right needs = Right::teach;
  std::string pupil;

  using Result = Done;
  Reach reach() const { return {Deed::changed, {}, {pupil}}; }
  Result run(StudyService& service) const;
};

struct AddLesson {
  static constexpr std::string_view name = "add-lesson";
  static constexpr Right needs = Right::teach;
  GameLesson lesson;
  std::string protocol;                // a shipped one's name, to add in place of `lesson`
  std::optional<CourseLesson> course;  // likewise

  struct Result {
    std::string visit;  // the first of those added
  };
  Result run(StudyService& service) const;
  ProtocolSource added_to(const ProtocolSource& before) const;
};

}  // namespace ludus::staff
