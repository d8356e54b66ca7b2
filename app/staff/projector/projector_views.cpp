#include "app/staff/projector/projector_views.h"

#include <algorithm>

#include "app/server/server.h"
#include "app/staff/projector/projection.h"
#include "app/staff/projector/projector_actions.h"
#include "app/staff/study_service.h"
#include "app/staff/view_actions.h"
#include "engine/games/catalogue.h"

namespace ludus::staff {
namespace {

bool all_take_part(StudyService& service, const std::vector<std::string>& pupils) {
  return service.study().use([&](Study& study) {
    return std::ranges::all_of(pupils, [&](const std::string& id) {
      return id.empty() || (has_pupil(study, id) && pupil_with_id(study, id).takes_part());
    });
  });
}

std::vector<views::ShowableAnswer> showable_in(StudyService& service, const views::ClassRow& group,
                                               const std::string& visit) {
  return service.study().use(
      [&](Study& study) { return views::showable_answers(study, group, visit); });
}

}  // namespace

ShowProjector::Result ShowProjector::run(StudyService& service, const Actor& actor) const {
  Projection& shown = service.projection(actor);
  const std::lock_guard lock(shown.mutex);
  Result result{shown.group};
  if (shown.replay && !all_take_part(service, shown.replay->pupils)) shown.replay.reset();
  server::Server* running = service.server();
  if (const auto vote = running ? running->classroom().vote_of(shown.group) : nullptr) {
    result.vote =
        views::vote_slide(vote->state(running->classroom().voters(shown.group)), shown.judged);
    result.has_replay_behind = shown.replay.has_value();
  } else if (shown.replay) {
    result.replay =
        views::replay_slide(shown.replay->play, shown.replay->frame, shown.replay->has_marks);
  } else if (shown.question) {
    result.question = shown.question;
  } else if (shown.answers) {
    const auto showable =
        showable_in(service, class_labelled(service, shown.group), shown.answers->visit);
    // For good, so that one which is let through again does not come back unasked.
    std::erase_if(shown.answers->ids, [&](const std::string& id) {
      return std::ranges::count(showable, id, &views::ShowableAnswer::id) == 0;
    });
    for (const std::string& id : shown.answers->ids) {
      const auto answer = std::ranges::find(showable, id, &views::ShowableAnswer::id);
      result.answers.push_back({answer->prompt, answer->text});
    }
  }
  return result;
}

ShowClassGames::Result ShowClassGames::run(StudyService& service) const {
  Result result{may_project(service)};
  if (!result.is_allowed) return result;
  const auto offer = [&](const Game& game, bool is_in_lesson) {
    const bool is_listed = std::ranges::any_of(result.games, [&](const Offer& one) {
      return one.game == game.info().id && one.options == game.options();
    });
    if (is_listed) return;
    result.games.push_back({game.info().id, game.options(), game.info().title, game.info().notation,
                            is_in_lesson, game.players() > 1,
                            server::ClassVote::suits_halves(game)});
  };
  const Protocol* protocol = service.study().protocol();
  if (const Visit* lesson = protocol ? protocol->find_visit(visit) : nullptr) {
    for (const Step& step : lesson->steps) {
      if (step.game() != nullptr) offer(*step.game()->first(), true);
    }
  }
  for (const GameEntry& entry : catalogue()) offer(*open_game(entry.info.id), false);
  return result;
}

ShowDiscussion::Result ShowDiscussion::run(StudyService& service) const {
  if (!may_project(service)) return {};
  const views::ClassRow row = class_labelled(service, group);
  const views::LiveResults live = service.analyse_pupils(row);
  const auto showable = showable_in(service, row, visit);
  Result result{views::discussions_of(live, row, visit, showable, staff_language())};
  for (const views::ShowableAnswer& one : showable) {
    Answer& answer =
        result.answers.emplace_back(Answer{one.id, row.find(one.pupil)->name, one.text});
    for (const StepResult& step : live.pupils.at(one.pupil)->analysis->steps) {
      if (step.step == one.about) answer.badge = views::badge_for(step.found);
    }
  }
  std::ranges::stable_sort(result.answers, {}, [](const Answer& one) {
    const std::optional<Level> level = one.badge ? one.badge->level : std::nullopt;
    return std::pair(!level, level);
  });
  return result;
}

}  // namespace ludus::staff
