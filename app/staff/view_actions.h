#pragma once

// Looking at a study, which changes nothing. A class is given by its label, and a pupil by the id.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/replay/walkthrough.h"
#include "app/staff/action.h"
#include "app/views/live_results.h"
#include "app/views/signs.h"
#include "app/views/writing/written_answers.h"

namespace ludus::staff {

struct ShowClasses {
  static constexpr std::string_view name = "classes";
  static constexpr Right needs = Right::teach;

  using Result = views::Overview;
  Reach reach() const { return {Deed::viewed}; }
  Result run(StudyService& service, const Actor& actor) const;
};

// Who is where. It replays nothing, so it is always quick.
struct ShowGrid {
  static constexpr std::string_view name = "grid";
  static constexpr Right needs = Right::teach;
  std::string group;
  std::string visit;
  bool hides_names = false;

  struct Tile : views::Tile, views::WritingCounts {};
  struct Result {
    std::vector<Tile> tiles;
    Message summary;
  };
  Reach reach() const { return {Deed::viewed, {group}}; }
  Result run(StudyService& service) const;
};

struct ShowSigns {
  static constexpr std::string_view name = "signs";
  static constexpr Right needs = Right::see_results;
  std::string group;
  std::string visit;

  using Result = std::map<std::string, views::Sign>;  // by pupil
  Reach reach() const { return {Deed::viewed, {group}}; }
  Result run(StudyService& service) const;
};

// What a pupil's device is showing.
struct ShowScreen {
  static constexpr std::string_view name = "screen";
  static constexpr Right needs = Right::see_results;
  std::string pupil;

  struct Result {
    std::string screen_json;  // empty if the pupil is not signed in
  };
  Reach reach() const { return {Deed::viewed, {}, {pupil}}; }
  Result run(StudyService& service) const;
};

struct ShowResults {
  static constexpr std::string_view name = "results";
  static constexpr Right needs = Right::see_results;
  std::string group;

  using Result = views::LiveResults;
  Reach reach() const { return {Deed::viewed, {group}}; }
  Result run(StudyService& service) const;
};

struct ShowPupil {
  static constexpr std::string_view name = "pupil";
  static constexpr Right needs = Right::see_results;
  std::string group;
  std::string pupil;

  using Result = views::PupilView;
  Reach reach() const { return {Deed::viewed, {group}, {pupil}}; }
  Result run(StudyService& service) const;
};

struct ShowReplay {
  static constexpr std::string_view name = "replay";
  static constexpr Right needs = Right::see_results;
  std::string group;
  std::string pupil;
  std::size_t play = 0;  // as ShowPupil numbers them

  using Result = std::vector<WalkthroughFrame>;
  Reach reach() const { return {Deed::viewed, {group}, {pupil}}; }
  Result run(StudyService& service) const;
};

// Throws an Error if there is none.
views::ClassRow class_labelled(StudyService& service, const std::string& label);

}  // namespace ludus::staff
