#include "analysis/coach/contrast.h"

#include <algorithm>

#include "engine/solve/remembered.h"

namespace ludus::inline analysis {
namespace {

constexpr std::size_t most_moves_forecast = 30;

// Some legal moves, and for each strategy whether it allows them.
struct MoveSort {
  std::vector<bool> allowed;
  double count = 0;
};

std::vector<MoveSort> sorts_by_member(const Evidence& evidence) {
  std::vector<MoveSort> sorts;
  std::vector<bool> allowed(evidence.strategies.size());
  for (std::size_t move = 0; move < evidence.legal_ids.size(); ++move) {
    for (std::size_t s = 0; s < allowed.size(); ++s)
      allowed[s] = evidence.strategies[s].members[move];
    auto sort = std::ranges::find(sorts, allowed, &MoveSort::allowed);
    if (sort == sorts.end()) sort = sorts.insert(sort, {allowed});
    ++sort->count;
  }
  return sorts;
}

// Where the moves are too many to list, sets that differ are taken to have none in common.
std::vector<MoveSort> sorts_by_signature(const Evidence& evidence) {
  std::vector<MoveSort> sorts;
  double left = evidence.legal_count;
  for (const Evidence::Support& support : evidence.strategies) {
    std::vector<bool> allowed;
    for (const Evidence::Support& other : evidence.strategies)
      allowed.push_back(other.signature == support.signature);
    if (!support.speaks() || std::ranges::count(sorts, allowed, &MoveSort::allowed) > 0) continue;
    sorts.push_back({allowed, support.size});
    left -= support.size;
  }
  sorts.push_back({std::vector<bool>(evidence.strategies.size()), std::max(1.0, left)});
  return sorts;
}

// `optimal` or `best-known`.
std::size_t top_strategy(const Library& library) {
  std::size_t top = library.size() - 1;
  while (library.is_own(top)) --top;
  return top;
}

}  // namespace

StrategyContrast StrategyContrast::of(const Play& play, const Library& library, bool can_win) {
  Random any(0);
  Evidence evidence = library.evidence(play, play.random_move(any));
  const bool is_listed =
      !evidence.legal_ids.empty() && evidence.legal_ids.size() <= MoveMask().size();
  const std::vector<MoveSort> sorts =
      is_listed ? sorts_by_member(evidence) : sorts_by_signature(evidence);
  double all = 0;
  for (const MoveSort& sort : sorts) all += sort.count;

  StrategyContrast contrast{.has_win_at_once = evidence.finishing.speaks()};
  for (const Evidence::Support& support : evidence.strategies)
    contrast.speaks.push_back(support.speaks());
  const std::size_t top = top_strategy(library);
  for (const MoveSort& sort : sorts) {
    Group& group = contrast.groups.emplace_back();
    group.wins = can_win && (sort.allowed[top] || !contrast.speaks[top]);
    group.shares.reserve(library.size() + 1);
    for (std::size_t s = 0; s < library.size(); ++s)
      group.shares.push_back(sort.allowed[s] ? sort.count / evidence.strategies[s].size : 0);
    group.shares.push_back(sort.count / all);
  }
  for (const std::size_t s : library.hypotheses().knowledge) {
    const auto is_safe = [&](const Group& group) { return group.wins || group.shares[s] == 0; };
    if (contrast.speaks[s] && std::ranges::all_of(contrast.groups, is_safe))
      contrast.won_from = std::min(contrast.won_from.value_or(library.level(s)), library.level(s));
  }
  if (is_listed && evidence.legal_ids.size() <= most_moves_forecast && !evidence.scores)
    contrast.evidence = std::move(evidence);
  return contrast;
}

std::size_t StrategyContrast::bytes() const {
  std::size_t total = bytes_in(groups);
  for (const Group& group : groups) total += bytes_in(group.shares);
  if (evidence) total += bytes_in(evidence->strategies) + 2 * bytes_in(evidence->legal_ids);
  return total;
}

}  // namespace ludus::inline analysis
