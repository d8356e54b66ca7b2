#include "tests/engine/contract/plain_search.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <stdexcept>
#include <unordered_map>

namespace ludus::testing {
namespace {

constexpr std::size_t all_moves = 100'000;
constexpr std::size_t most_positions = 50'000;

struct Payoff {
  std::array<double, 5> worth = {};  // by player, from 1
  int plies = 0;
};

struct Node {
  std::unique_ptr<Play> play;
  std::vector<ValuedMove> moves;
  std::vector<std::size_t> children;
  Payoff payoff;
};

std::unique_ptr<Play> after(const Play& play, const std::string& move) {
  auto next = play.clone();
  next->apply(move);
  return next;
}

Payoff final_payoff(const Play& play) {
  const Outcome outcome = play.outcome();
  Payoff payoff;
  for (int player = 1; player <= play.game().players(); ++player) {
    double& worth = payoff.worth[player];
    switch (play.game().info().unit) {
      case Unit::outcome:
        worth = outcome.winner == 0 ? 0 : outcome.winner == player ? 1 : -1;
        break;
      case Unit::win_chance: worth = outcome.winner == player ? 1 : 0; break;
      case Unit::expected_answer:
        worth = outcome.scores.at(player - 1) * (outcome.low_score_is_better ? -1 : 1);
        break;
      case Unit::boxes:
      case Unit::beads:
        worth = outcome.scores.at(player - 1) - outcome.scores.at(2 - player);
        break;
      case Unit::controlled:
      case Unit::moves:
      case Unit::bits: break;
    }
  }
  return payoff;
}

std::vector<Node> explore(const Game& game) {
  std::vector<Node> nodes;
  nodes.push_back({game.start()});
  std::unordered_map<std::uint64_t, std::size_t> index_of = {{nodes[0].play->position_key(), 0}};
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (nodes.size() > most_positions) throw std::runtime_error("these options are not small");
    const Play& play = *nodes[i].play;
    if (play.over()) {
      nodes[i].payoff = final_payoff(play);
      continue;
    }
    std::vector<ValuedMove> moves;
    if (play.to_move() == chance_player) {
      for (const auto& move : play.solve().moves)
        moves.push_back({move.move, {}, false, move.probability});
    } else {
      for (const auto& move : play.moves(all_moves)) moves.push_back({move});
    }
    for (const ValuedMove& move : moves) {
      auto next = after(play, move.move);
      const auto [known, is_new] = index_of.emplace(next->position_key(), nodes.size());
      if (is_new) nodes.push_back({std::move(next)});
      nodes[i].children.push_back(known->second);
    }
    nodes[i].moves = std::move(moves);
  }
  return nodes;
}

// Values a node's moves from its children, and returns the payoff with best play.
Payoff back_up(Node& node, const std::vector<Node>& nodes, Unit unit) {
  const int mover = node.play->to_move();
  Payoff best;
  for (std::size_t i = 0; i < node.children.size(); ++i) {
    Payoff child = nodes[node.children[i]].payoff;
    ++child.plies;
    if (unit == Unit::moves) child.worth[1] -= 1;
    const double worth = child.worth[std::max(1, mover)];
    node.moves[i].value = {worth, child.plies};
    if (mover == chance_player) {
      for (int player = 1; player <= 4; ++player) {
        best.worth[player] += node.moves[i].probability * child.worth[player];
      }
      continue;
    }
    const bool better_pace = worth < 0 ? child.plies > best.plies : child.plies < best.plies;
    if (i == 0 || worth > best.worth[mover] || (worth == best.worth[mover] && better_pace))
      best = child;
  }
  return best;
}

// Repeating until nothing changes also settles games that go round in cycles.
std::vector<SolvedPosition> solve_by_iteration(const Game& game) {
  std::vector<Node> nodes = explore(game);
  const Unit unit = game.info().unit;
  for (bool changed = true; changed;) {
    changed = false;
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
      if (node->children.empty()) continue;
      const Payoff next = back_up(*node, nodes, unit);
      for (int player = 1; player <= 4; ++player) {
        changed |= std::abs(next.worth[player] - node->payoff.worth[player]) > 1e-13;
      }
      changed |= unit == Unit::outcome && next.worth[1] != 0 && next.plies != node->payoff.plies;
      node->payoff = next;
    }
  }
  std::vector<SolvedPosition> solved;
  for (Node& node : nodes) {
    if (!node.moves.empty()) solved.push_back({std::move(node.play), std::move(node.moves)});
  }
  return solved;
}

