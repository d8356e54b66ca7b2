#include "analysis/coach/reply.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "engine/play/opponent.h"

namespace ludus::inline analysis {
namespace {

// These are on the scale of Hunch::rough_worth.
constexpr double best_move_worth = 0.01;
constexpr double whim = 0.02;  // so that no two plays need be alike
constexpr double repetition_cost = 1;
constexpr double blunder_cost = 10;
// Where pieces move to and fro a play could last all lesson, so the coach comes to play for a win.
constexpr int patient_plies = 36;
constexpr double impatience = 0.05;

// Some moves of each value, since it is a position's value and its distance from the end that
// decide who can win it.
std::vector<std::size_t> moves_to_try(const std::vector<Value>& values, std::size_t most,
                                      Random& random) {
  std::vector<std::size_t> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  if (order.size() <= most) return order;
  std::map<std::pair<double, int>, int> met;
  std::vector<int> alike_before(values.size());
  for (const std::size_t i : order)
    alike_before[i] = met[{values[i].worth, values[i].plies_to_end}]++;
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return alike_before[i]; });
  order.resize(most);
  return order;
}

// It adds to `contrasts` if the pupil would have a position to think about.
Candidate candidate_for(const Play& play, const std::string& move, const Value& value,
                        const Watcher& watcher, std::deque<StrategyContrast>& contrasts,
                        Random& random) {
  const auto next = play.clone();
  next->apply(move);
  while (!next->over() && next->to_move() == play.to_move())
    next->apply(next->perfect_move(random));
  // Missing a win at once, or offering one, would not look like playing in earnest.
  if (next->over())
    return {nullptr, value.worth > 0 ? blunder_cost : value.worth < 0 ? -blunder_cost : 0};
  if (watcher.has_been_at(*next)) return {nullptr, -repetition_cost};
  contrasts.push_back(StrategyContrast::of(*next, watcher.library(), value.worth < 0));
  return {&contrasts.back(), contrasts.back().has_win_at_once ? -blunder_cost : 0};
}

}  // namespace

std::string coachs_reply(const Play& play, Watcher& watcher, Random& random) {
  const GameInfo& game = play.game().info();
  const std::vector<Value> values =
      is_duel(play.game()) ? play.values(Effort::grading) : std::vector<Value>{};
  const auto is_exact = [](const Value& value) { return value.certainty == Certainty::exact; };
  const auto wins_now = [](const Value& value) {
    return value.worth > 0 && value.plies_to_end == 1;
  };
  if (std::ranges::any_of(values, wins_now)) return play.perfect_move(random);
  if (values.empty() || !std::ranges::all_of(values, is_exact))
    return Opponent{"fallible", game.fallible_rate}.choose_move(play, random);

  const std::vector<std::string> moves = play.moves(values.size());
  const std::string best = play.perfect_move(random);
  const double urge =
      best_move_worth + impatience * std::max(0, watcher.moves_made() - patient_plies);
  std::vector<std::size_t> tried = moves_to_try(values, game.is_slow_to_judge ? 5 : 12, random);
  const std::size_t of_best = std::ranges::find(moves, best) - moves.begin();
  if (std::ranges::count(tried, of_best) == 0) tried.push_back(of_best);
  std::deque<StrategyContrast> contrasts;
  std::vector<Candidate> candidates;
  for (const std::size_t i : tried) {
    candidates.push_back(candidate_for(play, moves[i], values[i], watcher, contrasts, random));
    candidates.back().bias += (i == of_best ? urge : 0) + whim * random.unit();
  }
  return moves[tried[watcher.hunch().best_of(candidates, Aim::level)]];
}

}  // namespace ludus::inline analysis
