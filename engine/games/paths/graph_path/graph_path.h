#pragma once

// Graph Path. The first player picks an island. Each later move crosses a bridge from the end of
// the path to an island that it has not visited. The player with no move loses.

#include "engine/games/paths/walk.h"

namespace ludus::inline engine::graph_path {

// Reads chains of islands, such as "a1b1b2,a1a2". An island's name is the cell where it is drawn.
// Throws an Error for other text.
paths::Board parse_graph(const std::string& edges);

// As many bridges as can be chosen with no island in two of them, among the islands whose bits are
// not in `left_out`.
std::vector<std::pair<int, int>> maximum_matching(const paths::Board& board,
                                                  std::uint64_t left_out);

class GraphPath final : public paths::Walk {
 public:
  explicit GraphPath(const Options& options) : Walk(parse_graph(options.text("edges")), options) {}

  Value judge(const Position& position, Move move) const override;
  std::vector<int> cues(const Position& position) const override { return {position.place}; }
  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const;
  std::vector<Strategy> strategies() const;

  // The theory of the normal game, as NearEnd takes it.
  bool mover_loses(const Position& position) const;
  int least_plies(const Position& position) const;

 private:
  Words words() const override;
  void draw_board(Drawing& drawing) const override;
  void draw_theory(Drawing& drawing) const override;
};

}  // namespace ludus::inline engine::graph_path