using Worlds = std::vector<std::unique_ptr<Play>>;

std::map<std::string, Worlds> group_by_answer(const Worlds& worlds, const std::string& question) {
  std::map<std::string, Worlds> groups;
  for (const auto& world : worlds) {
    auto next = after(*world, question);
    // Once the game is over, all that matters of an answer is whether it won.
    const std::string answer = next->over() ? std::to_string(next->outcome().winner)
                                            : next->narration(next->ply_count() - 1);
    groups[answer].push_back(std::move(next));
  }
  return groups;
}

// Keeps one play for each secret that fits, and sorts them by what each question would be told.
void ask_everything(const Worlds& worlds, Random& random, std::vector<SolvedPosition>& solved) {
  const Play& play = *worlds.front();
  if (play.over() || play.ply_count() > 4) return;
  SolvedPosition position{play.clone()};
  for (const std::string& question : play.moves(all_moves)) {
    double bits = 0;
    for (const auto& [answer, group] : group_by_answer(worlds, question)) {
      const double share = static_cast<double>(group.size()) / static_cast<double>(worlds.size());
      bits -= share * std::log2(share);
    }
    position.moves.push_back({question, {bits}});
  }
  solved.push_back(std::move(position));
  for (const auto& [answer, group] : group_by_answer(worlds, play.random_move(random))) {
    ask_everything(group, random, solved);
  }
}

// A trial is written as three letters, each with its number. Anything shorter is no trial.
std::vector<std::string> settings_of(const std::string& move) {
  std::vector<std::string> settings;
  for (const char letter : move) {
    if (letter >= 'a') settings.emplace_back();
    settings.back() += letter;
  }
  return settings.size() == 3 ? settings : std::vector<std::string>{};
}

double controlled_worth(const std::vector<std::string>& earlier, const std::string& move) {
  const std::vector<std::string> settings = settings_of(move);
  double worth = 0;
  for (const std::string& other : earlier) {
    if (other == move) return 0;
    int same = 0;
    for (const std::string& setting : settings_of(other))
      same += static_cast<int>(std::ranges::count(settings, setting));
    if (same == 2) worth = 1;
  }
  return worth;
}

std::vector<SolvedPosition> compare_trials(const Game& game) {
  std::vector<SolvedPosition> solved;
  for (int seed = 0; seed < 20; ++seed) {
    Random random(seed);
    std::vector<std::string> made;
    for (const auto play = game.start(); !play->over(); play->apply(made.back())) {
      SolvedPosition& position = solved.emplace_back(SolvedPosition{play->clone()});
      for (const std::string& move : play->moves())
        position.moves.push_back({move, {controlled_worth(made, move)}});
      made.push_back(play->random_move(random));
    }
  }
  return solved;
}

}  // namespace

std::vector<SolvedPosition> solve_plainly(const Game& game) {
  if (game.info().unit == Unit::controlled) return compare_trials(game);
  if (game.info().unit != Unit::bits) return solve_by_iteration(game);
  const auto start = game.start();
  Worlds worlds;
  for (const std::string& secret : start->moves(all_moves)) worlds.push_back(after(*start, secret));
  Random random(1);
  std::vector<SolvedPosition> solved;
  ask_everything(worlds, random, solved);
  return solved;
}

}  // namespace ludus::testing
