// Boost.Graph is slow to compile, so nothing else belongs in this file.

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/max_cardinality_matching.hpp>

#include "engine/games/paths/graph_path/graph_path.h"

namespace ludus::inline engine::graph_path {

std::vector<std::pair<int, int>> maximum_matching(const paths::Board& board,
                                                  std::uint64_t left_out) {
  using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;
  const int count = static_cast<int>(board.places.size());
  Graph graph(count);
  for (int island = 0; island < count; ++island) {
    for (const paths::Move bridge : board.places[island].exits) {
      const std::uint64_t ends = 1ULL << island | 1ULL << bridge.place;
      if (island < bridge.place && (ends & left_out) == 0) add_edge(island, bridge.place, graph);
    }
  }
  std::vector<Graph::vertex_descriptor> mates(count);
  boost::edmonds_maximum_cardinality_matching(graph, mates.data());
  std::vector<std::pair<int, int>> pairs;
  for (int island = 0; island < count; ++island) {
    if (mates[island] == Graph::null_vertex()) continue;
    if (const int mate = static_cast<int>(mates[island]); island < mate) {
      pairs.emplace_back(island, mate);
    }
  }
  return pairs;
}

}  // namespace ludus::inline engine::graph_path
