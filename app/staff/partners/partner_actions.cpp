#include "app/staff/partners/partner_actions.h"

#include <algorithm>

#include "app/server/server.h"
#include "app/staff/action_forms.h"
#include "app/staff/action_table.h"
#include "app/staff/study_service.h"
#include "app/staff/view_actions.h"
#include "storage/trial/partnerships.h"

namespace ludus::staff {
namespace {

// How a trial pairs its pupils is part of its design, and levels are results.
std::vector<std::string> ways_for_teacher(const Protocol& protocol, const Visit& visit) {
  if (protocol.is_trial() && visit.partners != Pairing::teacher) return {};
  std::vector<std::string> ways = pairing_names;
  if (!protocol.teacher_sees_results) std::erase(ways, "level");
  return ways;
}

std::vector<std::string> need_ways(const Study& study, const std::string& id) {
  const Protocol& protocol = study.needed_protocol();
  protocol.need_visit(id);
  const Visit& visit = *protocol.find_visit(id);
  if (!visit.partners) fail(msg("this lesson has no partners on their own devices."));
  std::vector<std::string> ways = ways_for_teacher(protocol, visit);
  if (ways.empty()) throw NotAllowed(msg("this study does not let teachers pair pupils."));
  return ways;
}

void need_to_be_able_to_play(const Pupil& one, const Pupil& other) {
  if (one.id == other.id) fail(msg("choose two different pupils."));
  if (one.class_label() != other.class_label()) fail(msg("partners must be in the same class."));
  if (one.condition != other.condition)
    fail(msg("the study gives those two different lessons, so they cannot be partners."));
}

}  // namespace

ShowPartners::Result ShowPartners::run(StudyService& service) const {
  // A hosted study is served before it has a protocol.
  const Protocol* protocol = service.study().protocol();
  if (service.server() == nullptr || protocol == nullptr) return std::nullopt;
  const Visit* found = protocol->find_visit(visit);
  if (found == nullptr || !found->partners) return std::nullopt;
  const views::ClassRow row = class_labelled(service, group);
  if (row.pupils.empty()) return std::nullopt;
  const Pairing way = service.study().use(
      [&](Study& study) { return pairing_of(study, *found, row.pupils.front().pupil.id); });
  Panel panel{pairing_names[static_cast<int>(way)], ways_for_teacher(*protocol, *found)};
  for (const views::PupilRow& one : row.pupils) {
    const Partners::Summary now =
        service.server()->classroom().partners().summary_of(visit, one.pupil.id);
    panel.pupils.push_back({one.pupil.id, one.name, row.find(now.partner) ? now.partner : "",
                            now.is_waiting, now.is_playing, now.is_away});
  }
  return panel;
}

Done SetPairing::run(StudyService& service) const {
  const views::ClassRow row = class_labelled(service, group);
  if (row.pupils.empty()) fail(msg("there are no pupils in this class yet."));
  service.study().use([&](Study& study) {
    const std::vector<std::string> ways = need_ways(study, visit);
    if (std::ranges::count(ways, way) == 0) {
      fail(msg("{way} is not a way to pair this class. Choose {ways}.", in_quotes(way),
               or_list({ways.begin(), ways.end()})));
    }
    Transaction transaction(study.database());
    set_pairing(
        study, visit, row.pupils.front().pupil.id,
        static_cast<Pairing>(std::ranges::find(pairing_names, way) - pairing_names.begin()));
    log_staff_action(study, std::string(name),
                     fmt::format("{} in {} for class {}", way, visit, row.label));
    transaction.commit();
  });
  if (service.server() == nullptr) return {};
  for (const views::PupilRow& one : row.pupils)
    service.server()->classroom().partners().notify(one.pupil.id);
  return {};
}

Done PairPupils::run(StudyService& service) const {
  Partners& partners = service.needed_server().classroom().partners();
  const auto [one, other] = service.study().use([&](Study& study) {
    need_ways(study, visit);
    const Pupil first = pupil_with_id(study, pupil);
    const Pupil second = partner.empty() ? Pupil{} : pupil_with_id(study, partner);
    if (!partner.empty()) need_to_be_able_to_play(first, second);
    Transaction transaction(study.database());
    log_staff_action(study, std::string(name),
                     fmt::format("{} with {} in {}", first.id,
                                 partner.empty() ? "the computer" : second.id, visit));
    transaction.commit();
    return std::pair(first.id, second.id);
  });
  other.empty() ? partners.play_alone(visit, one) : partners.pair(visit, one, other);
  return {};
}

LUDUS_FORM(ShowPartners, group, visit)
LUDUS_VIEW_FORM(ShowPartners::Row, pupil, name, partner, is_waiting, is_playing, is_away)
LUDUS_VIEW_FORM(ShowPartners::Panel, way, ways, pupils)
LUDUS_FORM(SetPairing, group, visit, way)
LUDUS_FORM(PairPupils, visit, pupil, partner)

std::vector<ActionRoute> partner_routes() {
  return routes_of<ShowPartners, SetPairing, PairPupils>();
}

}  // namespace ludus::staff
