#include "analysis/export/log_tables.h"

#include <algorithm>

#include "analysis/export/columns.h"
#include "analysis/results/pupil_analysis.h"
#include "engine/core/text.h"
#include "storage/system/clock.h"

namespace ludus::inline analysis {
namespace {

using namespace columns;

Cell time_cell(const Event& event) {
  return event.wall_ms ? Cell(iso_time(*event.wall_ms)) : Cell();
}

std::string pupil_in(const SittingRecord& record, int seat) {
  return seat >= 1 && seat <= std::ssize(record.pupils) ? record.pupils[seat - 1] : "";
}

// An export for one pupil does not say who their partner was.
std::string pupil_shown(const SittingRecord& record, int seat, const ExportOptions& options) {
  std::string id = pupil_in(record, seat);
  return id.empty() || options.only_pupil.empty() || id == options.only_pupil ? id : "partner";
}

struct SittingRow {
  const std::string& pupil;
  const SittingRecord& record;

  bool is_timed() const { return record.origin != Origin::imported && !record.events.empty(); }
  bool is_paired() const { return record.origin == Origin::paired; }
  // Extras may follow the finish.
  const Event& end() const {
    const auto finish = std::ranges::find(record.events, EventKind::finish, &Event::kind);
    return finish == record.events.end() ? record.events.back() : *finish;
  }
  Cell duration_ms() const {
    if (!is_timed() || !record.events.front().wall_ms || !end().wall_ms) return {};
    return *end().wall_ms - *record.events.front().wall_ms;
  }
  std::int64_t away_ms() const {
    std::int64_t total = 0;
    for (const Event& event : record.events) {
      if (!is_paired() || pupil_in(record, event.seat) == pupil) total += event.away_ms;
    }
    return total;
  }
};

std::string languages_chosen(const SittingRecord& record) {
  std::vector<std::string> codes;
  for (const Event& event : record.events) {
    const bool is_choice = event.kind == EventKind::sign_in && !event.value.empty();
    if (is_choice && std::ranges::count(codes, event.value) == 0) codes.push_back(event.value);
  }
  return join(codes, "|");
}

std::vector<ColumnOf<SittingRow>> sitting_table_columns() {
  return {
      {sitting, CELL(id_text('s', row.record.id))},
      {pupil, CELL(row.pupil)},
      {visit, CELL(row.record.visit)},
      {{"started", datetime, "The first sign-in, in UTC. Empty for imports."},
       CELL(row.is_timed() ? time_cell(row.record.events.front()) : Cell())},
      {{"completed", boolean, "Whether the pupil reached the end. Always true for imports."},
       CELL(row.record.completed)},
      {columns::counted, CELL(row.record.counted)},
      {{"protocol_version", integer, "The version of the protocol that it ran under."},
       CELL(row.record.protocol_version == 0 ? Cell() : Cell(row.record.protocol_version))},
      {{"device",
        string,
        "The kind of client at the last sign-in. Empty for a paired sitting.",
        "",
        {"desktop", "browser-computer", "browser-tablet", "browser-phone", "other", "simulated",
         "imported"}},
       CELL(row.is_paired() ? Cell() : Cell(row.record.device))},
      {{"ended", datetime, "The finish, or else the last event so far, in UTC. Empty for imports."},
       CELL(row.is_timed() ? time_cell(row.end()) : Cell())},
      {{"condition_run", string,
        "The condition that it ran under. It differs from the pupil's only after a wrong card."},
       CELL(row.record.plan().item)},
      {{"steps", string, "Its steps in their order, with spaces between."},
       CELL(row.record.plan().value)},
      {{"group_size", integer, "How many pupils shared the device, or played in a paired sitting."},
       CELL(static_cast<int>(row.record.pupils.size()))},
      {{"away_ms", integer,
        "Time spent with the window out of focus, or the device asleep. Empty for imports.", "ms"},
       CELL(row.is_timed() ? Cell(row.away_ms()) : Cell())},
      {{"duration_ms", integer, "From started to ended, breaks included. Empty for imports.", "ms"},
       CELL(row.duration_ms())},
      {{"paired", boolean,
        "True for the games of one step with a partner on another device. The pupil's own sitting "
        "has the rest of the visit, so leave these rows out when counting visits."},
       CELL(row.is_paired())},
      {{"language_chosen", string,
        "The language that the pupil chose in place of the protocol's, at one sign-in or more. "
        "Several are joined by |. Empty for a paired sitting, which follows the pupil's own."},
       CELL(languages_chosen(row.record))}};
}

struct PlayRow {
  const ExportOptions& options;
  const SeatedPlay& play;
  Tally tally = Tally::of(play);
  int player = play.player_in(play.seat);

