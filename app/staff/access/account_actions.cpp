#include "app/staff/access/account_actions.h"

#include <algorithm>
#include <map>

#include "analysis/export/csv.h"
#include "app/server/http.h"
#include "app/staff/action_table.h"
#include "engine/core/text.h"
#include "storage/system/clock.h"
#include "storage/table/names.h"
#include "storage/trial/erasure.h"

namespace ludus::staff {
namespace {

constexpr std::size_t most_name_characters = 100;

// With the study's own spellings. A slip would give a teacher no class, so a new one is pointed
// out.
Remit teachers_remit(const Study& study, const Remit& asked, std::vector<Message>& notes) {
  Remit remit{.school = tidy_text(asked.school)};
  for (const std::string& one : asked.classes) remit.classes.push_back(tidy_text(one));
  remit.classes = those_given(remit.classes);
  if (remit.school.empty() && remit.classes.empty())
    fail({.cause = msg("a teacher needs a school, or a class."),
          .terminal_advice = "Give --school or --class."});
  if (remit.school.empty()) {
    remit.school = views::find_class(study, {.name = remit.classes.front()}).school;
    for (std::string& one : remit.classes) {
      const views::ClassName found = views::find_class(study, {.name = one});
      if (found.school != remit.school) fail(msg("a teacher's classes must be in one school."));
      one = found.name;
    }
    return remit;
  }
  std::vector<views::ClassName> classes = views::all_classes(study);
  std::erase_if(classes,
                [&](const auto& one) { return name_key(one.school) != name_key(remit.school); });
  if (classes.empty()) {
    notes.push_back(msg("{school} has no classes yet. The teacher can add them.", remit.school));
    return remit;
  }
  remit.school = classes.front().school;
  for (const std::string& one : remit.classes) {
    if (std::ranges::none_of(classes,
                             [&](auto& known) { return name_key(known.name) == name_key(one); }))
      notes.push_back(
          msg("{school} has no class {class} yet. The teacher can add it.", remit.school, one));
  }
  return remit;
}

void need_someone_else(const Actor& actor, const std::string& person) {
  if (actor.is_remote() && name_key(person) == name_key(actor.name))
    fail(
        msg("that is your own account. Another researcher, or the server's staff, can change it."));
}

}  // namespace

std::string tidy_public_url(const std::string& url) {
  const std::size_t host_at = url.find("://") + 3;
  const std::size_t path_at = std::min(url.find('/', host_at), url.size());
  std::string origin = lower_ascii(url.substr(0, path_at));
  const bool is_secure = origin.starts_with("https://");
  const bool is_plain = origin.starts_with("http://");
  if ((!is_secure && !is_plain) || origin.size() == host_at ||
      std::ranges::any_of(url, [](unsigned char c) {
        return c <= ' ' || c > '~' || c == '#' || c == '?' || c == '@';
      }))
    fail("'{}' is not a public address. Give one such as https://ludus.example.org.", url);
  if (is_plain && !server::is_loopback(origin.substr(host_at, origin.find(':', host_at) - host_at)))
    fail(
        "{} is plain HTTP, which would show staff's passwords to the network. Give an https "
        "address, and put a TLS proxy in front.",
        url);
  if (const std::string_view usual = is_secure ? ":443" : ":80"; origin.ends_with(usual))
    origin.resize(origin.size() - usual.size());
  std::string tidy = origin + url.substr(path_at);
  tidy.resize(tidy.find_last_not_of('/') + 1);
  return tidy;
}

Reach Invite::reach() const {
  return {.detail = join(
              those_given({person, std::string(staff_role_names[static_cast<int>(remit.role)]),
                           remit.is_blind ? "blind" : "", remit.school, join(remit.classes, " ")}),
              ", ")};
}

Invite::Result Invite::run(StudyService& service, const Actor& actor) const {
  const std::string who = tidy_text(person);
  if (who.empty() || character_count(who) > most_name_characters)
    fail(msg("give the name that they will sign in with, such as their email address."));
  need_someone_else(actor, who);
  if (remit.role != Role::teacher && (!remit.school.empty() || !remit.classes.empty()))
    fail(msg("only a teacher has a school or classes."));
  if (remit.role != Role::analyst && remit.is_blind)
    fail(msg("only an analyst can be kept blind."));
  Result result;
  const Remit given = remit.role != Role::teacher ? remit : service.study().use([&](Study& study) {
    return teachers_remit(study, remit, result.notes);
  });
  Guard& guard = service.guard();
  const std::string url = !public_url.empty()      ? tidy_public_url(public_url)
                          : guard.has_staff_file() ? guard.staff_file().public_url()
                                                   : "";
  if (url.empty()) {
    fail({.cause = msg("the study has not been hosted yet, so its address is not known."),
          .terminal_advice = "Serve it first, or give --public-url."});
  }
  StaffFile& file = guard.staff_file();
  if (std::ranges::any_of(file.accounts(0),
                          [&](auto& one) { return name_key(one.name) == name_key(who); }))
    result.notes.push_back(
        msg("Any earlier link, password and session of {name} no longer work.", who));
  result.link = url + "/staff#invitation=" + file.invite(who, given, wall_clock_ms());
  return result;
}

Done Revoke::run(StudyService& service, const Actor& actor) const {
  need_someone_else(actor, person);
  if (!service.guard().has_staff_file()) fail(msg("nobody has been invited to this study."));
  service.guard().staff_file().revoke(person);
  service.pages().clear();
  return {};
}

ShowStaff::Result ShowStaff::run(StudyService& service) const {
  if (!service.guard().has_staff_file()) return {};
  return service.guard().staff_file().accounts(wall_clock_ms());
}

ShowRecord::Result ShowRecord::run(StudyService& service) const {
  if (!service.guard().has_staff_file()) return {};
  Result record = service.guard().staff_file().record(most);
  std::map<std::string, std::string> ids;
  service.study().use([&](Study& study) {
    for (Query rows = study.database().query("SELECT id FROM pupils WHERE NOT simulated");
         rows.next();)
      ids[tombstone_for(study, rows.text(0))] = rows.text(0);
  });
  for (RecordEntry& entry : record) {
    for (std::string& pupil : entry.pupils) {
      if (ids.contains(pupil)) pupil = ids.at(pupil);
    }
  }
  return record;
}

std::string record_csv(const std::vector<RecordEntry>& record) {
  std::string text =
      csv_line({"time", "who", "deed", "action", "subject", "pupils", "outcome"}, "\n");
  for (const RecordEntry& one : record) {
    append_csv_line(text,
                    {iso_time(one.wall_ms), one.who, one.deed, one.action, one.subject,
                     join(one.pupils, " "), one.outcome},
                    "\n");
  }
  return text;
}

std::vector<ActionRoute> account_routes() {
  return routes_of<Invite, Revoke, ShowStaff, ShowRecord>();
}

}  // namespace ludus::staff
