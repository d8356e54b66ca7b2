#include "analysis/classify/library.h"

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace ludus::inline analysis {

Library::Library(const Game& game, const std::vector<std::string>& ids, const OwnStrategies& own)
    : ids_(ids.empty() ? game.strategy_ids() : ids) {
  for (const std::string& id : ids_) {
    const auto index = game.find_strategy(id);
    if (!index)
      fail("the study uses {}'s strategy '{}', which needs a newer Ludus.", game.info().id, id);
    game_indices_.push_back(*index);
    levels_.push_back(game.strategies()[*index].level);
  }
  for (const OwnStrategy& one : own) {
    if (one.game != game.info().id) continue;
    own_.push_back(one);
    ids_.push_back(one.info.id);
    levels_.push_back(one.info.level);
  }
  wins_now_column_ =
      std::ranges::find(game.features(), "wins_now", &FeatureInfo::name) - game.features().begin();
  hypotheses_ = Hypotheses::of(*this, game);
}

const StrategyInfo& Library::info(const Game& game, std::size_t strategy) const {
  return is_own(strategy) ? own_[strategy - game_indices_.size()].info
                          : game.strategies()[game_indices_[strategy]];
}

std::string Library::definition() const {
  std::string text = join(ids_, " ");
  for (const OwnStrategy& own : own_) text += own.definition();
  return text;
}

// A habit gives way to a win at once, and knowledge takes one where it has nothing else to say.
std::vector<std::size_t> Library::own_rows(const OwnStrategy& own,
                                           const MoveTable& features) const {
  std::vector<std::size_t> wins;
  for (std::size_t row = 0; row < features.ids.size(); ++row) {
    if (features.column(wins_now_column_)[row] != 0) wins.push_back(row);
  }
  if (!wins.empty() && own.info.level <= Level::habit) return wins;
  const std::vector<std::size_t> rows = own.rows_in(features);
  return rows.empty() ? wins : rows;
}

Evidence Library::evidence(const Play& play, std::string_view move) const {
  Evidence found = play.evidence(move);
  if (found.strategies.size() != game_indices_.size() || !std::ranges::is_sorted(game_indices_)) {
    std::vector<Evidence::Support> kept;
    kept.reserve(size());
    for (const std::size_t index : game_indices_) kept.push_back(found.strategies[index]);
    found.strategies = std::move(kept);
  }
  if (own_.empty()) return found;
  const MoveTable features = play.features();
  for (const OwnStrategy& own : own_) {
    std::vector<std::uint64_t> ids;
    for (const std::size_t row : own_rows(own, features)) ids.push_back(features.ids[row]);
    found.strategies.push_back(found.support_of(ids));
  }
  return found;
}

std::optional<std::string> Library::move_of(std::size_t strategy, const Play& play,
                                            Random& random) const {
  if (!is_own(strategy)) return play.strategy_move(game_indices_[strategy], random);
  const auto rows = own_rows(own_[strategy - game_indices_.size()], play.features());
  return rows.empty() ? std::nullopt : std::optional(play.tabled_move(random.pick(rows)));
}

bool is_informative(const Evidence& evidence) {
  return std::ranges::any_of(evidence.strategies, [&](const Evidence::Support& support) {
    return support.signature != evidence.strategies.front().signature;
  });
}

const Message& level_name(Level level) {
  static const Message names[] = {msg("No plan"), msg("A habit"), msg("Sees the last move or two"),
                                  msg("Part of the pattern"), msg("The full strategy")};
  return names[static_cast<int>(level)];
}

std::string joined_ids(const Library& library, const std::vector<std::size_t>& strategies) {
  std::vector<std::string> ids;
  for (const std::size_t strategy : strategies) ids.push_back(library.hypothesis_id(strategy));
  return join(ids, "|");
}

}  // namespace ludus::inline analysis