  std::string opponent() const {
    for (const PlayStart::Side& side : play.start().sides) {
      if (side.player != player) return pupil_shown(*play.sitting, side.seat, options);
    }
    return play.start().opponent;
  }
  Cell score() const {
    if (!play.end->over() || play.end->outcome().scores.empty()) return {};
    return play.end->outcome().scores[player - 1];
  }
  Cell rank() const {
    if (play.resigner != 0) return play.resigner == player ? 2 : 1;
    return play.end->over() && play.end->game().players() > 1
               ? Cell(play.end->outcome().rank_of(player))
               : Cell();
  }
};

std::vector<ColumnOf<PlayRow>> play_table_columns() {
  return {
      {play, CELL(id_text('g', row.play.begun->play))},
      {sitting, CELL(id_text('s', row.play.sitting->id))},
      {pupil, CELL(pupil_in(*row.play.sitting, row.play.seat))},
      {{"seat", integer, "The player that the pupil was in the game, from 1."}, CELL(row.player)},
      {step, CELL(row.play.begun->step)},
      {play_number, CELL(row.play.number)},
      {game, CELL(row.play.start().game)},
      {{"options", string, "Every option of the game, as name=value."},
       CELL(row.play.start().options)},
      {{"opponent", string,
        "The computer opponent's name ('computer' if imported), or the other pupil."},
       CELL(row.opponent())},
      {{"result",
        string,
        "For this pupil. A probe is unfinished unless its move ended the game.",
        "",
        {"win", "loss", "draw", "solved", "unsolved", "unfinished"}},
       CELL(result_name(row.play.result()))},
      {{"score", number,
        "In a finished game that keeps one: points, the answer made, or the moves used in a "
        "puzzle."},
       CELL(row.score())},
      {{"rank", integer, "From 1, in a finished game of several players. Ties share a rank."},
       CELL(row.rank())},
      {visit, CELL(row.play.begun->visit)},
      {{"probe", boolean, "True for a single move from a set position."},
       CELL(row.play.start().is_probe)},
      {{"opponent_rate", number, "How often a fallible opponent played a best move on purpose.",
        "0 to 1"},
       CELL(row.play.start().opponent_rate)},
      {accuracy, CELL(row.tally.accuracy())},
      {chance_accuracy, CELL(row.tally.chance_accuracy())},
      {columns::counted, CELL(row.play.sitting->counted)},
      {columns::extra, CELL(is_extra(row.play.begun->step))},
      {{"set_moves", integer, "How many moves were made already, in a probe or an ending."},
       CELL(static_cast<int>(std::ranges::count(row.play.moves, EventKind::setup, &Event::kind)))},
      {{"resigned", boolean, "True if an imported play ended because its loser resigned."},
       CELL(row.play.resigner != 0)}};
}

struct MoveRow {
  const ExportOptions& options;
  const SeatedPlay& play;
  const std::string& play_id;
  int ply;
  const Event& event = *play.moves[ply - 1];
  const std::optional<Grading>& grading = play.gradings[ply - 1];

