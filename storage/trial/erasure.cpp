#include "storage/trial/erasure.h"

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "engine/solve/value_store.h"
#include "storage/copies/traces.h"
#include "storage/study/pupils.h"
#include "storage/system/crypto.h"
#include "storage/trial/consent.h"
#include "storage/trial/typed_names.h"

namespace ludus::inline storage {
namespace {

constexpr std::string_view tombstone_prefix = "erased-";

std::vector<Id> ids_from(const Database& database, std::string_view sql,
                         std::initializer_list<SqlValue> values) {
  std::vector<Id> ids;
  for (Query rows = database.query(sql, values); rows.next();) ids.push_back(rows.integer(0));
  return ids;
}

// The partner's games need the seat's moves. Its answers, marks and runs become bare sign-ins, so
// that events keep their numbers. Nobody can say whose words a group's answer were, so they go too.
void empty_seat(Study& study, Id sitting, int seat) {
  Database& database = study.database();
  database.run("UPDATE seats SET pupil = NULL WHERE sitting = ? AND seat = ?", {sitting, seat});
  for (const char* table : {"tokens", "drafts"})
    database.run(fmt::format("DELETE FROM {} WHERE sitting = ?", table), {sitting});
  for (const Id run : ids_from(database, "SELECT id FROM runs WHERE sitting = ?", {sitting})) {
    database.run(
        "DELETE FROM texts WHERE run = ?1 AND number IN (SELECT number FROM events WHERE run = ?1 "
        "AND coalesce(seat, ?2) = ?2)",
        {run, seat});
    database.run(
        "UPDATE events SET kind = ?, visit = NULL, step = NULL, play = NULL, player = NULL,"
        " item = NULL, value = NULL WHERE run = ? AND seat = ?"
        " AND (kind IN ('answer', 'mark', 'help', 'ask', 'course', 'keys')"
        " OR (kind = 'read' AND item = 'answer'))",
        {event_kind_name(EventKind::sign_in), run, seat});
    database.run(
        "UPDATE events SET wall_ms = NULL, shown_ms = NULL, acted_ms = NULL, away_ms = NULL WHERE "
        "run = ? AND seat = ?",
        {run, seat});
    seal_again(study, run);
  }
}

void rename_in_staff_actions(Study& study, const std::string& pupil, const std::string& tombstone) {
  Database& database = study.database();
  constexpr std::string_view naming_actions =
      "SELECT run FROM events JOIN runs ON id = run WHERE sitting IS NULL AND instr(value, ?)"
      " AND item IN ('open', 'close', 'move', 'move-on', 'reassign', 'reissue', 'admit-as', "
      "'name-alias', 'tie-alias', 'withdraw', 'follow-up', 'take-back', 'pair')";
  for (const Id run : ids_from(database, naming_actions, {pupil})) {
    database.run("UPDATE events SET value = trim(replace(' ' || value || ' ', ?, ?)) WHERE run = ?",
                 {" " + pupil + " ", " " + tombstone + " ", run});
    seal_again(study, run);
  }
}

void erase_rows(Study& study, const std::string& pupil) {
  Database& database = study.database();
  const std::string tombstone = tombstone_for(study, pupil);
  database.run(
      "INSERT INTO pupils (id, class, simulated, turn, standing) SELECT ?, class, simulated, turn, "
      "coalesce(standing, 'withdrawn') FROM pupils WHERE id = ?",
      {tombstone, pupil});
  database.run("UPDATE allocations SET pupil = ? WHERE pupil = ?", {tombstone, pupil});
  for (const char* table : {"allocations", "block_places"})
    database.run(fmt::format("UPDATE {} SET unit = iif(unit = ?1, '', 'pair ') || ?2 WHERE unit IN "
                             "(?1, 'pair ' || ?1)",
                             table),
                 {pupil, tombstone});
  remove_pupil(study, pupil);
  database.run("UPDATE reassignments SET pupil = ? WHERE pupil = ?", {tombstone, pupil});
  rename_in_staff_actions(study, pupil, tombstone);
}

std::vector<std::string> erased_in(const Study& other, const Study& study) {
  // Hashing every id of a large study, once for each small pack, would take most of a merge's time.
  bool has_news = false;
  for (Query rows = other.database().query("SELECT id FROM pupils WHERE id LIKE 'erased-%'");
       rows.next();)
    has_news = has_news || !has_pupil(study, rows.text(0));
  std::vector<std::string> pupils;
  if (!has_news) return pupils;
  for (Query rows = study.database().query("SELECT id FROM pupils"); rows.next();) {
    if (has_pupil(other, tombstone_for(study, rows.text(0)))) pupils.push_back(rows.text(0));
  }
  return pupils;
}

// With a reader open, erased words would live on in the write-ahead log.
void need_sole_use(Study& study) {
  study.database().settle();
  if (study.database().integer("SELECT journal_mode = 'wal' FROM pragma_journal_mode") != 0)
    fail(msg("{file}: another program has it open. Close that, so that the erasure can be whole.",
             study.path().string()));
}

}  // namespace

const Message erasure_reminder =
    msg("Backups that you made, packs, printed cards, reports and earlier exports still have this "
        "pupil. Delete them, or make them again. `ludus mask` lists any word in classmates' "
        "answers that may be the name.");

bool is_tombstone(std::string_view id) { return id.starts_with(tombstone_prefix); }

std::string tombstone_for(const Study& study, std::string_view pupil) {
  return std::string(tombstone_prefix) +
         sha256_hex(study.id() + " pupil " + lower_ascii(pupil)).substr(0, 12);
}

bool has_tombstones(const Study& study) {
  return study.database().integer("SELECT count(*) FROM pupils WHERE id LIKE 'erased-%'") > 0;
}

std::vector<TableColumnName> links_to_pupils(const Database& database) {
  std::vector<TableColumnName> links;
  for (Query rows = database.query("SELECT name, \"from\" FROM sqlite_schema, "
                                   "pragma_foreign_key_list(name) WHERE \"table\" = 'pupils'");
       rows.next();)
    links.push_back({rows.text(0), rows.text(1)});
  return links;
}

void remove_pupil(Study& study, const std::string& pupil) {
  Database& database = study.database();
  for (const Id sitting :
       ids_from(database, "SELECT sitting FROM seats WHERE pupil = ?", {pupil})) {
    erase_seat(study, sitting,
               static_cast<int>(database.integer(
                   "SELECT seat FROM seats WHERE sitting = ? AND pupil = ?", {sitting, pupil})));
  }
  for (const auto& [table, column] : links_to_pupils(database))
    database.run(fmt::format("DELETE FROM {} WHERE {} = ?", table, column), {pupil});
  database.run("DELETE FROM pupils WHERE id = ?", {pupil});
}

void erase_seat(Study& study, Id sitting, int seat) {
  const auto others = study.database().integer(
      "SELECT count(pupil) FROM seats WHERE sitting = ? AND seat != ?", {sitting, seat});
  if (others == 0) return delete_sitting(study.database(), sitting);
  empty_seat(study, sitting, seat);
}

void delete_sitting(Database& database, Id sitting) {
  for (const char* table : {"texts", "events"})
    database.run(
        fmt::format("DELETE FROM {} WHERE run IN (SELECT id FROM runs WHERE sitting = ?)", table),
        {sitting});
  database.run("DELETE FROM sides WHERE play IN (SELECT id FROM plays WHERE sitting = ?)",
               {sitting});
  for (const char* table : {"plays", "runs", "tokens", "seats", "chosen_sittings", "imported_rows"})
    database.run(fmt::format("DELETE FROM {} WHERE sitting = ?", table), {sitting});
  database.run("DELETE FROM sittings WHERE id = ?", {sitting});
}

void seal_again(Study& study, Id run) {
  std::int64_t seal = 0;
  for (const Event& event : events_of(study, {run})) seal = sealed(seal, event);
  study.database().run("UPDATE runs SET seal = ? WHERE id = ? AND NOT inherited", {seal, run});
}

void withdraw_pupil(Study& study, const std::string& pupil) {
  Transaction transaction(study.database());
  record_stop(study, pupil);
  log_staff_action(study, "withdraw", pupil);
  transaction.commit();
}

void erase_pupil(Study& study, const std::string& pupil) {
  need_sole_use(study);
  Transaction transaction(study.database());
  if (!is_tombstone(pupil)) {
    erase_rows(study, pupil);
    log_staff_action(study, "erase", tombstone_for(study, pupil));
  }
  // The name may also stand in classmates' answers.
  remove_erased_names(study, NameMask(study, read_people_if_there(study)));
  transaction.commit();
  clear_traces(study);
}

void finish_erasures(Study& study) { erase_pupil(study, std::string(tombstone_prefix)); }

bool share_erasures(Study& study, Study& scratch_copy, std::shared_ptr<const NameMask>& mask) {
  if (!has_tombstones(study) && !has_tombstones(scratch_copy)) return false;
  const ErasedNames theirs = read_erased_names(scratch_copy);
  add_erased_names(study, theirs);
  const std::vector<std::string> leavers = erased_in(scratch_copy, study);
  for (const std::string& pupil : leavers) erase_rows(study, pupil);
  if (!mask || !theirs.empty() || !leavers.empty())
    mask = std::make_shared<NameMask>(study, read_people_if_there(study));
  if (!leavers.empty()) remove_erased_names(study, *mask);
  Transaction transaction(scratch_copy.database());
  for (const std::string& pupil : erased_in(study, scratch_copy)) erase_rows(scratch_copy, pupil);
  remove_erased_names(scratch_copy, *mask);
  repeat_removals(study, scratch_copy);
  transaction.commit();
  return !leavers.empty();
}

void clear_traces(Study& study) {
  // The cache names nobody, but it would still show that somebody had reached the pupil's
  // positions.
  if (const auto cache = value_store()) cache->clear();
  remove_traces(study);
}

}  // namespace ludus::inline storage
