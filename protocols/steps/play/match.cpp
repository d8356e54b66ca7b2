#include "protocols/steps/play/match.h"

#include <algorithm>

#include "engine/core/text.h"

namespace ludus::inline protocols {

Match::Stage Match::stage() const {
  if (is_at_rules_) return Stage::rules;
  if (!board_) return begun_ > 0 && is_last_play() ? Stage::over : Stage::new_play;
  if (advice_.kind == Feedback::warning) return Stage::warning;
  if (advice_.kind == Feedback::review) return Stage::review;
  if (gave_up_ || play()->over()) return Stage::result;
  if (play()->to_move() == chance_player) return Stage::chance_move;
  return board_->seats_of(play()->to_move()).empty() ? Stage::computer_move : Stage::pupil_move;
}

Phase Match::phase(Seats shown) const {
  switch (stage()) {
    case Stage::rules: return Phase::rules;
    case Stage::new_play: return Phase::dealing;
    case Stage::computer_move:
    case Stage::chance_move: return Phase::pause;
    case Stage::warning: return Phase::notice;
    case Stage::result:
    case Stage::review: return pages_left(shown).size() > 1 ? Phase::hand_over : Phase::notice;
    case Stage::over: return Phase::step_end;
    case Stage::pupil_move: break;
  }
  return hides_boards(shown) && holder(shown) != play()->to_move() ? Phase::hand_over
                                                                   : Phase::pupil_move;
}

Seats Match::turn() const {
  switch (stage()) {
    case Stage::pupil_move: return board_->seats_of(play()->to_move());
    case Stage::warning: return board_->seats_of(advice_.player);
    default: return Seats::all();
  }
}

int Match::wait_ms() const {
  switch (stage()) {
    case Stage::chance_move: return 400;
    case Stage::computer_move: return 1000;
    default: return 0;
  }
}

bool Match::hides_boards(Seats shown) const {
  return play()->game().keeps_secrets() && !board_->start().is_one_side(shown);
}

// Seats may have changed devices since the last hand-over, and then it no longer counts.
int Match::holder(Seats shown) const {
  const int player = holders_[shown.lowest() - 1];
  const auto agrees = [&](int seat) { return holders_[seat - 1] == player; };
  return board_->seats_of(player).overlaps(shown) && std::ranges::all_of(shown.list(), agrees)
             ? player
             : 0;
}

std::vector<int> Match::pages_left(Seats shown) const {
  std::vector<int> players;
  const auto add = [&](int player) {
    const bool is_due = board_->seats_of(player).overlaps(shown - past_own_page_);
    if (is_due && std::ranges::count(players, player) == 0) players.push_back(player);
  };
  add(holder(shown));
  for (const PlayStart::Side& side : board_->start().sides) add(side.player);
  // Seats that have changed devices may all have seen their pages.
  if (players.empty()) return {board_->start().first_player_in(shown)};
  if (stage() == Stage::result && !hides_boards(shown)) players.resize(1);
  return players;
}

std::optional<std::int64_t> Match::time_left_ms() const {
  if (!step_.time_limit_ms) return std::nullopt;
  return std::max<std::int64_t>(0, *step_.time_limit_ms - elapsed_ms_);
}

bool Match::is_last_play() const {
  return begun_ >= step_.plays || time_left_ms() == 0 || wins_in_a_row_ == step_.wins_in_a_row;
}

double Match::share_done() const {
  const double by_plays = 1.0 * (begun_ - (board_ ? 1 : 0)) / step_.plays;
  if (!step_.time_limit_ms) return by_plays;
  return std::max(by_plays, 1 - static_cast<double>(*time_left_ms()) /
                                    static_cast<double>(*step_.time_limit_ms));
}

bool Match::begin_play(const Event& event) {
  if (stage() != Stage::new_play || !event.start) return false;
  board_.emplace(event);
  gave_up_ = false;
  advice_ = {};
  holders_ = {};
  past_own_page_ = {};
  ++begun_;
  return true;
}

bool Match::dismiss_screen(const Event& event) {
  if (is_at_rules_) {
    is_at_rules_ = false;
  } else if (!board_) {
    return false;
  } else if (event.item == "warning") {
    advice_ = {};
  } else if (event.item == "own-page") {
    past_own_page_ = past_own_page_ | Seats::from_text(event.value);
  } else if (event.item == "own-answer" || event.item == hand_over_item) {
    const Seats device = event.value.empty() ? Seats::all() : Seats::from_text(event.value);
    for (const int seat : device.list())
      holders_[seat - 1] = event.item == hand_over_item ? play()->to_move() : 0;
  } else {
    board_.reset();
  }
  return true;
}

void Match::score_play() {
  const int winner = play()->over() ? play()->outcome().winner : 0;
  const std::vector<PlayStart::Side>& sides = board_->start().sides;
  wins_in_a_row_ = winner == sides.front().player ? wins_in_a_row_ + 1 : 0;
  for (const auto& [player, seat] : sides) {
    Score& score = scores_.at(seat - 1);
    score.wins += winner == player ? 1 : 0;
    if (step_.points)
      score.points += points_for(result_for(*play(), player, gave_up_), *step_.points);
  }
}

bool Match::apply(const Event& event) {
  if (event.kind == EventKind::partner) {
    begun_ = parse_int(event.value).value_or(0);
    is_at_rules_ &= begun_ == 0;
    return !board_;
  }
  // The clock starts after the rules, and stops while a device is handed over. A mark's time is
  // counted with the move that follows it.
  const bool takes_time = event.kind != EventKind::mark && event.kind != EventKind::setup;
  if (!is_at_rules_ && event.item != hand_over_item && takes_time)
    elapsed_ms_ += event.think_ms().value_or(wait_ms());
  if (event.kind == EventKind::read) return dismiss_screen(event);
  if (event.kind == EventKind::play) return begin_play(event);
  if (!board_ || event.play != board_->id()) return false;
  if (event.kind == EventKind::feedback) {
    advice_ = {event.item == "warning"  ? Feedback::warning
               : event.item == "review" ? Feedback::review
                                        : Feedback::hints,
               event.value, event.player, event.attachment};
    past_own_page_ = {};
    return true;
  }
  if (event.kind == EventKind::give_up) {
    gave_up_ = true;
    score_play();
    return true;
  }
  if (!board_->apply(event)) return false;
  if (event.kind == EventKind::mark) return true;
  advice_ = {};
  if (play()->over()) score_play();
  return true;
}

}  // namespace ludus::inline protocols
