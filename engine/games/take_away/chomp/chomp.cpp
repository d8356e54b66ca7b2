#include "engine/games/take_away/chomp/chomp.h"

#include <algorithm>
#include <numeric>

#include "engine/games/last_move.h"
#include "engine/games/take_away/theory_grid.h"
#include "engine/play/shared_strategies.h"

namespace ludus::inline engine::chomp {
namespace {

int column_height(const Staircase& lengths, int column) {
  return static_cast<int>(
      std::ranges::count_if(lengths, [&](int length) { return length > column; }));
}

// Two rows, or two columns, with the poison's one square longer.
bool is_stairstep(const Staircase& lengths) {
  return (lengths[2] == 0 && lengths[0] == lengths[1] + 1) ||
         (lengths[0] == 2 && column_height(lengths, 0) == column_height(lengths, 1) + 1);
}

bool has_equal_arms(const Staircase& lengths) {
  return lengths[0] > 0 && lengths[1] <= 1 && lengths[0] == column_height(lengths, 0);
}

}  // namespace

int squares_left(const Position& position) {
  return std::accumulate(position.lengths.begin(), position.lengths.end(), 0);
}

Position Chomp::start() const {
  Position position;
  std::fill_n(position.lengths.begin(), rows, columns);
  return position;
}

void Chomp::list_moves(const Position& position, std::vector<Bite>& moves) const {
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < position.lengths[row]; ++column) moves.push_back({column, row});
  }
}

Position Chomp::play(Position position, Bite bite) const {
  for (int row = bite.row; row < rows; ++row) {
    position.lengths[row] = std::min<int>(position.lengths[row], bite.column);
  }
  position.player = other_player(position.player);
  return position;
}

Value Chomp::judge(const Position& position, Bite bite) const {
  const int plies = table_.plies_from(play(position, bite).lengths);
  return {plies % 2 == 1 ? 1.0 : -1.0, 1 + plies};
}

std::vector<int> Chomp::cues(const Position& position) const {
  return {position.lengths[0], column_height(position.lengths, 0)};
}

std::vector<Message> Chomp::rules() const {
  return {msg("Take turns to choose a square of chocolate."),
          msg("You eat that square, and every square below it, to its right, or both."),
          msg("The top left square is poisoned. Whoever eats it loses.")};
}

Message Chomp::narrate(const Position& position, Bite bite) const {
  if (bite == Bite{}) return msg("{player} ate the poisoned square.");
  return msg("{player} bit at {cell}, eating {squares, plural, one {# square} other {# squares}}.",
             move_text(bite), squares_eaten(position, bite));
}

// Three rows are as many as a flat picture can hold.
Scene Chomp::theory_picture() const {
  const int longest = std::max({8, rows, std::min(columns, 16)});
  const StaircaseTable three_rows(3, longest);
  return theory_grid(
      {msg("Top row"), 1, longest}, {msg("Second row"), 0, longest},
      msg("Safe shapes of up to three rows: a marked cell gives the third row's length."),
      [&](int top, int second) {
        for (int third = 0; second <= top && third <= second; ++third) {
          Staircase lengths = {};
          std::ranges::copy(std::array{top, second, third}, lengths.begin());
          if (three_rows.plies_from(lengths) % 2 == 0) continue;
          return GridCell{true, std::to_string(third)};
        }
        return GridCell{};
      });
}

std::vector<Chomp::Strategy> Chomp::strategies() const {
  const auto leaves = [this](bool (*wanted)(const Staircase&)) {
    return finish_or([this, wanted](const Turn& turn) {
      return turn.moves_where([&](Bite bite) { return wanted(play(turn.position, bite).lengths); });
    });
  };
  return {
      {{"nibble", Level::habit, msg("Eats one square at a time."),
        msg("Try a bar of two rows. Is there a shape that you would be glad to leave?")},
       finish_or([this](const Turn& turn) {
         return turn.moves_where(
             [&](Bite bite) { return squares_eaten(turn.position, bite) == 1; });
       })},
      {{"avoid-neighbours", Level::sees_ending,
        msg("Keeps away from the poison and the two squares that touch it."),
        msg("Only those three squares are left. Who wins? How could you make sure of leaving "
            "them?"),
        true, "", msg("bites the poison or a square that touches it")},
       finish_or([](const Turn& turn) {
         return turn.moves_where([](Bite bite) { return bite.column + bite.row > 1; });
       })},
      {{"stairstep", Level::part_of_pattern,
        msg("Leaves two rows or two columns, with the poison's one square longer."),
        msg("Why can you always get back to that shape? Can you find a safe one with three rows?"),
        true, msg("the safe shape of two rows")},
       leaves(is_stairstep)},
      {{"equal-arms", Level::part_of_pattern, msg("Leaves an L with equal arms."),
        msg("Which bars can you win that way? What would you do with a bar of two long rows?"),
        true, msg("the L with equal arms")},
       leaves(has_equal_arms)}};
}

}  // namespace ludus::inline engine::chomp
