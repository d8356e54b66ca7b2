#include "analysis/classify/learned_habit.h"

#include <algorithm>

namespace ludus {
namespace {

// The prior of the first table, which is given nothing.
constexpr double plain_table_share = 0.4;

std::uint64_t cue_for(std::size_t table, const Evidence& evidence) {
  return table == 0 ? 0 : evidence.cues[table - 1];
}

std::size_t place_of(std::uint64_t move, const Evidence& evidence) {
  return std::ranges::find(evidence.legal_ids, move) - evidence.legal_ids.begin();
}

// A game that does not list its moves may still have scored them. Where they are too many to look
// through, none is ever used up.
bool is_legal(std::uint64_t move, const Evidence& evidence) {
  const auto& ids =
      evidence.legal_ids.empty() && evidence.scores ? evidence.scores->ids : evidence.legal_ids;
  const bool is_unlisted = evidence.legal_ids.empty() && ids.size() > MoveMask().size();
  return ids.empty() || is_unlisted || std::ranges::find(ids, move) != ids.end();
}

}  // namespace

std::span<const LearnedHabit::Cell> LearnedHabit::row_for(std::size_t table,
                                                          const Evidence& evidence) const {
  return std::ranges::equal_range(tables_[table], cue_for(table, evidence), {}, &Cell::cue);
}

void LearnedHabit::look_at(const Evidence& evidence) {
  const std::size_t kinds = knowledge_.size();
  if (tables_.empty()) {
    tables_.resize(evidence.cues.size() + 1);
    const double cued = (1 - plain_table_share) / 2 / static_cast<double>(evidence.cues.size());
    experts_.assign(tables_.size() * kinds, {{cued, cued}});
    std::fill_n(experts_.begin(), kinds, Expert{{plain_table_share / 2, plain_table_share / 2}});
  }
  ratios_.assign(kinds, 0);
  const double by_chance = 1 / evidence.legal_count;
  for (std::size_t table = 0; table < tables_.size(); ++table) {
    const std::span<Expert> experts(&experts_[table * kinds], kinds);
    for (Expert& expert : experts) expert.times = expert.legal_times = 0;
    for (const Cell& cell : row_for(table, evidence)) {
      if (!is_legal(cell.move, evidence)) continue;
      for (std::size_t kind = 0; kind < kinds; ++kind) {
        experts[kind].legal_times += times_[cell.slot + kind];
        if (cell.move == evidence.move_id) experts[kind].times = times_[cell.slot + kind];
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
    for (const Cell& cell : row_for(table, evidence)) {
      const std::size_t place = place_of(cell.move, evidence);
      if (place < evidence.legal_ids.size() && members[place]) times += times_[cell.slot + kind];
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
    auto cell = std::ranges::find(row, evidence.move_id, &Cell::move);
    if (cell == row.end()) {
      cell = tables_[table].insert(cell, {cue, evidence.move_id, times_.size()});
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

}  // namespace ludus