  bool is_graded() const { return grading && grading->grade != Grade::ungraded; }
  Unit unit() const { return play.end->game().info().unit; }
  const char* maker() const {
    if (event.kind == EventKind::setup) return "setup";
    if (event.player == chance_player) return "chance";
    const int makers = play.makers_of(ply - 1);
    return makers == 0 ? "computer" : makers == 1 ? "pupil" : "team";
  }
};

std::vector<std::string> unit_names() {
  std::vector<std::string> names;
  for (const Unit unit : all_units()) names.emplace_back(unit_name(unit));
  return names;
}

std::vector<ColumnOf<MoveRow>> move_table_columns() {
  return {
      {play, CELL(row.play_id)},
      {{"ply", integer,
        "The move's place in its play, from 1, counting every player's and chance's."},
       CELL(row.ply)},
      {{"seat", integer, "The player who made it, from 1; 0 for chance."}, CELL(row.event.player)},
      {{"pupil", string, "Who made it. Empty for the computer, chance, teams and set-up."},
       CELL(pupil_shown(*row.play.sitting, row.event.seat, row.options))},
      {step, CELL(row.event.step)},
      {game, CELL(row.play.start().game)},
      {{"move", string, "In the game's notation: see `ludus games GAME`."}, CELL(row.event.value)},
      {think_ms, CELL(row.event.think_ms())},
      {{"grade",
        string,
        "For pupils' moves only. Neutral: every legal move was as good. Ungraded: the judge is too "
        "weak here.",
        "",
        {"best", "error", "neutral", "ungraded"}},
       CELL(row.grading ? Cell(grade_name(row.grading->grade)) : Cell())},
      {{"loss", number, "The best move's value less this one's; 0 unless it is an error.",
        "see unit"},
       CELL(row.is_graded() ? Cell(row.grading->loss) : Cell())},
      {{"unit", string, "What loss is measured in.", "", unit_names()},
       CELL(row.grading ? Cell(unit_name(row.unit())) : Cell())},
      {{"exact", boolean, "False where the values are estimates."},
       CELL(row.grading ? Cell(row.grading->exact) : Cell())},
      {{"random_accuracy", number, "The share of legal moves that were best.", "0 to 1"},
       CELL(row.is_graded() ? Cell(row.grading->random_accuracy) : Cell())},
      {visit, CELL(row.event.visit)},
      {{"made_by",
        string,
        "Setup marks the moves that led to a probe's or an ending's position.",
        "",
        {"pupil", "team", "computer", "chance", "setup"}},
       CELL(row.maker())},
      {{"contradicts_clues", boolean,
        "In search games: whether the clues so far ruled the guess out."},
       CELL(row.grading && row.unit() == Unit::bits ? Cell(row.grading->value.contradicts_clues)
                                                    : Cell())},
      {{"hinted", boolean,
        "For pupils' moves: made after a hint, and so in no measure or classification."},
       CELL(row.grading ? Cell(row.play.was_hinted(row.ply - 1)) : Cell())},
      {columns::counted, CELL(row.play.sitting->counted)},
      {{"already_answered", boolean,
        "In search games and experiments: whether the answer could have been worked out "
        "beforehand."},
       CELL(row.grading && is_inquiry(row.unit()) ? Cell(row.grading->value.already_answered)
                                                  : Cell())},
      {{"expected_bits", number,
        "In search games: the information that the move was expected to give.", "bits"},
       CELL(row.grading && row.unit() == Unit::bits ? Cell(row.grading->value.worth) : Cell())},
      {{"away_ms", integer,
        "How much of think_ms passed with the window out of focus, or the device asleep.", "ms"},
       CELL(row.event.wall_ms && row.event.think_ms() ? Cell(row.event.away_ms) : Cell())},
      {columns::extra, CELL(is_extra(row.event.step))}};
}

struct ResponseRow {
  const ExportOptions& options;
  const std::string& pupil;
  const Response& response;

