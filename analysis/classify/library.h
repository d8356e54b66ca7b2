#pragma once

#include <functional>
#include <string>
#include <vector>

#include "analysis/classify/hypotheses.h"
#include "protocols/model/own_strategy.h"

namespace ludus::inline analysis {

// Raise this with any change that can alter a grade, a measure or a classification.
constexpr int analysis_version = 3;

// The strategies among which plays of one game are classified: the game's, then the researcher's.
class Library {
 public:
  // `ids` is a study's fixed list; empty means all of the game's. `own` may be of any games.
  explicit Library(const Game& game, const std::vector<std::string>& ids = {},
                   const OwnStrategies& own = {});

  std::size_t size() const { return ids_.size(); }
  const std::vector<std::string>& ids() const { return ids_; }
  // A posterior has one more entry than the library, for `other`. These two take that too.
  const std::string& hypothesis_id(std::size_t index) const {
    return index < size() ? ids_[index] : other_strategy;
  }
  Level level(std::size_t index) const { return index < size() ? levels_[index] : Level::habit; }
  bool is_own(std::size_t strategy) const { return strategy >= game_indices_.size(); }
  // A habit fills the gaps that knowledge leaves.
  bool is_habit(std::size_t strategy) const {
    return level(strategy) == Level::habit || (is_own(strategy) && level(strategy) < Level::habit);
  }
  // Worded for a game with these options.
  const StrategyInfo& info(const Game& game, std::size_t strategy) const;
  // Equal for libraries of one game that have the same strategies.
  std::string definition() const;
  const Hypotheses& hypotheses() const { return hypotheses_; }

  // With one support for each strategy of this library.
  Evidence evidence(const Play& play, std::string_view move) const;
  // One of a strategy's moves, or none where it is silent.
  std::optional<std::string> move_of(std::size_t strategy, const Play& play, Random& random) const;

 private:
  std::vector<std::size_t> own_rows(const OwnStrategy& own, const MoveTable& features) const;

  std::vector<std::string> ids_;
  std::vector<Level> levels_;
  std::vector<std::size_t> game_indices_;
  OwnStrategies own_;
  std::size_t wins_now_column_ = 0;
  Hypotheses hypotheses_;
};

// Gives a study's fixed list for a game's id.
using StrategyLists = std::function<std::vector<std::string>(const std::string& game)>;

// True if the library's strategies did not all allow the same moves.
bool is_informative(const Evidence& evidence);

const Message& level_name(Level level);

// "last-1", or "last-1|last-2".
std::string joined_ids(const Library& library, const std::vector<std::size_t>& strategies);

}  // namespace ludus::inline analysis
