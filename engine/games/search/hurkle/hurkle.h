#pragma once

// Hurkle. It hides at a grid point, and a player guesses until it is found. Each guess earns a
// compass direction, in which N, S, E and W are exact and the other four rough; or, with
// `clues=warmth`, hot, warm or cold. On a number line the game is Higher or Lower.

#include "engine/games/search/findings_cache.h"
#include "engine/games/search/point_grid.h"

namespace ludus::inline engine::hurkle {

using namespace search;

constexpr int most_side = 1999;
constexpr int most_warmth_side = 31;

constexpr Move guess_at(Spot spot) { return guess(spot.x * (most_side + 1) + spot.y); }
constexpr Spot spot_of(Code code) {
  return {static_cast<int>(code / (most_side + 1)), static_cast<int>(code % (most_side + 1))};
}

// Both ends are included.
struct Span {
  int low = 0;
  int high = 0;

  int size() const { return high - low + 1; }
  bool holds(int value) const { return low <= value && value <= high; }
};

struct Area {
  Span across;
  Span up;

  bool holds(Spot spot) const { return across.holds(spot.x) && up.holds(spot.y); }
  Moves guesses() const;
};

// An answer is one of the nine steps towards the Hurkle, of which no step finds it, or a warmth.
constexpr int found = 4;
constexpr int hot = 9;
constexpr int warm = 10;
constexpr int cold = 11;
constexpr Spot step_of(int answer) { return {answer / 3 - 1, answer % 3 - 1}; }

class Hurkle : public Mystery {
 public:
  explicit Hurkle(const Options& options);

  Moves secrets() const override { return whole().guesses(); }
  int answer(Code secret, Move move) const override;
  Standing standing(const Clues& clues) const override;
  Moves legal_moves(const Clues&) const override { return secrets(); }
  std::optional<std::uint64_t> kind_of(const Clues&, Move move) const override;
  bool lists_every_move() const override { return true; }
  std::string move_text(Move move) const override;
  std::optional<Move> parse_move(std::string_view text) const override;
  Value judge(const Clues& clues, Move move) const override;
  Survey survey(const Clues& clues) const override;
  std::vector<Habit> habits() const override;
  std::vector<Move> every_move() const override;
  std::vector<Feature> features() const override;
  std::vector<Degree> degrees() const override;
  std::vector<Liking> likings() const override;
  std::optional<int> goes_needed() const override;
  std::vector<Message> rules() const override;
  Message narrate(const Clue& clue) const override;
  Message tell_secret(Code secret) const override;
  Scene scene(const Sheet& sheet) const override;
  std::vector<std::string> taps_for(const Sheet& sheet, Move move) const override;

  Area whole() const { return {{0, last.x}, {0, last.y}}; }
  // What compass clues leave.
  Area area_left(const Clues& clues) const;
  // The points that fit the clues: listed with warmth, and otherwise described.
  Moves candidates(const Clues& clues) const;

  bool is_line() const { return last.y == 0; }
  // "(5, 3)" and "north-east", or on a line "5" and "higher".
  std::string place_words(Spot spot) const;
  Message clue_words(int answer) const;

  const Spot last;  // the top right corner
  const bool by_warmth;
  const int most_guesses;

 protected:
  Hurkle(Message secret_name, Spot top_right, bool warmth, int guesses);

 private:
  // The most steps away, across and up together, that still earn the clue.
  int reach(int warmth) const;

  FindingsCache<std::vector<Move>> warmth_candidates_;
};

}  // namespace ludus::inline engine::hurkle
