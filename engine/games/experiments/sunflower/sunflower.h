#pragma once

// Sunflower. A player chooses doses of three chemicals, and sees how tall the flower grows. One is
// a main nutrient, one a trace nutrient and one a poison. They act independently, and the player is
// never told which is which.

#include "engine/games/experiments/trials.h"

namespace ludus::inline engine::sunflower {

using namespace experiments;

constexpr int model_count = 6;
constexpr int tallest_cm = 300;
constexpr int prize_cm = 285;

const Variables& doses();
// Models count from 1.
int height_cm(int model, const Trial& trial);
int tallest_in(const Clues& clues);

// How a trial stands to those before it.
struct Kind {
  int changes = 0;
  bool from_tallest = false;  // its one change is to a mix that has not been beaten
  bool brings_decimal = false;

  std::uint64_t id() const {
    return 4 * changes + (from_tallest ? 2 : 0) + (brings_decimal ? 1 : 0);
  }
};

Kind kind_among(const Clues& clues, const std::vector<Trial>& earlier, const Trial& trial);

// The secret is a model's number, an `ask` is a trial, and its answer a height.
class Sunflower final : public Mystery {
 public:
  explicit Sunflower(const Options& options);

  Moves secrets() const override;
  int answer(Code secret, Move move) const override;
  Standing standing(const Clues& clues) const override;
  Moves legal_moves(const Clues& clues) const override;
  std::optional<std::uint64_t> kind_of(const Clues& clues, Move move) const override;
  std::string move_text(Move move) const override;
  std::optional<Move> parse_move(std::string_view text) const override;
  Value judge(const Clues& clues, Move move) const override;
  Survey survey(const Clues& clues) const override;
  std::vector<Habit> habits() const override;
  std::vector<Feature> features() const override;
  std::vector<Degree> degrees() const override;
  std::vector<Liking> likings() const override;
  std::vector<MeasurePart> measures(const Clues& clues, std::optional<Code>) const override;
  std::vector<Message> rules() const override;
  Message narrate(const Clue& clue) const override;
  Message ending(const Clues& clues) const override;
  // The next play may have the same recipe.
  Message tell_secret(Code) const override { return {}; }
  Scene scene(const Sheet& sheet) const override;
  std::vector<std::string> taps_for(const Sheet&, Move) const override { return {}; }

  const int fixed_model;  // zero where chance draws one
  const int most_trials;
};

}  // namespace ludus::inline engine::sunflower
