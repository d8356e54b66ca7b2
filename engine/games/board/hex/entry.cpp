#include "engine/games/board/habits.h"
#include "engine/games/board/hex/hex.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::hex {

using board::first_of;
using board::win_now;

namespace {

template <class Cells>
using Turn = typename Hex<Cells>::Turn;
using Moves = MoveSet<int>;

template <class Cells>
Moves among(const Turn<Cells>& turn, Cells cells) {
  return turn.moves_where([&](int move) { return has(cells, move); });
}

// How far a cell is along the way that a side is going.
template <class Cells>
int progress(int cell, int side) {
  return side == 0 ? cell / stride<Cells> : cell % stride<Cells>;
}

template <class Cells>
Moves race(const Grid<Cells>& grid, const Turn<Cells>& turn) {
  const int side = turn.position.side();
  const Cells path = grid.on_shortest_paths(turn.position.stones, side);
  int last = turn.my_last_move().value_or(0);
  if (last == swap_move<Cells>)
    for_each_cell(turn.position.stones[side], [&](int only) { last = only; });
  return keep_most(among(turn, path & grid.spread(turn.position.stones[side])), [&](int cell) {
    return progress<Cells>(cell, 1 - side) == progress<Cells>(last, 1 - side);
  });
}

template <class Cells>
Moves block_in_front(const Grid<Cells>& grid, const Turn<Cells>& turn) {
  const int other = 1 - turn.position.side();
  const Cells beside = grid.spread(cell_of<Cells>(turn.their_last_move()));
  return turn.moves_where([&](int cell) {
    return has(beside, cell) &&
           progress<Cells>(cell, other) != progress<Cells>(*turn.their_last_move(), other);
  });
}

template <class Cells>
Moves build_wall(const Grid<Cells>& grid, const Turn<Cells>& turn) {
  const int side = turn.position.side();
  return among(turn, grid.spread(turn.position.stones[side]) &
                         grid.on_shortest_paths(turn.position.stones, 1 - side));
}

// The two ends of a bridge do not touch, but share two neighbours.
template <class Cells>
Moves save_bridge(const Grid<Cells>& grid, const Turn<Cells>& turn) {
  const Cells beside = grid.spread(cell_of<Cells>(turn.their_last_move()));
  const Cells ends = beside & turn.position.stones[turn.position.side()];
  return turn.moves_where([&](int cell) {
    return has(beside, cell) && count(grid.spread(bit<Cells>(cell)) & ends) == 2;
  });
}

template <class Cells>
Moves make_bridge(const Grid<Cells>& grid, const Turn<Cells>& turn) {
  const Cells own = turn.position.stones[turn.position.side()];
  const Cells empty = grid.empty(turn.position.stones);
  const Cells path = grid.on_shortest_paths(turn.position.stones, turn.position.side());
  Cells ends = 0;
  for_each_cell(own, [&](int stone) {
    const Cells beside = grid.spread(bit<Cells>(stone)) & empty;
    for_each_cell(grid.spread(beside) & path & ~grid.spread(own), [&](int cell) {
      if (count(grid.spread(bit<Cells>(cell)) & beside) == 2) ends |= bit<Cells>(cell);
    });
  });
  return among(turn, ends);
}

}  // namespace

template <class Cells>
std::vector<typename Hex<Cells>::Strategy> Hex<Cells>::strategies() const {
  const auto rule = [this](auto choose) {
    return [=, this](const Turn<Cells>& turn) { return choose(grid, turn); };
  };
  return {
      {{"race", Level::habit, msg("Adds to their own chain, as straight across as it will go."),
        msg("How does the other player stop you? Must your stones touch to be safely joined?"),
        true},
       first_of(win_now, rule(race<Cells>))},
      {{"block-in-front", Level::habit,
        msg("Blocks right in front of the other player's last stone."),
        msg("How do they get round your block? What if you blocked further back?"), true},
       first_of(win_now, rule(block_in_front<Cells>))},
      {{"wall", Level::habit,
        msg("Builds a wall of touching stones across the other player's way."),
        msg("Could a wall with gaps in it be just as strong, and quicker to build?"), true},
       first_of(win_now, rule(build_wall<Cells>))},
      {{"bridges", Level::part_of_pattern,
        msg("Leaves or closes a gap that can be crossed in two ways, or else adds to their chain."),
        msg("How far from your side can a stone be, and still be sure of reaching it?"), false,
        msg("the gap that can be crossed in two ways")},
       first_of(win_now, rule(save_bridge<Cells>), rule(make_bridge<Cells>), rule(race<Cells>))},
      best_known_strategy<Hex>()};
}

namespace {

std::shared_ptr<const Game> make_game(const GameInfo& info, const Options& options) {
  if (options.integer("size") <= stride<SmallCells>)
    return std::make_shared<TypedGame<Hex<SmallCells>>>(info, options);
  return std::make_shared<TypedGame<Hex<LargeCells>>>(info, options);
}

}  // namespace

GameEntry entry() {
  GameInfo info = {
      .id = "hex",
      .title = msg("Hex"),
      .family = "board",
      .summary = msg("Join your two sides of the board with a chain of stones."),
      .source = sources::maddern + ". The exact form of each strategy is ours.",
      .notation = "The cell's column and row, with a1 at the top left: f6; or swap",
      .options = {integer_option("size", 11, 2, stride<LargeCells>, msg("cells each way")),
                  flag_option("swap", false,
                              msg("the second player may take over the first stone"))},
      .small_options = {"size=3", "size=2 swap=true"},
      .notes = {msg("Hex cannot be drawn: the only way to block every chain is to make your own. "
                    "An extra stone never harms its owner, so the second player can have no "
                    "winning plan, or the first could steal it. That proves that the first player "
                    "wins, without saying how."),
                msg("Work up from small boards. On 4 by 4 only the four cells of the short "
                    "diagonal win. Ask when two stones that do not touch are as good as joined. "
                    "The swap rule makes the first player choose a fair opening, like cutting a "
                    "cake for another to choose.")},
      .fallible_rate = 0.5,
      .fallible_habits = {"race", "block-in-front", "wall"},
      .resists_when_lost = true,
      .is_slow_to_judge = true,
  };
  return {std::move(info), make_game};
}

}  // namespace ludus::inline engine::hex
