#pragma once

// The rules that every search and experiment shares. Chance hides one secret for all, or each
// player hides one from the next. Then the seekers take turns, and each sees only their own clues.

#include <mutex>

#include "engine/games/search/mystery.h"

namespace ludus::inline engine::search {

class Search : public Types {
 public:
  Search(const Options& options, std::unique_ptr<const Mystery> mystery, bool has_setter_option);

  int players() const { return players_; }
  Position start() const;
  bool over(const Position& position) const { return position.is_over; }
  int to_move(const Position& position) const;
  Moves legal_moves(const Position& position) const;
  std::optional<std::uint64_t> kind_of(const Position& position, Move move) const;
  bool lists_every_move(const Position& position) const;
  Position play(Position position, Move move) const;
  Outcome outcome(const Position& position) const;
  std::string move_text(Move move) const { return mystery_->move_text(move); }
  std::optional<Move> parse_move(std::string_view text) const { return mystery_->parse_move(text); }

  Position seen_by(Position position, int viewer) const;
  bool shows_move(const Position& position, int viewer) const;
  Position revealed(Position position) const;

  Value judge(const Position& position, Move move) const;
  Survey survey(const Position& position) const;
  std::vector<Strategy> strategies() const;
  std::vector<Move> every_move(const Position& position) const;
  std::vector<Feature> features() const;
  std::vector<Degree> degrees() const { return mystery_->degrees(); }
  std::vector<Liking> likings() const { return mystery_->likings(); }
  std::vector<MeasurePart> measures(const Position& position, int player) const;
  std::optional<int> goes_needed() const { return mystery_->goes_needed(); }

  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  Message narrate(const Position& position, Move move) const;
  Scene scene(const View& view) const;
  std::vector<std::string> taps_for(const Position& position, const Marks& marks, Move move) const;

 private:
  bool each_hides() const { return by_partner_ && !mystery_->form.has_one_setter; }
  bool seeks(int player) const { return !by_partner_ || each_hides() || player > 1; }
  bool questions_are_open() const {
    return players_ == 1 || (by_partner_ && mystery_->form.is_duel);
  }
  int next_after(int player) const { return player % players_ + 1; }
  int setter_for(int seeker) const;
  std::optional<Code> hidden_by(const Position& position, int player) const;
  Standing standing_of(const Position& position, int player) const;
  Clue clue_for(const Position& position, Move move) const;
  Sheet sheet_for(const Position& position, int viewer, const Marks& marks) const;

  const std::unique_ptr<const Mystery> mystery_;
  const int players_;
  const bool by_partner_;
  const Moves secrets_;
  const std::shared_ptr<const Clues> no_clues_ = std::make_shared<const Clues>();

  mutable std::once_flag opening_judged_;
  mutable Value opening_value_;
};

}  // namespace ludus::inline engine::search
