#include "engine/games/board/l_game/l_game.h"

#include "engine/games/board/repetition.h"
#include "engine/games/last_move.h"

namespace ludus::inline engine::l_game {

using board::cells_text;
using board::Each;

namespace {

std::optional<Cells> on_board(std::string_view text) {
  const auto cells = board::parse_cells(text);
  if (!cells || (*cells & ~board::Cells{whole_board}) != 0) return std::nullopt;
  return static_cast<Cells>(*cells);
}

Cells room_for_mover(const Position& position) {
  return whole_board & ~position.neutrals & ~position.ell_of(other_player(position.mover));
}

}  // namespace

LGame::LGame(const Options& options)
    : neutrals_move(options.text("neutrals") == "move"),
      stencils_(board::stencils_of(*on_board("a1a2a3b3"))) {}

Position LGame::start() const {
  return {{*on_board("b1c1c2c3"), *on_board("b2b3b4c4")}, *on_board("a1d4")};
}

std::vector<board::Cells> LGame::places(const Position& position) const {
  std::vector<board::Cells> found;
  board::for_each_place(stencils_, room_for_mover(position), [&](board::Cells place) {
    if (place != position.ell_of(position.mover)) found.push_back(place);
  });
  return found;
}

int LGame::place_count(const Position& position) const {
  // Less the place where it lies now.
  return board::count_places(stencils_, room_for_mover(position)) - 1;
}

bool LGame::over(const Position& position) const {
  return position.is_drawn != 0 || place_count(position) == 0;
}

void LGame::list_moves(const Position& position, std::vector<Move>& moves) const {
  for (const board::Cells place : places(position)) {
    const auto ell = static_cast<Cells>(place);
    moves.push_back({ell});
    for (const int from : Each{neutrals_move ? position.neutrals : 0}) {
      for (const int to : Each{room_for_mover(position) & ~ell})
        moves.push_back({ell, Cells{1} << from, Cells{1} << to});
    }
  }
}

Position LGame::play(Position position, const Move& move) const {
  position.ells[position.mover - 1] = move.ell;
  position.neutrals ^= move.neutral_from | move.neutral_to;
  position.mover = other_player(position.mover);
  return position;
}

Position LGame::look_back(Position position, std::span<const Ply> history) const {
  position.is_drawn = board::is_third_time(position, history) ? 1 : 0;
  return position;
}

Outcome LGame::outcome(const Position& position) const {
  return position.is_drawn != 0 ? Outcome{} : stuck_outcome(position.mover, false);
}

std::string LGame::move_text(const Move& move) const {
  if (move.neutral_from == 0) return cells_text(move.ell);
  return cells_text(move.ell) + "n" + cells_text(move.neutral_from) + cells_text(move.neutral_to);
}

std::optional<Move> LGame::parse_move(std::string_view text) const {
  const auto ell = on_board(text.substr(0, 8));
  if (ell && text.size() == 8) return Move{*ell};
  if (!ell || text.size() != 13 || text[8] != 'n') return std::nullopt;
  const auto from = on_board(text.substr(9, 2));
  const auto to = on_board(text.substr(11));
  return from && to ? std::optional(Move{*ell, *from, *to}) : std::nullopt;
}

std::vector<Value> LGame::judge_all(const Knowledge& known, std::span<const Move> legal,
                                    Effort) const {
  return graph_.values(*this, known.position, legal,
                       board::seen_twice(known.position, known.history));
}

std::vector<Message> LGame::rules() const {
  return {msg("Pick up your L and put it down in a new place. You may turn it and flip it."),
          msg("It must cover at least one square that it did not cover before."),
          neutrals_move
              ? msg("Then, if you like, move one of the two round pieces to an empty square.")
              : msg("The two round pieces stay where they are."),
          msg("If you cannot move your L, you lose."),
          msg("If the same position comes up three times, it is a draw.")};
}

Remarks LGame::ending(const Knowledge& known) const {
  if (known.position.is_drawn != 0) return {{msg("The same position came up three times.")}};
  return {{msg("{player} had no new place for the L."), to_move(known.position)}};
}

Message LGame::narrate(const Position&, const Move& move) const {
  const Message ell = board::cells_words(move.ell);
  if (move.neutral_from == 0) return msg("{player} moved the L to {cells}.", ell);
  return msg("{player} moved the L to {cells}, and a round piece from {from} to {to}.", ell,
             cells_text(move.neutral_from), cells_text(move.neutral_to));
}

}  // namespace ludus::inline engine::l_game
