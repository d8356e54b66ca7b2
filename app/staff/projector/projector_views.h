#pragma once

// Looking at the projector, and at what could go on it.

#include <optional>
#include <string>
#include <vector>

#include "app/staff/projector/projector_actions.h"
#include "app/views/projector/discussion.h"
#include "app/views/projector/slides.h"

namespace ludus::staff {

// With the sign, this is all that the projector's window asks for. It has no name or id of a pupil.
struct ShowProjector {
  static constexpr std::string_view name = "projector";
  static constexpr Right needs = Right::teach;

  struct Answer {
    std::string prompt;
    std::string text;
  };
  // With no vote, replay, answer or question, the class's sign is shown.
  struct Result {
    std::string group;
    std::optional<views::VoteSlide> vote;
    std::optional<views::ReplaySlide> replay;
    std::vector<Answer> answers;
    bool has_replay_behind = false;
    std::optional<ProjectedQuestion> question;
  };
  Reach reach() const { return {Deed::viewed}; }
  Result run(StudyService& service, const Actor& actor) const;
};

struct ShowClassGames {
  static constexpr std::string_view name = "class-games";
  static constexpr Right needs = Right::teach;
  std::string visit;

  struct Offer {
    std::string game;
    std::string options;
    Message title;
    std::string notation;
    bool is_in_lesson = false;
    bool has_opponent = false;
    bool suits_halves = false;
  };
  struct Result {
    bool is_allowed = false;
    std::vector<Offer> games;  // the lesson's first
  };
  Reach reach() const { return {Deed::viewed}; }
  Result run(StudyService& service) const;
};

struct ShowDiscussion {
  static constexpr std::string_view name = "discussion";
  static constexpr Right needs = Right::see_results;
  std::string group;
  std::string visit;

  struct Answer {
    std::string id;
    std::string name;
    std::string text;
    std::optional<views::Badge> badge;  // for the game that it concerns
  };
  struct Result {
    std::vector<views::Discussion> games;
    std::vector<Answer> answers;  // that may be shown, from the lowest level up
  };
  Reach reach() const { return {Deed::viewed, {group}}; }
  Result run(StudyService& service) const;
};

}  // namespace ludus::staff
