#pragma once

// Putting something on the projector, in place of what was there. A class is given by its label.
// All but the sign is logged, and needs a protocol that lets the teacher set the pace.

#include <string>
#include <vector>

#include "app/server/voting/class_vote.h"
#include "app/staff/action.h"
#include "app/views/projector/question_slide.h"

namespace ludus::staff {

// It also gives pupils their own screens back.
struct ProjectSign {
  static constexpr std::string_view name = "project-sign";
  static constexpr Right needs = Right::teach;
  std::string group;

  using Result = Done;
  Reach reach() const { return {Deed::changed, {group}}; }
  Result run(StudyService& service, const Actor& actor) const;
};

struct ProjectGame {
  static constexpr std::string_view name = "project-game";
  static constexpr Right needs = Right::teach;
  std::string group;
  std::string game;
  std::string options;
  bool is_halves = false;
  std::string opponent = "fallible";
  bool class_starts = true;

  using Result = Done;
  Reach reach() const { return {Deed::changed, {group}}; }
  Result run(StudyService& service, const Actor& actor) const;
};

struct ProjectPosition {
  static constexpr std::string_view name = "project-position";
  static constexpr Right needs = Right::see_results;
  std::string group;
  std::string game;
  std::string options;
  std::vector<std::string> moves;

  using Result = Done;
  Reach reach() const { return {Deed::changed, {group}}; }
  Result run(StudyService& service, const Actor& actor) const;
};

struct ProjectReplay {
  static constexpr std::string_view name = "project-replay";
  static constexpr Right needs = Right::see_results;
  std::string group;
  std::string pupil;
  std::size_t play = 0;  // as ShowPupil numbers them

  using Result = Done;
  Reach reach() const { return {Deed::changed, {group}, {pupil}}; }
  Result run(StudyService& service, const Actor& actor) const;
};

struct ProjectAnswers {
  static constexpr std::string_view name = "project-answers";
  static constexpr Right needs = Right::see_results;
  static constexpr std::size_t most = 4;
  std::string group;
  std::string visit;
  std::vector<std::string> answers;  // their ids, from left to right

  using Result = Done;
  Reach reach() const { return {Deed::changed, {group}}; }
  Result run(StudyService& service, const Actor& actor) const;
};

// One of the bank's fraction questions.
struct ProjectQuestion {
  static constexpr std::string_view name = "project-question";
  static constexpr Right needs = Right::see_results;
  std::string group;
  std::string type;
  std::string question;  // its id
  std::string misconception;
  bool shows_answer = false;

  using Result = Done;
  Reach reach() const { return {Deed::changed, {group}}; }
  Result run(StudyService& service, const Actor& actor) const;
};

struct ProjectedQuestion {
  ProjectQuestion asked;
  views::QuestionSlide slide;
};

// For the vote that is on.
struct RunVote {
  static constexpr std::string_view name = "run-vote";
  static constexpr Right needs = Right::teach;
  // `end` goes back to the replay that a position came from, if any.
  enum class Order { show_votes, reopen, mark_best, play_winner, end };
  Order order = Order::show_votes;
  int round = 0;  // that the teacher was looking at, so that a second press does nothing

  using Result = Done;
  Reach reach() const { return {Deed::changed}; }
  Result run(StudyService& service, const Actor& actor) const;
};

// For the replay that is on.
struct RunReplay {
  static constexpr std::string_view name = "run-replay";
  static constexpr Right needs = Right::see_results;
  int step = 0;  // frames forwards, or back
  std::optional<bool> has_marks;
  bool asks_class = false;  // sends the position to everyone

  using Result = Done;
  Reach reach() const { return {Deed::changed}; }
  Result run(StudyService& service, const Actor& actor) const;
};

// Whether the study's protocol lets a teacher project more than the sign.
bool may_project(StudyService& service);

}  // namespace ludus::staff
