#include "analysis/replay/walkthrough.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/play/taps.h"
#include "protocols/sitting/viewpoint.h"
#include "storage/system/progress.h"

namespace ludus::inline analysis {
namespace {

constexpr std::size_t most_better_moves = 3;

// Rings the targets that make a move. A typed or drawn move has none.
void mark_move(Scene& scene, const Play& play, const std::string& move, bool is_better) {
  std::vector<std::string> taps = play.spelt_taps(move);
  if (taps.empty()) taps = taps_for_moves(play)[move];
  const Colour colour = is_better ? palette::green : palette::vermilion;
  std::string draft;
  for (const std::string& tap : taps) {
    const Scene offered = play.scene(play.to_move(), numbered_players(play.game()), draft);
    const auto target = std::ranges::find(offered.targets, tap, &Target::id);
    if (target == offered.targets.end()) return;
    draft = target->draft;
    const std::string id = fmt::format("mark-{}-{}", move, tap);
    scene.rect(id, target->box.inset(-3), {colour.faded(50), colour, 5}, 10);
    if (target->move.empty()) continue;
    const Point corner{target->box.x + target->box.width, std::max(16.0, target->box.y)};
    scene.circle(id + "-badge", corner, 15, {colour, palette::white, 2});
    scene.label(id + "-sign", Box::around(corner, 22, 26), is_better ? "✓" : "✗",
                {.colour = palette::white, .bold = true});
  }
}

void show_better_moves(WalkthroughFrame& frame, const Play& play, const std::string& made) {
  std::vector<std::string> better;
  for (const ValuedMove& one : play.solve().moves) {
    if (one.best) better.push_back(one.move);
  }
  const std::size_t count = better.size();
  better.resize(std::min(count, most_better_moves));
  mark_move(frame.scene, play, made, false);
  for (const std::string& move : better) mark_move(frame.scene, play, move, true);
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
  return sentences({words[static_cast<int>(grading.grade)],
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
  const Viewpoint view{*position, play.start(), viewer, phrases, names};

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
    frame.caption = view.last_move();
    frames.push_back(std::move(frame));
  }
  if (frames.back().grade == Grade::error)
    frames.push_back({view.scene(), language(msg("The end."))});
  return frames;
}

}  // namespace ludus::inline analysis
