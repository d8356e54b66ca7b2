#include "app/staff/joining/joining_actions.h"

#include <algorithm>

#include "app/server/qr_code.h"
#include "app/server/server.h"
#include "app/staff/action_forms.h"
#include "app/staff/action_table.h"
#include "app/staff/view_actions.h"
#include "app/views/classes.h"
#include "storage/study/aliases.h"
#include "storage/table/names.h"

namespace ludus::staff {
namespace {

server::WaitingRoom& waiting_room_of(StudyService& service) {
  return service.needed_server().waiting_room();
}

views::ClassName class_called(StudyService& service, const std::string& label) {
  return service.study().use(
      [&](Study& study) { return views::find_class(study, {.name = label}); });
}

std::map<std::string, std::string> all_aliases(StudyService& service) {
  return service.study().use([](Study& study) { return aliases_in(study); });
}

bool has_listed_pupils(StudyService& service, const views::ClassRow& group) {
  const auto aliases = all_aliases(service);
  return std::ranges::any_of(
      group.pupils, [&](const views::PupilRow& row) { return !aliases.contains(row.pupil.id); });
}

}  // namespace

AddClass::Result AddClass::run(StudyService& service, const Actor& actor) const {
  constexpr std::size_t most_bytes = 200;
  const std::string tidy = tidy_text(class_name);
  if (tidy.empty()) fail(msg("give the class a name, such as 7B."));
  if (tidy.size() > most_bytes) fail(msg("that is too long for the name of a class."));
  return service.study().use([&](Study& study) {
    study.need_master(msg("Only the master study, which it was made from, can take new classes."));
    views::ClassName group = views::as_known(study, views::ClassName{.name = tidy});
    if (group.school.empty()) group.school = actor.school;
    if (!views::classes_called(study, group.label()).empty())
      group = views::find_class(study, group);
    need_class(actor, group);
    Transaction transaction(study.database());
    study.database().run("UPDATE classes SET may_be_empty = 1 WHERE id = ?",
                         {class_id_for(study, {.school = group.school, .class_name = group.name})});
    log_staff_action(study, "add-class", group.label());
    transaction.commit();
    return Result{group.label()};
  });
}

ShowSign::Result ShowSign::run(StudyService& service) const {
  const views::ClassRow row = class_labelled(service, group);
  if (service.server() == nullptr || row.open_visits.empty()) return {};
  const std::vector<std::string> urls = service.server()->urls();
  const server::WaitingRoom::State room = waiting_room_of(service).state(row.label);
  const auto has_device = [](const views::PupilRow& one) {
    return one.presence && (!one.presence->is_over || one.presence->share_done == 1);
  };
  // A pupil who has a code already would be given a second alias, by a QR code that joins.
  const bool has_cards = has_listed_pupils(service, row);
  const bool are_all_new =
      !has_cards && std::ranges::all_of(row.pupils, [&](const views::PupilRow& one) {
        return one.visits_begun.size() == one.visits_begun.count(row.open_visits.back());
      });
  const std::string ending = are_all_new && !room.code.empty() ? "/#code=" + room.code : "";
  Result sign{urls.front(),
              room.code,
              server::qr_scene(urls.front() + ending),
              room.admitted + static_cast<int>(std::ranges::count_if(row.pupils, has_device)),
              static_cast<int>(room.waiting.size()),
              has_cards};
  sign.qr_code.description = msg("A QR code of the address");
  const views::ClassName known = class_called(service, group);
  service.study().use([&](Study& study) {
    Query printed =
        study.database().query("SELECT cards_address FROM classes WHERE id = ?", {known.id});
    if (printed.next() && std::ranges::count(urls, printed.text(0)) == 0)
      sign.cards_address = printed.text(0);
  });
  return sign;
}

ShowJoining::Result ShowJoining::run(StudyService& service) const {
  const views::ClassRow row = class_labelled(service, group);
  Result result{service.study().use([](Study& study) { return takes_aliases(study); })};
  if (service.server() != nullptr) {
    server::WaitingRoom::State room = waiting_room_of(service).state(row.label);
    result.is_open = !room.code.empty();
    result.waiting = std::move(room.waiting);
  }
  const auto aliases = all_aliases(service);
  for (const views::PupilRow& one : row.pupils) {
    const auto alias = aliases.find(one.pupil.id);
    if (alias != aliases.end())
      result.joined.push_back(
          {one.pupil.id, alias->second, one.name == alias->second ? "" : one.name});
  }
  std::ranges::sort(result.joined, {}, &Joined::alias);
  return result;
}

Done SetJoining::run(StudyService& service) const {
  const views::ClassRow row = class_labelled(service, group);
  if (is_open && row.open_visits.empty()) fail(msg("the lesson has not started."));
  if (is_open) waiting_room_of(service).open(row.label);
  if (!is_open) waiting_room_of(service).close(row.label);
  return {};
}

Done Admit::run(StudyService& service) const {
  const views::ClassName known = class_called(service, group);
  if (as_pupil.empty()) {
    waiting_room_of(service).admit({.school = known.school, .class_name = known.name}, aliases);
    return {};
  }
  if (aliases.size() != 1) fail(msg("only one device can be let in as one pupil."));
  waiting_room_of(service).admit_as(aliases.front(), service.study().use([&](Study& study) {
    return pupil_with_id(study, as_pupil);
  }));
  return {};
}

Done TurnAway::run(StudyService& service) const {
  waiting_room_of(service).turn_away(class_called(service, group).label(), aliases);
  return {};
}

Done TieAlias::run(StudyService& service) const {
  service.study().use([&](Study& study) {
    if (same_as.empty()) {
      name_alias(study, pupil, typed_name);
    } else {
      tie_alias(study, pupil, same_as);
      if (service.server() != nullptr) service.server()->classroom().reload(pupil);
    }
    service.forget_names();
  });
  return {};
}

void open_joining_without_list(StudyService& service, const std::string& group) {
  const views::ClassName known = class_called(service, group);
  if (known.may_be_empty &&
      service.study().use([](Study& study) { return takes_aliases(study); }) &&
      !has_listed_pupils(service, class_labelled(service, known.label())))
    waiting_room_of(service).open(known.label());
}

void end_joining(StudyService& service, const std::string& label) {
  if (service.server() == nullptr) return;
  server::WaitingRoom& room = waiting_room_of(service);
  room.close(label);
  room.turn_away(label, room.state(label).waiting);
}

void from_json(const Json& form, AddClass& action) { action.class_name = form.value("name", ""); }
LUDUS_VIEW_FORM(AddClass::Result, label)
LUDUS_FORM(ShowSign, group)
LUDUS_VIEW_FORM(ShowSign::Result, address, class_code, qr_code, signed_in, waiting, has_cards,
                cards_address)
LUDUS_FORM(ShowJoining, group)
LUDUS_VIEW_FORM(ShowJoining::Joined, pupil, alias, name)
LUDUS_VIEW_FORM(ShowJoining::Result, is_allowed, is_open, waiting, joined)
LUDUS_FORM(SetJoining, group, is_open)
LUDUS_FORM(Admit, group, aliases, as_pupil)
LUDUS_FORM(TurnAway, group, aliases)
LUDUS_FORM(TieAlias, pupil, typed_name, same_as)

std::vector<ActionRoute> joining_routes() {
  return routes_of<AddClass, ShowSign, ShowJoining, SetJoining, Admit, TurnAway, TieAlias>();
}

}  // namespace ludus::staff
