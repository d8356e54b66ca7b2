#pragma once

// What the steps that use a game have in common.

#include "engine/play/move_marks.h"
#include "protocols/sitting/step_state.h"
#include "protocols/sitting/viewpoint.h"

namespace ludus::inline protocols {

// One play, as a fold of its events.
class Board {
 public:
  struct Move {
    std::string text;
    std::string attachment;
  };

  explicit Board(const Event& begun);

  // Takes a move, a set-up move or a mark. Returns false for any other event.
  bool apply(const Event& event);

  Id id() const { return id_; }
  const Play& play() const { return *play_; }
  const PlayStart& start() const { return *start_; }
  const std::vector<Move>& moves() const { return moves_; }
  int set_moves() const { return set_moves_; }
  Seats seats_of(int player) const { return Seats(start_->seats_of(player)); }

  // An event of this play, by the player to move.
  Event event(EventKind kind, std::string item = "", std::string value = "") const;
  // For a tap, a typed move or a stroke by the player to move. Throws a Refusal.
  Reaction react(const Input& input, const Viewer& viewer) const;

  Viewpoint viewpoint(int player, const Viewer& viewer) const;

 private:
  Reaction react_to_tap(const std::string& target, const Viewer& viewer) const;
  Event move_event(const std::string& move, const Viewer& viewer) const;
  Event stroke_event(const std::string& points, const Viewer& viewer) const;

  Id id_;
  std::shared_ptr<const PlayStart> start_;
  std::shared_ptr<Play> play_;  // copies of a board share it until one of them changes
  std::vector<Move> moves_;
  int set_moves_ = 0;
};

// The seats take `sides` of the game's players in turn, from `player` on.
PlayStart seat_players(const Game& game, int player, int seats, int sides);
// They are all the player to move in a set position.
PlayStart seat_to_move(const std::string& game, const ProbePosition& position, int seats);
// The play's first event, and one for each move that sets it up. `number` counts from 1 within the
// step.
std::vector<Event> play_begins(PlayStart start, std::span<const std::string> set_moves, int number,
                               const StepContext& context);

// Fills in the scene, the last move and the rules. With a draft, even an empty one, it is the
// viewer's move; with none, the board cannot be played on.
void show_board(const Viewpoint& view, std::optional<std::string_view> draft, Screen& screen);
// Marks a move that the viewer could make, and describes it for screen readers.
void show_move(const Viewpoint& view, const std::string& move, MoveSign sign,
               std::string_view draft, Scene& scene);
// The screen before the first play.
void show_rules(const GameChoice& game, const Phrases& phrases, Screen& screen);

}  // namespace ludus::inline protocols
