#pragma once

// Century. Two players take turns to add a number from `min` to `max` to a running total, never
// passing the target. The player who reaches it, or leaves the other with no move, wins. With
// `copies`, each number can be used only that often.

#include "engine/core/rules.h"

namespace ludus::inline engine::century {

struct Position {
  int total = 0;
  int player = 1;
  std::uint64_t used = 0;  // with `copies`: four bits for each number, counting its uses
  bool operator==(const Position&) const = default;
};

class Century : public GameTypes<Position, int> {
 public:
  explicit Century(const Options& options);

  int players() const { return 2; }
  Position start() const { return {}; }
  bool over(const Position& position) const;
  int to_move(const Position& position) const { return position.player; }
  void list_moves(const Position& position, std::vector<int>& moves) const;
  Position play(const Position& position, int number) const;
  Outcome outcome(const Position& position) const;
  std::string move_text(int number) const { return std::to_string(number); }
  std::optional<int> parse_move(std::string_view text) const;
  Value judge(const Position& position, int number) const;
  std::vector<int> cues(const Position& position) const;
  int landing(const Position& position, int number) const {
    return shown(position.total + number) % 10;
  }

  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  Message narrate(const Position& position, int number) const;
  Scene scene(const View& view) const;
  Scene theory_picture() const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  bool can_add(const Position& position, int number) const;
  int copies_left(const Position& position, int number) const;
  // The number that the pupil sees for a total: the total itself, or the stones that are left.
  int shown(int total) const { return stones ? target - total : total; }

  const int target;
  const int min;
  const int max;
  const int copies;  // zero for no limit
  const bool misere;
  const bool stones;

 private:
  // With unlimited copies.
  Value value_of_making(int total) const;
  Value value_with_copies(const Position& after) const;

  std::uint64_t table_key_;
};

}  // namespace ludus::inline engine::century
