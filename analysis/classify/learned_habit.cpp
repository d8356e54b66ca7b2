#include "analysis/classify/learned_habit.h"

#include <algorithm>

namespace ludus {
namespace {

// The first table is given nothing.
std::uint64_t cue_for(std::size_t table, const Evidence& evidence) {
  return table == 0 ? 0 : evidence.cues[table - 1];
}

std::size_t place_of(std::uint64_t move, const Evidence& evidence) {
  return std::ranges::find(evidence.legal_ids, move) - evidence.legal_ids.begin();
}

}  // namespace

double LearnedHabit::look_at(const Evidence& evidence) {
  if (tables_.empty()) {
    // A mild preference that also turns on a cue could not be told from chance in one lesson.
    const double share = 0.3 / static_cast<double>(evidence.cues.size());
    tables_.assign(evidence.cues.size() + 1, {{share, share, 0}});
    tables_.front().weights = {0.15, 0.15, 0.1};
  }
  double mean = 0;
  for (std::size_t index = 0; index < tables_.size(); ++index) {
    Table& table = tables_[index];
    double times = 0;
    table.legal_times = 0;
    for (const Count& count :
         std::ranges::equal_range(table.counts, cue_for(index, evidence), {}, &Count::cue)) {
      if (count.move == evidence.move_id) times = count.times;
      if (evidence.legal_ids.empty() || place_of(count.move, evidence) < evidence.legal_ids.size())
        table.legal_times += count.times;
    }
    const double usual_times = table.legal_times / evidence.legal_count;
    for (std::size_t i = 0; i < concentrations.size(); ++i) {
      table.ratios[i] = (times + concentrations[i]) / (usual_times + concentrations[i]);
      mean += table.weights[i] * table.ratios[i];
    }
  }
  return mean;
}

double LearnedHabit::share_of(const Evidence& evidence, const MoveMask& members) const {
  double share = 0;
  for (std::size_t index = 0; index < tables_.size(); ++index) {
    const Table& table = tables_[index];
    double times = 0;
    for (const Count& count :
         std::ranges::equal_range(table.counts, cue_for(index, evidence), {}, &Count::cue)) {
      const std::size_t place = place_of(count.move, evidence);
      if (place < evidence.legal_ids.size() && members[place]) times += count.times;
    }
    for (std::size_t i = 0; i < concentrations.size(); ++i) {
      share += table.weights[i] *
               (times + concentrations[i] * static_cast<double>(members.count())) /
               (table.legal_times + concentrations[i] * evidence.legal_count);
    }
  }
  return share;
}

void LearnedHabit::learn(const Evidence& evidence) {
  // Nearly every habit gives way to a win at once, so such a move shows nothing of it.
  if (evidence.legal_count < 2 || evidence.finishing.speaks()) return;
  double total = 0;
  for (std::size_t index = 0; index < tables_.size(); ++index) {
    Table& table = tables_[index];
    for (std::size_t i = 0; i < concentrations.size(); ++i)
      total += table.weights[i] *= table.ratios[i];
    const std::uint64_t cue = cue_for(index, evidence);
    const auto row = std::ranges::equal_range(table.counts, cue, {}, &Count::cue);
    auto count = std::ranges::find(row, evidence.move_id, &Count::move);
    if (count == row.end()) count = table.counts.insert(count, {cue, evidence.move_id, 0});
    ++count->times;
  }
  // The floor keeps vanishing weights out of the slow subnormal range.
  for (Table& table : tables_) {
    for (double& weight : table.weights) weight = std::max(1e-100, weight / total);
  }
}

}  // namespace ludus
