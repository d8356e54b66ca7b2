#include "storage/trial/corrections.h"

#include <map>

#include "engine/core/error.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/study/codes.h"
#include "storage/study/name_keys.h"
#include "storage/study/pupils.h"
#include "storage/table/names.h"
#include "storage/trial/consent.h"
#include "storage/trial/erasure.h"

namespace ludus::inline storage {
namespace {

std::vector<std::pair<Id, int>> seats_in(const Study& study, const std::string& visit,
                                         const std::string& pupil) {
  std::vector<std::pair<Id, int>> seats;
  Query rows = study.database().query(
      "SELECT sitting, seat FROM seats JOIN sittings ON id = sitting WHERE visit = ? AND pupil = ?",
      {visit, pupil});
  while (rows.next()) seats.emplace_back(rows.integer(0), rows.small(1));
  return seats;
}

void hand_over(Study& study, const std::vector<std::pair<Id, int>>& seats, const std::string& from,
               const std::string& to) {
  if (pupil_with_id(study, to).simulated || pupil_with_id(study, from).simulated)
    fail(msg("simulated pupils have no cards to mix up."));
  if (!seats.empty() && !may_record(study, to)) {
    fail(
        msg("{pupil} has not given consent, so cannot be given a sitting. Record it first "
            "with `ludus import consent`.",
            to));
  }
  for (const auto& [sitting, seat] : seats) {
    study.database().run("UPDATE seats SET pupil = ? WHERE sitting = ? AND seat = ?",
                         {to, sitting, seat});
    const Id action = log_staff_action(
        study, "reassign",
        fmt::format("seat {} of {} from {} to {}", seat, id_text('s', sitting), from, to));
    study.database().run("INSERT INTO reassignments VALUES (?, ?, ?, ?)",
                         {action, sitting, seat, to});
  }
}

// For each sitting and seat, those to whom hand_over has given it, in order.
std::map<std::pair<Id, int>, std::vector<std::string>> holders_in(const Study& study) {
  std::map<std::pair<Id, int>, std::vector<std::string>> holders;
  Query rows = study.database().query(
      "SELECT reassignments.sitting, seat, pupil FROM reassignments JOIN runs ON id = run ORDER BY "
      "after_number, id");
  while (rows.next()) holders[{rows.integer(0), rows.small(1)}].push_back(rows.text(2));
  return holders;
}

}  // namespace

std::string find_pupil(const Study& study, const std::string& id_or_name, Erased erased) {
  std::vector<std::string> ids;
  for (const std::string& id : {id_or_name, tombstone_for(study, id_or_name)}) {
    if (has_pupil(study, id)) ids = {pupil_with_id(study, id).id};
  }
  for (const auto& [id, person] : ids.empty() ? read_people(study) : People{}) {
    if (name_key(person.name) == name_key(id_or_name) ||
        (!id_or_name.empty() && person.number == id_or_name))
      ids.push_back(id);
  }
  if (ids.empty()) ids = tombstones_called(study, read_erased_names(study), id_or_name);
  if (ids.empty())
    fail(
        msg("there is no pupil {name}. `ludus pupils --names` lists them.", in_quotes(id_or_name)));
  if (ids.size() > 1)
    fail(msg("{name} could be {ids}. Give the id.", in_quotes(id_or_name),
             or_list({ids.begin(), ids.end()})));
  if (is_tombstone(ids.front()) && erased == Erased::refused)
    fail(msg("that pupil has been erased."));
  return ids.front();
}

void move_pupil(Study& study, const std::string& pupil, const std::string& school,
                const std::string& class_name) {
  study.need_master(msg("Only the master study, which it was made from, can move a pupil."));
  Transaction transaction(study.database());
  const Pupil before = pupil_with_id(study, pupil);
  Pupil after{.school = school.empty() ? before.school : school, .class_name = class_name};
  match_known_class(study, after);
  study.database().run("UPDATE pupils SET class = ? WHERE id = ?",
                       {class_id_for(study, after), pupil});
  log_staff_action(
      study, "move",
      fmt::format("{} from {} to {}", pupil, before.class_label(), after.class_label()));
  transaction.commit();
}

void reassign_sittings(Study& study, const std::string& visit, const std::string& from,
                       const std::string& to, bool both_ways) {
  study.need_master(msg("Only the master study, which it was made from, can reassign a sitting."));
  if (from == to) fail("--from and --to are the same pupil.");
  Transaction transaction(study.database());
  const auto firsts = seats_in(study, visit, from);
  const auto seconds = seats_in(study, visit, to);
  if (firsts.empty())
    fail(msg("{pupil} has no sitting of a visit {visit}.", from, in_quotes(visit)));
  hand_over(study, firsts, from, to);
  if (both_ways) hand_over(study, seconds, to, from);
  if (study.database().integer(
          "SELECT count(*) FROM seats WHERE pupil = ? GROUP BY sitting HAVING count(*) > 1", {to}) >
      0) {
    fail(
        msg("{pupil} and {other_pupil} were in that sitting together. If they changed places, give "
            "--swap.",
            from, to));
  }
  transaction.commit();
}

void give_all_sittings(Study& study, const std::string& from, const std::string& to) {
  if (study.database().integer("SELECT count(*) FROM seats AS one JOIN seats AS other USING "
                               "(sitting) WHERE one.pupil = ? AND other.pupil = ?",
                               {from, to}) > 0)
    fail(msg("those two have worked together, so they are not the same pupil."));
  std::vector<std::pair<Id, int>> seats;
  for (Query rows =
           study.database().query("SELECT sitting, seat FROM seats WHERE pupil = ?", {from});
       rows.next();)
    seats.emplace_back(rows.integer(0), rows.small(1));
  hand_over(study, seats, from, to);
}

void follow_reassignments(Study& study, const Study& copy) {
  auto known = holders_in(study);
  for (const auto& [place, holders] : holders_in(copy)) {
    const auto [sitting, seat] = place;
    if (known[place].size() >= holders.size()) continue;
    const std::string& pupil = holders.back();
    if (is_tombstone(pupil) || has_pupil(study, tombstone_for(study, pupil))) {
      erase_seat(study, sitting, seat);
    } else if (has_pupil(study, pupil)) {
      study.database().run(
          "UPDATE seats SET pupil = ? WHERE sitting = ? AND seat = ? AND pupil IS NOT NULL",
          {pupil, sitting, seat});
    }
  }
}

std::string reissue_code(Study& study, const std::string& pupil) {
  study.need_master(msg("Only the master study, which it was made from, can give out codes."));
  People people = read_people(study);
  if (!people.contains(pupil))
    fail(msg("{pupil} has no card, since no class list named this pupil.", pupil));
  Transaction transaction(study.database());
  study.database().run("DELETE FROM codes WHERE pupil = ?", {pupil});
  study.database().run(
      "DELETE FROM tokens WHERE sitting IN (SELECT sitting FROM seats WHERE pupil = ?)", {pupil});
  people[pupil].code = issue_code(study, pupil);
  log_staff_action(study, "reissue", pupil);
  add_people(study, {people[pupil]});
  transaction.commit();
  return people[pupil].code;
}

}  // namespace ludus::inline storage
