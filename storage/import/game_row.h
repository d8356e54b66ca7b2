#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/play/move_list.h"
#include "storage/import/pupil_finder.h"

namespace ludus::inline storage {

// One row of a table of plays, checked against the game's rules.
struct GameRow {
  std::string pupil;
  std::string opponent;  // a pupil's id; empty for the computer
  std::string step;
  std::shared_ptr<const Game> game;
  int pupil_player = 1;
  int opponent_player = 0;
  std::vector<ListedMove> moves;
  std::vector<std::optional<std::int64_t>> think_ms;  // one for each of those moves
  int negative_times = 0;
  int resigner = 0;  // the player who gave up after those moves, if any

  // Throws an Error that names the cell at fault.
  static GameRow read(const Records& records, const TableRow& row, PupilFinder& finder);

  // The same however the row was spelt or saved.
  std::string normalised() const;
};

}  // namespace ludus::inline storage
