#include "storage/import/import_games.h"

#include <algorithm>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/import/game_row.h"
#include "storage/import/row_log.h"
#include "storage/table/row_problems.h"
#include "storage/trial/consent.h"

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

  // False if an earlier import had this occurrence of the row.
  bool add(const GameRow& row) {
    std::vector<std::string> pupils = {row.pupil};
    if (!row.opponent.empty()) pupils.push_back(row.opponent);
    return log_.add(row.normalised(), pupils, [&](Id play) { return events_of(row, play); });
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

std::vector<std::string> unread_columns(const Records& records) {
  const std::vector<std::string> known = {"pupil",    "game",   "moves",    "options",
                                          "opponent", "starts", "step",     "think_ms",
                                          "school",   "class",  "condition"};
  std::vector<std::string> notes;
  for (const std::string& column : records.columns()) {
    if (column.empty() || std::ranges::count(known, column) > 0) continue;
    const std::string advice = suggest(column, known);
    // Grading under the wrong options, or for the wrong side, would give wrong numbers silently.
    for (const std::string_view vital : {"options", "opponent", "starts"}) {
      if (advice != fmt::format("Did you mean '{}'?", vital) ||
          std::ranges::count(records.columns(), vital) > 0)
        continue;
      fail_at(records.file_name(), 0, fmt::format("there is a column '{}'.", column),
              advice + " If not, remove it.");
    }
    notes.push_back(fmt::format("The column '{}' is not used.", column));
  }
  return notes;
}

}  // namespace

ImportSummary import_games(Study& study, Table table, bool add_pupils) {
  const Records records(std::move(table), {"pupil", "game", "moves"});
  ImportSummary summary = start_summary(records);
  for (std::string& note : unread_columns(records)) summary.notes.push_back(std::move(note));

  Transaction transaction(study.database());
  PupilFinder finder(study, records, add_pupils);
  RowProblems problems(records.file_name());
  // Pupils who have rows of their own are added first, so that they get their own row's class and
  // condition, and not those of a row in which they are the opponent.
  for (const TableRow& row : records.rows()) {
    try {
      if (add_pupils) finder.find(row, "pupil");
    } catch (const Error&) {
      continue;  // The next pass reports it, in the order of the lines.
    }
  }
  std::vector<GameRow> rows;
  RowLog log(study);
  for (const TableRow& row : records.rows()) {
    try {
      GameRow read = GameRow::read(records, row, finder);
      if (!may_import(study, read.pupil) ||
          !may_import(study, read.opponent.empty() ? read.pupil : read.opponent)) {
        summary.notes.push_back(
            fmt::format("{}:{}: passed over, for want of consent.", records.file_name(), row.line));
        continue;
      }
      read.step = log.step_spelling(read.step);
      const int negative = rows.emplace_back(std::move(read)).negative_times;
      if (negative == 0) continue;
      summary.notes.push_back(fmt::format("{}:{}: warning: {} stored as missing.",
                                          records.file_name(), row.line,
                                          counted(negative, "negative time")));
    } catch (const Error& error) {
      problems.add(row.line, error);
    }
  }
  problems.throw_if_any();

  PlayWriter writer(study, log);
  for (const GameRow& row : rows) ++(writer.add(row) ? summary.added : summary.already_imported);
  summary.pupils_added = finder.added();
  finder.add_notes(summary.notes);
  if (summary.added == 0) return summary;
  log_staff_action(study, "import games", counted(summary.added, "play"));
  finder.save_names();
  transaction.commit();
  return summary;
}

}  // namespace ludus::inline storage
