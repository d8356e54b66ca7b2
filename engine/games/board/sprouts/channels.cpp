#include "engine/games/board/sprouts/channels.h"

#include <algorithm>
#include <boost/polygon/voronoi_builder.hpp>
#include <boost/polygon/voronoi_diagram.hpp>
#include <queue>
#include <utility>

namespace ludus::inline engine::sprouts {
namespace {

using Diagram = boost::polygon::voronoi_diagram<double>;

// The wall, or the end of a wall, that a cell surrounds.
Segment site_of(const Diagram::cell_type& cell, const Walls& walls) {
  const Segment& wall = walls.segments()[cell.source_index()];
  if (cell.contains_segment()) return wall;
  const bool is_end = cell.source_category() == boost::polygon::SOURCE_CATEGORY_SEGMENT_END_POINT;
  return is_end ? Segment{wall.to, wall.to} : Segment{wall.from, wall.from};
}

// Points along an edge between a point and another site, in order, less its two ends. One is where
// it comes nearest to both. Beside a wall it is a parabola, which needs more.
Curve waypoints(Point point, const Segment& other, Point from, Point to) {
  const Point wall = other.to - other.from;
  const bool is_curved = other.from != other.to;
  const Point foot = is_curved
                         ? other.from + wall * (inner(point - other.from, wall) / inner(wall, wall))
                         : other.from;
  const Point across = point - foot;
  if (distance(point, foot) < hair) return {};
  const Point along{across.y, -across.x};
  const double first = inner(from - point, along) / inner(along, along);
  const double last = inner(to - point, along) / inner(along, along);
  Curve points;
  for (const double offset : {-32.0, -8.0, -3.0, -1.0, 0.0, 1.0, 3.0, 8.0, 32.0}) {
    if ((is_curved || offset == 0) && (offset - first) * (offset - last) < 0)
      points.push_back(foot + along * offset + across * ((1 + offset * offset) / 2));
  }
  if (first > last) std::ranges::reverse(points);
  return points;
}

double cost_of(Point from, Point to, double room) { return distance(from, to) * (1 + 25 / room); }

}  // namespace

Channels::Channels(const Walls& walls) {
  const auto whole = [](double units) { return static_cast<int>(units * steps_per_unit); };
  boost::polygon::voronoi_builder<int> builder;
  for (const auto& [from, to] : walls.segments()) {
    if (from == to) {
      builder.insert_point(whole(from.x), whole(from.y));
    } else {
      builder.insert_segment(whole(from.x), whole(from.y), whole(to.x), whole(to.y));
    }
  }
  Diagram diagram;
  builder.construct(&diagram);

  const auto add_node = [&](Point at, const Segment& site) {
    nodes_.push_back({at, distance(at, site.nearest_to(at))});
    return static_cast<int>(nodes_.size()) - 1;
  };
  for (const auto& vertex : diagram.vertices()) {
    add_node(Point{vertex.x(), vertex.y()} * (1 / steps_per_unit),
             site_of(*vertex.incident_edge()->cell(), walls));
  }
  for (const auto& edge : diagram.edges()) {
    if (!edge.is_finite()) continue;
    const auto from = static_cast<int>(edge.vertex0() - diagram.vertices().data());
    const auto to = static_cast<int>(edge.vertex1() - diagram.vertices().data());
    if (nodes_[to].room < hair) continue;
    const Segment site = site_of(*edge.cell(), walls);
    if (nodes_[from].room < hair) {
      spokes_.emplace(on_grid(nodes_[from].at), to);
      continue;
    }
    const bool is_point = edge.cell()->contains_point();
    if (is_point) spokes_.emplace(site.from, to);
    // A secondary edge runs into the end of a wall. Each other edge comes twice, once from each
    // side.
    const bool is_twin_point = edge.twin()->cell()->contains_point();
    if (edge.is_secondary() || (is_point == is_twin_point ? from > to : is_twin_point)) continue;
    const Segment twin = site_of(*edge.twin()->cell(), walls);
    int last = from;
    for (const Point at :
         is_point ? waypoints(site.from, twin, nodes_[from].at, nodes_[to].at) : Curve{}) {
      const int next = add_node(at, site);
      link(std::exchange(last, next), next);
      spokes_.emplace(site.from, next);
      if (is_twin_point) spokes_.emplace(twin.from, next);
    }
    link(last, to);
  }
}

void Channels::link(int one, int other) {
  nodes_[one].neighbours.push_back(other);
  nodes_[other].neighbours.push_back(one);
}

Curve Channels::path(std::span<const Gate> from, std::span<const Gate> to) const {
  struct Way {
    double cost = INFINITY;
    int previous = -1;
    Point start;
  };
  std::vector<Way> ways(nodes_.size());
  std::priority_queue<std::pair<double, int>> open;
  const auto offer = [&](int node, const Way& way) {
    if (way.cost >= ways[node].cost) return;
    ways[node] = way;
    open.emplace(-way.cost, node);
  };
  const auto for_each_spoke = [&](std::span<const Gate> gates, const auto& visit) {
    for (const Gate& gate : gates) {
      for (auto [spoke, last] = spokes_.equal_range(gate.at); spoke != last; ++spoke) {
        const Node& node = nodes_[spoke->second];
        if (gate.faces(node.at))
          visit(gate.at, spoke->second, cost_of(gate.at, node.at, node.room));
      }
    }
  };
  for_each_spoke(from, [&](Point start, int node, double cost) { offer(node, {cost, -1, start}); });
  while (!open.empty()) {
    const auto [negated, index] = open.top();
    open.pop();
    if (-negated > ways[index].cost) continue;
    const Node& node = nodes_[index];
    for (const int next : node.neighbours) {
      const double step = cost_of(node.at, nodes_[next].at, (node.room + nodes_[next].room) / 2);
      offer(next, {step - negated, index, ways[index].start});
    }
  }

  Way best;
  for_each_spoke(to, [&](Point end, int node, double cost) {
    if (ways[node].cost + cost < best.cost) best = {ways[node].cost + cost, node, end};
  });
  if (best.previous < 0) return {};
  Curve curve = {best.start};
  for (int node = best.previous; node >= 0; node = ways[node].previous) {
    // Nodes often come in tight clusters, which rounding could tangle.
    if (distance(curve.back(), nodes_[node].at) > nodes_[node].room / 100)
      curve.push_back(on_grid(nodes_[node].at));
  }
  curve.push_back(ways[best.previous].start);
  std::ranges::reverse(curve);
  return curve;
}

}  // namespace ludus::inline engine::sprouts
