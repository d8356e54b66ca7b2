#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/classify/classifier.h"
#include "protocols/sitting/event.h"
#include "protocols/sitting/screen.h"

namespace ludus::inline analysis {

// One play's events. They belong to the log that they were found in.
struct LoggedPlay {
  const Event* begun = nullptr;
  std::vector<const Event*> moves;
  bool gave_up = false;             // on a puzzle
  int resigner = 0;                 // the one of two players who resigned, if either did
  std::vector<std::size_t> hinted;  // the moves that were made after a hint

  const PlayStart& start() const { return *begun->start; }
  // The player that a seat was in the game, or zero.
  int player_in(int seat) const;
  // How many pupils made a move together: none for the computer, chance and a probe's set-up.
  int makers_of(std::size_t move) const;
  bool was_hinted(std::size_t move) const;
};

std::vector<LoggedPlay> plays_in(std::span<const Event> events);

// A play replayed for the pupil in one seat.
struct GradedPlay : LoggedPlay {
  int seat = 0;
  int number = 0;                                // from 1 in its step
  std::vector<std::optional<Grading>> gradings;  // one a move; only pupils' moves have one
  std::unique_ptr<Play> end;

  // Made by this pupil, or by this pupil's team.
  bool is_own(std::size_t move) const {
    return moves[move]->kind == EventKind::move && moves[move]->player == player_in(seat);
  }
  // A move made after a hint says nothing of the pupil's own thinking.
  bool counts(std::size_t move) const { return is_own(move) && !was_hinted(move); }
  PlayResult result() const;
  // Says who resigned, in a play where somebody did.
  Remark resignation() const;
  // The position before a move.
  std::unique_ptr<Play> position_before(std::size_t move) const;
};

// Gathers the evidence of one pupil's moves in one step.
struct Observer {
  const Library& library;
  int step = 0;
  std::vector<Observation> moves;

  // Without those made after a hint.
  Observations unaided() const;
};

// Grades every pupil's moves, and gives an observer those made from `seat`.
GradedPlay grade_play(const LoggedPlay& logged, int seat, int number, Observer* observer);

// From the events of one pupil's step.
Observer observe_step(std::span<const Event> step_events, const Library& library);

}  // namespace ludus::inline analysis
