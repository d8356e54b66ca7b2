#include "storage/copies/pack.h"

#include <algorithm>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/study/codes.h"
#include "storage/study/schema.h"
#include "storage/system/output.h"
#include "storage/trial/allocation.h"
#include "storage/trial/calendar.h"
#include "storage/trial/gates.h"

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
  std::vector<Person> added;
  while (std::ssize(cards) < wanted) {
    const auto earlier =
        database.integer("SELECT count(*) FROM pupils WHERE spare AND class = ?", {class_id});
    const Pupil& classmate = members[earlier % members.size()];
    Pupil spare{fresh_pupil_id(study), classmate.school, classmate.class_name};
    if (study.protocol()->design.from_list) spare.condition = classmate.condition;
    add_pupil(study, spare);
    database.run("UPDATE pupils SET spare = 1 WHERE id = ?", {spare.id});
    cards.push_back({spare.id,
                     name_of_card(CardKind::spare, static_cast<int>(earlier + 1),
                                  study.needed_protocol().phrases.language()),
                     "", issue_code(study, spare.id)});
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
void fill(const Study& master, Database& pack, const std::vector<std::int64_t>& classes,
          const std::string& visit) {
  std::vector<std::string> ids;
  ids.reserve(classes.size());
  for (const std::int64_t id : classes) ids.push_back(std::to_string(id));
  pack.run("ATTACH ? AS master", {master.real_path().string()});
  Transaction transaction(pack);
  pack.run_script(fmt::format(R"sql(
    INSERT INTO main.study SELECT id, 'pack', seed, created_ms, software FROM master.study;
    INSERT INTO main.protocol_versions SELECT * FROM master.protocol_versions;
    INSERT INTO main.protocol_files SELECT * FROM master.protocol_files;
    INSERT INTO main.strategy_lists SELECT * FROM master.strategy_lists;
    INSERT INTO main.schools SELECT * FROM master.schools
      WHERE id IN (SELECT school FROM master.classes WHERE id IN ({0}));
    INSERT INTO main.classes SELECT * FROM master.classes WHERE id IN ({0});
    INSERT INTO main.pupils SELECT * FROM master.pupils WHERE class IN ({0}) AND NOT simulated;
    INSERT INTO main.codes SELECT * FROM master.codes WHERE pupil IN {1};
    INSERT INTO main.allocations SELECT * FROM master.allocations WHERE pupil IN {1};
    INSERT INTO main.consents SELECT * FROM master.consents WHERE pupil IN {1};
    INSERT INTO main.sittings SELECT * FROM master.sittings
      WHERE origin = 'live' AND id IN (SELECT sitting FROM master.seats WHERE pupil IN {1});
    INSERT INTO main.seats SELECT sitting, seat, iif(pupil IN {1}, pupil, NULL) FROM master.seats
      WHERE sitting IN (SELECT id FROM main.sittings);
  )sql",
                              join(ids, ", "), "(SELECT id FROM main.pupils)"));
  if (visit.empty()) {
    pack.run(
        "INSERT INTO main.calendar SELECT * FROM master.calendar WHERE school IN (SELECT id FROM"
        " main.schools) AND (class IS NULL OR class IN (SELECT id FROM main.classes))");
  }
  // As if they were set long ago, so that the calendar overrules them.
  for (const std::string& id : master.protocol()->visit_ids())
    pack.run("INSERT INTO gates VALUES (?, NULL, NULL, ?, 0)",
             {id, visit.empty() || id == visit ? 1 : 0});
  for (Query sittings = pack.query("SELECT id FROM sittings"); sittings.next();)
    copy_outline(master, pack, sitting_with_id(master, sittings.integer(0)));
  transaction.commit();
}

}  // namespace

Packed pack(Study& master, const std::filesystem::path& file, const PackRequest& request) {
  master.need_master(msg("Only the master study, which it was made from, can make packs."));
  const Protocol& protocol = master.needed_protocol();
  if (!request.visit.empty()) protocol.need_visit(request.visit);
  std::vector<std::int64_t> classes =
      classes_in(master, {request.school, request.class_name, "", request.is_whole_school});
  std::erase_if(classes, [&](std::int64_t id) {
    return master.database().integer("SELECT 1 FROM pupils WHERE class = ? AND NOT simulated",
                                     {id}) == 0;
  });
  if (classes.empty()) fail(msg("that class has no real pupils. Add them with `ludus enrol`."));
  check_name_is_free(file);
  StagedFile staged(file, study_format().readers);

  Packed packed;
  {
    Transaction transaction(master.database());
    // Real pupils take their places first, so that unused spares unbalance only the last block.
    allocate(master);
    for (const std::int64_t id : classes) {
      for (Person& card : spare_cards(master, id, request.spares)) {
        if (request.is_whole_school)
          card.name += ", " + pupil_with_id(master, card.pupil).class_name;
        packed.spare_cards.push_back(std::move(card));
      }
    }
    allocate(master);
    log_staff_action(master, "pack",
                     fmt::format("{} for {}", request.visit.empty() ? "every visit" : request.visit,
                                 request.is_whole_school ? "school " + request.school
                                                         : "class " + request.class_name));
    transaction.commit();
  }
  {
    Database copy(staged.staging_path(), file.string());
    study_format().create(copy);
    fill(master, copy, classes, request.visit);
    packed.pupils =
        static_cast<int>(copy.integer("SELECT count(*) FROM v_pupils WHERE NOT unused_spare"));
  }
  staged.publish();
  if (!request.visit.empty() || protocol.visits.size() == 1) return packed;
  for (const std::string& visit : protocol.visit_ids()) {
    if (!std::ranges::all_of(classes,
                             [&](auto id) { return window_of(master, visit, id).has_value(); }))
      packed.undated_visits.push_back(visit);
  }
  return packed;
}

}  // namespace ludus::inline storage
