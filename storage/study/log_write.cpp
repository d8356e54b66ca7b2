#include <cmath>

#include "engine/core/version.h"
#include "storage/study/log.h"
#include "storage/system/clock.h"
#include "storage/system/crypto.h"

namespace ludus::inline storage {
namespace {

void add_play(Database& database, Id sitting, Id play, const PlayStart& start) {
  fix_strategy_list(database, start.game);
  database.run("INSERT INTO plays VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
               {play, sitting, start.sequence, start.is_probe ? 1 : 0, start.game,
                start.rules_version, start.options, or_null(start.opponent), start.opponent_rate});
  for (const PlayStart::Side& side : start.sides) {
    database.run("INSERT INTO sides VALUES (?, ?, ?)", {play, side.seat, side.player});
  }
}

}  // namespace

std::int64_t sealed(std::int64_t seal, const Event& event) {
  auto hash = static_cast<std::uint64_t>(seal);
  const auto add = [&](std::initializer_list<std::string_view> texts,
                       std::initializer_list<std::int64_t> numbers) {
    for (const std::string_view text : texts) hash = mix(hash, hash_text(text));
    for (const std::int64_t number : numbers) hash = mix(hash, number);
  };
  add({event_kind_name(event.kind), event.visit, event.step, event.item, event.value,
       event.attachment, event.text.value_or("")},
      {event.play, event.seat, event.player, event.wall_ms.value_or(-1),
       event.shown_ms.value_or(-1), event.acted_ms.value_or(-1), event.away_ms});
  if (const PlayStart* start = event.start.get()) {
    add({start->game, start->options, start->opponent},
        {start->rules_version, start->sequence, start->is_probe ? 1 : 0,
         std::llround(start->opponent_rate.value_or(-1) * 1e9)});
    // The sum does not depend on their order.
    for (const PlayStart::Side& side : start->sides) hash += mix(side.seat, side.player);
  }
  return static_cast<std::int64_t>(hash);
}

Id fresh_id() { return id_from_bits(secure_random()); }

void add_sitting(Study& study, const SittingHeader& sitting) {
  study.database().run("INSERT INTO sittings VALUES (?, ?, ?, ?)",
                       {sitting.id, origin_names[static_cast<int>(sitting.origin)],
                        or_null(sitting.visit), or_null(sitting.protocol_version)});
  int seat = 0;
  for (const std::string& pupil : sitting.pupils) {
    study.database().run("INSERT INTO seats VALUES (?, ?, ?)", {sitting.id, ++seat, pupil});
  }
}

void add_run(Study& study, const Run& run) {
  study.database().run(
      "INSERT INTO runs (id, sitting, after_run, after_number, device, software) VALUES (?, ?, ?, "
      "?, ?, ?)",
      {run.id, or_null(run.sitting), or_null(run.after.run), or_null(run.after.number), run.device,
       software_version()});
}

void append_events(Study& study, const Run& run, std::span<const Event> events) {
  Database& database = study.database();
  const std::int64_t now = wall_clock_ms();
  auto [saved, seal] = [&] {
    Query row = database.query("SELECT length, seal FROM runs WHERE id = ?", {run.id});
    row.next();
    return std::pair(row.small(0), row.integer(1));
  }();
  for (Event event : events) {
    event.wall_ms = event.wall_ms.value_or(now);
    seal = sealed(seal, event);
    database.run(
        "INSERT INTO events (run, number, kind, visit, step, play, seat, player, item, value, "
        "wall_ms, shown_ms, acted_ms, away_ms, attachment)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {run.id, ++saved, event_kind_name(event.kind), or_null(event.visit), or_null(event.step),
         or_null(event.play), or_null(event.seat), or_null(event.player), or_null(event.item),
         or_null(event.value), event.wall_ms, event.shown_ms, event.acted_ms,
         or_null(event.away_ms), or_null(event.attachment)});
    if (event.text)
      database.run("INSERT INTO texts VALUES (?, ?, ?)", {run.id, saved, *event.text});
    if (event.start) add_play(database, run.sitting, event.play, *event.start);
  }
  database.run("UPDATE runs SET length = ?, seal = ? WHERE id = ?", {saved, seal, run.id});
}

// Each action is a run of its own, so that copies of a study never give two the same key.
Id log_staff_action(Study& study, const std::string& action, const std::string& detail) {
  const auto earlier =
      static_cast<int>(study.database().integer("SELECT count(*) FROM runs WHERE sitting IS NULL"));
  const Run run{.id = fresh_id(), .after = {0, earlier}, .device = "staff"};
  const Event event{.kind = EventKind::staff, .item = action, .value = detail};
  add_run(study, run);
  append_events(study, run, {&event, 1});
  return run.id;
}

}  // namespace ludus::inline storage
