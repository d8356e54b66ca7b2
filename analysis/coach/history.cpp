#include "analysis/coach/history.h"

#include <algorithm>

namespace ludus::inline analysis {
namespace {

int longest_history(const Play& start) {
  const Game& game = start.game();
  if (game.keeps_secrets()) return game.players() * most_clues_in_probe + 1;
  constexpr int longest = 80;
  if (game.info().unit != Unit::moves) return longest;
  // Twice the moves that the puzzle needs.
  return std::min(longest, static_cast<int>(-2 * start.solve(1).value.worth));
}

// It asks what the clues have answered, or passes up a win at once.
bool is_senseless(const Play& play, const std::string& move) {
  // Judging every move of a large board would keep the pupil waiting.
  if (play.game().info().is_slow_to_judge && !play.game().keeps_secrets()) return false;
  const Grading grading = play.grade(move);
  if (grading.value.already_answered || grading.value.contradicts_clues) return true;
  if (grading.best_plies_to_end != 1 || play.solve(1).value.worth <= 0) return false;
  return grading.value.plies_to_end != 1 || grading.value.worth <= 0;
}

}  // namespace

std::vector<std::string> plausible_history(const Game& game, bool partly_good, Random& random,
                                           std::optional<int> longest) {
  std::vector<std::string> moves;
  const auto play = game.start();
  if (!longest) longest = longest_history(*play);
  while (!play->over() && play->ply_count() < *longest) {
    const bool by_chance = play->to_move() == chance_player;
    const bool well = partly_good && !by_chance && random.chance(0.7);
    std::string move = well ? play->perfect_move(random) : play->random_move(random);
    if (!by_chance && !well && is_senseless(*play, move)) move = play->perfect_move(random);
    play->apply(move);
    moves.push_back(std::move(move));
  }
  return moves;
}

}  // namespace ludus::inline analysis
