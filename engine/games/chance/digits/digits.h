#pragma once

// The rules of Subgame and Multigame. A spinner gives one digit at a time, and every player in turn
// writes it for good in an empty box of their own copy of a sum. The best answer wins.

#include "engine/core/rules.h"
#include "engine/games/chance/digits/written_sum.h"

namespace ludus::inline engine::digits {

constexpr int most_players = 4;

struct Position {
  std::array<Sheet, most_players> sheets = {};
  std::uint8_t digit = 0;  // the one to be placed
  std::uint8_t player = chance_player;

  const Sheet& of(int owner) const { return sheets[owner - 1]; }
};

// A player's box, as its letter, or chance's digit.
struct Move {
  char box = 0;
  std::uint8_t digit = 0;
  bool operator==(const Move&) const = default;
};

// For each digit from 1 to 9, the boxes in order of preference.
using Preferences = std::array<std::string_view, 9>;

class Digits : public GameTypes<Position, Move> {
 public:
  Digits(WrittenSum written, const Options& options);

  int players() const { return player_count_; }
  Position start() const { return {}; }
  bool over(const Position& position) const;
  int to_move(const Position& position) const { return position.player; }
  void list_moves(const Position& position, std::vector<Move>& moves) const;
  Position play(Position position, Move move) const;
  Outcome outcome(const Position& position) const;
  std::string move_text(Move move) const;
  Value judge(const Position& position, Move move) const;
  std::vector<int> cues(const Position& position) const;
  std::vector<Feature> features() const;
  std::vector<Degree> degrees() const;
  std::vector<Liking> likings() const;

  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  Message narrate(const Position& position, Move move) const;
  Scene scene(const View& view) const;

  const WrittenSum sum;
  const std::vector<int> spinner;
  const bool aims_low;

 protected:
  // Strategies are written for the highest answer. For the lowest, digit d is treated as 10 - d.
  int digit_as_if_high(const Turn& turn) const;
  Chooser follows(Preferences preferences) const;
  Strategy table_1986(Preferences preferences) const;
  Strategy roughly_best() const;
  static Strategy optimal();

 private:
  int player_count_;
  std::uint64_t table_key_;
};

// The options, notation and limits that the two games share.
GameInfo with_shared_info(GameInfo info);

}  // namespace ludus::inline engine::digits
