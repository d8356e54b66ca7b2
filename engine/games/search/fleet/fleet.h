#pragma once

// Fleet. The upright letters F, L, E, E and T are hidden on a grid's points, and a player shoots at
// points until every one of theirs is hit. A hit names its letter. Plain ships may stand in for
// the letters: they lie either way, and a hit names nothing.

#include "engine/games/search/findings_cache.h"
#include "engine/games/search/fleet/sea.h"

namespace ludus::inline engine::fleet {

// A shot is an `ask` of a point.
class Fleet final : public Mystery {
 public:
  explicit Fleet(const Options& options);

  Moves secrets() const override;
  int answer(Code secret, Move move) const override;
  Standing standing(const Clues& clues) const override;
  Moves legal_moves(const Clues& clues) const override;
  std::optional<std::uint64_t> kind_of(const Clues& clues, Move move) const override;
  bool lists_every_move() const override { return true; }
  std::string move_text(Move move) const override;
  std::optional<Move> parse_move(std::string_view text) const override;
  Value judge(const Clues& clues, Move move) const override;
  Survey survey(const Clues& clues) const override;
  std::vector<Habit> habits() const override;
  std::vector<Feature> features() const override;
  std::vector<Degree> degrees() const override;
  std::vector<Liking> likings() const override;
  std::vector<Message> rules() const override;
  Message narrate(const Clue& clue) const override;
  Scene scene(const Sheet& sheet) const override;
  std::vector<std::string> taps_for(const Sheet& sheet, Move move) const override;

  std::shared_ptr<const Census> census(const Clues& clues) const;

  const bool may_touch;
  const bool by_vectors;
  const Sea sea;

 private:
  StoredFindings<Census> censuses_;
};

int hits_in(const Clues& clues);
// Across and up together.
int steps_between(const Sea& sea, Move one, Move other);
double hit_chance(const Census& census, Move shot);
// The shots of the strategies `round-hit` and `use-shape`.
Moves round_hit(const Fleet& game, const Clues& clues);
Moves use_shape(const Fleet& game, const Clues& clues);
// "miss", "hit" or "hit F".
Message answer_words(int answer);

// The scene and the taps with which a player lays out a fleet.
void add_hiding(Scene& scene, const Sea& sea, const PointGrid& grid, const Sheet& sheet);
std::vector<std::string> hiding_taps(const Sea& sea, const Layout& layout);

// As strokes through its points, `pen` wide.
void draw_piece(Drawing& drawing, const std::string& id, const PointGrid& grid, const Piece& piece,
                const Placement& placement, Colour colour, double pen);
Colour colour_of_hit(int hit);

}  // namespace ludus::inline engine::fleet
