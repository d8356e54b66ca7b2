#include <fmt/core.h>

#include <algorithm>

#include "engine/core/cell.h"
#include "engine/core/text.h"
#include "engine/games/board/dots_and_boxes/dots_and_boxes.h"
#include "engine/games/player_marks.h"

namespace ludus::inline engine::dots_and_boxes {
namespace {

struct Layout {
  explicit Layout(const Lattice& lattice)
      : side(std::min({125.0, 400.0 / lattice.rows, 440.0 / lattice.cols})),
        paper(Box::around({board_width / 2 + 6, board_height / 2 + 8}, lattice.cols * side,
                          lattice.rows * side)) {}

  Point at(double column, double row) const {
    return {paper.x + column * side, paper.y + row * side};
  }
  std::vector<Point> ends_of(const Line& line) const {
    return {at(line.column, line.row),
            at(line.column + (line.is_across ? 1 : 0), line.row + (line.is_across ? 0 : 1))};
  }

  double side;
  Box paper;
};

void draw_dots(Scene& scene, const Lattice& lattice, const Layout& layout) {
  for (int row = 0; row <= lattice.rows; ++row) {
    scene.label(fmt::format("row-{}", row), Box::around(layout.at(0, row), 22, 17).moved(-25, 0),
                std::to_string(row + 1), {palette::muted});
    for (int column = 0; column <= lattice.cols; ++column) {
      scene.circle(cell_name(column, row), layout.at(column, row), 2.5 + layout.side / 18,
                   {palette::ink});
    }
  }
  for (int column = 0; column <= lattice.cols; ++column) {
    scene.label(fmt::format("column-{}", column),
                Box::around(layout.at(column, 0), 22, 17).moved(0, -22),
                cell_name(column, 0).substr(0, 1), {palette::muted});
  }
}

void draw_scores(Scene& scene, const DotsAndBoxes::View& view) {
  for (const int player : {1, 2}) {
    const int boxes = view.position.boxes[player - 1];
    const double x = player == view.near_player ? 97 : 863;
    const std::string id = fmt::format("score-{}", player);
    scene.label(id, Box::around({x, 115}, 150, 90), std::to_string(boxes),
                {.colour = palette::player(player), .bold = true});
    scene.label(id + "-unit", Box::around({x, 172}, 150, 28),
                msg("{boxes, plural, one {box} other {boxes}}", boxes), {palette::muted});
    scene.description.add_sentence(
        msg("{name}: {boxes, plural, one {# box} other {# boxes}}.", view.name_of(player), boxes));
  }
}

}  // namespace

Scene DotsAndBoxes::scene(const View& view) const {
  Scene scene = scene_with_name_tags(*this, view);
  const Layout layout(lattice);
  const double pen = 2 + layout.side / 16;
  const Box sheet{layout.paper.x - 42, layout.paper.y - 36, layout.paper.width + 66,
                  layout.paper.height + 56};
  scene.rect("paper", sheet, {palette::white, palette::line, 2}, 14);
  scene.add_board(sheet);
  keep_under_tags(scene, 76, 112);
  draw_scores(scene, view);
  for (const Ply& ply : view.history) {
    for (const int box : lattice.lines[ply.move].boxes) {
      if (lattice.sides_drawn(ply.before.drawn, box) != 3) continue;
      const int row = box / lattice.cols;
      const Point centre = layout.at(box % lattice.cols + 0.5, row + 0.5);
      const std::string id = fmt::format("box-{}", box);
      scene.rect(id, Box::around(centre, layout.side, layout.side),
                 {palette::player(ply.player).faded(55)});
      draw_player_mark(scene, id + "-mark", centre, layout.side / 4.5, ply.player);
    }
  }
  const auto box_of = [&](int line) {
    const std::vector<Point> ends = layout.ends_of(lattice.lines[line]);
    const double reach = std::max(24.0, layout.side / 2);
    return Box::around({(ends[0].x + ends[1].x) / 2, (ends[0].y + ends[1].y) / 2}, reach, reach);
  };
  std::vector<int> free_lines;
  list_moves(view.position, free_lines);
  for (const int line : free_lines) {
    const std::vector<Point> ends = layout.ends_of(lattice.lines[line]);
    scene.line("guide-" + names_[line], ends, palette::panel, 2);
    scene.target({names_[line], msg("Line {name}", names_[line]), box_of(line), "", names_[line]})
        .ghost.line("ghost", ends, palette::player(view.viewer).faded(130), pen);
  }
  if (!view.history.empty()) {
    const int last = view.history.back().move;
    scene.line("last-" + names_[last], layout.ends_of(lattice.lines[last]), palette::yellow,
               2.4 * pen);
  }
  std::vector<std::string> drawn;
  for (const Ply& ply : view.history) {
    scene.line("line-" + names_[ply.move], layout.ends_of(lattice.lines[ply.move]),
               palette::player(ply.player), pen);
    scene.refuse(box_of(ply.move), msg("That line is drawn already."));
    drawn.push_back(names_[ply.move]);
  }
  scene.description.add_sentence(drawn.empty() ? msg("No line is drawn.")
                                               : msg("Lines drawn: {lines}", join(drawn, " ")));
  draw_dots(scene, lattice, layout);
  const bool goes_again = !view.history.empty() && view.history.back().player == view.viewer;
  scene.prompt = goes_again ? msg("Go again: tap between two dots.")
                            : msg("Tap between two dots to join them.");
  return scene;
}

}  // namespace ludus::inline engine::dots_and_boxes
