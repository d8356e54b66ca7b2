#pragma once

// Designer. A square design of symbols has some symmetry. A player asks for any cells, and then
// fills in the rest, for +1 a right cell and -1 a wrong one, or gives up for 0. Two
// partners design for each other; of three or four, the first designs for the rest.

#include "engine/games/search/designer/designs.h"

namespace ludus::inline engine::designer {

// An `ask` is of a cell, and its answer a symbol. A guess's answer is how many cells are wrong.
class Designer final : public Mystery {
 public:
  explicit Designer(const Options& options);

  Moves secrets() const override;
  int answer(Code secret, Move move) const override;
  Standing standing(const Clues& clues) const override;
  double setter_score(std::span<const Clues* const> seekers) const override;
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
  // The ending points to the board.
  Message tell_secret(Code) const override { return {}; }
  Scene scene(const Sheet& sheet) const override;
  std::vector<std::string> taps_for(const Sheet& sheet, Move move) const override;

  Cells known_cells(const Clues& clues) const;
  Move fitting_guess(const Clues& clues) const;

  const Designs designs;
  const Canvas canvas;
  const bool has_human_setter;
};

constexpr Move give_up{Move::Kind::give_up};
Canvas canvas_for(int side, int symbols);

}  // namespace ludus::inline engine::designer
