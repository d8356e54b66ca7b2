#pragma once

// Black Box. Atoms are hidden in a square, and rays are fired in from its sides. A ray is absorbed
// by an atom ahead, turned away by one diagonally ahead, sent back by two, and sent back at once by
// one beside its entry. A layout that answers every ray alike is right.

#include "engine/games/search/black_box/layouts.h"
#include "engine/games/search/findings_cache.h"

namespace ludus::inline engine::black_box {

// An `ask` is of a port, and its answer the ray's fate. A guess's answer is 1 if it is right.
class BlackBox final : public Mystery {
 public:
  explicit BlackBox(const Options& options);

  Moves secrets() const override;
  int answer(Code secret, Move move) const override;
  Standing standing(const Clues& clues) const override;
  Moves legal_moves(const Clues& clues) const override;
  std::vector<Move> spell_out(const Clues& clues) const override;
  std::optional<std::uint64_t> kind_of(const Clues& clues, Move move) const override;
  std::string move_text(Move move) const override;
  std::optional<Move> parse_move(std::string_view text) const override;
  Value judge(const Clues& clues, Move move) const override;
  Survey survey(const Clues& clues) const override;
  std::vector<Habit> habits() const override;
  std::vector<Feature> features() const override;
  std::vector<Degree> degrees() const override;
  std::vector<Message> rules() const override;
  Message narrate(const Clue& clue) const override;
  Scene scene(const Sheet& sheet) const override;
  std::vector<std::string> taps_for(const Sheet& sheet, Move move) const override;

  int cell_count() const { return rays.side * rays.side; }
  std::string name_of(int cell) const;
  std::vector<Move> unfired(const Clues& clues) const;
  int guesses_left(const Clues& clues) const;
  std::shared_ptr<const Findings> findings(const Clues& clues) const;

  const Rays rays;
  const int atoms;
  const int most_guesses;

 private:
  std::optional<Move> unfitting_guess(const Clues& clues) const;

  StoredFindings<Findings> findings_;
  FindingsCache<std::size_t> twin_counts_;  // by a lone guess
};

// "absorbed", "sent back" or "out at 12".
Message fate_words(const Clue& clue);

}  // namespace ludus::inline engine::black_box
