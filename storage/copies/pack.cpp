#include "storage/copies/pack.h"

#include <algorithm>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/study/codes.h"
#include "storage/study/schema.h"
#include "storage/system/output.h"
#include "storage/trial/allocation.h"

namespace ludus::inline storage {
namespace {

std::vector<Person> spare_cards(Study& study, std::int64_t class_id, int wanted) {
  Database& database = study.database();
  std::vector<Pupil> members;
  std::vector<Person> cards;
  People people = wanted > 0 ? read_people(study) : People{};
  for (Query rows = database.query("SELECT id, unused_spare FROM pupils JOIN v_pupils ON pupil = "
                                   "id WHERE pupils.class = ? AND NOT pupils.simulated",
                                   {class_id});
       rows.next();) {
    members.push_back(pupil_with_id(study, rows.text(0)));
    // An alias that has been tied to another pupil is spare too, but has no code.
    if (rows.small(1) != 0 && !people[rows.text(0)].code.empty())
      cards.push_back(people[rows.text(0)]);
  }
  if (members.empty()) fail(msg("that class has no real pupils. Add them with `ludus enrol`."));
  std::vector<Person> added;
  while (std::ssize(cards) < wanted) {
    const auto earlier =
        database.integer("SELECT count(*) FROM pupils WHERE spare AND class = ?", {class_id});
    const Pupil& classmate = members[earlier % members.size()];
    Pupil spare{fresh_pupil_id(study), classmate.school, classmate.class_name};
    if (study.protocol()->design.from_list) spare.condition = classmate.condition;
    add_pupil(study, spare);
    database.run("UPDATE pupils SET spare = 1 WHERE id = ?", {spare.id});
    cards.push_back(
        {spare.id, fmt::format("Spare {}", earlier + 1), "", issue_code(study, spare.id)});
    added.push_back(cards.back());
  }
  add_people(study, added);
  std::ranges::sort(cards, {}, &Person::name);
  return cards;
}

// Copies a sitting as far as its last whole step. Events keep their numbers, so that a run in the
// pack can continue from one, but all except the outline become bare sign-ins, which do nothing.
void copy_outline(const Study& master, Database& pack, const SittingRecord& sitting) {
  const auto is_outline = [](const Event& event) {
    return event.kind == EventKind::plan || event.kind == EventKind::step_end ||
           event.kind == EventKind::finish || event.kind == EventKind::extra;
  };
  bool is_kept = false;
  for (EventKey key = sitting.last; key.run != 0;) {
    std::vector<Event> events = events_of(master, {key.run, sitting.id});
    events.resize(key.number);
    while (!is_kept && !events.empty() && !is_outline(events.back())) events.pop_back();
    is_kept |= !events.empty();
    Query run =
        master.database().query("SELECT after_run, after_number FROM runs WHERE id = ?", {key.run});
    run.next();
    const EventKey after{run.integer(0), run.small(1)};
    if (is_kept) {
      pack.run("INSERT INTO runs VALUES (?, ?, ?, ?, '', '', 0, 0, 1)",
               {key.run, sitting.id, or_null(after.run), or_null(after.number)});
    }
    int number = 0;
    for (const Event& event : events) {
      const Event kept = is_outline(event) ? event : Event{};
      pack.run(
          "INSERT INTO events (run, number, kind, visit, step, item, value) VALUES (?, ?, ?, ?, ?, "
          "?, ?)",
          {key.run, ++number, event_kind_name(kept.kind), or_null(kept.visit), or_null(kept.step),
           or_null(kept.item), or_null(kept.value)});
    }
    key = after;
  }
}

// A pack starts empty and is given only what is listed here, so that a new table cannot leak.
void fill(const Study& master, Database& pack, std::int64_t class_id, const std::string& visit) {
  pack.run("ATTACH ? AS master", {std::filesystem::absolute(master.path()).string()});
  Transaction transaction(pack);
  pack.run_script(fmt::format(R"sql(
    INSERT INTO main.study SELECT id, 'pack', seed, created_ms, software FROM master.study;
    INSERT INTO main.protocol_versions SELECT * FROM master.protocol_versions;
    INSERT INTO main.protocol_files SELECT * FROM master.protocol_files;
    INSERT INTO main.strategy_lists SELECT * FROM master.strategy_lists;
    INSERT INTO main.schools SELECT * FROM master.schools
      WHERE id = (SELECT school FROM master.classes WHERE id = {0});
    INSERT INTO main.classes SELECT * FROM master.classes WHERE id = {0};
    INSERT INTO main.pupils SELECT * FROM master.pupils WHERE class = {0} AND NOT simulated;
    INSERT INTO main.codes SELECT * FROM master.codes WHERE pupil IN {1};
    INSERT INTO main.allocations SELECT * FROM master.allocations WHERE pupil IN {1};
    INSERT INTO main.consents SELECT * FROM master.consents WHERE pupil IN {1};
    INSERT INTO main.sittings SELECT * FROM master.sittings
      WHERE origin = 'live' AND id IN (SELECT sitting FROM master.seats WHERE pupil IN {1});
    INSERT INTO main.seats SELECT sitting, seat, iif(pupil IN {1}, pupil, NULL) FROM master.seats
      WHERE sitting IN (SELECT id FROM main.sittings);
  )sql",
                              class_id, "(SELECT id FROM main.pupils)"));
  for (const std::string& id : master.protocol()->visit_ids())
    pack.run("INSERT INTO gates VALUES (?, NULL, NULL, ?)", {id, id == visit ? 1 : 0});
  for (Query ids = pack.query("SELECT id FROM sittings"); ids.next();)
    copy_outline(master, pack, sitting_with_id(master, ids.integer(0)));
  transaction.commit();
}

}  // namespace

Packed pack(Study& master, const std::filesystem::path& file, const PackRequest& request) {
  master.need_master(msg("Only the master study, which it was made from, can make packs."));
  master.needed_protocol().need_visit(request.visit);
  const std::int64_t class_id = class_id_of(master, request.school, request.class_name);
  check_name_is_free(file);
  StagedFile staged(file, study_format().readers);

  Packed packed;
  {
    Transaction transaction(master.database());
    // Real pupils take their places first, so that unused spares unbalance only the last block.
    allocate(master);
    packed.spare_cards = spare_cards(master, class_id, request.spares);
    allocate(master);
    log_staff_action(master, "pack",
                     fmt::format("{} for class {}", request.visit, request.class_name));
    transaction.commit();
  }
  {
    Database copy(staged.staging_path(), file.string());
    study_format().create(copy);
    fill(master, copy, class_id, request.visit);
    packed.pupils =
        static_cast<int>(copy.integer("SELECT count(*) FROM v_pupils WHERE NOT unused_spare"));
  }
  staged.publish();
  return packed;
}

}  // namespace ludus::inline storage
