#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocols/sitting/seats.h"

namespace ludus::inline protocols {

// Of a sitting, a run or a play. Positive, and random enough to be unique across copies of a study.
using Id = std::int64_t;

constexpr Id id_from_bits(std::uint64_t bits) { return static_cast<Id>(bits >> 1 | 1); }

// As exported: a letter first, so that no spreadsheet takes it for a number.
std::string id_text(char prefix, Id id);

enum class EventKind {
  sign_in,  // `value` is the language, if the pupil chose another
  plan,     // `item` is the condition, and `value` the ids of the steps in their order
  read,     // a screen was dismissed; `item` says which, and `value` by which seats, if it matters
  turn,     // a seat begins a step's questions; `item` is the form, and `value` the items in order
  time_up,
  feedback,  // `item` is "hint", "warning" or "review", and `value` the words shown
  answer,    // to `item`
  play,      // a play begins
  setup,     // a move that sets a probe's position, made by nobody
  move,      // by a pupil, the computer or chance
  mark,      // a pupil's note on the board; `item` is its place
  give_up,   // `item` is "resign" if the other player wins by it
  step_end,  // `item` is "moved-on" or "skipped" if a teacher ended it
  finish,
  staff,  // a teacher's or researcher's action, named by `item`
  ask,    // a fraction question falls; `item` is its id, and `value` the whole question
  help,   // the help text of that question is opened
  // `item` is "begin", with the physics version as `value`; "resume"; or "again", with the number
  // of the course to go back to.
  course,
  keys,   // `value` is a batch of key presses
  extra,  // a step that is not in the protocol begins; `item` says why, and `value` is its settings
  hold,   // before a step; `item` is "held" or "released"
  // In a step for partners on their own devices. `item` is "paired" once its games are in a paired
  // sitting. It is "games" when they begin in this one, and `value` is how many were played before.
  partner,
};

std::string_view event_kind_name(EventKind kind);
// Throws an Error for a kind that this version does not know.
EventKind parse_event_kind(std::string_view name);

// Everything that was settled when a play began.
struct PlayStart {
  // A pupil's seat in the sitting, and the player that the pupil is in the game. A player with no
  // side is the computer, and one with several is a team.
  struct Side {
    int player = 0;
    int seat = 0;
  };

  std::string game;
  int rules_version = 1;
  std::string options;
  std::string opponent;  // the computer's name, if it plays
  std::optional<double> opponent_rate;
  bool is_probe = false;
  // From 1 within the step. Imported plays count on through the whole study instead.
  int sequence = 0;
  std::vector<Side> sides;

  std::vector<int> seats_of(int player) const;
  // The player of the first of these seats.
  int first_player_in(Seats seats) const;
  // True if these seats are all the same player.
  bool is_one_side(Seats seats) const;
};

struct Event {
  EventKind kind = EventKind::sign_in;
  std::string visit;
  std::string step;
  Id play = 0;
  int seat = 0;    // of its author; zero for the computer, chance, teams and staff
  int player = 0;  // in the game, for a move
  std::string item;
  std::string value;                // a move, a number, or a choice counted from 1
  std::string attachment;           // drawn with a move; a hint's move; why a question is asked
  std::optional<std::string> text;  // free text, which is stored apart so that it can be erased
  std::shared_ptr<const PlayStart> start;

  std::optional<std::int64_t> wall_ms;
  // By the client's monotonic clock.
  std::optional<std::int64_t> shown_ms;
  std::optional<std::int64_t> acted_ms;
  std::int64_t away_ms = 0;  // between those two, with the window out of focus

  std::optional<std::int64_t> think_ms() const;
};

}  // namespace ludus::inline protocols
