#pragma once

// Kayles. Two players take turns to knock down one skittle, or two that stand side by side in a
// row. Whoever knocks down the last wins, or loses in the misère form. In a ring, the Daisy Chain,
// the last skittle stands beside the first. Skittles count from 0 here, on across the rows.

#include <array>

#include "engine/core/rules.h"

namespace ludus::inline engine::kayles {

constexpr int most_rows = 6;
constexpr int most_skittles = 200;

struct Position {
  std::array<std::uint8_t, most_skittles> fallen = {};
  std::uint8_t player = 1;
};

// The two are the same for a single skittle.
struct Throw {
  int low = 0;
  int high = 0;
  bool operator==(const Throw&) const = default;
};

// The lengths of the unbroken runs of skittles, shortest first.
using Groups = std::vector<int>;

// The size of the Nim heap that a group is worth in normal play.
int grundy_value(int length);
// Whether the player who leaves these groups can force a win.
bool is_safe(const Groups& groups, bool misere);

class Kayles : public GameTypes<Position, Throw> {
 public:
  explicit Kayles(const Options& options);

  int players() const { return 2; }
  Position start() const { return {}; }
  bool over(const Position& position) const { return standing(position) == 0; }
  int to_move(const Position& position) const { return position.player; }
  void list_moves(const Position& position, std::vector<Throw>& moves) const;
  Position play(Position position, Throw move) const;
  Outcome outcome(const Position& position) const;
  std::string move_text(Throw move) const;
  std::optional<Throw> parse_move(std::string_view text) const;
  Value judge(const Position& position, Throw move) const;
  std::vector<int> cues(const Position& position) const;

  std::vector<Message> rules() const;
  Message narrate(const Position& position, Throw move) const;
  Scene scene(const View& view) const;
  Scene theory_picture() const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  // For NearEnd, which never asks about a whole ring.
  bool mover_loses(const Position& position) const { return is_safe(groups(position), misere); }
  int least_plies(const Position& position) const;

  int standing(const Position& position) const;
  Groups groups(const Position& position) const;
  // The skittle that follows this one in its row, fallen or not.
  std::optional<int> next_to(int skittle) const { return next_[skittle]; }
  // A ring that is small enough to draw as a flower.
  bool is_daisy() const { return ring && count <= 32; }
  // "skittle 5", or "petals 5 and 6".
  Message throw_words(Throw move) const;

  const std::vector<int> rows;
  const int count;
  const bool ring;
  const bool misere;

 private:
  std::vector<std::optional<int>> next_;
};

}  // namespace ludus::inline engine::kayles
