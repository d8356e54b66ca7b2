#pragma once

// A game as everything outside the engine sees it: here a move is its text.

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/evidence.h"
#include "engine/core/game_info.h"
#include "engine/core/random.h"
#include "engine/core/remark.h"
#include "engine/core/scene.h"
#include "engine/core/value.h"

namespace ludus::inline engine {

struct ValuedMove {
  std::string move;
  Value value;
  bool best = false;
  double probability = 0;  // of a chance move
};

struct Solution {
  Value value;  // for the player to move; for player 1 when chance moves
  std::vector<ValuedMove> moves;
  bool complete = true;  // false where `moves` is a sample
};

// Stands for every rule that is not among a game's strategies.
inline const std::string other_strategy = "other";

struct SceneStyle {
  // The player whose side is drawn on the left or at the bottom, if not the viewer's. It keeps the
  // board from turning round between pupils who share a screen.
  int near_player = 0;
  // Drawn as if it were not the viewer's turn.
  bool is_still = false;
};

class Game;

// One game in progress. Functions about the next move need a play that is not over. Not for use by
// two threads at once.
class Play {
 public:
  virtual ~Play() = default;
  virtual std::unique_ptr<Play> clone() const = 0;
  virtual const Game& game() const = 0;

  virtual bool over() const = 0;
  virtual int to_move() const = 0;
  virtual Outcome outcome() const = 0;
  virtual int ply_count() const = 0;
  // Equal for positions with the same future.
  virtual std::uint64_t position_key() const = 0;

  // One for each of GameInfo::measures. The play need not be over.
  virtual std::vector<MeasurePart> measures(int player) const = 0;

  // Here and in `moves`, a game that groups its moves gives one of each kind.
  virtual std::uint64_t move_count() const = 0;
  // Every legal move, or the same sample each time if there are more than `most`.
  virtual std::vector<std::string> moves(std::size_t most = 1000) const = 0;
  // The move's one spelling, if it is legal.
  virtual std::optional<std::string> legal_text(std::string_view move) const = 0;
  // Uniform for a player, and by its probabilities for chance.
  virtual std::string random_move(Random& random) const = 0;
  // This and the others that take a move throw an Error if it is illegal, and change nothing.
  virtual void apply(std::string_view move, std::string_view attachment = {}) = 0;
  virtual StrokeReading read_stroke(std::span<const Point> stroke) const = 0;
  // The ids of the targets that make a move, where the game spells them out; else none.
  virtual std::vector<std::string> spelt_taps(std::string_view move) const = 0;
  // For the player to move.
  virtual void set_mark(const Mark& mark) = 0;

  // The sentence for a ply already played, counted from 0: see BaseRules.
  virtual Message narration(int ply) const = 0;
  virtual int player_of(int ply) const = 0;
  // Why a play that is over has ended: see ExplainsEnding.
  virtual Remarks ending(int viewer) const = 0;
  // Ends a search that has been given up, so that its secret can be shown. Any other game stays as
  // it is.
  virtual void reveal() = 0;
  // It has targets only if it is the viewer's turn.
  virtual Scene scene(int viewer, std::span<const std::string> names, std::string_view draft = {},
                      SceneStyle style = {}) const = 0;

  virtual Solution solve(std::size_t most_moves = 1000) const = 0;
  // Of every move, in the order of moves(). Empty where the game does not list its moves.
  virtual std::vector<Value> values(Effort effort) const = 0;
  virtual Grading grade(std::string_view move) const = 0;
  virtual Evidence evidence(std::string_view move) const = 0;
  // A column for each of Game::features().
  virtual MoveTable features() const = 0;
  // As Evidence::scores.
  virtual std::shared_ptr<const MoveTable> scores() const = 0;
  // The move in a row of either table.
  virtual std::string tabled_move(std::size_t row) const = 0;
  // One of the moves of Game::strategies()[strategy], or none where it is silent.
  virtual std::optional<std::string> strategy_move(std::size_t strategy, Random& random) const = 0;
  // A best move; the quickest, if it wins.
  virtual std::string perfect_move(Random& random) const = 0;
};

// A game with its options set. It may be shared between threads.
class Game {
 public:
  virtual ~Game() = default;

  virtual const GameInfo& info() const = 0;
  virtual const std::string& options() const = 0;
  virtual int players() const = 0;
  // True if a player may see something that another may not.
  virtual bool keeps_secrets() const = 0;
  virtual std::vector<Message> rule_messages() const = 0;
  // From the lowest level up: `random` is first and `optimal` or `best-known` last.
  virtual const std::vector<StrategyInfo>& strategies() const = 0;
  virtual const std::vector<FeatureInfo>& features() const = 0;
  virtual const std::vector<DegreeInfo>& degrees() const = 0;
  virtual const std::vector<LikingInfo>& likings() const = 0;
  virtual std::optional<Scene> theory_picture() const = 0;
  // The fewest moves that are sure to finish a puzzle or a search, where that is known.
  virtual std::optional<int> goes_needed() const = 0;
  // The play keeps this game alive.
  virtual std::unique_ptr<Play> start() const = 0;

  // In English.
  std::vector<std::string> rules() const;
  std::optional<std::size_t> find_strategy(std::string_view id) const;
  std::vector<std::string> strategy_ids() const;
};

// A line of the catalogue.
struct GameEntry {
  GameInfo info;
  std::shared_ptr<const Game> (*make)(const GameInfo&, const Options&);
};

}  // namespace ludus::inline engine
