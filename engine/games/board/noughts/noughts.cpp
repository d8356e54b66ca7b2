#include "engine/games/board/noughts/noughts.h"

#include <bit>

#include "engine/core/cell.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/games/board/bits.h"
#include "engine/games/last_move.h"

namespace ludus::inline engine::noughts {

Position parse_board(const std::string& board) {
  if (board.size() != 9 || board.find_first_not_of("xo-") != std::string::npos) {
    fail(msg("board={board} is not a board. Give nine of x, o and -, row by row.", board));
  }
  Position position;
  for (int cell = 0; cell < 9; ++cell) {
    if (board[cell] != '-') position.held[board[cell] == 'x' ? 0 : 1] |= bit(cell);
  }
  const int lead = std::popcount(position.of(1)) - std::popcount(position.of(2));
  if (lead != 0 && lead != 1) {
    fail(msg("board={board} cannot arise: x starts, so has as many marks as o, or one more.",
             board));
  }
  if (Noughts::over(position)) {
    fail(msg("board={board} is a finished game. Give one with a move still to make.", board));
  }
  return position;
}

Noughts::Noughts(const Options& options)
    : misere(options.flag("misere")), start_(parse_board(options.text("board"))) {}

bool Noughts::over(const Position& position) {
  return (position.of(1) | position.of(2)) == 0777 || full_lines(position.of(1)) != 0 ||
         full_lines(position.of(2)) != 0;
}

int Noughts::to_move(const Position& position) {
  return std::popcount(position.of(1)) == std::popcount(position.of(2)) ? 1 : 2;
}

void Noughts::list_moves(const Position& position, std::vector<int>& moves) const {
  constexpr unsigned all_cells = 0x1FF;
  for (const int cell : board::Each{all_cells ^ (position.held[0] | position.held[1])})
    moves.push_back(cell);
}

Position Noughts::play(Position position, int cell) const {
  position.held[to_move(position) - 1] |= bit(cell);
  return position;
}

Outcome Noughts::outcome(const Position& position) const {
  for (const int player : {1, 2}) {
    if (full_lines(position.of(player)) != 0) return {misere ? other_player(player) : player};
  }
  return {};
}

std::string Noughts::move_text(int cell) const { return cell_name(cell % 3, cell / 3); }

Value Noughts::judge(const Position& position, int cell) const {
  return search_.value_of_move(*this, position, cell);
}

std::vector<Message> Noughts::rules() const {
  return {msg("Take turns to put your mark in an empty square."),
          misere ? msg("Whoever gets three in a line loses: across, down or corner to corner.")
                 : msg("Whoever gets three in a line wins: across, down or corner to corner."),
          msg("If the board fills up first, it is a draw.")};
}

Remarks Noughts::ending(const Knowledge& known) const {
  const int winner = outcome(known.position).winner;
  if (winner == 0) return {{msg("The board is full, and nobody has three in a line.")}};
  if (misere)
    return {{msg("{player} got three in a line, and here that loses."), other_player(winner)}};
  return {{msg("{player} got three in a line."), winner}};
}

Message cell_words(int cell) {
  const Message names[] = {msg("top left"),    msg("top middle"),    msg("top right"),
                           msg("middle left"), msg("centre"),        msg("middle right"),
                           msg("bottom left"), msg("bottom middle"), msg("bottom right")};
  return names[cell];
}

Message Noughts::narrate(const Position&, int cell) const {
  return msg("{player} took the {cell} square.", cell_words(cell));
}

}  // namespace ludus::inline engine::noughts
