#include "analysis/results/game_results.h"

#include <fmt/core.h>

#include <algorithm>
#include <list>

#include "analysis/results/sentence.h"
#include "engine/games/catalogue.h"
#include "protocols/model/extra.h"

namespace ludus::inline analysis {
namespace {

// Live plays in the order of the log, then imported ones in the order of their rows.
std::vector<std::pair<const SittingRecord*, LoggedPlay>> plays_in_order(
    const PupilAnalysis& analysis) {
  std::vector<std::pair<const SittingRecord*, LoggedPlay>> plays;
  for (const SittingRecord& sitting : analysis.sittings) {
    for (LoggedPlay& play : plays_in(sitting.events)) {
      if (play.player_in(seat_of(sitting, analysis.pupil.id)) != 0)
        plays.emplace_back(&sitting, std::move(play));
    }
  }
  // Only the clock tells where the plays of a paired sitting fall among the others of its visit.
  std::ranges::stable_sort(plays, {}, [&](const auto& play) {
    const auto& [sitting, logged] = play;
    const std::string& visit = sitting->visit;
    const bool goes_by_clock = std::ranges::any_of(analysis.sittings, [&](const auto& one) {
      return one.origin == Origin::paired && one.visit == visit;
    });
    return std::tuple(sitting->origin == Origin::imported ? logged.start().sequence : 0,
                      std::ranges::find(analysis.sittings, visit, &SittingRecord::visit),
                      goes_by_clock ? logged.begun->wall_ms : std::nullopt);
  });
  return plays;
}

// As the sitting had them. Null for a step that is not the protocol's.
const StepFacts* facts_of(const Study& study, const SittingRecord& sitting,
                          const std::string& step_id) {
  const Protocol* protocol = sitting.origin == Origin::imported
                                 ? study.protocol()
                                 : &study.protocol_at(sitting.protocol_version).protocol;
  const Step* step = protocol == nullptr ? nullptr : protocol->find_step(step_id);
  return step == nullptr ? nullptr : &step->under(sitting.plan().item).facts();
}

// A step's id is for researchers. An imported step has only the label that it was given.
Message title_for(const Protocol* protocol, const StepResult& result) {
  if (result.extra != nullptr) return msg("{title} (extra)", result.extra->title);
  const Message& game = result.game->info().title;
  const Step* step = protocol == nullptr ? nullptr : protocol->find_step(result.step);
  if (step == nullptr || step->game() == nullptr) {
    const bool has_label = !result.step.empty() && result.step != result.game_id();
    return has_label ? msg("{game} ({step})", game, result.step) : game;
  }
  const auto plain_title = [&](const Step& one) {
    const Message& title = one.game()->id == result.game_id() ? one.title : game;
    const Message whole =
        title.find(game) == std::string::npos ? joined({game, title}, ": ") : title;
    return one.facts().plays == 0 && title == game ? msg("{game}: set positions", game) : whole;
  };
  int place = 1;
  for (const Step* earlier : protocol->steps()) {
    if (earlier == step) break;
    const bool is_alike = earlier->game() != nullptr && earlier->game()->id == step->game()->id;
    place += is_alike && plain_title(*earlier) == plain_title(*step) ? 1 : 0;
  }
  return place == 1 ? plain_title(*step) : msg("{title}, part {number}", plain_title(*step), place);
}

const Step* extra_in(const SittingRecord& sitting, const std::string& step) {
  const auto begun = std::ranges::find_if(sitting.events, [&](const Event& event) {
    return event.kind == EventKind::extra && event.step == step;
  });
  return begun == sitting.events.end() ? nullptr : &step_of({step, begun->value});
}

// The plays of one game in one step.
struct PlayGroup {
  StepResult result;
  Observer observer;
  std::vector<const GradedPlay*> plays;
  std::optional<int> points;

  void measure() {
    const PlayStart& last = plays.back()->start();
    result.game = open_game(last.game, last.options);
    result.is_probe = last.is_probe;
    result.by_play.reserve(plays.size());
    for (const GradedPlay* play : plays) {
      result.options_vary |= play->end->game().options() != result.game->options();
      result.by_play.push_back({play->number, Tally::of(*play)});
    }
    result.measures = Measures::of(plays);
    result.measures.points = points;
  }

