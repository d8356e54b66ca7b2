#include "app/staff/pace/pace_actions.h"

#include <algorithm>

#include "app/server/server.h"
#include "app/staff/study_service.h"
#include "app/staff/view_actions.h"
#include "engine/core/text.h"
#include "storage/trial/directions.h"

namespace ludus::staff {
namespace {

void redirect(StudyService& service, const std::set<std::string>& pupils) {
  if (service.server() != nullptr) service.server()->classroom().redirect(pupils);
}

bool comes_before(const Visit& visit, const std::string& one, const std::string& other) {
  return !one.empty() && !other.empty() &&
         std::ranges::find(visit.steps, one, &Step::id) <
             std::ranges::find(visit.steps, other, &Step::id);
}

template <class Action>
void change_pace(StudyService& service, const Action& action,
                 const std::function<void(Pace&, const Visit&)>& change) {
  const views::ClassRow group = class_labelled(service, action.group);
  if (group.pupils.empty()) fail(msg("there are no pupils in this class yet."));
  service.study().use([&](Study& study) {
    const Protocol& protocol = study.needed_protocol();
    if (!protocol.allows_pacing)
      throw NotAllowed(msg("this study does not let teachers bring or hold a class."));
    protocol.need_visit(action.visit);
    const Visit& visit = *protocol.find_visit(action.visit);
    if (!action.step.empty() && protocol.visit_of_step(action.step) != &visit)
      fail(msg("this lesson has no step {step}.", in_quotes(action.step)));
    const std::string& member = group.pupils.front().pupil.id;
    Pace pace = pace_of(study, visit.id, member);
    change(pace, visit);
    Transaction transaction(study.database());
    set_pace(study, visit.id, member, pace);
    log_staff_action(
        study, std::string(Action::name),
        fmt::format("{} in {} for class {}", action.step.empty() ? "(off)" : action.step, visit.id,
                    group.label));
    transaction.commit();
  });
  std::set<std::string> pupils;
  for (const views::PupilRow& row : group.pupils) pupils.insert(row.pupil.id);
  redirect(service, pupils);
}

// `change` says whether it made any difference to a pupil.
void change_follow_ups(StudyService& service, std::string_view action, const std::string& step,
                       const std::vector<std::string>& pupils,
                       const std::function<bool(Study&, const std::string& pupil)>& change) {
  service.study().use([&](Study& study) {
    if (!study.needed_protocol().allows_follow_ups)
      throw NotAllowed(msg("this study does not let teachers give follow-ups."));
    Transaction transaction(study.database());
    std::vector<std::string> changed;
    for (const std::string& pupil : pupils) {
      if (!has_pupil(study, pupil)) fail(msg("that pupil is no longer in this class."));
      if (change(study, pupil)) changed.push_back(pupil);
    }
    if (!changed.empty())
      log_staff_action(study, std::string(action), step + " for " + join(changed, " "));
    transaction.commit();
  });
  redirect(service, {pupils.begin(), pupils.end()});
}

views::WaitingFollowUps waiting_in(StudyService& service, const views::ClassRow& group) {
  return service.study().use([&](Study& study) {
    views::WaitingFollowUps waiting;
    for (const views::PupilRow& row : group.pupils)
      waiting[row.pupil.id] = waiting_follow_ups(study, row.pupil.id);
    return waiting;
  });
}

}  // namespace

ShowPace::Result ShowPace::run(StudyService& service) const {
  const views::ClassRow row = class_labelled(service, group);
  return service.study().use([&](Study& study) -> Result {
    const Protocol* protocol = study.protocol();
    const Visit* found =
        protocol && protocol->allows_pacing ? protocol->find_visit(visit) : nullptr;
    if (found == nullptr || row.pupils.empty() || row.pupils.front().pupil.simulated)
      return std::nullopt;
    return views::pace_bar(*protocol, *found, row,
                           pace_of(study, visit, row.pupils.front().pupil.id));
  });
}

// Of a hold and a later step to be brought to, only the newer is meant.
Done Bring::run(StudyService& service) const {
  change_pace(service, *this, [&](Pace& pace, const Visit& lesson) {
    pace.brought_to = step;
    ++pace.times_brought;
    if (comes_before(lesson, pace.held_before, step)) pace.held_before.clear();
  });
  return {};
}

Done Hold::run(StudyService& service) const {
  change_pace(service, *this, [&](Pace& pace, const Visit& lesson) {
    pace.held_before = step;
    if (comes_before(lesson, step, pace.brought_to)) pace.brought_to.clear();
  });
  return {};
}

ShowWhatNext::Result ShowWhatNext::run(StudyService& service) const {
  const views::ClassRow row = class_labelled(service, group);
  return {views::what_next(service.study().protocol(), row, service.analyse(row),
                           waiting_in(service, row))};
}

ShowFollowUps::Result ShowFollowUps::run(StudyService& service) const {
  views::ClassRow row = class_labelled(service, group);
  std::erase_if(row.pupils, [&](const views::PupilRow& one) { return one.pupil.id != pupil; });
  const Protocol* protocol = service.study().protocol();
  const Visit* found =
      protocol && protocol->allows_follow_ups ? protocol->find_visit(visit) : nullptr;
  if (found == nullptr || row.pupils.empty() || row.pupils.front().pupil.simulated) return {};
  // A pupil's condition must not show either.
  const PupilResults results =
      protocol->teacher_sees_results
          ? PupilResults(*service.analyse_pupils(row).pupils.at(pupil)->analysis)
          : PupilResults{};
  const std::vector<FollowUp> follow_ups = latest_follow_ups(*protocol, *found, results);
  Result panel;
  panel.offer(pupil, follow_ups);
  panel.note_given(row.pupils.front(), results, waiting_in(service, row),
                   follow_ups.empty() ? "" : step_followed(follow_ups.front().extra.id));
  return panel;
}

Done GiveFollowUp::run(StudyService& service) const {
  // This refuses settings that would not run.
  step_of(extra);
  const auto at_work = service.pupils_at_work();
  change_follow_ups(service, name, extra.id, pupils, [&](Study& study, const std::string& pupil) {
    const auto now = at_work.find(pupil);
    const bool is_under_way =
        now != at_work.end() && now->second.place && now->second.place->extra == extra.id;
    return !is_under_way && add_follow_up(study, pupil, extra);
  });
  return {};
}

Done TakeBack::run(StudyService& service) const {
  change_follow_ups(service, name, step, pupils, [&](Study& study, const std::string& pupil) {
    return remove_follow_up(study, pupil, step);
  });
  return {};
}

}  // namespace ludus::staff
