#include "analysis/results/own_pattern.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace ludus::inline analysis {
namespace {

constexpr int least_hits = 4;
// Log odds against chance. The first is high, because many values are tried.
constexpr double first_bar = 5;
constexpr double later_bar = 2.5;
constexpr std::size_t most_patterns = 3;

struct OpenTurn {
  const Game* game;
  MoveTable features;
  std::size_t row;
};

struct Candidate {
  std::size_t column = 0;
  OwnPattern pattern;
  double strength = 0;
};

std::vector<OpenTurn> open_turns(
    SomeMoves moves, std::optional<std::size_t> knowledge,
    const std::function<const GradedPlay&(const Observation&)>& play_of) {
  std::vector<OpenTurn> turns;
  const GradedPlay* play = nullptr;
  std::unique_ptr<Play> position;
  for (const Observation* move : moves) {
    if (!is_open(move->evidence, knowledge)) continue;
    if (const GradedPlay& its_play = play_of(*move); &its_play != play) {
      play = &its_play;
      position = play->position_before(0);
    }
    for (std::size_t ply = position->ply_count(); ply < move->ply; ++ply)
      position->apply(play->moves[ply]->value, play->moves[ply]->attachment);
    MoveTable table = position->features();
    const std::size_t row =
        std::ranges::find(table.ids, move->evidence.move_id) - table.ids.begin();
    if (row < table.ids.size()) turns.push_back({&play->end->game(), std::move(table), row});
  }
  return turns;
}

// `values_of` gives a value for each move of a turn.
template <class Value, class ValuesOf>
Candidate weigh_value(const std::vector<OpenTurn>& turns, Value value, const ValuesOf& values_of) {
  Candidate found;
  Count& count = found.pattern.count;
  double by_chance = 0;
  for (const OpenTurn& turn : turns) {
    const auto values = values_of(turn);
    const auto matches = std::ranges::count(values, value);
    if (matches == 0 || matches == std::ssize(values)) continue;
    count.add(values[turn.row] == value);
    by_chance += static_cast<double>(matches) / static_cast<double>(values.size());
  }
  if (count.hits < least_hits || count.hits <= by_chance) return found;
  const int misses = count.chances - count.hits;
  found.strength = count.hits * std::log(count.hits / by_chance) +
                   (misses == 0 ? 0 : misses * std::log(misses / (count.chances - by_chance)));
  return found;
}

// The values that were chosen at least `least_hits` times, with their counts.
template <class ValuesOf>
auto usual_values(const std::vector<OpenTurn>& turns, const ValuesOf& values_of) {
  using Value = typename decltype(values_of(turns.front()))::value_type;
  std::map<Value, int> times;
  for (const OpenTurn& turn : turns) ++times[values_of(turn)[turn.row]];
  std::erase_if(times, [](const auto& entry) { return entry.second < least_hits; });
  return times;
}

std::vector<Candidate> by_features(const std::vector<OpenTurn>& turns) {
  std::vector<Candidate> candidates;
  const std::vector<FeatureInfo>& features = turns.back().game->features();
  for (std::size_t column = 0; column < features.size(); ++column) {
    if (!features[column].says) continue;
    const auto values_of = [column](const OpenTurn& turn) { return turn.features.column(column); };
    for (const auto& [value, times] : usual_values(turns, values_of)) {
      Candidate one = weigh_value(turns, value, values_of);
      if (one.strength < later_bar || value != std::floor(value)) continue;
      one.column = column;
      one.pattern.words = features[column].says(static_cast<int>(value));
      if (!one.pattern.words.empty()) candidates.push_back(std::move(one));
    }
  }
  return candidates;
}

// The favourite move is not named, since a game can word a move only in a given position.
std::vector<Candidate> by_moves(const std::vector<OpenTurn>& turns) {
  std::vector<Candidate> candidates;
  const auto ids_of = [](const OpenTurn& turn) { return std::span(turn.features.ids); };
  for (const auto& [id, times] : usual_values(turns, ids_of)) {
    Candidate& one = candidates.emplace_back(weigh_value(turns, id, ids_of));
    one.pattern.words = msg("makes one favourite move");
  }
  return candidates;
}

}  // namespace

std::vector<OwnPattern> own_patterns(
    SomeMoves moves, std::optional<std::size_t> knowledge,
    const std::function<const GradedPlay&(const Observation&)>& play_of) {
  const std::vector<OpenTurn> turns = open_turns(moves, knowledge, play_of);
  if (turns.empty()) return {};
  for (const auto find : {by_features, by_moves}) {
    std::vector<Candidate> candidates = find(turns);
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::strength);
    if (candidates.empty() || candidates.front().strength < first_bar) continue;
    // Where the best value covers too few of the moves, other values of its feature are given too.
    const bool says_all = find == by_moves || !candidates.front().pattern.count.is_below(0.6);
    std::vector<OwnPattern> patterns;
    for (const Candidate& one : candidates) {
      if (one.column == candidates.front().column &&
          patterns.size() < (says_all ? 1 : most_patterns))
        patterns.push_back(one.pattern);
    }
    return patterns;
  }
  return {};
}

}  // namespace ludus::inline analysis
