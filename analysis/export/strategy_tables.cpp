#include "analysis/export/strategy_tables.h"

#include "analysis/export/columns.h"
#include "analysis/results/transfer.h"
#include "engine/core/text.h"

namespace ludus::inline analysis {
namespace {

using namespace columns;

Cell level_cell(std::optional<Level> known) {
  return known ? Cell(static_cast<int>(*known)) : Cell();
}

struct ResultRow {
  const std::string& pupil;
  const StepResult& result;
  std::size_t hypothesis = 0;
  const Classification& found = result.found;
};

std::vector<ColumnOf<ResultRow>> classification_table_columns() {
  return {
      {pupil, CELL(row.pupil)},
      {step, CELL(row.result.step)},
      {game, CELL(row.result.game_id())},
      {{"verdict",
        string,
        "Identified and tied need a probability of 0.9. None-fits needs the same for a habit "
        "outside the library, with no sure knowledge. All need 8 informative moves.",
        "",
        {std::begin(verdict_names), std::end(verdict_names)}},
       CELL(verdict_names[static_cast<int>(row.found.verdict)])},
      {{"strategy", string,
        "The most probable of the library, whatever the verdict: the pupil's knowledge where that "
        "reaches level 2, and otherwise the habit. Tied ones are joined by |. After a change, the "
        "later."},
       CELL(row.result.strategy())},
      {{"probability", number, "Its posterior probability, or theirs together.", "0 to 1"},
       CELL(row.found.probability)},
      {level, CELL(level_cell(row.found.level))},
      {{"informative_moves", integer,
        "Moves at which the library's strategies differed. Like the verdict, this takes in the "
        "visit's earlier steps of the same game."},
       CELL(row.found.informative_moves)},
      {{"changed_from", string, "The earlier strategy, where a change is more probable than not."},
       CELL(row.found.change ? Cell(joined_ids(*row.result.library, row.found.change->from))
                             : Cell())},
      {{"changed_at_play", integer, "The play_number of the first play made the new way."},
       CELL(row.found.change ? Cell(row.found.change->at_play) : Cell())},
      {visit, CELL(row.result.visit)},
      {{"change_probability", number, "The probability of that change against steady play.",
        "0 to 1"},
       CELL(row.found.change ? Cell(row.found.change->probability) : Cell())},
      {{"sentence", string, "The classification in a teacher's words."}, CELL(row.result.sentence)},
      {{"evidence", string,
        "The moves that spoke most for it, against its nearest rivals, joined by |."},
       CELL(joined(row.result.evidence, " | "))},
      {{"team", string,
        "Shared by pupils who played as one team, and so have one classification between them."},
       CELL(row.result.team)},
      {{"simulated_strategy", string, "The strategy that a simulated pupil was given."},
       CELL(row.result.simulated_strategy)},
      {{"habit", string,
        "What most probably decides where knowledge is silent: a strategy's id, 'other' for a "
        "habit "
        "learned from the pupil's moves, or 'random' for none. Sure likings follow, joined by |."},
       CELL(row.result.habit())},
      {{"level_probability", number,
        "The probability of the likeliest level. Empty with fewer than 8 informative moves, where "
        "the knowledge was followed less than half the time, and for level 4 from estimates.",
        "0 to 1"},
       CELL(row.found.level_probability)},
      {{"level_at_least", integer, "The highest level reached with a probability of 0.9 or more."},
       CELL(level_cell(row.found.at_least))},
      {{"moves_set_aside", integer,
        "Moves left out of the classification because the pupil had stopped trying."},
       CELL(row.found.moves_set_aside)},
      {columns::extra, CELL(is_extra(row.result.step))}};
}

std::vector<ColumnOf<ResultRow>> strategy_table_columns() {
  return {
      {pupil, CELL(row.pupil)},
      {step, CELL(row.result.step)},
      {game, CELL(row.result.game_id())},
      {strategy, CELL(row.result.library->hypothesis_id(row.hypothesis))},
      {{"probability", number,
        "Its posterior probability. A pupil's rows for one step and game add up to 1.", "0 to 1"},
       CELL(row.found.posterior[row.hypothesis])},
      {visit, CELL(row.result.visit)},
      {columns::extra, CELL(is_extra(row.result.step))}};
}

struct TransferRow {
  const std::string& pupil;
  const Transfer& transfer;
};

std::vector<ColumnOf<TransferRow>> transfer_table_columns() {
  return {
      {pupil, CELL(row.pupil)},
      {renamed(step, "from_step"), CELL(row.transfer.from->step)},
      {renamed(step, "to_step"), CELL(row.transfer.to->step)},
      {renamed(game, "from_game"), CELL(row.transfer.from->game_id())},
      {renamed(game, "to_game"), CELL(row.transfer.to->game_id())},
      {{"kind", string, "What differs between the two steps.", "", {"disguise", "options"}},
       CELL(row.transfer.kind())},
      {renamed(level, "from_level"), CELL(level_cell(row.transfer.from->found.level))},
      {renamed(level, "to_level"), CELL(level_cell(row.transfer.to->found.level))},
      {{"outcome", string, "What became of the level.", "", {"kept", "rose", "fell", "unknown"}},
       CELL(row.transfer.outcome())},
      {renamed(accuracy, "from_accuracy"), CELL(row.transfer.from->measures.tally.accuracy())},
      {renamed(accuracy, "to_accuracy"), CELL(row.transfer.to->measures.tally.accuracy())},
      {{"from_moves", integer, "The best moves and errors that from_accuracy rests on."},
       CELL(row.transfer.from->measures.tally.judged())},
      {{"to_moves", integer, "The same for to_accuracy."},
       CELL(row.transfer.to->measures.tally.judged())}};
}

struct StrategyTables {
  TableSet& set;
  TableOf<ResultRow> classifications{set, "classifications", "a pupil, step and game",
                                     classification_table_columns()};
  TableOf<ResultRow> strategies{set, "strategies", "a pupil, step, game and strategy",
                                strategy_table_columns()};
  TableOf<TransferRow> transfers{set, "transfer", "a pupil meeting a game in a new form",
                                 transfer_table_columns()};

  void add(const PupilResults& one) {
    for (const StepResult& result : one.steps) {
      classifications.add({one.pupil.id, result});
      for (std::size_t i = 0; i < result.found.posterior.size(); ++i)
        strategies.add({one.pupil.id, result, i});
    }
    for (const Transfer& transfer : transfers_of(one)) transfers.add({one.pupil.id, transfer});
  }
};

}  // namespace

AddPupil open_strategy_tables(TableSet& set) {
  const auto tables = std::make_shared<StrategyTables>(set);
  return [tables](const PupilAnalysis& analysis) { tables->add(analysis); };
}

}  // namespace ludus::inline analysis
