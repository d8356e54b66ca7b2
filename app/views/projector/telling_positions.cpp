#include "app/views/projector/telling_positions.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "storage/system/progress.h"

namespace ludus::views {

std::vector<MetPosition> positions_met(
    const std::vector<std::vector<const SeatedPlay*>>& by_pupil) {
  using Key = std::pair<std::string, std::uint64_t>;
  std::map<Key, MetPosition> found;
  for (const std::vector<const SeatedPlay*>& plays : by_pupil) {
    std::set<Key> seen;
    for (const SeatedPlay* played : plays) {
      const std::unique_ptr<Play> play = played->position_before(0);
      std::vector<std::string> moves;
      for (const Event* move : played->moves) {
        const std::optional<Grading>& grading = played->gradings[moves.size()];
        const bool mattered = played->counts(moves.size()) && grading &&
                              (grading->grade == Grade::best || grading->grade == Grade::error);
        if (const Key key(played->start().options, play->position_key());
            mattered && seen.insert(key).second) {
          MetPosition& met = found[key];
          if (!met.play) met = {play->clone(), moves, move->value, grading->best_plies_to_end};
          ++met.pupils;
          met.errors += grading->grade == Grade::error ? 1 : 0;
        }
        play->apply(move->value, move->attachment);
        moves.push_back(move->value);
      }
    }
  }
  std::vector<MetPosition> positions;
  positions.reserve(found.size());
  for (auto& [key, met] : found) positions.push_back(std::move(met));
  std::ranges::stable_sort(positions, std::greater(), &MetPosition::pupils);
  return positions;
}

double bits_told(const Evidence& evidence, std::span<const Way> ways) {
  const std::size_t moves = evidence.legal_ids.size();
  if (moves > MoveMask().size()) return 0;
  double pupils = 0;
  for (const Way& way : ways) pupils += way.pupils;
  const auto chance_of = [&](const Way& way, std::size_t move) {
    const Evidence::Support& support = evidence.strategies[way.strategy];
    if (!support.speaks() || support.members.none()) return 1.0 / static_cast<double>(moves);
    return support.members[move] ? 1.0 / static_cast<double>(support.members.count()) : 0;
  };
  double bits = 0;
  for (std::size_t move = 0; move < moves; ++move) {
    double overall = 0;
    for (const Way& way : ways) overall += way.pupils / pupils * chance_of(way, move);
    for (const Way& way : ways) {
      if (const double own = chance_of(way, move); own > 0)
        bits += way.pupils / pupils * own * std::log2(own / overall);
    }
  }
  return bits;
}

const MetPosition* most_splitting(std::span<const MetPosition> positions, const Library& library,
                                  std::span<const Way> ways) {
  if (positions.empty()) return nullptr;
  const std::size_t most_tried = positions.front().play->game().info().is_slow_to_judge ? 40 : 400;
  // Below this, the answers would hardly differ.
  double most = 0.1;
  const MetPosition* best = nullptr;
  const std::size_t tried = std::min(positions.size(), most_tried);
  for (std::size_t i = 0; i < tried; ++i) {
    report_progress(i, tried);
    const double bits = bits_told(library.evidence(*positions[i].play, positions[i].a_move), ways);
    // Of two that split alike, the one nearer the end is the easier to talk through.
    const bool is_nearer = best != nullptr && positions[i].plies_to_end < best->plies_to_end;
    if (bits <= most + (is_nearer ? -1e-9 : 1e-9)) continue;
    most = bits;
    best = &positions[i];
  }
  return best;
}

const MetPosition* most_missed(std::span<const MetPosition> positions) {
  constexpr int least_errors = 3;
  const auto worst = std::ranges::max_element(positions, {}, &MetPosition::errors);
  return worst == positions.end() || worst->errors < least_errors ? nullptr : &*worst;
}

}  // namespace ludus::views
