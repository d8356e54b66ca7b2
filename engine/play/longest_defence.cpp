#include "engine/play/longest_defence.h"

#include <algorithm>
#include <limits>
#include <map>
#include <vector>

namespace ludus::inline engine {
namespace {

constexpr int out_of_sight = std::numeric_limits<int>::max();

// Counts the moves to the end, with a winner who hurries and a loser who delays. Most judges know
// who wins, but give the distance only when it is short.
class LengthSearch {
 public:
  explicit LengthSearch(const Game& game) : is_slow_(game.info().is_slow_to_judge) {}

  int after(const Play& play, const ValuedMove& move, int depth = 0) {
    if (move.value.plies_to_end > 0) return move.value.plies_to_end;
    // Each first move is looked at however much is spent, so that a defeat at once is never missed.
    const bool is_spent = moves_left_ <= 0 || depth > deepest;
    if (is_slow_ || (is_spent && depth > 0)) return out_of_sight;
    const auto next = play.clone();
    next->apply(move.move);
    const int rest = from(*next, depth + 1);
    return rest == out_of_sight ? out_of_sight : rest + 1;
  }

 private:
  static constexpr int deepest = 200;

  int from(const Play& play, int depth) {
    if (play.over()) return 0;
    if (const auto known = lengths_.find(play.position_key()); known != lengths_.end())
      return known->second;
    const Solution solution = play.solve();
    moves_left_ -= std::ssize(solution.moves);
    const bool wins = solution.value.worth > 0;
    if (wins && solution.value.plies_to_end > 0) return solution.value.plies_to_end;
    if (!solution.complete || solution.value.certainty != Certainty::exact) return out_of_sight;
    int length = wins ? out_of_sight : 0;
    for (const ValuedMove& move : solution.moves) {
      if (!move.best) continue;
      const int own = after(play, move, depth);
      if (own == out_of_sight) return out_of_sight;
      length = wins ? std::min(length, own) : std::max(length, own);
    }
    return lengths_[play.position_key()] = length;
  }

  bool is_slow_;
  std::ptrdiff_t moves_left_ = 20'000;
  std::map<std::uint64_t, int> lengths_;
};

}  // namespace

Defence longest_defence(const Play& play, Random& random) {
  constexpr std::size_t most_moves = 200;
  const Solution solution = play.solve(most_moves);
  LengthSearch search(play.game());
  std::vector<std::string> longest;
  int most = 0;
  for (const ValuedMove& move : solution.moves) {
    const int length = search.after(play, move);
    if (length > most) longest.clear();
    most = std::max(most, length);
    if (length == most) longest.push_back(move.move);
  }
  const bool stands_out = longest.size() < solution.moves.size();
  return {random.pick(longest), solution.complete && stands_out && most != out_of_sight};
}

}  // namespace ludus::inline engine
