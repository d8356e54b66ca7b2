#pragma once

// Nim with a Muller twist. Each move takes from one heap, and then bans k remainders, on division
// by the modulus, for the size of the other player's next take. A player with no take loses.

#include "engine/core/rules.h"
#include "engine/games/take_away/heaps.h"

namespace ludus::inline engine::muller_nim {

// A bit for each remainder.
using Ban = std::uint16_t;

struct Position {
  Heaps heaps = {};
  Ban ban = 0;
  std::uint16_t player = 1;
};

struct Move {
  Take take;
  int ban = 0;
  bool operator==(const Move&) const = default;
};

constexpr int largest_modulus = 10;

class MullerNim : public GameTypes<Position, Move> {
 public:
  explicit MullerNim(const Options& options);

  int players() const { return 2; }
  Position start() const { return {heaps_of(sizes), opening_ban_}; }
  bool over(const Position& position) const;
  int to_move(const Position& position) const { return position.player; }
  void list_moves(const Position& position, std::vector<Move>& moves) const;
  Position play(const Position& position, Move move) const;
  Outcome outcome(const Position& position) const;
  std::string move_text(Move move) const;
  // Also reads a move whose ban is not yet whole.
  std::optional<Move> parse_move(std::string_view text) const;
  Value judge(const Position& position, Move move) const;
  std::vector<int> cues(const Position& position) const;

  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  Message narrate(const Position& position, Move move) const;
  Scene scene(const View& view) const;
  Scene theory_picture() const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  bool forbids(int ban, int count) const { return (ban >> count % modulus & 1) != 0; }
  // "odd numbers", or "1, 2, 5, 6, 9, 10 and so on".
  Message ban_words(int ban) const;
  int ban_count() const { return static_cast<int>(bans_.size()); }

  const std::vector<int> sizes;
  const int modulus;
  const int ban_size;

 private:
  int least_take(int ban) const;
  Value value_of_reaching(const Position& position) const;

  Ban opening_ban_ = 0;
  std::vector<Ban> bans_;
};

}  // namespace ludus::inline engine::muller_nim
