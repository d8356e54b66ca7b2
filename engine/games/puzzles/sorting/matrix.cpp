// The teacher's picture: a matrix with a mark wherever two rows of cards are one move apart.

#include <fmt/core.h>

#include <algorithm>

#include "engine/games/puzzles/sorting/sorting.h"

namespace ludus::inline engine::sorting {
namespace {

// Six cards would need 720 rows, which is more than a screen has pixels.
constexpr int most_drawn = 5;

std::vector<Row> lexical_order(int count) {
  std::vector<Row> rows;
  Row cards = sorted_row;
  do {
    rows.push_back(cards);
  } while (std::next_permutation(cards.begin(), cards.begin() + count));
  return rows;
}

// The highest card sweeps to and fro through each order of the others.
std::vector<Row> johnson_trotter_order(int count) {
  if (count == 1) return {sorted_row};
  std::vector<Row> rows;
  bool leftwards = true;
  for (Row cards : johnson_trotter_order(count - 1)) {
    std::vector<Row> sweep = {cards};
    for (int place = count - 1; place > 0; --place) {
      std::swap(cards[place - 1], cards[place]);
      sweep.push_back(cards);
    }
    if (!leftwards) std::ranges::reverse(sweep);
    rows.insert(rows.end(), sweep.begin(), sweep.end());
    leftwards = !leftwards;
  }
  return rows;
}

std::string row_text(const Row& cards, int count) {
  std::string text;
  for (int place = 0; place < count; ++place) text += std::to_string(cards[place] + 1);
  return text;
}

}  // namespace

Scene Sorting::theory_picture() const {
  const int drawn = std::min(count, most_drawn);
  const std::vector<Row> rows = (johnson_trotter_ ? johnson_trotter_order : lexical_order)(drawn);
  const int size = static_cast<int>(rows.size());
  const double cell = std::min(60.0, (drawn == most_drawn ? 720.0 : 480.0) / size);
  const Box matrix{(board_width - cell * size) / 2, 76, cell * size, cell * size};
  // Rows in one block share their first card, or the order of all but the highest.
  const int block = johnson_trotter_ ? drawn : size / drawn;

  Scene scene;
  scene.height = matrix.y + matrix.height + 16;
  const Message title =
      johnson_trotter_
          ? msg("The {orders} orders of {cards} cards, listed in Johnson–Trotter order.", size,
                drawn)
          : msg("The {orders} orders of {cards} cards, listed in lexical order.", size, drawn);
  const Message key =
      msg("The columns follow the same list. A mark joins two orders one move apart.");
  scene.description = sentences({title, key});
  scene.label("title", {10, 8, board_width - 20, 28}, title, {.bold = true});
  scene.label("key", {10, 40, board_width - 20, 22}, key, {palette::muted});
  scene.rect("matrix", matrix, {palette::white, palette::muted, 1.5});
  for (int edge = block; edge < size; edge += block) {
    const double x = matrix.x + edge * cell;
    const double y = matrix.y + edge * cell;
    scene.line(fmt::format("block-{}-down", edge), {{x, matrix.y}, {x, matrix.y + matrix.height}},
               palette::line, 1);
    scene.line(fmt::format("block-{}-across", edge), {{matrix.x, y}, {matrix.x + matrix.width, y}},
               palette::line, 1);
  }
  const int named_every = drawn < most_drawn ? 1 : johnson_trotter_ ? block : 6;
  for (int row = 0; row < size; ++row) {
    const double y = matrix.y + row * cell;
    if (row % named_every == 0) {
      scene.label(fmt::format("row-{}", row), Box::around({matrix.x - 48, y + cell / 2}, 80, 18),
                  row_text(rows[row], drawn), {palette::ink, Align::right});
    }
    for (const Move move : moves_among(drawn, kind)) {
      const int column =
          static_cast<int>(std::ranges::find(rows, after(rows[row], move)) - rows.begin());
      scene.rect(fmt::format("mark-{}-{}", row, column),
                 Box{matrix.x + column * cell, y, cell, cell}.inset(cell / 16), {palette::blue});
    }
  }
  return scene;
}

}  // namespace ludus::inline engine::sorting
