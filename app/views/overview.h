#pragma once

// Who is where in a study: all that can be told without replaying anything.

#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/server/presence.h"
#include "app/views/classes.h"
#include "engine/core/message.h"
#include "storage/study/names_file.h"
#include "storage/study/pupils.h"
#include "storage/trial/calendar.h"

namespace ludus::views {

struct PupilRow {
  Pupil pupil;
  std::string name;  // or else the id
  std::optional<bool> permission;
  std::set<std::string> visits_begun;
  std::set<std::string> visits_completed;
  std::string log_stamp;  // changes with the pupil's standing and log
  std::optional<server::Presence> presence;

  bool is_at_work() const { return presence && !presence->is_over; }
};

struct ClassRow {
  std::string label;
  std::vector<PupilRow> pupils;  // by name
  std::vector<std::string> open_visits;
  bool is_paused = false;
  std::string school;
  std::map<std::string, VisitWindow> days;  // by visit, for those in the calendar

  const PupilRow* find(const std::string& pupil) const;
};

struct VisitRow {
  std::string id;
  Message title;
};

// "2. Nim"
Message visit_title(const Protocol& protocol, const Visit& visit);

struct Serving {
  std::vector<std::string> urls;
  std::vector<Message> warnings;
  bool has_had_a_device = false;
};

struct Overview {
  std::string title;
  bool shows_results = true;
  bool asks_consent = false;
  bool is_simulated = false;
  bool is_trial = false;
  std::vector<std::string> covariates;  // that a class list must have
  std::vector<VisitRow> visits;
  std::vector<ClassRow> classes;
  std::optional<Serving> serving;
};

// These know nothing of a server. The first has no classes, and the last has all of them.
Overview overview_heading(const Study& study);
// None for a class with nobody to show.
std::optional<ClassRow> class_row(const Study& study, const ClassName& group, const People& people);
Overview overview_of(const Study& study, const People& people);

// The first visit that is left for most of the class, unless a later one has been begun or opened.
std::string likely_visit(const Overview& overview, const ClassRow& group);

// A pupil in the grid of a class.
struct Tile {
  enum class State { absent, working, idle, cut_off, stopped, finished };

  std::string pupil;
  Message name;
  State state = State::absent;
  Message doing;  // "Century · Game 2 of 6"
  Message news;   // "Quiet for 3 min"
  double share_done = 0;
};

// On a projector, a tile has neither the name nor the count of games or questions done.
enum class Seen { by_teacher, by_class };

Tile tile_for(const PupilRow& row, const std::string& visit, bool is_paused,
              std::chrono::steady_clock::time_point now, Seen audience = Seen::by_teacher);

// "21 working, 2 quiet, 7 finished"
Message tiles_in_words(const std::vector<Tile>& tiles);

}  // namespace ludus::views
