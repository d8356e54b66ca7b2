#include "analysis/classify/haste.h"

#include <algorithm>

#include "analysis/stats/summary.h"

namespace ludus::inline analysis {
namespace {

constexpr double hasty_share = 0.8;
constexpr int least_moves_in_run = 6;
constexpr int most_moves_in_gap = 3;
constexpr double hasty_share_with_gaps = 0.7;
// Anyone may make the last move or two of a play quickly.
constexpr std::size_t least_moves_leading_in = 4;
constexpr int least_moves_in_part_of_play = 12;

bool is_timed(const Observation* move) { return move->think_ms && move->evidence.legal_count > 1; }
bool is_hasty(const Observation* move) { return is_timed(move) && *move->think_ms < hasty_ms; }

// Where the hasty end of a play begins; `end` if it has none.
std::size_t hasty_from(const Observations& moves, std::size_t first, std::size_t end) {
  std::size_t from = end;
  int timed = 0;
  int hasty = 0;
  for (std::size_t i = end; i-- > first;) {
    timed += is_timed(moves[i]) ? 1 : 0;
    hasty += is_hasty(moves[i]) ? 1 : 0;
    if (is_hasty(moves[i]) && hasty >= least_moves_in_part_of_play && hasty >= hasty_share * timed)
      from = i;
  }
  return hasty > 0 && hasty >= hasty_share * timed ? first : from;
}

// An ending or a probe may have a single move, so one slow tap must not break a run.
bool carries_on(const Observations& moves, const HastyRun& run, const HastyRun& next) {
  const auto count = [&](std::size_t first, std::size_t end, auto is_one) {
    const std::span part = std::span(moves).subspan(first, end - first);
    return static_cast<double>(std::ranges::count_if(part, is_one));
  };
  if (moves[run.end - 1]->step != moves[next.first]->step) return false;
  if (run.end == next.first) return true;
  return count(run.end, next.first, is_timed) <= most_moves_in_gap &&
         count(run.first, next.end, is_hasty) >=
             hasty_share_with_gaps * count(run.first, next.end, is_timed);
}

}  // namespace

std::vector<HastyRun> hasty_runs(const Observations& moves) {
  std::vector<HastyRun> runs;
  for (std::size_t first = 0, end = 0; first < moves.size(); first = end) {
    while (end < moves.size() && moves[end]->in_same_play(*moves[first])) ++end;
    const std::size_t from = hasty_from(moves, first, end);
    if (from == end) continue;
    if (!runs.empty() && carries_on(moves, runs.back(), {from, end})) {
      runs.back().end = end;
    } else {
      runs.push_back({from, end});
    }
  }
  std::erase_if(runs, [&](const HastyRun& run) {
    return std::count_if(&moves[run.first], &moves[run.end - 1] + 1, is_hasty) < least_moves_in_run;
  });
  std::size_t floor = 0;
  for (HastyRun& run : runs) {
    std::size_t first = run.first;
    while (first > floor && is_hasty(moves[first - 1]) &&
           moves[first - 1]->step == moves[first]->step)
      --first;
    if (run.first - first >= least_moves_leading_in) run.first = first;
    floor = run.end;
  }
  return runs;
}

std::optional<double> median_think_ms(const Observations& moves) {
  std::vector<double> times;
  for (const Observation* move : moves) {
    if (is_timed(move)) times.push_back(static_cast<double>(*move->think_ms));
  }
  return quantile(std::move(times), 0.5);
}

}  // namespace ludus::inline analysis
