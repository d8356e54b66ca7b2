#include "engine/games/board/dominoes/dominoes.h"

#include "engine/games/board/dominoes/nimbers.h"
#include "engine/games/board/habits.h"
#include "engine/solve/alpha_beta.h"

namespace ludus::inline engine::dominoes {

using namespace board;

Placing::Placing(const Options& options, Piece piece)
    : rows(options.integer("rows")),
      cols(options.integer("cols")),
      piece_(piece),
      stencils_(stencils_of(piece.shape)) {}

void Placing::list_moves(const Position& position, std::vector<Cells>& moves) const {
  for_each_place(stencils_, position.free, [&](Cells place) { moves.push_back(place); });
}

Cells Placing::usable(const Position& position) const {
  return cells_in_reach(stencils_, position.free);
}

// The fewer moves a position has, the sooner a search can settle it.
int Placing::score(const Position& position) const {
  const int moves = count_places(stencils_, position.free);
  return moves == 0 ? -won_score : moves;
}

std::uint64_t Placing::search_key(const Position& position) const {
  return mix(canonical_shape(usable(position)));
}

// Every move can be answered by its image, unless it overlaps that image.
bool Placing::loses_to_mirror(const Position& position) const {
  const Cells cells = usable(position);
  if (cells != half_turned(cells, rows, cols)) return false;
  std::vector<Cells> moves;
  list_moves(position, moves);
  return std::ranges::none_of(
      moves, [&](Cells move) { return (move & half_turned(move, rows, cols)) != 0; });
}

std::vector<Value> Placing::judge_all(const Knowledge& known, std::span<const Cells> legal,
                                      Effort effort) const {
  auto values = AlphaBeta<Placing>::values(*this, known.position, legal, {5'000, 0, 1}, effort);
  if (effort == Effort::estimating) return values;
  const bool is_small = count(usable(known.position)) <= piece_.solved_cells;
  Nimbers nimbers(stencils_, is_small                    ? SearchBudget::unlimited
                             : effort == Effort::playing ? 3'000'000
                                                         : 200'000);
  const bool is_lost = loses_to_mirror(known.position);
  std::vector<std::size_t> order(legal.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&](std::size_t i) { return score(play(known.position, legal[i])); });
  for (const std::size_t i : order) {
    if (values[i].certainty == Certainty::exact) continue;
    if (is_lost) values[i] = {-1};
    if (loses_to_mirror(play(known.position, legal[i]))) values[i] = {1};
  }
  for (const std::size_t i : order) {
    if (values[i].certainty == Certainty::exact) continue;
    if (effort == Effort::playing && std::ranges::count(values, 1.0, &Value::worth) > 0) break;
    if (const auto wins = nimbers.mover_loses(play(known.position, legal[i]).free))
      values[i] = {*wins ? 1.0 : -1.0};
  }
  AlphaBeta<Placing>::time_wins(*this, known.position, legal, 80'000, values);
  return values;
}

std::vector<Message> Placing::rules() const {
  return {has_plates() ? msg("Take turns to put a plate on the board. It covers 4 squares.")
                       : msg("Take turns to put a domino on the board. It covers 2 squares."),
          msg("It must lie on empty squares, and may not hang over the edge."),
          has_plates() ? msg("If there is no room for your plate, you lose.")
                       : msg("If there is no room for your domino, you lose.")};
}

Remarks Placing::ending(const Knowledge& known) const {
  return {{has_plates() ? msg("{player} had no room for a plate.")
                        : msg("{player} had no room for a domino."),
           to_move(known.position)}};
}

Message Placing::narrate(const Position&, Cells move) const {
  return msg("{player} covered {cells}.", cells_words(move));
}

std::vector<Placing::Strategy> Placing::strategies() const {
  const auto mirror = [this](const Turn& turn) {
    const Cells image = half_turned(turn.their_last_move().value_or(0), rows, cols);
    return turn.moves_where([&](Cells move) { return move == image; });
  };
  const auto centre = [this](const Turn& turn) {
    if (!turn.history.empty()) return Moves{};
    return turn.moves_with_most(
        [&](Cells move) { return -distance_from_middle(move, rows, cols); });
  };
  const auto outside = [this](const Turn& turn) {
    return turn.moves_with_most([&](Cells move) { return distance_from_middle(move, rows, cols); });
  };
  const auto alongside = [](const Turn& turn) {
    const Cells beside = cells_beside(turn.their_last_move().value_or(0));
    return turn.moves_where([&](Cells move) { return (move & beside) != 0; });
  };
  return {{{"corners-first", Level::habit, msg("Fills the corners first, and works inwards."),
            msg("Which move takes away more places: one in a corner, or one in the middle?")},
           first_of(win_now, outside)},
          {{"alongside", Level::habit, msg("Plays right against the other player's last piece."),
            msg("Does crowding them take away more of their places than of yours?")},
           first_of(win_now, alongside)},
          {{"mirror", Level::part_of_pattern,
            msg("Copies the other player's move on the opposite side of the middle."),
            msg("When can you be sure that your copy will fit? What if you had to go first?"),
            false, msg("the plan of copying on the opposite side")},
           first_of(win_now, mirror)},
          {{"centre-then-mirror", Level::part_of_pattern,
            msg("Opens in the middle, or copies the other player's move on the opposite side."),
            msg("On which boards does the middle move leave two halves that match?"), false,
            msg("the opening in the middle")},
           first_of(win_now, centre, mirror)}};
}

}  // namespace ludus::inline engine::dominoes
