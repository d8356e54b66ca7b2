#pragma once

#include <utility>

#include "engine/core/rules.h"
#include "engine/games/last_move.h"
#include "engine/games/take_away/heaps.h"

namespace ludus::inline engine {

// The rules that are the same wherever a move is one take and the last take decides.
class HeapGame : public GameTypes<HeapPosition, Take> {
 public:
  explicit HeapGame(const Options& options)
      : HeapGame(options.integers("heaps"), options.flag("misere")) {}
  HeapGame(std::vector<int> start_sizes, bool last_loses)
      : sizes(std::move(start_sizes)), misere(last_loses) {}

  int players() const { return 2; }
  Position start() const { return {heaps_of(sizes)}; }
  bool over(const Position& position) const { return position.heaps == Heaps{}; }
  int to_move(const Position& position) const { return position.player; }
  Position play(const Position& position, Take take) const { return after_taking(position, take); }
  Outcome outcome(const Position& position) const { return stuck_outcome(position.player, misere); }
  std::string move_text(Take take) const { return take_text(take); }
  std::optional<Take> parse_move(std::string_view text) const { return parse_take(text); }

  std::vector<Feature> features() const;

  const std::vector<int> sizes;
  const bool misere;
};

}  // namespace ludus::inline engine
