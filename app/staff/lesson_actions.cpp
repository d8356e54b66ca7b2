#include "app/staff/lesson_actions.h"

#include <algorithm>

#include "app/server/server.h"
#include "app/staff/joining/joining_actions.h"
#include "app/staff/study_service.h"
#include "app/views/writing/written_answers.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/trial/consent.h"
#include "storage/trial/corrections.h"
#include "storage/trial/gates.h"

namespace ludus::staff {
namespace {

Audience audience_of(const Study& study, const ForWhom& whom) {
  const bool has_class = !whom.group.label().empty();
  if (has_class && !whom.pupil.empty()) fail(msg("give a class or a pupil, not both."));
  if (!whom.pupil.empty()) return {.pupil = find_pupil(study, whom.pupil)};
  if (has_class && whom.group.name.empty())
    return {.school = whom.group.school, .is_whole_school = true};
  const views::ClassName group = has_class ? find_class(study, whom.group) : views::ClassName{};
  return {group.school, group.name};
}

std::vector<Pupil> members_of(const Study& study, const Audience& audience) {
  return pupils_of_class(study, classes_in(study, audience).front(), Spares::all);
}

void close_other_visits(Study& study, const Audience& audience, const std::string& kept) {
  if (audience.class_name.empty() && audience.school.empty())
    fail(msg("say which class is meant."));
  for (const std::string& visit :
       visits_open_to_class(study, classes_in(study, audience).front())) {
    if (visit != kept) set_gate(study, visit, audience, false);
  }
}

CloseVisit::Result closed_for(const Study& study, const std::vector<Pupil>& pupils) {
  CloseVisit::Result result{static_cast<int>(pupils.size())};
  for (const Pupil& pupil : pupils) result.unread += views::writing_counts(study, pupil.id).unread;
  return result;
}

}  // namespace

// The empty label stands for more than one class, and is no teacher's own.
Reach ForWhom::reach(const std::string& visit) const {
  if (!pupil.empty()) return {Deed::changed, those_given({group.label()}), {pupil}, visit};
  if (!group.name.empty()) return {Deed::changed, {group.label()}, {}, visit};
  return {Deed::changed, {""}, {}, group.school.empty() ? visit : visit + " at " + group.school};
}

OpenVisit::Result OpenVisit::run(StudyService& service) const {
  return service.study().use([&](Study& study) {
    const std::vector<Pupil> pupils = set_gate(study, visit, audience_of(study, whom), true);
    Result result{static_cast<int>(pupils.size())};
    const People& people = service.people_of(study);
    for (const Pupil& pupil : pupils) {
      if (is_form_awaited(study, pupil.id))
        result.without_permission.push_back(views::named(pupil, people));
    }
    return result;
  });
}

CloseVisit::Result CloseVisit::run(StudyService& service) const {
  const Result result = service.study().use([&](Study& study) {
    const std::vector<Pupil> pupils = set_gate(study, visit, audience_of(study, whom), false);
    const auto at_work = service.pupils_at_work();
    std::set<std::string> leaving;
    for (const Pupil& pupil : pupils) {
      if (at_work.contains(pupil.id) && at_work.at(pupil.id).visit == visit)
        leaving.insert(pupil.id);
    }
    service.free_devices(leaving, Dismissal::lesson_over);
    return closed_for(study, pupils);
  });
  service.after_a_lesson();
  return result;
}

StartLesson::Result StartLesson::run(StudyService& service) const {
  const ForWhom whom{{.name = group}};
  const Audience audience = service.study().use([&](Study& study) {
    study.needed_protocol().need_visit(visit);
    return audience_of(study, whom);
  });
  service.start_server();
  if (!group.empty()) open_joining_without_list(service, group);
  return service.study().use([&](Study& study) {
    // In an ordinary term, whoever missed last week joins in with this week. A trial keeps order.
    if (study.protocol()->design.conditions.empty()) close_other_visits(study, audience, visit);
    return OpenVisit{visit, whom}.run(service);
  });
}

EndLesson::Result EndLesson::run(StudyService& service) const {
  Result result;
  const std::string label = service.study().use([&](Study& study) {
    const Audience audience = audience_of(study, {{.name = group}});
    close_other_visits(study, audience, "");
    std::set<std::string> ids;
    for (const Pupil& pupil : members_of(study, audience)) ids.insert(pupil.id);
    service.free_devices(ids, Dismissal::lesson_over);
    result = closed_for(study, members_of(study, audience));
    return views::ClassName{audience.school, audience.class_name}.label();
  });
  if (service.server() != nullptr) {
    service.server()->pause(label, false);
    service.server()->classroom().set_vote(label, nullptr);
  }
  end_joining(service, label);
  service.after_a_lesson();
  return result;
}

Done Pause::run(StudyService& service) const {
  server::Server& server = service.needed_server();
  const auto classes = service.study().use([&](Study& study) {
    if (group.empty()) return views::all_classes(study);
    const auto called = views::classes_called(study, group);
    return called.empty() ? std::vector{views::find_class(study, {.name = group})} : called;
  });
  for (const views::ClassName& one : classes) server.pause(one.label(), is_paused);
  return {};
}

Done MoveOn::run(StudyService& service) const {
  service.needed_server().move_on(
      service.study().use([&](Study& study) { return find_pupil(study, pupil); }));
  return {};
}

ProtocolSource AddLesson::added_to(const ProtocolSource& before) const {
  if (course) return with_lesson(*course, before);
  return protocol.empty() ? with_lesson(lesson, before) : with_shipped(protocol, before);
}

AddLesson::Result AddLesson::run(StudyService& service) const {
  const auto source_of = [](const Study& study) {
    return study.protocol() == nullptr ? ProtocolSource{}
                                       : study.protocol_at(study.protocol_version()).source;
  };
  // Reading a protocol may solve its games. This leaves that done before the study is held.
  added_to(service.study().use(source_of));
  return service.study().use([&](Study& study) {
    const std::size_t visits_before =
        study.protocol() == nullptr ? 0 : study.protocol()->visits.size();
    study.amend(added_to(source_of(study)));
    return Result{study.protocol()->visits.at(visits_before).id};
  });
}

}  // namespace ludus::staff
