#include "analysis/classify/learned_habit.h"

#include <algorithm>

namespace ludus::inline analysis {
namespace {

// The prior of the first table, which counts moves whatever the cues.
constexpr double plain_table_share = 0.4;

// After it come one for each cue, and then perhaps one that counts landings in place of moves.
bool counts_landings(std::size_t table, const Evidence& evidence) {
  return table > evidence.cues.size();
}

std::uint64_t cue_for(std::size_t table, const Evidence& evidence) {
  return table == 0 || counts_landings(table, evidence) ? 0 : evidence.cues[table - 1];
}

// The key of each legal move in a table. A game that does not list its moves may still have scored
// them. Where they are too many to look through there are none, and none is ever used up.
std::span<const std::uint64_t> legal_keys(std::size_t table, const Evidence& evidence) {
  if (counts_landings(table, evidence)) return evidence.landings;
  const bool uses_scored = evidence.legal_ids.empty() && evidence.scores &&
                           evidence.scores->ids.size() <= MoveMask().size();
  return uses_scored ? evidence.scores->ids : evidence.legal_ids;
}

std::uint64_t key_of_move(std::size_t table, const Evidence& evidence) {
  if (!counts_landings(table, evidence)) return evidence.move_id;
  const auto& ids = evidence.legal_ids;
  return evidence.landings[std::ranges::find(ids, evidence.move_id) - ids.begin()];
}

}  // namespace

std::span<const LearnedHabit::Cell> LearnedHabit::row_for(std::size_t table,
                                                          const Evidence& evidence) const {
  return std::ranges::equal_range(tables_[table], cue_for(table, evidence), {}, &Cell::cue);
}

void LearnedHabit::look_at(const Evidence& evidence) {
  const std::size_t kinds = knowledge_.size();
  if (tables_.empty()) {
    tables_.resize(evidence.cues.size() + (evidence.landings.empty() ? 1 : 2));
    const double cued = (1 - plain_table_share) / 2 / static_cast<double>(tables_.size() - 1);
    experts_.assign(tables_.size() * kinds, {{cued, cued}});
    std::fill_n(experts_.begin(), kinds, Expert{{plain_table_share / 2, plain_table_share / 2}});
  }
  ratios_.assign(kinds, 0);
  const double by_chance = 1 / evidence.legal_count;
  for (std::size_t table = 0; table < tables_.size(); ++table) {
    const std::span<Expert> experts(&experts_[table * kinds], kinds);
    for (Expert& expert : experts) expert.times = expert.legal_times = 0;
    const std::span<const std::uint64_t> keys = legal_keys(table, evidence);
    const std::uint64_t key = key_of_move(table, evidence);
    for (const Cell& cell : row_for(table, evidence)) {
      const double moves =
          keys.empty() ? 1 : static_cast<double>(std::ranges::count(keys, cell.move));
      for (std::size_t kind = 0; kind < kinds; ++kind) {
        experts[kind].legal_times += moves * times_[cell.slot + kind];
        if (cell.move == key) experts[kind].times = times_[cell.slot + kind];
      }
    }
    for (std::size_t kind = 0; kind < kinds; ++kind) {
      Expert& expert = experts[kind];
      for (std::size_t i = 0; i < concentrations.size(); ++i) {
        expert.ratios[i] = (expert.times + concentrations[i]) /
                           (expert.legal_times * by_chance + concentrations[i]);
        ratios_[kind] += expert.weights[i] * expert.ratios[i];
      }
    }
  }
}

double LearnedHabit::share_of(std::size_t kind, const Evidence& evidence,
                              const MoveMask& members) const {
  const auto size = static_cast<double>(members.count());
  double share = 0;
  for (std::size_t table = 0; table < tables_.size(); ++table) {
    double times = 0;
    const std::span<const std::uint64_t> keys = legal_keys(table, evidence);
    for (const Cell& cell : row_for(table, evidence)) {
      for (std::size_t place = 0; place < keys.size(); ++place) {
        if (keys[place] == cell.move && members[place]) times += times_[cell.slot + kind];
      }
    }
    const Expert& expert = experts_[table * knowledge_.size() + kind];
    for (std::size_t i = 0; i < concentrations.size(); ++i) {
      share += expert.weights[i] * (times + concentrations[i] * size) /
               (expert.legal_times + concentrations[i] * evidence.legal_count);
    }
  }
  return share;
}

void LearnedHabit::learn(const Evidence& evidence) {
  // Nearly every habit gives way to a win at once, so such a move shows nothing of it.
  if (evidence.legal_count < 2 || evidence.finishing.speaks()) return;
  const std::size_t kinds = knowledge_.size();
  for (std::size_t table = 0; table < tables_.size(); ++table) {
    const std::uint64_t cue = cue_for(table, evidence);
    const auto row = std::ranges::equal_range(tables_[table], cue, {}, &Cell::cue);
    const std::uint64_t key = key_of_move(table, evidence);
    auto cell = std::ranges::find(row, key, &Cell::move);
    if (cell == row.end()) {
      cell = tables_[table].insert(cell, {cue, key, times_.size()});
      times_.resize(times_.size() + kinds);
    }
    for (std::size_t kind = 0; kind < kinds; ++kind) {
      // Where knowledge leaves a choice, the habit shows in that too.
      const Evidence::Support& known = evidence.strategies[knowledge_[kind]];
      if (known.speaks() && known.size == 1) continue;
      ++times_[cell->slot + kind];
      Expert& expert = experts_[table * kinds + kind];
      // The floor keeps vanishing weights out of the slow subnormal range.
      for (std::size_t i = 0; i < concentrations.size(); ++i)
        expert.weights[i] = std::max(1e-100, expert.weights[i] * expert.ratios[i] / ratios_[kind]);
    }
  }
}

}  // namespace ludus::inline analysis