  // A step uses evidence from earlier steps only, so a treatment cannot change a baseline. An extra
  // is no evidence for a step of the protocol.
  bool pools_with(const StepResult& later) const {
    if (result.extra != nullptr && later.extra == nullptr) return false;
    return !result.visit.empty() && result.visit == later.visit && result.team == later.team &&
           result.library == later.library && !is_another_form(result, later);
  }
};

// The step to classify is the last of the pool.
void classify_last(const std::vector<PlayGroup*>& pool) {
  Observations moves;
  for (int step = 0; step < std::ssize(pool); ++step) {
    for (Observation& move : pool[step]->observer.moves) move.step = step;
    std::ranges::copy(pool[step]->observer.unaided(), std::back_inserter(moves));
  }
  StepResult& result = pool.back()->result;
  const Classified classified = classify(*result.library, moves);
  const Grounds grounds{moves, classified, static_cast<int>(pool.size()) - 1,
                        [&](const Observation& move) -> const GradedPlay& {
                          return **std::ranges::lower_bound(
                              pool[move.step]->plays, move.play_number, {}, &GradedPlay::number);
                        }};
  result.found = classified.found;
  result.sentence = sentence_for(result, grounds);
  result.evidence = telling_moves(result, grounds);
  // A change of strategy is reported in the step where it happened.
  if (result.found.change && result.found.change->step != grounds.step) result.found.change.reset();
}

std::list<PlayGroup> group_plays(const Study& study, PupilAnalysis& analysis) {
  const auto logged_plays = plays_in_order(analysis);
  // The groups point at these plays, so they must not move.
  analysis.plays.reserve(logged_plays.size());
  std::list<PlayGroup> groups;
  std::map<std::string, int> plays_by_step;
  for (const auto& [sitting, logged] : logged_plays) {
    const int seat = seat_of(*sitting, analysis.pupil.id);
    if (!sitting->counted) {
      analysis.plays.push_back(
          {grade_play(logged, seat, logged.start().sequence, nullptr), sitting});
      continue;
    }
    const std::string& step = logged.begun->step;
    const auto library = analysis.libraries.at(logged.start().game);
    auto group = std::ranges::find_if(groups, [&](const PlayGroup& one) {
      return one.result.step == step && one.result.library == library;
    });
    if (group == groups.end()) {
      group = groups.insert(group, {{.visit = logged.begun->visit,
                                     .step = step,
                                     .extra = extra_in(*sitting, step),
                                     .library = library},
                                    {*library}});
    }
    analysis.plays.push_back(
        {grade_play(logged, seat, ++plays_by_step[step], &group->observer), sitting});
    group->plays.push_back(&analysis.plays.back());
    const StepFacts* facts = facts_of(study, *sitting, step);
    if (facts != nullptr && facts->points) {
      group->points =
          group->points.value_or(0) + points_for(analysis.plays.back().result(), *facts->points);
    }
    // The coach may have picked the same options each time.
    group->result.options_vary |= facts != nullptr && facts->adapts && facts->game->varies();
    if (const auto team = logged.start().seats_of(logged.player_in(seat)); team.size() > 1) {
      group->result.team = fmt::format("{}-{}", id_text('s', sitting->id), team.front());
    }
  }
  return groups;
}

}  // namespace

void add_game_results(const Study& study, PupilAnalysis& analysis) {
  std::list<PlayGroup> groups = group_plays(study, analysis);
  for (PlayGroup& group : groups) {
    group.measure();
    group.result.title = title_for(study.protocol(), group.result);
    std::vector<PlayGroup*> pool;
    for (auto earlier = groups.begin(); &*earlier != &group; ++earlier) {
      if (earlier->pools_with(group.result)) pool.push_back(&*earlier);
    }
    pool.push_back(&group);
    classify_last(pool);
  }
  for (PlayGroup& group : groups) analysis.steps.push_back(std::move(group.result));
}

}  // namespace ludus::inline analysis
