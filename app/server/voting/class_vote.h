#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/server/throttle.h"
#include "engine/play/opponent.h"
#include "protocols/steps/shared/board.h"

namespace ludus::server {

// One board that a whole class votes on: a single position, or a game move by move. Nothing of it
// is stored. A voter is any id that stays the same for a pupil. Any thread may use it.
class ClassVote {
 public:
  enum class Kind { position, against_computer, half_against_half };

  struct Setup {
    Kind kind = Kind::position;
    std::shared_ptr<const Game> game;
    std::vector<std::string> moves;  // that lead to a position
    std::string opponent = "fallible";
    bool class_starts = true;
    std::uint64_t seed = 0;
  };

  // Everyone sees the projector, so two halves cannot keep secrets from each other.
  static bool suits_halves(const Game& game) {
    return game.players() == 2 && !game.keeps_secrets();
  }

  // Throws an Error if the game or the position will not do. The phrases must outlive it.
  ClassVote(const Setup& setup, const Phrases& phrases);

  Screen screen_for(const std::string& voter);
  // Throws a Refusal. An input for an earlier round is dropped.
  void take(const std::string& voter, const Input& input);

  struct Count {
    std::string move;
    std::string label;
    int votes = 0;
  };

  // What the whole class may see.
  struct State {
    Kind kind = Kind::position;
    int round = 0;  // changes with each move
    std::unique_ptr<Play> play;
    Scene scene;
    std::string happened;
    std::string verdict;  // once a game is over
    std::string team;     // that is to move, of two halves
    bool is_class_to_move = false;
    bool is_open = false;
    int voters = 0;  // who may vote now, or have done so
    int votes = 0;
    std::vector<Count> counts;  // the most votes first; empty while voting is open
    std::optional<Count> last_winner;
    bool was_tie = false;
  };
  // `present` are the voters whose devices are in touch.
  State state(const std::set<std::string>& present);

  // The teacher's orders. Each does nothing in another round than the one that the teacher saw.
  void set_open(int round, bool is_open);
  // Plays the move with the most votes, or one of them by lot. Throws an Error if there are none.
  std::optional<std::string> play_winner(int round);

  // Makes one move for the computer or chance, if it is due. Returns whether it did.
  bool advance(Clock::time_point now = Clock::now());

 private:
  struct Ballot {
    Board board;  // with the voter's own marks
    std::string draft;
    std::optional<Event> move;
  };

  bool is_class_to_move() const;
  int seat_of(const std::string& voter);
  bool has_turn(int seat) const;
  Ballot& ballot_of(const std::string& voter);
  std::vector<Count> counts() const;
  void apply(const Event& move);

  Kind kind_;
  const Phrases& phrases_;
  std::vector<std::string> team_names_;
  Opponent opponent_;

  std::mutex mutex_;
  Random random_;
  Board board_;
  int round_;
  bool is_open_ = true;
  Clock::time_point last_move_ = Clock::now();
  std::map<std::string, int> seats_;
  std::map<std::string, Ballot> ballots_;
  std::optional<Count> last_winner_;
  bool was_tie_ = false;
};

}  // namespace ludus::server