  bool is_left_out() const { return !options.keeps_free_text && response.item->choices.empty(); }
};

std::vector<ColumnOf<ResponseRow>> response_table_columns() {
  return {
      {pupil, CELL(row.pupil)},
      {step, CELL(row.response.step)},
      {{"item", string, "The item's id; 'reflection' in a reflect step."},
       CELL(row.response.item->id)},
      {{"value", number,
        "The number typed, or the choice counted from 1. Empty for text, and if skipped."},
       CELL(row.response.value)},
      {{"text", string, "What was written, or the wording of the choice; several are joined by |."},
       CELL(row.is_left_out() ? Cell() : Cell(row.response.text))},
      {think_ms, CELL(row.response.think_ms)},
      {visit, CELL(row.response.visit)},
      {sitting, CELL(id_text('s', row.response.sitting))},
      {columns::counted, CELL(row.response.counted)},
      {{"true_value", integer, "For a prediction: the fewest goes that are sure to be enough."},
       CELL(row.response.item->true_value)},
      {{"withheld", boolean,
        "True if staff have withheld what was written, so that text is empty."},
       CELL(row.response.marks.is_withheld)},
      {{"unread", boolean, "True for a real pupil's writing that staff have not marked as read."},
       CELL(row.response.marks.is_unread)}};
}

struct FeedbackRow {
  const std::string& pupil;
  const Event& event;
  int moves_before;
};

std::vector<ColumnOf<FeedbackRow>> feedback_table_columns() {
  return {
      {pupil, CELL(row.pupil)},
      {visit, CELL(row.event.visit)},
      {step, CELL(row.event.step)},
      {play, CELL(id_text('g', row.event.play))},
      {{"after_ply", integer, "How many moves of the play had been made."}, CELL(row.moves_before)},
      {{"kind",
        string,
        "A hint or warning has a row for each pupil at the device. Rivals each have their own "
        "review.",
        "",
        {"hint", "warning", "review"}},
       CELL(row.event.item)},
      {{"shown", string, "The words shown."}, CELL(row.event.value)}};
}

struct LogTables {
  TableSet& set;
  TableOf<SittingRow> sittings{set, "sittings", "a pupil in a sitting", sitting_table_columns()};
  TableOf<PlayRow> plays{set, "plays", "a pupil in a play", play_table_columns()};
  TableOf<MoveRow> moves{set, "moves", "a move by anyone", move_table_columns()};
  TableOf<ResponseRow> responses{set, "responses", "a questionnaire answer or a reflection",
                                 response_table_columns()};

  TableOf<FeedbackRow> feedback{set, "feedback", "a hint, warning or review that a pupil saw",
                                feedback_table_columns()};

  void add_feedback(const std::string& id, const SittingRecord& record) {
    int moves_before = 0;
    int player = 0;
    for (const Event& event : record.events) {
      if (event.kind == EventKind::play) {
        moves_before = 0;
        player = event.start->first_player_in({seat_of(record, id)});
      }
      if (event.kind == EventKind::move) ++moves_before;
      if (event.kind != EventKind::feedback) continue;
      const bool is_private = event.item == "review" || record.origin == Origin::paired;
      if (!is_private || event.player == 0 || event.player == player)
        feedback.add({id, event, moves_before});
    }
  }

  void add_moves(const SeatedPlay& seated) {
    // A shared play's moves are written once, with the first of its pupils.
    const auto& sides = seated.start().sides;
    const auto first = std::ranges::find_if(sides, [&](const PlayStart::Side& side) {
      return !pupil_in(*seated.sitting, side.seat).empty();
    });
    if (first->seat != seated.seat && set.options().only_pupil.empty()) return;
    const std::string id = id_text('g', seated.begun->play);
    for (int ply = 1; ply <= std::ssize(seated.moves); ++ply)
      moves.add({set.options(), seated, id, ply});
  }

  void add(const PupilAnalysis& analysis) {
    for (const SittingRecord& record : analysis.sittings) {
      sittings.add({analysis.pupil.id, record});
      add_feedback(analysis.pupil.id, record);
    }
    for (const SeatedPlay& seated : analysis.plays) {
      plays.add({set.options(), seated});
      add_moves(seated);
    }
    for (const Response& response : analysis.responses)
      responses.add({set.options(), analysis.pupil.id, response});
  }
};

}  // namespace

AddPupil open_log_tables(TableSet& set) {
  const auto tables = std::make_shared<LogTables>(set);
  return [tables](const PupilAnalysis& analysis) { tables->add(analysis); };
}

}  // namespace ludus::inline analysis
