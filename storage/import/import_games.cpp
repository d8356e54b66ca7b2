// Plays that were recorded on paper or by other software.

#include <algorithm>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/import/game_row.h"
#include "storage/import/import_run.h"
#include "storage/import/row_log.h"

namespace ludus::inline storage {
namespace {

// Turns rows into plays, and numbers them.
class PlayWriter {
 public:
  PlayWriter(const Study& study, RowLog& log)
      : log_(log),
        sequence_(static_cast<int>(study.database().integer(
            "SELECT max(sequence) FROM plays JOIN sittings ON sittings.id = sitting"
            " WHERE origin = 'imported'"))) {}

  // The row must last until the log is written.
  void add(const GameRow& row) {
    std::vector<std::string> pupils = {row.pupil};
    if (!row.opponent.empty()) pupils.push_back(row.opponent);
    log_.add(row.normalised(), pupils, row.step,
             [this, &row](Id play) { return events_of(row, play); });
  }

 private:
  std::vector<Event> events_of(const GameRow& row, Id play) {
    PlayStart start{.game = row.game->info().id,
                    .rules_version = row.game->info().rules_version,
                    .options = row.game->options(),
                    .sequence = ++sequence_,
                    .sides = {{row.pupil_player, 1}}};
    if (!row.opponent.empty()) start.sides.push_back({row.opponent_player, 2});
    if (std::ssize(start.sides) < row.game->players()) start.opponent = "computer";

    const Event in_play{
        .kind = EventKind::move, .visit = log_.visit_of(row.step), .step = row.step, .play = play};
    std::vector<Event> events = {in_play};
    events[0].kind = EventKind::play;
    events[0].start = std::make_shared<PlayStart>(start);
    const auto add_by = [&](int player) -> Event& {
      Event& event = events.emplace_back(in_play);
      event.player = player;
      for (const PlayStart::Side& side : start.sides) {
        if (side.player == player) event.seat = side.seat;
      }
      return event;
    };
    for (std::size_t i = 0; i < row.moves.size(); ++i) {
      Event& event = add_by(row.moves[i].player);
      event.value = row.moves[i].text;
      event.acted_ms = row.think_ms[i];
      if (event.acted_ms) event.shown_ms = 0;
    }
    if (row.resigner != 0) {
      Event& event = add_by(row.resigner);
      event.kind = EventKind::give_up;
      if (row.game->players() > 1) event.item = "resign";
    }
    return events;
  }

  RowLog& log_;
  int sequence_;
};

// Grading under the wrong options, or for the wrong side, would give wrong numbers silently.
void ask_about_misspelt_columns(const Records& records) {
  const ColumnRoles& columns = records.columns();
  for (std::size_t i = 0; i < columns.all.size(); ++i) {
    const TableColumn& column = columns.all[i];
    if (column.is_chosen || column.is_empty || column.heading.empty() ||
        !columns.role_of(i).empty())
      continue;
    const std::string advice =
        suggestion(column_key(column.heading),
                   {"pupil", "game", "moves", "options", "opponent", "starts", "step", "think_ms"});
    for (const std::string_view vital : {"options", "opponent", "starts"}) {
      if (advice != fmt::format("Did you mean '{}'?", vital) || columns.has(vital)) continue;
      fail(
          {records.file_name(), 0, fmt::format("there is a column {}.", column.label),
           advice + " If not, remove it.",
           Problem::Setting{"column", fmt::format("{}={}", vital, i + 1)},
           fmt::format("{0} Give --column {1}={2} or --column unused={2}.", advice, vital, i + 1)});
    }
  }
}

}  // namespace

std::string import_games(ImportRun& run) {
  ask_about_misspelt_columns(run.records);
  // Pupils who have rows of their own are added first, so that they get their own row's class and
  // condition, and not those of a row in which they are the opponent.
  for (const TableRow& row : run.records.rows()) {
    try {
      if (run.options.adds_pupils) run.finder.find(row);
    } catch (const Error&) {
      continue;  // The next pass reports it, in the order of the lines.
    }
  }
  std::vector<GameRow> rows;
  RowLog log(run, EventKind::play);
  ImportSummary& summary = run.summary;
  run.for_each_row([&](const TableRow& row) {
    GameRow read = GameRow::read(run.records, row, run.finder);
    if (!run.may_store(row, read.pupil) ||
        (!read.opponent.empty() && !run.may_store(row, read.opponent)))
      return;
    read.step = log.step_spelling(read.step);
    const int negative = rows.emplace_back(std::move(read)).negative_times;
    if (negative == 0) return;
    summary.notes.push_back(fmt::format("{}:{}: warning: {} stored as missing.",
                                        run.records.file_name(), row.line,
                                        counted(negative, "negative time")));
  });
  run.problems.throw_if_any();

  PlayWriter writer(run.study, log);
  for (const GameRow& row : rows) writer.add(row);
  log.write();
  return summary.added == 0 ? "" : counted(summary.added, "play");
}

}  // namespace ludus::inline storage
