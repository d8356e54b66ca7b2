#include "storage/study/pupils.h"

#include <algorithm>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/study/known_classes.h"
#include "storage/system/crypto.h"
#include "storage/table/names.h"

namespace ludus::inline storage {

namespace {

PupilStanding standing_named(const std::string& name) {
  using enum PupilStanding;
  for (const PupilStanding standing : {taking_part, no_consent, withdrawn}) {
    if (standing_name(standing) == name) return standing;
  }
  fail(msg("a pupil's standing is {name}, which needs a newer Ludus.", in_quotes(name)));
}

}  // namespace

std::string standing_name(PupilStanding standing) {
  constexpr const char* names[] = {"", "no-consent", "withdrawn"};
  return names[static_cast<int>(standing)];
}

std::string status_name(PupilStatus status) {
  constexpr const char* names[] = {"enrolled", "started", "finished", "no-consent", "withdrawn"};
  return names[static_cast<int>(status)];
}

std::string Pupil::class_label() const {
  return school.empty() || class_name.empty() ? class_name + school : class_name + ", " + school;
}

void for_each_pupil(const Study& study, const std::function<void(const Pupil&)>& visit,
                    Spares spares) {
  Query rows = study.database().query(
      "SELECT pupil FROM v_pupils WHERE ? OR NOT unused_spare ORDER BY simulated, school, class, "
      "pupil",
      {spares == Spares::all ? 1 : 0});
  while (rows.next()) visit(pupil_with_id(study, rows.text(0)));
}

std::vector<Pupil> all_pupils(const Study& study, Spares spares) {
  std::vector<Pupil> pupils;
  for_each_pupil(study, [&](const Pupil& pupil) { pupils.push_back(pupil); }, spares);
  return pupils;
}

std::vector<Pupil> pupils_of_class(const Study& study, std::int64_t class_id, Spares spares) {
  std::vector<Pupil> pupils;
  for (Query rows = study.database().query("SELECT id FROM pupils WHERE class = ? AND (? OR NOT "
                                           "spare OR EXISTS (SELECT 1 FROM seats"
                                           " WHERE pupil = id)) ORDER BY id",
                                           {class_id, spares == Spares::all ? 1 : 0});
       rows.next();)
    pupils.push_back(pupil_with_id(study, rows.text(0)));
  return pupils;
}

Pupil pupil_with_id(const Study& study, const std::string& id) {
  Query row = study.database().query(
      "SELECT pupil, school, class, condition, standing, simulated, unit, turn FROM v_pupils WHERE "
      "pupil = ?",
      {id});
  if (!row.next()) fail(msg("there is no pupil {id}.", in_quotes(id)));
  Pupil pupil{row.text(0),       row.text(1), row.text(2), row.text(3), standing_named(row.text(4)),
              row.small(5) != 0, {},          row.text(6)};
  if (!row.is_null(7)) pupil.turn = row.small(7);
  Query covariates =
      study.database().query("SELECT name, value FROM covariates WHERE pupil = ?", {pupil.id});
  while (covariates.next()) pupil.covariates[covariates.text(0)] = covariates.text(1);
  return pupil;
}

bool has_pupil(const Study& study, const std::string& id) {
  return study.database().integer("SELECT count(*) FROM pupils WHERE id = ?", {id}) > 0;
}

int count_pupils(const Study& study, bool simulated) {
  return static_cast<int>(study.database().integer(
      "SELECT count(*) FROM v_pupils WHERE simulated = ? AND NOT unused_spare",
      {simulated ? 1 : 0}));
}

bool has_only_simulated_pupils(const Study& study) {
  return study.database().integer(
             "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM v_pupils WHERE NOT simulated AND NOT "
             "unused_spare)") != 0 &&
         study.database().integer("SELECT EXISTS (SELECT 1 FROM pupils WHERE simulated)") != 0;
}

std::int64_t class_id_for(Study& study, const Pupil& pupil) {
  Database& database = study.database();
  database.run("INSERT OR IGNORE INTO schools (name) VALUES (?)", {pupil.school});
  const auto school = database.integer("SELECT id FROM schools WHERE name = ?", {pupil.school});
  database.run("INSERT OR IGNORE INTO classes (school, name) VALUES (?, ?)",
               {school, pupil.class_name});
  return database.integer("SELECT id FROM classes WHERE school = ? AND name = ?",
                          {school, pupil.class_name});
}

void add_pupil(Study& study, const Pupil& pupil) {
  study.need_master(msg("Only the master study, which it was made from, can take new pupils."));
  Database& database = study.database();
  database.run("INSERT INTO pupils (id, class, simulated, turn) VALUES (?, ?, ?, ?)",
               {pupil.id, class_id_for(study, pupil), pupil.simulated ? 1 : 0, pupil.turn});
  if (!pupil.condition.empty()) {
    const std::vector<std::string> planned =
        study.protocol() ? study.protocol()->design.conditions : std::vector<std::string>{};
    if (!planned.empty() && std::ranges::count(planned, pupil.condition) == 0) {
      fail(msg("the protocol has no condition {condition}. {suggestion}",
               in_quotes(pupil.condition), suggestion(pupil.condition, planned)));
    }
    database.run("INSERT INTO allocations VALUES (?, ?, ?)",
                 {pupil.id, pupil.condition, pupil.unit});
  }
  for (const auto& [name, value] : pupil.covariates) {
    database.run("INSERT INTO covariates VALUES (?, ?, ?)", {pupil.id, name, value});
  }
}

std::string fresh_pupil_id(const Study& study) {
  while (true) {
    std::string id = fmt::format("p{:08}", secure_random() % 100'000'000);
    if (!has_pupil(study, id)) return id;
  }
}

void match_known_class(const Study& study, Pupil& pupil) { KnownClasses(study).match(pupil); }

std::int64_t class_id_of(const Study& study, const std::string& school,
                         const std::string& class_name) {
  Pupil member{.school = school, .class_name = class_name};
  match_known_class(study, member);
  const auto id = study.database().integer(
      "SELECT classes.id FROM classes JOIN schools ON schools.id = school WHERE schools.name = ? "
      "AND classes.name = ?",
      {member.school, member.class_name});
  if (id == 0)
    fail({.cause = msg("there is no class {class}.", member.class_label()),
          .terminal_advice = "`ludus pupils` lists them."});
  return id;
}

std::int64_t school_id_of(const Study& study, const std::string& school) {
  std::vector<std::string> known;
  for (Query rows = study.database().query("SELECT id, name FROM schools"); rows.next();) {
    if (name_key(rows.text(1)) == name_key(school)) return rows.integer(0);
    if (!rows.text(1).empty()) known.push_back(rows.text(1));
  }
  fail(msg("there is no school {name}. {suggestion}", in_quotes(school),
           known.empty() ? msg("No class has a school yet.") : suggestion(school, known)));
}

bool has_completed(const std::vector<SittingRecord>& sittings, const Visit& visit) {
  return std::ranges::any_of(sittings, [&](const SittingRecord& sitting) {
    return sitting.visit == visit.id && sitting.completed && sitting.origin != Origin::paired;
  });
}

const Visit* next_visit(const Protocol& protocol, const Pupil& pupil,
                        const std::vector<SittingRecord>& sittings) {
  for (const Visit& visit : protocol.visits) {
    if (visit.is_for(pupil.condition) && !has_completed(sittings, visit)) return &visit;
  }
  return nullptr;
}

PupilStatus status_of(const Study& study, const Pupil& pupil,
                      const std::vector<SittingRecord>& sittings) {
  if (pupil.standing == PupilStanding::no_consent) return PupilStatus::no_consent;
  if (pupil.standing == PupilStanding::withdrawn) return PupilStatus::withdrawn;
  const bool is_scored =
      study.protocol() == nullptr &&
      study.database().integer("SELECT count(*) FROM scores WHERE pupil = ?", {pupil.id}) > 0;
  if (sittings.empty() && !is_scored) return PupilStatus::enrolled;
  return study.protocol() && next_visit(*study.protocol(), pupil, sittings) ? PupilStatus::started
                                                                            : PupilStatus::finished;
}

}  // namespace ludus::inline storage
