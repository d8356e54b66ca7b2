#pragma once

// What a client is told of a course and its run: see docs/routes.md.

#include "engine/fractions/run/run.h"

namespace ludus::inline engine::fractions {

// What the pupil is choosing among, while the run stands still.
enum class Places { none, doors, platforms, bridge, map };

// A trail has the runner's x and y every so many ticks, in units of trail_unit.
constexpr int ticks_in_a_trail_step = 6;
constexpr int trail_unit = tile / 16;
constexpr int stars_in_a_course = 3;

struct CourseView {
  int physics = physics_version;
  int go = 0;  // counts the runs of a pupil's turn, so that a client knows a new one
  std::string map;
  Theme theme = Theme::meadow;
  RunState state;
  bool may_have_wings = true;
  bool must_have_wings = false;
  bool wears_wings = false;  // as the pupil last chose
  std::vector<int> ghost;    // the trail of the pupil's best run

  Places places = Places::none;
  int place_count = 0;
  int spaces_in_whole = 1;  // of a bridge
  // From 0. They are known only after a wrong answer. On the map, the right place is the next
  // course.
  int wrong_place = -1;
  int right_place = -1;
  // For each course on the map. One that has not been reached has -1 stars.
  std::vector<int> themes;
  std::vector<int> stars;
  bool may_go_back = false;

  // Words, which the clients set themselves.
  std::string title;
  std::vector<std::string> course_titles;
  std::vector<std::string> goals;  // one for each star of the run that has ended
  int goals_met = 0;               // a bit for each
};

// These two call visit(name, field, low, high) for all but the words. The limits of a list are
// those of its members, and a bitset is a list of places.
template <class State, class Visit>
void visit_state(State& state, Visit visit) {
  constexpr int huge = 1'000'000'000;
  visit("tick", state.tick, 0, huge);
  visit("clock", state.clock, 0, huge);
  visit("stage", state.stage, 0, static_cast<int>(Stage::finished));
  visit("post", state.post, 0, most_columns);
  visit("x", state.x, 0, most_columns * tile);
  visit("y", state.y, -course_rows * tile, 2 * course_rows * tile);
  visit("speed_x", state.speed_x, -tile, tile);
  visit("speed_y", state.speed_y, -tile, tile);
  visit("platform", state.platform, -1, huge);
  visit("grace", state.grace, 0, huge);
  visit("jump_wish", state.jump_wish, 0, huge);
  visit("is_standing", state.is_standing, 0, 1);
  visit("is_sprung", state.is_sprung, 0, 1);
  visit("held", state.held, 0, key::all);
  visit("has_shield", state.has_shield, 0, 1);
  visit("safe_ticks", state.safe_ticks, 0, huge);
  visit("fallen_ticks", state.fallen_ticks, 0, fall_ticks - 1);
  visit("mishap", state.mishap, 0, static_cast<int>(Mishap::monster));
  visit("score", state.score, 0, huge);
  visit("falls", state.falls, 0, huge);
  visit("streak", state.streak, 0, huge);
  visit("coins", state.coins, 0, most_coins - 1);
  visit("squashed", state.squashed, 0, most_monsters - 1);
  visit("ever_squashed", state.ever_squashed, 0, most_monsters - 1);
}

template <class View, class Visit>
void visit_view(View& view, Visit visit) {
  constexpr int many = 100'000;
  constexpr int last_theme = static_cast<int>(Theme::volcano);
  visit("physics", view.physics, physics_version, physics_version);
  visit("go", view.go, 0, many);
  visit("theme", view.theme, 0, last_theme);
  visit("may_have_wings", view.may_have_wings, 0, 1);
  visit("must_have_wings", view.must_have_wings, 0, 1);
  visit("wears_wings", view.wears_wings, 0, 1);
  visit("ghost", view.ghost, -many, many);
  visit("places", view.places, 0, static_cast<int>(Places::map));
  visit("place_count", view.place_count, 0, many);
  visit("spaces_in_whole", view.spaces_in_whole, 1, many);
  visit("wrong_place", view.wrong_place, -1, many);
  visit("right_place", view.right_place, -1, many);
  visit("themes", view.themes, 0, last_theme);
  visit("stars", view.stars, -1, stars_in_a_course);
  visit("may_go_back", view.may_go_back, 0, 1);
  visit("goals_met", view.goals_met, 0, (1 << stars_in_a_course) - 1);
}

// Gives the whole numbers of a named field, one unless it is a list.
class FieldSource {
 public:
  virtual ~FieldSource() = default;
  virtual std::vector<int> numbers(const char* name, bool is_of_state) const = 0;
};

// Fills in a view that has its map. Returns the name of a field that could not be played from, or
// else nothing. Both clients read a view with this.
std::string_view read_view(const FieldSource& source, CourseView& view);

// Notes where the runner is, if the tick is one that a trail has.
void extend_trail(std::vector<int>& trail, const RunState& state);

}  // namespace ludus::inline engine::fractions
