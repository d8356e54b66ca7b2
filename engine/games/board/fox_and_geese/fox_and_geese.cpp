#include "engine/games/board/fox_and_geese/fox_and_geese.h"

#include <algorithm>
#include <cstdlib>

#include "engine/core/cell.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "engine/games/last_move.h"

namespace ludus::inline engine::fox_and_geese {

using namespace board;

namespace {

constexpr Cells dark_squares = 0x55AA55AA55AA55AA;

// Geese cannot go back, so one that is level with the fox can never stand in its way.
bool is_past(const Position& position) { return position.fox / 8 <= lowest(position.geese) / 8; }

}  // namespace

int steps_between(int one, int other) {
  return std::max(std::abs(one % 8 - other % 8), std::abs(one / 8 - other / 8));
}

void complete_options(Options& options) {
  const int size = parse_int(options.text("size")).value();
  std::vector<std::string> squares;
  for (int column = 0; column < size; column += 2) squares.push_back(cell_name(column, size - 1));
  if (!options.was_given("fox")) options.set("fox", squares[squares.size() / 2]);
  if (std::ranges::count(squares, options.text("fox")) == 0) {
    fail(msg("fox={fox} is not a dark square of the bottom row. Choose {squares}.",
             options.text("fox"), or_list({squares.begin(), squares.end()})));
  }
}

FoxAndGeese::FoxAndGeese(const Options& options)
    : size(parse_int(options.text("size")).value()),
      dark_(dark_squares & rectangle(size, size)),
      start_{dark_ & 0xFF, lowest(parse_cells(options.text("fox")).value())} {}

// A step off the side lands on a light square, so needs no test of its own.
Cells FoxAndGeese::steps_from(const Position& position, Cells cells) const {
  const Cells upwards = position.mover == fox_player ? cells >> 7 | cells >> 9 : 0;
  return (cells << 7 | cells << 9 | upwards) & dark_ & ~position.geese & ~bit(position.fox);
}

bool FoxAndGeese::over(const Position& position) const {
  return is_past(position) || steps_from(position, movers(position)) == 0;
}

void FoxAndGeese::list_moves(const Position& position, std::vector<Move>& moves) const {
  for (const int from : Each{movers(position)}) {
    for (const int to : Each{steps_from(position, bit(from))}) moves.push_back({from, to});
  }
}

Position FoxAndGeese::play(Position position, Move move) const {
  if (position.mover == fox_player) {
    position.fox = move.to;
  } else {
    position.geese ^= bit(move.from) | bit(move.to);
  }
  position.mover = other_player(position.mover);
  return position;
}

Outcome FoxAndGeese::outcome(const Position& position) const {
  return is_past(position) ? Outcome{fox_player} : stuck_outcome(position.mover, false);
}

std::string FoxAndGeese::move_text(Move move) const {
  return cells_text(bit(move.from)) + cells_text(bit(move.to));
}

std::vector<Message> FoxAndGeese::rules() const {
  return {
      msg("One player is the fox, who starts. The other has the geese, and moves one each turn."),
      msg("Step to an empty dark square that touches yours at a corner. Nobody jumps."),
      msg("The fox may go forwards or back. The geese may only go forwards."),
      msg("The geese win by trapping the fox so that it cannot move."),
      msg("The fox wins by getting level with the last goose, or if no goose can move.")};
}

Remarks FoxAndGeese::ending(const Knowledge& known) const {
  if (is_past(known.position)) return {{msg("The fox got level with the last goose.")}};
  return {{known.position.mover == fox_player ? msg("The fox was trapped.")
                                              : msg("No goose could move.")}};
}

Message FoxAndGeese::narrate(const Position& position, Move move) const {
  const std::string from = cells_text(bit(move.from));
  const std::string to = cells_text(bit(move.to));
  return position.mover == fox_player
             ? msg("{player} moved the fox from {from} to {to}.", from, to)
             : msg("{player} moved a goose from {from} to {to}.", from, to);
}

}  // namespace ludus::inline engine::fox_and_geese
