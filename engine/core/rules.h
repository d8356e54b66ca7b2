#pragma once

// What a game's own code provides. `engine/games/take_away/century` is the example to follow.

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/game_info.h"
#include "engine/core/hash.h"
#include "engine/core/random.h"
#include "engine/core/remark.h"
#include "engine/core/scene.h"
#include "engine/core/value.h"

namespace ludus::inline engine {

// Moves that a strategy would make: either listed, each once, or described where they are too many.
// With none, the strategy is silent.
template <class Move>
struct MoveSet {
  struct Described {
    std::uint64_t size = 0;
    std::function<bool(const Move&)> contains;
    std::function<Move(Random&)> sample;
  };

  std::vector<Move> listed;
  std::optional<Described> described;

  std::uint64_t size() const { return described ? described->size : listed.size(); }
  bool empty() const { return size() == 0; }
  Move sample(Random& random) const {
    return described ? described->sample(random) : random.pick(listed);
  }
  bool contains(const Move& move) const {
    if (described) return described->contains(move);
    for (const Move& member : listed) {
      if (member == move) return true;
    }
    return false;
  }
};

// Those of the listed moves that score most.
template <class Move, class Score>
MoveSet<Move> keep_most(const MoveSet<Move>& moves, Score score) {
  MoveSet<Move> kept;
  decltype(score(moves.listed.front())) most{};
  for (const Move& move : moves.listed) {
    const auto scored = score(move);
    if (kept.empty() || scored > most) {
      kept.listed.clear();
      most = scored;
    }
    if (scored == most) kept.listed.push_back(move);
  }
  return kept;
}

// A game derives from this to get the types that its functions take.
template <class PositionType, class MoveType>
struct GameTypes {
  using Position = PositionType;
  using Move = MoveType;
  using Moves = MoveSet<Move>;

  struct Ply {
    Position before;
    Move move;
    int player;
    std::string attachment;  // empty unless the move was drawn
  };

  // All that one player knows. Secrets are already taken out.
  struct Knowledge {
    const Position& position;
    std::span<const Ply> history;
    int viewer;

    // The latest move by the viewer, or by any other player but chance.
    std::optional<Move> my_last_move() const { return last_move(true); }
    std::optional<Move> their_last_move() const { return last_move(false); }

   private:
    std::optional<Move> last_move(bool mine) const {
      for (auto ply = history.rbegin(); ply != history.rend(); ++ply) {
        if (ply->player != chance_player && (ply->player == viewer) == mine) return ply->move;
      }
      return std::nullopt;
    }
  };

  // What a scene is drawn from.
  struct View : Knowledge {
    bool my_turn;
    std::string_view draft;
    std::span<const std::string> names;  // "You", "Computer"
    int near_player;                     // drawn on the left, or at the bottom
    const Marks& marks;                  // the viewer's own

    const std::string& name_of(int player) const { return names[player - 1]; }
  };

  // What a strategy chooses from. The viewer is the player to move.
  struct Turn : Knowledge {
    std::span<const Move> legal;    // empty where the game does not list its moves
    std::span<const Value> values;  // of those moves
    const Moves& best;
    const Moves& finishing;  // wins at once, or leaves only replies that lose at once

    template <class Test>
    Moves moves_where(Test test) const {
      Moves chosen;
      for (const Move& move : legal) {
        if (test(move)) chosen.listed.push_back(move);
      }
      return chosen;
    }

    template <class Score>
    Moves moves_with_most(Score score) const {
      return keep_most(moves_where([](const Move&) { return true; }), score);
    }
  };

  using Chooser = std::function<Moves(const Turn&)>;

  struct Strategy {
    StrategyInfo info;
    Chooser choose;
  };

  // One legal move, as a feature, a degree or a liking sees it.
  struct Choice {
    const Turn& turn;
    const Move& move;
    const Value& value;
    bool is_best;

    const Position& position() const { return turn.position; }
  };

  using Measure = std::function<double(const Choice&)>;

