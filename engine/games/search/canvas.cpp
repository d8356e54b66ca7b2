#include "engine/games/search/canvas.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/cell.h"
#include "engine/games/search/notebook.h"

namespace ludus::inline engine::search {
namespace {

// One player may hide a pattern and then seek another, on a clean canvas.
std::string place_of(const Canvas& canvas, const Sheet& sheet, int cell) {
  return (sheet.is_hiding ? "own-" : "") + canvas.name_of(cell);
}

std::optional<int> find_paint(const Canvas& canvas, std::string_view name) {
  const auto found = std::ranges::find(canvas.paints, name);
  if (found == canvas.paints.end()) return std::nullopt;
  return static_cast<int>(found - canvas.paints.begin());
}

}  // namespace

std::optional<Code> pattern_of(const Cells& cells) {
  Code pattern = 0;
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    if (cells[cell] == unpainted) return std::nullopt;
    pattern |= paint_bits(cell, cells[cell]);
  }
  return pattern;
}

std::string Canvas::name_of(int cell) const { return cell_name(cell % side, cell / side); }

Box Canvas::box_of(int cell) const {
  const double size = box.width / side;
  const int row = cell / side;
  return {box.x + size * (cell % side), box.y + size * row, size, size};
}

std::string Canvas::text_of(Code pattern) const {
  std::string text;
  for (const int paint : cells_of(pattern)) text += paints[paint].front();
  return text;
}

Message Canvas::rows_text(Code pattern) const {
  std::vector<Message> rows(side);
  for (int cell = 0; cell < cell_count(); ++cell)
    rows[cell / side] += initials[paint_at(pattern, cell)];
  return joined(rows, " ");
}

std::optional<Code> Canvas::parse(std::string_view text) const {
  if (std::ssize(text) != cell_count()) return std::nullopt;
  Cells cells;
  for (const char letter : text) {
    const auto found = std::ranges::find(paints, letter, [](const auto& name) { return name[0]; });
    cells.push_back(found == paints.end() ? unpainted : static_cast<int>(found - paints.begin()));
  }
  return pattern_of(cells);
}

Cells Canvas::cells_of(Code pattern) const {
  Cells cells;
  for (int cell = 0; cell < cell_count(); ++cell) cells.push_back(paint_at(pattern, cell));
  return cells;
}

Cells Canvas::painted(const Sheet& sheet) const {
  Cells cells;
  for (int cell = 0; cell < cell_count(); ++cell) {
    cells.push_back(
        find_paint(*this, mark_at(sheet.marks, place_of(*this, sheet, cell))).value_or(unpainted));
  }
  return cells;
}

std::optional<int> Canvas::brush(const Sheet& sheet) const {
  return find_paint(*this, sheet.draft);
}

void Canvas::draw(Scene& scene, const Cells& cells) const {
  scene.rect("frame", box.inset(-6), {palette::dark_wood}, 10);
  for (int cell = 0; cell < cell_count(); ++cell) {
    scene.rect("cell-" + name_of(cell), box_of(cell).inset(2), {palette::white}, 5);
    if (cells[cell] == unpainted) continue;
    draw_paint(scene, fmt::format("{}-{}", paints[cells[cell]], name_of(cell)),
               box_of(cell).inset(2), cells[cell]);
    scene.description.add_sentence(msg("{cell} {paint}.", name_of(cell), paints[cells[cell]]));
  }
  for (int line = 0; line < side; ++line) {
    const Point centre = box_of(line * (side + 1)).centre();
    scene.label(fmt::format("column-{}", line), Box::around({centre.x, box.y - 22}, 30, 24),
                std::string(1, static_cast<char>('a' + line)), {.colour = palette::muted});
    scene.label(fmt::format("row-{}", line), Box::around({box.x - 24, centre.y}, 24, 24),
                std::to_string(line + 1), {.colour = palette::muted});
  }
}

void Canvas::add_target(Scene& scene, const Sheet& sheet, int cell, int paint) const {
  const std::string place = place_of(*this, sheet, cell);
  const bool rubs_out = mark_at(sheet.marks, place) == paints[paint];
  Target& target =
      scene.target({.id = "paint-" + name_of(cell),
                    .name = rubs_out ? msg("Rub out {cell}", name_of(cell))
                                     : msg("Make {cell} {paint}", name_of(cell), paints[paint]),
                    .box = box_of(cell),
                    .mark = {place, rubs_out ? "" : paints[paint]}});
  if (!rubs_out) draw_paint(target.ghost, "ghost", target.box.inset(target.box.width / 4), paint);
}

void Canvas::add_brushes(Scene& scene, Box row, std::optional<int> in_hand) const {
  const double width = row.width / static_cast<double>(paints.size());
  for (int paint = 0; paint < std::ssize(paints); ++paint) {
    const std::string id = "brush-" + paints[paint];
    const Box place =
        Box::around({row.x + width * (paint + 0.5), row.centre().y}, row.height, row.height);
    scene.rect(id, place, {palette::white, palette::line, 2}, 10);
    draw_paint(scene, id + "-paint", place.inset(7), paint);
    if (paint == in_hand) scene.rect("in-hand", place, {palette::none, palette::ink, 5}, 10);
    scene.target({.id = id,
                  .name = paint == in_hand ? msg("Brush: {paint}, in hand", paints[paint])
                                           : msg("Brush: {paint}", paints[paint]),
                  .box = Box::around(place.centre(), std::max(width, place.width), place.height),
                  .key = paints[paint].substr(0, 1),
                  .draft = paints[paint]});
  }
}

std::vector<std::string> Canvas::taps_to_paint(const Cells& now, Code pattern) const {
  std::vector<std::string> taps;
  for (int paint = 0; paint < std::ssize(paints); ++paint) {
    taps.push_back("brush-" + paints[paint]);
    for (int cell = 0; cell < cell_count(); ++cell) {
      if (paint_at(pattern, cell) == paint && now[cell] != paint)
        taps.push_back("paint-" + name_of(cell));
    }
  }
  return taps;
}

}  // namespace ludus::inline engine::search
