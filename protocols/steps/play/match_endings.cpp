// The pages that follow a play: its result and its review.

#include "protocols/steps/play/feedback.h"
#include "protocols/steps/play/match.h"

namespace ludus::inline protocols {
namespace {

// The board of a play that was given up shows its secret too.
std::unique_ptr<Play> with_nothing_hidden(const Play& play) {
  auto shown = play.clone();
  shown->reveal();
  return shown;
}

}  // namespace

void Match::show_result(const Viewer& viewer, Screen& screen) const {
  const auto end = with_nothing_hidden(*play());
  const int player = pages_left(viewer.seats).front();
  const Viewpoint view{*end, board_->start(), player, viewer.phrases, viewer.names, viewer.seats};
  show_play(view, std::nullopt, screen);
  if (gave_up_) {
    screen.message = viewer.phrases(Phrase::gave_up, {view.subject(player)});
    if (const std::string secret = end->over() ? view.ending() : ""; !secret.empty())
      screen.message += " " + secret;
  } else if (hides_boards(viewer.seats)) {
    screen.message = viewer.phrases(Phrase::board_of, {view.name_of(player)}) + " " + view.ending();
  }
  // Where rivals share a device, it shows the winner's result.
  const int winner = play()->over() ? play()->outcome().winner : 0;
  const bool is_here = board_->seats_of(winner).overlaps(viewer.seats);
  screen.result = result_for(*play(), is_here ? winner : player, gave_up_);
  screen.verdict = view.verdict(screen.result);
}

void Match::show_review(const Viewer& viewer, Screen& screen) const {
  const int player = pages_left(viewer.seats).front();
  const Review review = review_of(*board_, player, viewer.phrases);
  const Viewpoint view{*review.position, board_->start(),    player, viewer.phrases, viewer.names,
                       viewer.seats,     board_->set_moves()};
  show_play(view, std::nullopt, screen);
  screen.message = view.has_one_side()
                       ? review.words
                       : viewer.phrases(Phrase::turn_of, {view.name_of(player), review.words});
  if (!review.chosen.empty()) show_move(view, review.chosen, MoveSign::cross, "", *screen.scene);
  if (!review.better.empty()) show_move(view, review.better, MoveSign::tick, "", *screen.scene);
}

}  // namespace ludus::inline protocols