  template <class Info>
  struct Measured {
    Info info;
    Measure of;
  };
  using Feature = Measured<FeatureInfo>;
  using Degree = Measured<DegreeInfo>;
  using Liking = Measured<LikingInfo>;

  // The judge's summary of a position whose moves are not listed.
  struct Survey {
    Value best_value;
    std::uint64_t best_count = 0;
    Moves optimal;  // the best moves, less any that contradict the clues
  };
};

// Every game. Its constructor takes Options. It is shared between threads and never moved, so a
// strategy may capture `this`.
template <class G>
concept BaseRules = Hashable<typename G::Position> && std::equality_comparable<typename G::Move> &&
                    requires(const G& game, const typename G::Position& position,
                             const typename G::Move& move, const typename G::View& view) {
                      { game.players() } -> std::same_as<int>;
                      { game.start() } -> std::same_as<typename G::Position>;
                      { game.over(position) } -> std::same_as<bool>;
                      { game.to_move(position) } -> std::same_as<int>;
                      { game.play(position, move) } -> std::same_as<typename G::Position>;
                      { game.outcome(position) } -> std::same_as<Outcome>;
                      { game.move_text(move) } -> std::same_as<std::string>;
                      // What everyone learns from a move. A player's begins with {player},
                      // which the sitting fills in: "{player} added {number}, making {total}."
                      { game.narrate(position, move) } -> std::same_as<Message>;
                      // Short sentences for pupils, which give no strategy away.
                      { game.rules() } -> std::same_as<std::vector<Message>>;
                      { game.scene(view) } -> std::same_as<Scene>;
                      // Added to the shared ones in engine/play/shared_strategies.h; the same id
                      // replaces one. The ids must not depend on the options.
                      { game.strategies() } -> std::same_as<std::vector<typename G::Strategy>>;
                    };

// Appends the legal moves of an unfinished position, so that a search can reuse one buffer.
template <class G>
concept ListsMoves =
    requires(const G& game, const typename G::Position& position,
             std::vector<typename G::Move>& moves) { game.list_moves(position, moves); };

// Needed where moves are not listed. Elsewhere it only serves to take other spellings of a move.
template <class G>
concept ParsesMoves = requires(const G& game, std::string_view text) {
  { game.parse_move(text) } -> std::same_as<std::optional<typename G::Move>>;
};

// For games with too many moves to list. Chance picks uniformly from the legal ones.
template <class G>
concept DescribesMoves =
    ParsesMoves<G> && requires(const G& game, const typename G::Position& position) {
      { game.legal_moves(position) } -> std::same_as<typename G::Moves>;
      { game.survey(position) } -> std::same_as<typename G::Survey>;
    };

template <class G>
concept JudgesEachMove =
    requires(const G& game, const typename G::Position& position, const typename G::Move& move) {
      { game.judge(position, move) } -> std::same_as<Value>;
    };

// For a judge that searches, and shares one budget among the legal moves. Its values must not
// depend on what it was asked before.
template <class G>
concept JudgesAllMoves =
    ListsMoves<G> && requires(const G& game, const typename G::Knowledge& known,
                              std::span<const typename G::Move> legal) {
      { game.judge_all(known, legal, Effort::grading) } -> std::same_as<std::vector<Value>>;
    };

template <class G>
concept Rules = BaseRules<G> && (ListsMoves<G> || DescribesMoves<G>) &&
                (JudgesEachMove<G> || JudgesAllMoves<G>);

// Optional: rules that look back, such as a draw by repetition. Given the position that play()
// made and the moves that led to it, this returns it as it is, or finished.
template <class G>
concept LooksBack = requires(const G& game, const typename G::Position& position,
                             std::span<const typename G::Ply> history) {
  { game.look_back(position, history) } -> std::same_as<typename G::Position>;
};

// Optional: why a finished play has ended, and a lone player's score. Without this the game's last
// rule is quoted, which suits one that can end in only one way.
template <class G>
concept ExplainsEnding = requires(const G& game, const typename G::Knowledge& known) {
  { game.ending(known) } -> std::same_as<Remarks>;
};

// Optional, with DescribesMoves: where a few questions stand beside millions of possible answers,
// treating every move as equally likely would drown the questions. So `legal_moves` lists one
// example of each kind of move, no strategy lists two of a kind, and kinds are what is counted.
template <class G>
concept GroupsMoves =
    requires(const G& game, const typename G::Position& position, const typename G::Move& move) {
      // None for an illegal move. It must not turn on a secret.
      { game.kind_of(position, move) } -> std::same_as<std::optional<std::uint64_t>>;
      { game.lists_every_move(position) } -> std::same_as<bool>;
    };

// Optional: the targets to tap for a move that is built from marks, which no search would find.
template <class G>
concept SpellsTaps = requires(const G& game, const typename G::Position& position,
                              const Marks& marks, const typename G::Move& move) {
  { game.taps_for(position, marks, move) } -> std::same_as<std::vector<std::string>>;
};

// Optional: see Play::measures and Game::goes_needed.
template <class G>
concept TakesMeasures = requires(const G& game, const typename G::Position& position, int player) {
  { game.measures(position, player) } -> std::same_as<std::vector<MeasurePart>>;
};

template <class G>
concept KnowsGoesNeeded = requires(const G& game) {
  { game.goes_needed() } -> std::same_as<std::optional<int>>;
};

// Optional: chance moves that are not equally likely.
template <class G>
concept WeighsChance =
    requires(const G& game, const typename G::Position& position, const typename G::Move& move) {
      { game.probability(position, move) } -> std::same_as<double>;
    };

// Optional: scenes, strategies and the judge get only what the first two let through. The third
// ends the play as it stands, with nothing hidden.
template <class G>
concept KeepsSecrets = requires(const G& game, const typename G::Position& position, int viewer) {
  { game.seen_by(position, viewer) } -> std::same_as<typename G::Position>;
  { game.shows_move(position, viewer) } -> std::same_as<bool>;
  { game.revealed(position) } -> std::same_as<typename G::Position>;
};

// Optional: added to the shared ones in engine/play/shared_features.h. Their names must not depend
// on the options.
template <class G>
concept GivesFeatures = requires(const G& game) {
  { game.features() } -> std::same_as<std::vector<typename G::Feature>>;
};

// Optional, for games in which people are roughly right. The strategies that the degrees count as,
// and the likings' ids and strengths, must not depend on the options.
template <class G>
concept HasDegrees = requires(const G& game) {
  { game.degrees() } -> std::same_as<std::vector<typename G::Degree>>;
  { game.likings() } -> std::same_as<std::vector<typename G::Liking>>;
};

// Optional, where legal_moves() describes its moves: all of them, for features and degrees to be
// tried on. It is asked only where they are at most `most_tabled_moves`.
template <class G>
concept SpellsOutMoves = requires(const G& game, const typename G::Position& position) {
  { game.every_move(position) } -> std::same_as<std::vector<typename G::Move>>;
};

// Optional: things besides each player's last move that a pupil's own rule might turn on, such as
// the last digit of a total. They let the classifier notice a rule that is not in the library.
template <class G>
concept GivesCues = requires(const G& game, const typename G::Position& position) {
  { game.cues(position) } -> std::same_as<std::vector<int>>;
};

// Optional: where a move lands, for pupils who aim at a place and do not favour a move.
template <class G>
concept GivesLandings =
    ListsMoves<G> &&
    requires(const G& game, const typename G::Position& position, const typename G::Move& move) {
      { game.landing(position, move) } -> std::same_as<int>;
    };

// Optional: moves drawn in a scene's pen area.
template <class G>
concept ReadsStrokes =
    requires(const G& game, const typename G::Knowledge& known, std::span<const Point> stroke) {
      { game.read_stroke(known, stroke) } -> std::same_as<StrokeReading>;
    };

// Optional: the winning and losing positions, drawn for the teacher.
template <class G>
concept DrawsTheory = requires(const G& game) {
  { game.theory_picture() } -> std::same_as<Scene>;
};

}  // namespace ludus::inline engine
