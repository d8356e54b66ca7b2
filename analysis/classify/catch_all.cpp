#include "analysis/classify/catch_all.h"

#include <algorithm>
#include <cmath>

namespace ludus {
namespace {

// The first table is given nothing.
std::uint64_t feature_for(std::size_t table, const Evidence& evidence) {
  return table == 0 ? 0 : evidence.cues[table - 1];
}

bool can_finish(const Evidence& evidence) { return evidence.finishing.signature != 0; }

Evidence as_finish(const Evidence& evidence) {
  return {evidence.legal_count, {evidence.finishing}};
}

}  // namespace

CatchAll::Ratios CatchAll::table_ratios(std::size_t table, const Evidence& evidence) const {
  double this_move = 0;
  double legal_moves = 0;
  for (const Count& count : std::ranges::equal_range(tables_[table], feature_for(table, evidence),
                                                     {}, &Count::feature)) {
    if (count.move == evidence.move_id) this_move = count.times;
    if (evidence.legal_ids.empty() ||
        std::ranges::find(evidence.legal_ids, count.move) != evidence.legal_ids.end())
      legal_moves += count.times;
  }
  Ratios ratios;
  std::ranges::transform(concentrations, ratios.begin(), [&](double alpha) {
    return (this_move + alpha) / (legal_moves / evidence.legal_count + alpha);
  });
  return ratios;
}

void CatchAll::add(const Evidence& evidence) {
  if (evidence.legal_count < 2) return;
  if (can_finish(evidence)) return add_move(finishing_logs_, as_finish(evidence));
  tables_.resize(evidence.cues.size() + 1);
  table_logs_.resize(tables_.size() * concentrations.size());
  auto log = table_logs_.begin();
  for (std::size_t table = 0; table < tables_.size(); ++table) {
    for (const double ratio : table_ratios(table, evidence)) *log++ += std::log(ratio);
    const std::uint64_t feature = feature_for(table, evidence);
    const auto row = std::ranges::equal_range(tables_[table], feature, {}, &Count::feature);
    auto count = std::ranges::find(row, evidence.move_id, &Count::move);
    if (count == row.end()) count = tables_[table].insert(count, {feature, evidence.move_id, 0});
    ++count->times;
  }
}

double CatchAll::ending_log_ratio(const std::vector<BySlip>& finishing) const {
  return log_mean_exp(std::array{0.0, log_mean_exp(finishing.front())});
}

double CatchAll::log_ratio() const {
  return ending_log_ratio(finishing_logs_) + (table_logs_.empty() ? 0 : log_mean_exp(table_logs_));
}

double CatchAll::next_ratio(const Evidence& evidence) const {
  if (can_finish(evidence)) {
    std::vector<BySlip> after = finishing_logs_;
    add_move(after, as_finish(evidence));
    return std::exp(ending_log_ratio(after) - ending_log_ratio(finishing_logs_));
  }
  if (tables_.empty()) return 1;
  const std::vector<double> weights = normalised(table_logs_);
  auto weight = weights.begin();
  double mean = 0;
  for (std::size_t table = 0; table < tables_.size(); ++table) {
    for (const double ratio : table_ratios(table, evidence)) mean += *weight++ * ratio;
  }
  return mean;
}

}  // namespace ludus
