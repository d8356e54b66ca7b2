#include "app/staff/projector/projector_actions.h"

#include <algorithm>

#include "app/server/server.h"
#include "app/staff/projector/projection.h"
#include "app/staff/study_service.h"
#include "app/staff/view_actions.h"
#include "app/views/writing/written_answers.h"
#include "engine/core/text.h"
#include "engine/fractions/bank/bank.h"
#include "engine/games/catalogue.h"
#include "storage/system/crypto.h"

namespace ludus::staff {
namespace {

using server::ClassVote;

void need_leave_to_project(StudyService& service) {
  if (!may_project(service))
    throw NotAllowed(msg("this trial's protocol lets the projector show only how to join."));
}

const Phrases& pupils_phrases(StudyService& service) {
  return *service.study().use([](Study& study) { return &study.needed_protocol().phrases; });
}

// Call it before the showing, so that nothing is shown off the record.
void log_showing(StudyService& service, const std::string& label, const std::string& what) {
  service.study().commit([&](Study& study) {
    log_staff_action(study, "project", fmt::format("class {}: {}", label, what));
  });
}

// The rest is for whoever holds the projection's mutex.

void end_vote(StudyService& service, const std::string& label) {
  if (service.server() == nullptr || !service.server()->classroom().vote_of(label)) return;
  service.server()->classroom().set_vote(label, nullptr);
  log_showing(service, label, "vote ended");
}

void clear_for(StudyService& service, Projection& shown, const std::string& label) {
  end_vote(service, shown.group);
  shown.group = label;
  shown.take_down();
}

std::shared_ptr<ClassVote> new_vote(StudyService& service, const views::ClassRow& group,
                                    ClassVote::Setup setup, const std::string& what) {
  need_leave_to_project(service);
  if (service.server() == nullptr || group.open_visits.empty())
    fail(msg("start the lesson first, so that pupils can vote from their devices."));
  setup.seed = secure_random();
  auto vote = std::make_shared<ClassVote>(setup, pupils_phrases(service));
  log_showing(service, group.label,
              fmt::format("{} ({}), {}", setup.game->info().id, setup.game->options(), what));
  return vote;
}

std::shared_ptr<ClassVote> position_vote(StudyService& service, const views::ClassRow& group,
                                         const ProjectPosition& asked) {
  return new_vote(service, group,
                  {.game = open_game(asked.game, asked.options), .moves = asked.moves},
                  "position after moves " + join(asked.moves, " "));
}

// In place of any other vote of the class, so that pupils' own screens do not flash between them.
void begin_vote(StudyService& service, Projection& shown, const std::string& label,
                std::shared_ptr<ClassVote> vote) {
  if (shown.group != label) clear_for(service, shown, label);
  shown.take_down();
  service.server()->classroom().set_vote(label, std::move(vote));
}

}  // namespace

bool may_project(StudyService& service) {
  const Protocol* protocol = service.study().protocol();
  return protocol == nullptr || protocol->allows_pacing;
}

Done ProjectSign::run(StudyService& service, const Actor& actor) const {
  const std::string label = class_labelled(service, group).label;
  Projection& shown = service.projection(actor);
  const std::lock_guard lock(shown.mutex);
  clear_for(service, shown, label);
  return {};
}

Done ProjectGame::run(StudyService& service, const Actor& actor) const {
  const views::ClassRow row = class_labelled(service, group);
  Projection& shown = service.projection(actor);
  const std::lock_guard lock(shown.mutex);
  const ClassVote::Setup setup{
      .kind = is_halves ? ClassVote::Kind::half_against_half : ClassVote::Kind::against_computer,
      .game = open_game(game, options),
      .opponent = opponent,
      .class_starts = class_starts};
  begin_vote(
      service, shown, row.label,
      new_vote(service, row, setup, is_halves ? "half against half" : "against " + opponent));
  return {};
}

Done ProjectPosition::run(StudyService& service, const Actor& actor) const {
  const views::ClassRow row = class_labelled(service, group);
  Projection& shown = service.projection(actor);
  const std::lock_guard lock(shown.mutex);
  begin_vote(service, shown, row.label, position_vote(service, row, *this));
  return {};
}

Done ProjectReplay::run(StudyService& service, const Actor& actor) const {
  need_leave_to_project(service);
  const views::PupilView view = ShowPupil{group, pupil}.run(service);
  if (play >= view.analysis->plays.size() || !view.analysis->pupil.takes_part())
    fail(msg("that game is no longer in the study."));
  const SeatedPlay& played = view.analysis->plays[play];
  Projection::Replay replay{played.sitting->pupils, {played, staff_language()}};
  Projection& shown = service.projection(actor);
  const std::lock_guard lock(shown.mutex);
  clear_for(service, shown, group);
  log_showing(service, group, "replay of " + id_text('g', played.begun->play));
  shown.replay = std::move(replay);
  return {};
}

Done ProjectAnswers::run(StudyService& service, const Actor& actor) const {
  need_leave_to_project(service);
  if (answers.empty() || answers.size() > most)
    fail(msg("choose from one to {most} answers.", static_cast<int>(most)));
  const views::ClassRow row = class_labelled(service, group);
  const auto showable =
      service.study().use([&](Study& study) { return views::showable_answers(study, row, visit); });
  for (const std::string& id : answers) {
    if (std::ranges::count(showable, id, &views::ShowableAnswer::id) == 0)
      fail(msg(
          "only an answer that you have read, and neither flagged nor withheld, can be shown."));
  }
  Projection& shown = service.projection(actor);
  const std::lock_guard lock(shown.mutex);
  clear_for(service, shown, group);
  log_showing(service, group, "written answers " + join(answers, " "));
  shown.answers = {visit, answers};
  return {};
}

Done ProjectQuestion::run(StudyService& service, const Actor& actor) const {
  need_leave_to_project(service);
  const std::string label = class_labelled(service, group).label;
  const fractions::BankQuestion* found = fractions::find_question(type, question);
  if (found == nullptr) fail(msg("there is no question {id} in the bank.", in_quotes(question)));
  Projection& shown = service.projection(actor);
  const std::lock_guard lock(shown.mutex);
  clear_for(service, shown, label);
  log_showing(service, label, (shows_answer ? "answer to " : "question ") + question);
  shown.question = {*this, views::question_slide(*found, misconception, shows_answer)};
  return {};
}

Done RunVote::run(StudyService& service, const Actor& actor) const {
  Projection& shown = service.projection(actor);
  const std::lock_guard lock(shown.mutex);
  const auto vote = service.server() ? service.server()->classroom().vote_of(shown.group) : nullptr;
  if (!vote) return {};
  if (order == Order::end) {
    end_vote(service, shown.group);
    return {};
  }
  if (vote->state({}).round != round) return {};
  if (order == Order::play_winner) {
    if (const auto move = vote->play_winner(round))
      log_showing(service, shown.group, "played " + *move);
  } else if (order == Order::mark_best) {
    if (vote->state({}).kind != ClassVote::Kind::position) return {};
    log_showing(service, shown.group, "best moves");
    vote->set_open(round, false);
    shown.judged = views::judge_answers(vote->state({}), pupils_phrases(service));
  } else {
    log_showing(service, shown.group, order == Order::reopen ? "vote reopened" : "spread of votes");
    vote->set_open(round, order == Order::reopen);
    shown.judged.reset();
  }
  service.server()->classroom().vote_has_changed(shown.group);
  return {};
}

Done RunReplay::run(StudyService& service, const Actor& actor) const {
  Projection& shown = service.projection(actor);
  const std::lock_guard lock(shown.mutex);
  if (!shown.replay) return {};
  Projection::Replay& replay = *shown.replay;
  if (has_marks.value_or(false) && !replay.has_marks)
    log_showing(service, shown.group, "replay's marks");
  replay.has_marks = has_marks.value_or(replay.has_marks);
  replay.frame = std::clamp<std::int64_t>(static_cast<std::int64_t>(replay.frame) + step, 0,
                                          std::ssize(replay.play.plain) - 1);
  const std::optional<std::size_t> ply = replay.play.ply_to_ask(replay.frame, replay.has_marks);
  if (!asks_class || !ply) return {};
  ProjectPosition asked{shown.group, replay.play.start.game, replay.play.start.options,
                        replay.play.moves};
  asked.moves.resize(*ply);
  auto vote = position_vote(service, class_labelled(service, shown.group), asked);
  service.server()->classroom().set_vote(shown.group, std::move(vote));
  return {};
}

}  // namespace ludus::staff
