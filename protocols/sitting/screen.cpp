#include "protocols/sitting/screen.h"

namespace ludus::inline protocols {

std::string_view result_name(PlayResult result) {
  constexpr std::string_view names[] = {"unfinished", "win", "loss", "draw", "solved", "unsolved"};
  return names[static_cast<int>(result)];
}

int points_for(PlayResult result, const Points& points) {
  if (result == PlayResult::unfinished) return 0;
  if (result == PlayResult::draw) return points.draw;
  return result == PlayResult::win || result == PlayResult::solved ? points.win : points.loss;
}

PlayResult result_for(const Play& play, int player, bool gave_up) {
  const bool alone = play.game().players() == 1;
  if (!play.over()) return alone && gave_up ? PlayResult::unsolved : PlayResult::unfinished;
  const Outcome outcome = play.outcome();
  if (alone) return outcome.winner == 0 ? PlayResult::unsolved : PlayResult::solved;
  if (outcome.winner == player) return PlayResult::win;
  return outcome.rank_of(player) == 1 ? PlayResult::draw : PlayResult::loss;
}

bool Input::is_too_late(std::optional<std::int64_t> time_left_ms) const {
  constexpr std::int64_t grace_ms = 2000;
  return time_left_ms && acted_ms - shown_ms > *time_left_ms + grace_ms;
}

}  // namespace ludus::inline protocols
