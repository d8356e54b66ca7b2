#include "engine/play/opponent.h"

#include <algorithm>

#include "engine/core/problem.h"
#include "engine/play/appraisal.h"

namespace ludus::inline engine {
namespace {

// A move that is graded no error, and that a search with this effort likes best. Between losses it
// takes the slowest.
std::string choose_by(Effort effort, const Play& play, const Appraisal& appraisal,
                      std::span<const Value> graded, Random& random) {
  const std::vector<Value> searched = play.values(effort);
  const std::vector<std::string> moves = play.moves(graded.size());
  const auto merit = [&](std::size_t i) {
    return std::pair(searched[i].worth, searched[i].worth < 0 ? searched[i].plies_to_end : 0);
  };
  std::vector<std::size_t> strongest;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (appraisal.grade(graded[i]).grade == Grade::error) continue;
    if (!strongest.empty() && merit(i) > merit(strongest[0])) strongest.clear();
    if (strongest.empty() || merit(i) == merit(strongest[0])) strongest.push_back(i);
  }
  return moves[random.pick(strongest)];
}

std::string strongest_move(const Play& play, Random& random) {
  const std::vector<Value> graded = play.values(Effort::grading);
  if (graded.empty()) return play.perfect_move(random);
  const GameInfo& info = play.game().info();
  const Appraisal appraisal = Appraisal::of(graded, info.unit);
  const Value& best = appraisal.best_value;
  if (best.certainty != Certainty::exact && !(best.worth > 0 && best.plies_to_end > 0))
    return choose_by(Effort::playing, play, appraisal, graded, random);
  if (info.resists_when_lost && best.worth < 0)
    return choose_by(Effort::estimating, play, appraisal, graded, random);
  return play.perfect_move(random);
}

// A person's mistakes are seldom random: most come from following a habit.
std::string habitual_move(const Play& play, Random& random) {
  std::vector<std::string> habits = play.game().info().fallible_habits;
  random.shuffle(habits);
  for (const std::string& habit : habits) {
    if (auto move = play.strategy_move(play.game().find_strategy(habit).value(), random))
      return *move;
  }
  return play.random_move(random);
}

}  // namespace

std::string follow_strategy(const Play& play, std::size_t strategy, double slip, Random& random) {
  if (!random.chance(slip)) {
    if (auto move = play.strategy_move(strategy, random)) return *move;
  }
  return play.random_move(random);
}

std::string Opponent::choose_move(const Play& play, Random& random) const {
  if (name == "perfect") return strongest_move(play, random);
  if (name == "fallible") {
    return random.chance(rate) ? play.perfect_move(random) : habitual_move(play, random);
  }
  return follow_strategy(play, play.game().find_strategy(name).value(), 0, random);
}

void check_opponent(const Game& game, const std::string& name,
                    const std::vector<std::string>& others) {
  std::vector<std::string> names = game.strategy_ids();
  names.insert(names.begin(), others.begin(), others.end());
  names.insert(names.begin(), {"fallible", "perfect"});
  if (std::ranges::count(names, name) == 0) {
    fail("{} has no opponent '{}'. {}", game.info().id, name, suggestion(name, names));
  }
}

}  // namespace ludus::inline engine
