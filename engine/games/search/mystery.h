#pragma once

// One seeker's side of a search or an experiment: the secret, the questions and their answers.
// `Search` adds the turns, the hiding and the privacy, which are the same in all of these games.

#include <algorithm>
#include <array>
#include <memory>

#include "engine/core/rules.h"

namespace ludus::inline engine::search {

// A secret or a question, packed as each game sees fit.
using Code = std::uint64_t;

struct Move {
  // A guess names a whole secret, so hiding one is a guess too.
  enum class Kind { ask, guess, give_up };

  Kind kind = Kind::ask;
  Code code = 0;

  bool is_ask() const { return kind == Kind::ask; }
  bool is_guess() const { return kind == Kind::guess; }
  std::uint64_t key() const { return mix(static_cast<std::uint64_t>(kind), code); }
  bool operator==(const Move&) const = default;
};

constexpr Move ask(Code code) { return {Move::Kind::ask, code}; }
constexpr Move guess(Code code) { return {Move::Kind::guess, code}; }

struct Clue {
  Move move;
  int answer = 0;
};
using Clues = std::vector<Clue>;

std::uint64_t key_of(const Clues& clues);
bool has_made(const Clues& clues, Move move);
int count_made(const Clues& clues, Move::Kind kind);

constexpr int most_players = 4;

struct Position {
  struct Quest {
    std::optional<Code> secret;
    std::shared_ptr<const Clues> clues;  // never null; shared, since a play keeps every position
  };

  std::array<Quest, most_players> quests;  // by seeker
  int left_to_hide = 0;
  int turn = 1;
  bool is_over = false;

  const Quest& quest_of(int player) const { return quests[player - 1]; }
  std::uint64_t key() const;
};

using Types = GameTypes<Position, Move>;
using Moves = Types::Moves;
using Survey = Types::Survey;
using Choice = Types::Choice;
using Feature = Types::Feature;
using Degree = Types::Degree;
using Liking = Types::Liking;

inline const Clues& movers_clues(const Position& position) {
  return *position.quest_of(position.turn).clues;
}
inline const Clues& clues_at(const Choice& choice) { return movers_clues(choice.position()); }

// From the value of each of the moves, in bits.
Survey survey_of(std::span<const Move> moves, std::span<const Value> values);

template <class Test>
Moves moves_where(std::span<const Move> moves, const Test& test) {
  Moves chosen;
  for (const Move& move : moves) {
    if (test(move)) chosen.listed.push_back(move);
  }
  return chosen;
}

struct Standing {
  bool is_done = false;
  bool is_solved = false;
  double score = 0;
};

// All that one player's board is drawn from.
struct Sheet {
  const Clues& clues;
  std::optional<Code> secret;      // the one sought, once the viewer may see it
  std::optional<Code> own_secret;  // the one that the viewer has hidden
  const Clues* rival_clues;        // about that one, where they are open; else null
  bool is_hiding;
  bool my_turn;
  std::string_view draft;
  const Marks& marks;
  Message scores;  // everybody's, at the end of a game for several
};

// A strategy. With no function it plays the judge's choice.
struct Habit {
  StrategyInfo info;
  std::function<Moves(const Clues&)> choose;
};

// A function that is not given the secret cannot leak it. Shared between threads.
class Mystery {
 public:
  struct Form {
    Message secret_name;  // "the Hurkle"
    // The first to solve it wins, and alone a low score is good. Otherwise all play on for points.
    bool is_race = true;
    // With setter=partner, player 1 hides one secret from all the rest, and does not seek.
    bool has_one_setter = false;
    // With setter=partner, questions are asked aloud.
    bool is_duel = false;
  };

  explicit Mystery(Form its_form) : form(std::move(its_form)) {}
  virtual ~Mystery() = default;

  // All that can be hidden, as guesses; none where there is nothing to hide.
  virtual Moves secrets() const = 0;
  virtual int answer(Code secret, Move move) const = 0;
  virtual Standing standing(const Clues& clues) const = 0;
  virtual double setter_score(std::span<const Clues* const>) const { return 0; }

  // These three are as in GroupsMoves.
  virtual Moves legal_moves(const Clues& clues) const = 0;
  virtual std::optional<std::uint64_t> kind_of(const Clues& clues, Move move) const = 0;
  virtual bool lists_every_move() const { return false; }
  virtual std::string move_text(Move move) const = 0;
  virtual std::optional<Move> parse_move(std::string_view text) const = 0;

  virtual Value judge(const Clues& clues, Move move) const = 0;
  virtual Survey survey(const Clues& clues) const = 0;
  virtual std::vector<Habit> habits() const = 0;
  // For a game that describes its legal moves, and whose moves stay the same.
  virtual std::vector<Move> every_move() const { return {}; }
  // A list of the legal moves, one of each kind, even where legal_moves() describes them.
  virtual std::vector<Move> spell_out(const Clues& clues) const;
  // These three are as in rules.h, but are never tried on the hiding of a secret.
  virtual std::vector<Feature> features() const { return {}; }
  virtual std::vector<Degree> degrees() const { return {}; }
  virtual std::vector<Liking> likings() const { return {}; }
  // By default `goes_measure` alone.
  virtual std::vector<MeasurePart> measures(const Clues& clues, std::optional<Code> hidden) const;
  virtual std::optional<int> goes_needed() const { return std::nullopt; }

  virtual std::vector<Message> rules() const = 0;
  virtual Message narrate(const Clue& clue) const = 0;
  // How a seeker who is done has fared. It begins with {player}, and by default counts the goes.
  virtual Message ending(const Clues& clues) const;
  // For a seeker who did not find it. By default it points to the board.
  virtual Message tell_secret(Code secret) const;
  virtual Scene scene(const Sheet& sheet) const = 0;
  // From an empty draft. By default, the one target that has the move's text for its id.
  virtual std::vector<std::string> taps_for(const Sheet& sheet, Move move) const;

  const Form form;

 protected:
  // A survey in bits, made by judging each of these moves.
  Survey survey_among(const Clues& clues, std::span<const Move> moves) const;
};

// Whether a secret would have earned every one of these answers. It takes the game's own type, so
// that sifting thousands of secrets makes no virtual call.
template <class ItsMystery>
bool fits(const ItsMystery& game, const Clues& clues, Code secret) {
  return std::ranges::all_of(
      clues, [&](const Clue& clue) { return game.answer(secret, clue.move) == clue.answer; });
}

MeasureInfo goes_measure();

}  // namespace ludus::inline engine::search
