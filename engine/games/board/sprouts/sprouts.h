#pragma once

// Sprouts. Draw a line from one dot to another, or to itself, that crosses nothing, and put a new
// dot on it. No dot may have more than three lines. Whoever cannot move loses. In Brussels Sprouts
// the dots are crosses, a line joins two free arms, and a bar across it makes two more.

#include <memory>

#include "engine/core/rules.h"
#include "engine/games/board/sprouts/position.h"
#include "engine/games/last_move.h"

namespace ludus::inline engine::sprouts {

class Picture;

// Throws an Error if the game would outrun the alphabet.
void check_dots(Options& options);

std::string dot_name(int dot);
// "a", or "d2"
std::string end_name(End end);

class Sprouts : public GameTypes<Position, Move> {
 public:
  explicit Sprouts(const Options& options);

  int players() const { return 2; }
  Position start() const;
  bool over(const Position& position) const { return usable_corners(position) == 0; }
  int to_move(const Position& position) const { return position.plies % 2 + 1; }
  void list_moves(const Position& position, std::vector<Move>& moves) const;
  Position play(const Position& position, const Move& move) const;
  Outcome outcome(const Position& position) const {
    return stuck_outcome(to_move(position), false);
  }
  std::string move_text(const Move& move) const;

  std::vector<Value> judge_all(const Knowledge& known, std::span<const Move> legal,
                               Effort effort) const;
  int score(const Position& position) const;
  std::uint64_t search_key(const Position& position) const;

  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  Message narrate(const Position& position, const Move& move) const;
  Scene scene(const View& view) const;
  StrokeReading read_stroke(const Knowledge& known, std::span<const Point> stroke) const;
  std::vector<std::string> taps_for(const Position& position, const Marks&, const Move& move) const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  bool can_join(const Position& position, int one_index, int other_index) const;
  // One bit for each corner at which some line could end.
  std::uint32_t usable_corners(const Position& position) const;
  // Each move is drawn as its stroke has it. One with no stroke that fits gets a clean line.
  std::shared_ptr<const Picture> picture_after(std::span<const Ply> history) const;

  const int dots;
  const bool is_brussels;
};

}  // namespace ludus::inline engine::sprouts
