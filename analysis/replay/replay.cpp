#include "analysis/replay/replay.h"

#include <algorithm>

#include "analysis/replay/move_judge.h"
#include "engine/core/error.h"
#include "protocols/sitting/sitting.h"

namespace ludus::inline analysis {

int LoggedPlay::player_in(int seat) const {
  const auto side = std::ranges::find(start().sides, seat, &PlayStart::Side::seat);
  return side == start().sides.end() ? 0 : side->player;
}

int LoggedPlay::makers_of(std::size_t move) const {
  if (moves[move]->kind == EventKind::setup) return 0;
  return static_cast<int>(
      std::ranges::count(start().sides, moves[move]->player, &PlayStart::Side::player));
}

bool LoggedPlay::was_hinted(std::size_t move) const { return std::ranges::count(hinted, move) > 0; }

std::vector<LoggedPlay> plays_in(std::span<const Event> events) {
  std::vector<LoggedPlay> plays;
  for (const Event& event : events) {
    if (event.kind == EventKind::play) plays.push_back({&event});
    const bool is_move = event.kind == EventKind::move || event.kind == EventKind::setup;
    const bool is_hint = event.kind == EventKind::feedback && event.item == "hint";
    // Giving up a platform course is the same kind of event, but belongs to no play.
    const bool gives_up_play = event.kind == EventKind::give_up && event.play != 0;
    if (!is_move && !is_hint && !gives_up_play) continue;
    if (plays.empty() || plays.back().begun->play != event.play) {
      fail("the log is damaged: play {} has no beginning.", id_text('g', event.play));
    }
    if (is_move) plays.back().moves.push_back(&event);
    if (is_hint) plays.back().hinted.push_back(plays.back().moves.size());
    const bool resigns = gives_up_play && event.item == "resign";
    plays.back().gave_up = gives_up_play && !resigns;
    if (resigns) plays.back().resigner = event.player;
  }
  return plays;
}

PlayResult GradedPlay::result() const {
  if (resigner == 0) return result_for(*end, player_in(seat), gave_up);
  return resigner == player_in(seat) ? PlayResult::loss : PlayResult::win;
}

Remark GradedPlay::resignation() const { return {msg("{player} resigned."), resigner}; }

std::unique_ptr<Play> GradedPlay::position_before(std::size_t move) const {
  auto play = end->game().start();
  for (std::size_t i = 0; i < move; ++i) play->apply(moves[i]->value, moves[i]->attachment);
  return play;
}

Observations Observer::unaided() const {
  Observations kept;
  kept.reserve(moves.size());
  for (const Observation& move : moves) {
    if (!move.was_hinted) kept.push_back(&move);
  }
  return kept;
}

GradedPlay grade_play(const LoggedPlay& logged, int seat, int number, Observer* observer) {
  GradedPlay graded{logged, seat, number, {}, start_play(logged.start())};
  Play& play = *graded.end;
  MoveJudge judge(play);
  graded.gradings.reserve(logged.moves.size());
  try {
    for (const Event* move : logged.moves) {
      const std::size_t index = graded.gradings.size();
      graded.gradings.push_back(
          logged.makers_of(index) == 0 ? std::nullopt : std::optional(judge.grade(move->value)));
      if (observer != nullptr && graded.is_own(index)) {
        observer->moves.push_back({judge.evidence(observer->library, move->value), observer->step,
                                   number, logged.start().is_probe, index, move->think_ms(),
                                   logged.was_hinted(index)});
      }
      play.apply(move->value, move->attachment);
      judge.note(move->value);
    }
  } catch (const Error& error) {
    fail("the log is damaged: in play {}, {}", id_text('g', logged.begun->play), error.what());
  }
  return graded;
}

Observer observe_step(std::span<const Event> step_events, const Library& library) {
  Observer observer{library};
  for (const LoggedPlay& play : plays_in(step_events))
    grade_play(play, 1, play.start().sequence, &observer);
  return observer;
}

}  // namespace ludus::inline analysis
