#pragma once

// The shipped lesson of each game, `lesson-GAME`. See docs/lessons.md.

#include <string>
#include <string_view>
#include <vector>

#include "engine/language/language.h"

namespace ludus::inline protocols {

// How a lesson's ten minutes of play are shared out.
enum class LessonShape {
  // The level shows soon, so there is time to find it again in the changed game.
  two_levels,
  // The level needs most of the time, so the changed game is played once or twice.
  one_level,
  // The same, but one play can run far past a step's limit, so the limit is lower.
  long_plays,
  // The same as one_level, but with no endings, since other people's lines are slow to draw.
  whole_games,
  // No level can be found, so each form of the game is only played.
  no_level,
};

// Options are written as in a protocol, without the braces.
struct LessonPlan {
  std::string_view game;
  std::string_view options;
  std::string_view changed_options;
  Message change;     // pupils see it, so it gives nothing away
  Message challenge;  // a question to think on with, in writing
  LessonShape shape = LessonShape::two_levels;
  std::string_view first_options;  // where the first games are smaller than the rest
  Message limit;                   // for teachers: what the lesson cannot tell them
};

// One for each game, in the order of the catalogue.
const std::vector<LessonPlan>& lesson_plans();

std::string lesson_name(std::string_view game);
// The text of the protocol.
std::string lesson_source(const LessonPlan& plan, const Language& language = {});

// The title and the prompt of the step at which a pupil writes down a method.
Message method_title();
Message method_prompt();

}  // namespace ludus::inline protocols
