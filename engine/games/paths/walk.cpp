#include "engine/games/paths/walk.h"

#include <algorithm>

#include "engine/games/last_move.h"
#include "engine/play/shared_strategies.h"

namespace ludus::inline engine::paths {
namespace {

const std::vector<Move>& ways_on(const Board& board, const Position& position) {
  return position.place == nowhere ? board.openings : board.places[position.place].exits;
}

bool is_open(const Board& board, const Position& position, Move move) {
  return board.has_loops ? (position.visited >> move.place & 1) == 0
                         : move.place != position.barred;
}

}  // namespace

Walk::Walk(Board places, const Options& options)
    : board(std::move(places)), misere(options.flag("misere")) {}

bool Walk::over(const Position& position) const {
  return std::ranges::none_of(ways_on(board, position),
                              [&](Move move) { return is_open(board, position, move); });
}

void Walk::list_moves(const Position& position, std::vector<Move>& moves) const {
  for (const Move move : ways_on(board, position)) {
    if (is_open(board, position, move)) moves.push_back(move);
  }
}

Position Walk::play(const Position& position, Move move) const {
  Position after{.place = static_cast<std::int16_t>(move.place),
                 .player = other_player(position.player)};
  if (board.has_loops) {
    after.visited = position.visited | 1ULL << move.place;
  } else if (board.leads_to(move.place, position.place)) {
    after.barred = position.place;
  }
  return after;
}

Outcome Walk::outcome(const Position& position) const {
  return stuck_outcome(position.player, misere);
}

Value Walk::judge(const Position& position, Move move) const {
  return search_.value_of_move(*this, position, move);
}

std::vector<int> Walk::cues(const Position& position) const {
  if (position.place == nowhere) return {nowhere, nowhere};
  return {board.places[position.place].column, board.places[position.place].row};
}

Message Walk::way_to(Move move) const {
  const Place& place = board.places[move.place];
  Message name = place.spoken_name();
  if (!place.caption.empty()) name += " (" + place.caption + ")";
  const Message ways[] = {msg("on to {place}", name),          msg("left to {place}", name),
                          msg("right to {place}", name),       msg("up to {place}", name),
                          msg("down to {place}", name),        msg("up and left to {place}", name),
                          msg("up and right to {place}", name)};
  return ways[static_cast<int>(move.step)];
}

Message Walk::narrate(const Position& position, Move move) const {
  return position.place == nowhere ? msg("{player} started at {place}.", move_text(move))
                                   : msg("{player} went {way}.", way_to(move));
}

Walk::Chooser steps(std::vector<Step> ways) {
  return finish_or([ways = std::move(ways)](const Walk::Turn& turn) {
    return turn.moves_where([&](Move move) { return std::ranges::count(ways, move.step) > 0; });
  });
}

}  // namespace ludus::inline engine::paths
