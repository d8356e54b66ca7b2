#include "app/views/projector/slides.h"

#include <algorithm>

#include "app/server/voting/move_label.h"

namespace ludus::views {
namespace {

using server::ClassVote;

// More could not be read from the back of a room.
constexpr std::size_t most_bars = 6;
constexpr std::size_t most_unchosen = 2;

// On the board, for a move of one tap.
void badge_votes(Scene& scene, const ClassVote::Count& count, bool is_best) {
  const auto target = std::ranges::find(scene.targets, count.move, &Target::move);
  if (target == scene.targets.end()) return;
  const Box& box = target->box;
  const std::string id = "votes-" + count.move;
  if (is_best)
    scene.rect(id + "-ring", box.inset(-3), {palette::green.faded(50), palette::green, 6}, 10);
  constexpr double radius = 19;
  const Point corner{std::min(box.x + box.width - 6, scene.width - radius),
                     std::max(radius, box.y)};
  scene.circle(id, corner, radius, {is_best ? palette::green : palette::ink, palette::white, 2});
  scene.label(id + "-count", Box::around(corner, 30, 30), std::to_string(count.votes),
              {.colour = palette::white, .bold = true});
}

Message last_vote_in_words(const ClassVote::State& state) {
  if (!state.last_winner) return "";
  const ClassVote::Count& winner = *state.last_winner;
  return state.was_tie
             ? msg("The last vote was a tie, and this was drawn by lot: {move}", winner.label)
             : msg("The last vote chose: {move} ({count, plural, one {# vote} other {# votes}})",
                   winner.label, winner.votes);
}

}  // namespace

JudgedAnswers judge_answers(const ClassVote::State& state, const Phrases& phrases) {
  const Play& play = *state.play;
  JudgedAnswers judged{state.round};
  const Solution solution = play.solve();
  const auto first_best = std::ranges::find(solution.moves, true, &ValuedMove::best);
  const Grading overall =
      first_best == solution.moves.end() ? Grading{} : play.grade(first_best->move);
  if (overall.grade != Grade::best) {
    judged.remark = overall.grade == Grade::neutral
                        ? msg("Every move is as good as any other here.")
                        : msg("Ludus cannot judge this position.");
    return judged;
  }
  int right = 0;
  for (const ClassVote::Count& count : state.counts) {
    judged.grades[count.move] = play.grade(count.move).grade;
    if (judged.grades[count.move] == Grade::best) right += count.votes;
  }
  for (const ValuedMove& one : solution.moves) {
    if (one.best && !judged.grades.contains(one.move) &&
        judged.best_unchosen.size() < most_unchosen)
      judged.best_unchosen.push_back({one.move, server::move_label(play, one.move, phrases)});
  }
  judged.remark = sentences({msg("{right} of {votes} chose a best move.", right, state.votes),
                             overall.exact ? "" : msg("That is an estimate.")});
  return judged;
}

VoteSlide vote_slide(const ClassVote::State& state, const std::optional<JudgedAnswers>& judged) {
  const bool has_marks = judged && judged->round == state.round && !state.is_open;
  VoteSlide slide{.kind = state.kind,
                  .round = state.round,
                  .game = state.play->game().info().title,
                  .scene = state.scene,
                  .happened = state.happened,
                  .verdict = state.verdict,
                  .team = state.team,
                  .is_class_to_move = state.is_class_to_move,
                  .is_open = state.is_open,
                  .voters = state.voters,
                  .votes = state.votes,
                  .has_marks = has_marks,
                  .remark = has_marks ? judged->remark : last_vote_in_words(state)};
  VoteSlide::Bar other_best{msg("Other best moves"), 0, true};
  VoteSlide::Bar others{msg("Other moves")};
  for (const ClassVote::Count& count : state.counts) {
    const bool is_best = has_marks && judged->grades.contains(count.move) &&
                         judged->grades.at(count.move) == Grade::best;
    badge_votes(slide.scene, count, is_best);
    if (state.counts.size() <= most_bars || slide.bars.size() + 1 < most_bars) {
      slide.bars.push_back({count.label, count.votes, is_best});
    } else {
      (is_best ? other_best : others).votes += count.votes;
    }
  }
  for (const VoteSlide::Bar& rest : {other_best, others}) {
    if (rest.votes > 0) slide.bars.push_back(rest);
  }
  if (has_marks && std::ranges::none_of(slide.bars, &VoteSlide::Bar::is_best)) {
    for (const ClassVote::Count& count : judged->best_unchosen) {
      badge_votes(slide.scene, count, true);
      slide.bars.push_back({count.label, 0, true});
    }
  }
  slide.scene.targets.clear();
  return slide;
}

NamelessReplay::NamelessReplay(const SeatedPlay& play, const Language& language)
    : title(play.end->game().info().title), start(play.start()) {
  for (const Event* move : play.moves) {
    moves.push_back(move->value);
    movers.push_back(move->player);
  }
  std::vector<std::string> names(play.sitting->pupils.size(), language(msg("Partner")));
  names.at(play.seat - 1) = language(msg("Pupil"));
  marked = walk_through(play, names, language);
  const GradedPlay ungraded{play, play.seat, play.number,
                            std::vector<std::optional<Grading>>(play.moves.size()),
                            play.end->clone()};
  plain = walk_through(ungraded, names, language);
}

std::optional<std::size_t> NamelessReplay::ply_to_ask(std::size_t frame, bool has_marks) const {
  // An error is marked on the board as it was before the move.
  const std::size_t ply = has_marks && marked.at(frame).grade == Grade::error ? frame - 1 : frame;
  return ply < moves.size() && movers[ply] != chance_player ? std::optional(ply) : std::nullopt;
}

ReplaySlide replay_slide(const NamelessReplay& replay, std::size_t frame, bool has_marks) {
  const WalkthroughFrame& shown = (has_marks ? replay.marked : replay.plain).at(frame);
  ReplaySlide slide{.game = replay.title,
                    .scene = shown.scene,
                    .caption = shown.caption,
                    .comment = shown.comment,
                    .is_error = shown.grade == Grade::error,
                    .frame = frame,
                    .frames = replay.plain.size(),
                    .has_marks = has_marks,
                    .can_ask = replay.ply_to_ask(frame, has_marks).has_value()};
  slide.scene.targets.clear();
  return slide;
}

}  // namespace ludus::views
