#pragma once

// Bridge. A plank of length L, breadth B and thickness T holds a load of B·T²/(2L). A player tests
// planks, or compares the rows of a table, and then predicts the load of one thicker than any seen.

#include "engine/games/experiments/trials.h"

namespace ludus::inline engine::bridge {

using namespace experiments;

const Variables& sizes();
const Entry& prediction_entry();
const std::vector<Trial>& table_planks();
// In hundredths.
int load_of(const Trial& plank);

// With a table, an `ask` is of two rows, the upper first. Otherwise it is a trial, and its answer
// the load. A guess is a predicted load, and its answer the true one.
constexpr Move compare(int upper, int lower) { return ask(16 * upper + lower); }
constexpr std::array<int, 2> rows_of(Move move) {
  return {static_cast<int>(move.code / 16), static_cast<int>(move.code % 16)};
}

class Bridge final : public Mystery {
 public:
  explicit Bridge(const Options& options);

  Moves secrets() const override { return {}; }
  int answer(Code, Move move) const override;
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
  std::vector<MeasurePart> measures(const Clues& clues, std::optional<Code>) const override;
  std::vector<Message> rules() const override;
  Message narrate(const Clue& clue) const override;
  Message ending(const Clues& clues) const override;
  Scene scene(const Sheet& sheet) const override;
  std::vector<std::string> taps_for(const Sheet& sheet, Move move) const override;

  bool may_ask(const Clues& clues) const { return std::ssize(clues) < most_trials; }

  const bool by_table;
  const int most_trials;
  const Trial target;

 private:
  enum class Prediction { right, linear, other };

  Prediction prediction_kind(const Clues& clues, Code load) const;
  // What each plank seen would suggest, were the load proportional to the thickness.
  std::vector<int> linear_loads(const Clues& clues) const;
  int changes(const Clues& clues, Move move) const;
  // The variables that a move isolates, or that the clues have, as bits.
  unsigned isolated_by(std::span<const Clue> earlier, Move move) const;
  unsigned isolated_in(const Clues& clues) const;
  // Each of the three sizes has been tested on its own, or no trial is left.
  bool is_ready(const Clues& clues) const { return isolated_in(clues) == 0b111 || !may_ask(clues); }
  Moves compare_then_predict(const Clues& clues, std::optional<Prediction> prediction) const;
};

}  // namespace ludus::inline engine::bridge
