#pragma once

// Pico Centro. Find a secret row of digits. For each guess, Pico counts the secret's digits that
// occur in it, those in place included, and Centro counts those in place.

#include "engine/games/search/findings_cache.h"

namespace ludus::inline engine::pico_centro {

using namespace search;

// A code is the digits read as a number.
constexpr int answer_of(int pico, int centro) { return 5 * pico + centro; }
constexpr int pico_of(int answer) { return answer / 5; }
constexpr int centro_of(int answer) { return answer % 5; }

class PicoCentro final : public Mystery {
 public:
  explicit PicoCentro(const Options& options);

  Moves secrets() const override { return {secrets_}; }
  int answer(Code secret, Move move) const override;
  Standing standing(const Clues& clues) const override;
  Moves legal_moves(const Clues&) const override;
  std::vector<Move> every_move() const override { return guesses_; }
  std::optional<std::uint64_t> kind_of(const Clues&, Move move) const override { return move.code; }
  bool lists_every_move() const override { return true; }
  std::string move_text(Move move) const override { return "n" + digits_of(move.code); }
  std::optional<Move> parse_move(std::string_view text) const override;
  Value judge(const Clues& clues, Move move) const override;
  Survey survey(const Clues& clues) const override;
  std::vector<Habit> habits() const override;
  std::vector<Feature> features() const override;
  std::vector<Degree> degrees() const override;
  std::vector<Liking> likings() const override;
  std::optional<int> goes_needed() const override;
  std::vector<Message> rules() const override;
  Message narrate(const Clue& clue) const override;
  Message tell_secret(Code secret) const override;
  Scene scene(const Sheet& sheet) const override;
  std::vector<std::string> taps_for(const Sheet& sheet, Move move) const override;

  std::string digits_of(Code code) const;
  std::shared_ptr<const std::vector<Move>> candidates(const Clues& clues) const;

  const int length;
  const bool has_repeats;
  const int most_guesses;

 private:
  // Bits in common give Pico and Centro: one for each copy of a digit, and one for each placing.
  struct Bits {
    std::uint64_t copies = 0;
    std::uint64_t placings = 0;
  };
  static constexpr std::uint64_t first_copies = (1 << 10) - 1;

  Value judge_among(const Clues& clues, const std::vector<Move>& fitting, Move move) const;
  // Of every guess, by its code.
  std::shared_ptr<const std::vector<Value>> values(const Clues& clues) const;
  // What a guess would score if the last guess were the secret; zero for the first.
  int likeness_to_last(const Choice& choice) const;
  int different_digits(Move move) const;
  // A guess not yet made, which would have earned every Pico if it were the secret.
  bool fits_picos(const Clues& clues, Move move) const;
  Moves new_digits(const Clues& clues) const;
  Moves one_digit_changed(const Clues& clues) const;

  std::vector<Move> guesses_;
  std::vector<Bits> bits_;  // by code
  std::vector<Move> secrets_;
  FindingsCache<std::vector<Move>> candidates_;
  StoredFindings<std::vector<Value>> values_;
};

}  // namespace ludus::inline engine::pico_centro
