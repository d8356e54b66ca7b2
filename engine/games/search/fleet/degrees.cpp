// How people shoot who are roughly right, and the features of a shot.

#include <algorithm>
#include <cmath>

#include "engine/games/move_features.h"
#include "engine/games/roughly_best.h"
#include "engine/games/search/degrees.h"
#include "engine/games/search/fleet/fleet.h"

namespace ludus::inline engine::fleet {

namespace {

// Zero for the first shot.
int steps_from_last(const Sea& sea, const Choice& choice) {
  const Clues& clues = clues_at(choice);
  return clues.empty() ? 0 : steps_between(sea, clues.back().move, choice.move);
}

int steps_from_edge(const Sea& sea, Move shot) {
  const auto [x, y] = sea.spot_of(shot.code);
  return std::min({x, y, sea.side - 1 - x, sea.side - 1 - y});
}

// -1 for a shot that the strategy would not make, else 0. Its shots are found once for all.
Types::Measure straying_from(const Fleet& game, Moves (*choose)(const Fleet&, const Clues&)) {
  return [&game, choose, cache = std::make_shared<FindingsCache<Points>>()](const Choice& choice) {
    const auto chosen = cache->find_or(clues_at(choice), [&] {
      Points points;
      for (const Move shot : choose(game, clues_at(choice)).listed) points.set(shot.code);
      return points;
    });
    return chosen->none() || chosen->test(choice.move.code) ? 0 : -1;
  };
}

}  // namespace

std::vector<Degree> Fleet::degrees() const {
  const auto chance = [this](const Choice& choice) {
    return hit_chance(*census(clues_at(choice)), choice.move);
  };
  std::vector<Degree> degrees;
  add_degrees(degrees, {"round-hit", msg("Shoots next to a hit.")}, {2, 4, 8},
              straying_from(*this, round_hit));
  add_degrees(
      degrees,
      {"use-shape",
       msg("Shoots where a shape that has been hit may well go on, or else where one could lie.")},
      {4, 8}, straying_from(*this, use_shape));
  add_degrees(degrees,
              {roughly_best_id, msg("Shoots where a hit is nearly as likely as anywhere.")},
              {8, 16, 32}, chance);
  add_degrees(degrees, {"likeliest", msg("Shoots where a hit is likeliest.")}, {128}, chance);
  return degrees;
}

std::vector<Liking> Fleet::likings() const {
  return {{{"near-last", msg("Shoots within two steps of the last shot."), {0.5, 1, 2}},
           [this](const Choice& choice) {
             const int steps = steps_from_last(sea, choice);
             return steps == 0 ? 0 : std::log(3.0 / steps);
           }},
          {{"off-edge", msg("Keeps away from the edge."), {0.5, 1}},
           [this](const Choice& choice) { return steps_from_edge(sea, choice.move) > 0; }}};
}

std::vector<Feature> Fleet::features() const {
  const auto last = [](const Choice& choice) {
    return clues_at(choice).empty() ? Clue{} : clues_at(choice).back();
  };
  const auto beside = [this](bool were_hits) {
    return [this, were_hits](const Choice& choice) {
      return std::ranges::count_if(clues_at(choice), [&](const Clue& clue) {
        return (clue.answer != miss) == were_hits &&
               steps_between(sea, clue.move, choice.move) == 1;
      });
    };
  };
  return {{{"x", "how far across, from 0"},
           [this](const Choice& choice) { return sea.spot_of(choice.move.code).x; }},
          {{"y", "how far up, from 0"},
           [this](const Choice& choice) { return sea.spot_of(choice.move.code).y; }},
          {{"last_x", "the same for the last shot, or 0"},
           [=, this](const Choice& choice) { return sea.spot_of(last(choice).move.code).x; }},
          {{"last_y", "how far up that was, or 0"},
           [=, this](const Choice& choice) { return sea.spot_of(last(choice).move.code).y; }},
          {{"last_hit", "1 if the last shot hit, else 0"},
           [=](const Choice& choice) { return last(choice).answer != miss; }},
          {{"step", "how far it is from the last shot, across and up together; 0 for the first",
            said_by_value({"", msg("shoots next to the last shot"),
                           msg("shoots two steps from the last shot")})},
           [this](const Choice& choice) { return steps_from_last(sea, choice); }},
          {{"from_edge", "how far it is from the nearest edge",
            said_by_value({msg("shoots on the edge")})},
           [this](const Choice& choice) { return steps_from_edge(sea, choice.move); }},
          {{"hits_beside", "how many of its four neighbours were hits"}, beside(true)},
          {{"misses_beside", "how many were misses"}, beside(false)},
          {{"hit_chance", "the chance of a hit, given the clues"}, [this](const Choice& choice) {
             return hit_chance(*census(clues_at(choice)), choice.move);
           }}};
}

}  // namespace ludus::inline engine::fleet
