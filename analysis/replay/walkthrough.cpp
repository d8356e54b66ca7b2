#include "analysis/replay/walkthrough.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/play/move_marks.h"
#include "protocols/sitting/viewpoint.h"
#include "storage/system/progress.h"

namespace ludus::inline analysis {
namespace {

constexpr std::size_t most_better_moves = 3;

void show_better_moves(WalkthroughFrame& frame, const Play& play, const std::string& made) {
  std::vector<std::string> better;
  for (const ValuedMove& one : play.solve().moves) {
    if (one.best) better.push_back(one.move);
  }
  const std::size_t count = better.size();
  better.resize(std::min(count, most_better_moves));
  mark_move(frame.scene, play, made, MoveSign::cross);
  for (const std::string& move : better) mark_move(frame.scene, play, move, MoveSign::tick);
  if (count == 0) return;
  const auto instead = play.clone();
  instead->apply(better.front());
  const Message narration = instead->narration(play.ply_count());
  frame.comment.add_sentence(
      count == 1 ? msg("The best move would have gone like this: {narration}", narration)
                 : msg("One best move would have gone like this: {narration}", narration));
}

Message comment_on(const Grading& grading, bool was_hinted) {
  const Message words[] = {msg("A best move."), msg("An error."),
                           msg("Every move was as good as any other here."),
                           msg("Ludus cannot judge this move.")};
  const bool is_estimate = !grading.exact && grading.grade != Grade::ungraded;
  const bool is_exempt = grading.grade == Grade::neutral && grading.value.needs_doing;
  return sentences({is_exempt ? msg("This move had to be made some time, so it is not graded.")
                              : words[static_cast<int>(grading.grade)],
                    is_estimate ? msg("That is an estimate.") : "",
                    was_hinted ? msg("It came after a hint.") : ""});
}

}  // namespace

std::vector<WalkthroughFrame> walk_through(const GradedPlay& play,
                                           const std::vector<std::string>& names,
                                           const Language& language) {
  const std::unique_ptr<Play> position = play.position_before(0);
  const int viewer = play.player_in(play.seat);
  std::vector<std::string> own_side;
  for (const int seat : play.start().seats_of(viewer)) own_side.push_back(names.at(seat - 1));
  Phrases phrases(language);
  phrases.texts[static_cast<std::size_t>(Phrase::you)] = names_together(own_side, phrases);
  Viewpoint view{*position, play.start(), viewer, phrases, names};
  view.set_moves = static_cast<int>(std::ranges::count(play.moves, EventKind::setup, &Event::kind));

  std::vector<WalkthroughFrame> frames = {{view.scene(), language(msg("The start."))}};
  for (std::size_t ply = 0; ply < play.moves.size(); ++ply) {
    report_progress(ply, play.moves.size());
    const Event& move = *play.moves[ply];
    WalkthroughFrame frame;
    if (play.is_own(ply) && play.gradings[ply]) {
      frame.grade = play.gradings[ply]->grade;
      frame.comment = comment_on(*play.gradings[ply], play.was_hinted(ply));
    }
    if (frame.grade == Grade::error) {
      frame.scene = view.scene();
      show_better_moves(frame, *position, move.value);
    }
    position->apply(move.value, move.attachment);
    if (frame.grade != Grade::error) frame.scene = view.scene();
    frame.caption = view.what_happened();
    frames.push_back(std::move(frame));
  }
  if (play.resigner != 0) {
    frames.push_back({view.still_scene(), view.told(play.resignation())});
  } else if (frames.back().grade == Grade::error) {
    frames.push_back({view.scene(), language(msg("The end."))});
  }
  return frames;
}

}  // namespace ludus::inline analysis
