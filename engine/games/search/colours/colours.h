#pragma once

// Colours. A 4 by 4 grid is cut into four tetrominoes, one of each of four colours. A player asks
// how many cells of each colour a row or a column has, or guesses the whole. Each question or wrong
// guess costs a point.

#include "engine/games/search/canvas.h"
#include "engine/games/search/findings_cache.h"

namespace ludus::inline engine::colours {

using namespace search;

// An `ask` is of a line: the rows from 0 to 3, then the columns. Its answer has a digit in base 5
// for each colour. A guess's answer is 1 if it is right.
constexpr int line_count = 8;
constexpr bool is_row(Code line) { return line < 4; }
int count_in(int answer, int colour);
// "row 2", "column c"
Message line_words(Code line);

// In order.
const std::vector<Code>& all_patterns();
const Canvas& canvas();

class Colours final : public Mystery {
 public:
  explicit Colours(const Options& options);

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
  std::vector<MeasurePart> measures(const Clues& clues, std::optional<Code> hidden) const override;
  std::vector<Message> rules() const override;
  Message narrate(const Clue& clue) const override;
  Message ending(const Clues& clues) const override;
  Scene scene(const Sheet& sheet) const override;
  std::vector<std::string> taps_for(const Sheet& sheet, Move move) const override;

  std::shared_ptr<const std::vector<Code>> candidates(const Clues& clues) const;

  const int points;

 private:
  bool is_last_point(const Clues& clues) const { return std::ssize(clues) + 1 == points; }
  Move fitting_guess(const Clues& clues) const;
  Moves follow_last_clue(const Clues& clues) const;
  Moves guess_early(const Clues& clues) const;
  // The open lines that pass the test, or else any open line; but a guess once it is time for one.
  Moves ask_or_guess(const Clues& clues, const std::function<bool(Code line)>& test) const;

  FindingsCache<std::vector<Code>> candidates_;
};

}  // namespace ludus::inline engine::colours
