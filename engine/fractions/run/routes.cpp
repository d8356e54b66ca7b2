#include "engine/fractions/run/routes.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <queue>
#include <unordered_set>

#include "engine/core/hash.h"
#include "engine/fractions/run/course_file.h"

namespace ludus::inline engine::fractions {
namespace {

// Keys change at most ten times a second, so a route asks for nothing that fingers cannot do.
constexpr int ticks_in_a_stride = 6;
constexpr std::size_t most_nodes = 250'000;
constexpr Keys strides[] = {key::right, key::right | key::jump, 0, key::jump,
                            key::left,  key::left | key::jump};

struct Node {
  RunState state;
  int parent = -1;
  Keys keys = 0;
};

// States that agree on this are taken for one. Time matters only if the runner can wait there.
std::uint64_t likeness(const RunState& state) {
  const int moment = state.is_standing ? state.clock / 18 % 32 : state.clock / 36 % 8;
  std::uint64_t hash = 0;
  for (const int part : {state.x / 400, state.y / 400, state.speed_x / 70, state.speed_y / 110,
                         state.held & key::jump, moment})
    hash = hash * 1021 + static_cast<std::uint64_t>(part + 500);
  return mix(hash);
}

Route route_to(const std::vector<Node>& nodes) {
  Route route;
  for (const Node* node = &nodes.back(); node->parent >= 0; node = &nodes[node->parent])
    route.insert(route.end(), node->state.tick - nodes[node->parent].state.tick, node->keys);
  std::ranges::reverse(route);
  return route;
}

Route search(const Course& course, int post) {
  const Post& goal = course.posts[course.goal_after(post)];
  std::vector<Node> nodes = {{start_at(course, post)}};
  std::priority_queue<std::pair<int, int>> open;
  std::unordered_set<std::uint64_t> seen;
  // Places that have been tried often sink in the queue, which leads the search out of dead ends.
  std::map<std::pair<int, int>, int> visits;
  int furthest = nodes[0].state.x;
  for (open.emplace(0, 0); !open.empty() && nodes.size() < most_nodes;) {
    const int parent = open.top().second;
    open.pop();
    for (const Keys keys : strides) {
      RunState state = nodes[parent].state;
      for (int tick = 0; tick < ticks_in_a_stride && state.stage == Stage::running; ++tick)
        advance(course, keys, state);
      if (state.stage == Stage::fallen) continue;
      if (state.is_playing() && !seen.insert(likeness(state)).second) continue;
      nodes.push_back({state, parent, keys});
      if (!state.is_playing()) return route_to(nodes);
      if (state.is_standing) furthest = std::max(furthest, state.x);
      const int crowding = visits[{state.x / tile, state.y / tile}]++;
      const int distance =
          std::abs(goal.centre_x() - state.x) + std::abs(goal.floor_y() - state.y) / 2;
      open.emplace(-distance - 30 * state.tick - 150 * crowding,
                   static_cast<int>(nodes.size()) - 1);
    }
  }
  const int start = course.posts[post].column + 1;
  const Message cause = goal.kind == Post::Kind::flag
                            ? msg("no way was found to this flag from column {start}.", start)
                            : msg("no way was found to this treasure from column {start}.", start);
  throw CourseFlaw(
      course, goal,
      sentences({cause, msg("The furthest foothold was in column {column}. A jump rises "
                            "3 squares, and crosses 4 with ease.",
                            furthest / tile + 1)}));
}

}  // namespace

const std::vector<Route>& routes_through(const Course& course) {
  static std::mutex guard;
  static std::map<std::string, std::vector<Route>> found;
  const std::lock_guard lock(guard);
  if (const auto known = found.find(course.source); known != found.end()) return known->second;
  std::vector<Route> routes;
  for (int post = 0; post + 1 < std::ssize(course.posts); ++post)
    routes.push_back(search(course, post));
  return found[course.source] = std::move(routes);
}

}  // namespace ludus::inline engine::fractions
