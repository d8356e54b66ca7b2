#include <fmt/core.h>

#include <bit>

#include "engine/games/player_marks.h"
#include "engine/games/search/black_box/black_box.h"
#include "engine/games/search/notebook.h"

namespace ludus::inline engine::black_box {
namespace {

// The ports are a ring of cells round the box.
Box box_at(const BlackBox& game, int x, int y) {
  const double size = 444.0 / (game.rays.side + 2);
  return {98 + size * (x + 1), 8 + size * (y + 1), size, size};
}

Box box_of_cell(const BlackBox& game, int cell) {
  return box_at(game, cell % game.rays.side, cell / game.rays.side);
}

Box box_of_state(const BlackBox& game, int index) {
  return box_at(game, game.rays.state(index).x, game.rays.state(index).y);
}

std::string place_of(const BlackBox& game, const Sheet& sheet, int cell) {
  return (sheet.is_hiding ? "own-" : "") + game.name_of(cell);
}

Atoms marked_atoms(const BlackBox& game, const Sheet& sheet) {
  Atoms atoms = 0;
  for (int cell = 0; cell < game.cell_count(); ++cell) {
    if (mark_at(sheet.marks, place_of(game, sheet, cell)) == "atom") atoms |= Atoms{1} << cell;
  }
  return atoms;
}

void draw_atom(Scene& scene, const std::string& id, Box cell) {
  const double radius = cell.width * 0.33;
  scene.circle(id, cell.centre(), radius, {palette::yellow, palette::orange, 3});
  scene.circle(id + "-shine", {cell.centre().x - radius / 3, cell.centre().y - radius / 3},
               radius / 4, {palette::white});
}

void draw_path(Scene& scene, const BlackBox& game, Atoms atoms, int port) {
  std::vector<Point> points;
  int index = port;
  for (; index >= 0; index = game.rays.advance(index, port, atoms))
    points.push_back(box_of_state(game, index).centre());
  if (~index != absorbed && ~index != port) points.push_back(box_of_state(game, ~index).centre());
  if (points.size() > 1)
    scene.line(fmt::format("path-{}", port), points, palette::sky.faded(170), 3);
}

void draw_cells(Scene& scene, const BlackBox& game, const Sheet& sheet) {
  const Box corner = box_of_cell(game, 0);
  const double width = corner.width * game.rays.side;
  scene.rect("box", Box{corner.x, corner.y, width, width}.inset(-2), {rgb(0x11161F)}, 6);
  for (int cell = 0; cell < game.cell_count(); ++cell)
    scene.rect("cell-" + game.name_of(cell), box_of_cell(game, cell).inset(1.5), {rgb(0x2E3A4B)},
               4);
  for (const Clue& clue : sheet.clues) {
    if (sheet.secret && clue.move.is_ask())
      draw_path(scene, game, *sheet.secret, static_cast<int>(clue.move.code));
  }
  for (int cell = 0; cell < game.cell_count(); ++cell) {
    const std::string name = game.name_of(cell);
    const std::string place = place_of(game, sheet, cell);
    const std::string mark = mark_at(sheet.marks, place);
    const Box box = box_of_cell(game, cell);
    const bool has_atom = sheet.secret ? (*sheet.secret >> cell & 1) != 0 : mark == "atom";
    const bool is_crossed = mark == "empty" && !sheet.secret;
    if (has_atom) {
      draw_atom(scene, "atom-" + name, box);
      scene.description.add_sentence(sheet.secret ? msg("An atom at {name}.", name)
                                                  : msg("Marked at {name}.", name));
    } else if (mark == "atom") {
      scene.circle("missed-" + name, box.centre(), box.width * 0.3,
                   {palette::none, palette::line, 2});
    } else if (is_crossed) {
      draw_cross(scene, "empty-" + name, box.inset(box.width * 0.3), palette::white, 3);
    }
    // In the square and not along the edge, where a row's number would pass for a port's.
    if (!is_crossed) {
      scene.label("name-" + name, Box::around(box.centre(), 28, 18), name,
                  {has_atom ? palette::ink : rgb(0xA3AFBF)});
    }
    std::vector<Message> values = {msg("atom")};
    if (!sheet.is_hiding) values.emplace_back(msg("empty"));
    scene.target(cycling_mark(sheet.marks, place, values, msg("Square {cell}", name), box));
  }
}

// Below its number, a used port shows A for absorbed, B for back, or an arrow to the number of the
// ray's other end.
void draw_port(Scene& scene, const BlackBox& game, const Sheet& sheet, int port) {
  const Box box = box_of_state(game, port);
  const std::string id = game.move_text(ask(port));
  Message text;
  Colour fill = palette::white;
  int through = 0;
  for (const Clue& clue : sheet.clues) {
    const bool went_in = clue.move == ask(port);
    through += came_through(clue) ? 1 : 0;
    if (came_through(clue) && (went_in || clue.answer == port)) {
      text = fmt::format("→{}", (went_in ? clue.answer : static_cast<int>(clue.move.code)) + 1);
      fill = palette::player(through);
    } else if (went_in) {
      text = clue.answer == absorbed ? msg_in("initial of absorbed", "A")
                                     : msg_in("initial of back", "B");
      fill = clue.answer == absorbed ? palette::ink : palette::muted;
    }
  }
  const bool is_used = fill != palette::white;
  scene.rect(id, box.inset(2), {fill, is_used ? fill : palette::line, 2}, box.width / 5);
  const Box line = Box::around(box.centre(), box.width - 8, box.height * 0.42);
  const double apart = is_used ? line.height / 2 : 0;
  scene.label(id + "-number", line.moved(0, -apart), std::to_string(port + 1),
              {is_used ? palette::white : palette::ink});
  if (is_used)
    scene.label(id + "-text", line.moved(0, apart), text, {.colour = palette::white, .bold = true});
  if (sheet.is_hiding) return;
  if (has_made(sheet.clues, ask(port)))
    return scene.refuse(box, msg("You have fired that ray already."));
  const Rays::State& state = game.rays.state(port);
  const int side = port / game.rays.side;
  const int row = state.y + 1;
  const char column = static_cast<char>('a' + state.x);
  const Message names[] = {
      msg("Fire ray {port}, from the left of row {row}", port + 1, row),
      msg("Fire ray {port}, from the bottom of column {column}", port + 1, column),
      msg("Fire ray {port}, from the right of row {row}", port + 1, row),
      msg("Fire ray {port}, from the top of column {column}", port + 1, column)};
  scene.target({.id = id, .name = names[side], .box = box, .move = id})
      .ghost.line("ghost", {box.centre(), box_of_state(game, state.straight_on).centre()},
                  palette::sky.faded(170), 6);
}

}  // namespace

Scene BlackBox::scene(const Sheet& sheet) const {
  Scene scene;
  scene.description =
      msg("A box of {side} by {side}, with {ports} ports.", rays.side, rays.ports());
  draw_cells(scene, *this, sheet);
  for (int port = 0; port < rays.ports(); ++port) draw_port(scene, *this, sheet, port);
  ClueTable table;
  for (const Clue& clue : sheet.clues) {
    table.rows.push_back(clue.move.is_ask()
                             ? Row{msg("Ray {port}", clue.move.code + 1), fate_words(clue)}
                             : Row{move_text(clue.move), right_or_wrong(clue.answer == 1)});
  }
  const Message heading = sheet.is_hiding ? msg("Place your atoms")
                                          : msg("Goes: {goes} · Guesses left: {guesses_left}",
                                                sheet.clues.size(), guesses_left(sheet.clues));
  draw_clue_table(scene, draw_notebook(scene, sheet, heading, 362), table);
  const Atoms marked = marked_atoms(*this, sheet);
  const Box count_box{654, 368, 288, 22};
  scene.add_board(spanning(box_at(*this, -1, -1), box_at(*this, rays.side, rays.side)));
  scene.add_controls({count_box, notebook_foot});
  scene.refuse(notebook_foot,
               msg("Mark exactly {atoms, plural, one {# atom} other {# atoms}} first.", atoms));
  scene.label("marked", count_box,
              msg("Atoms marked: {marked} of {atoms}", std::popcount(marked), atoms),
              {.colour = palette::muted});
  const Message caption = sheet.is_hiding ? msg("Hide my atoms") : msg("Guess the atoms");
  scene.button({.id = "guess",
                .name = joined({caption, move_text(guess(marked))}, ": "),
                .box = notebook_foot,
                .move = move_text(guess(marked))},
               caption, sheet.my_turn && std::popcount(marked) == atoms, palette::green);
  scene.prompt = sheet.is_hiding ? msg("Tap the squares where your atoms go.")
                                 : msg("Tap a number to fire, or a square to mark it.");
  return scene;
}

std::vector<std::string> BlackBox::taps_for(const Sheet& sheet, Move move) const {
  if (move.is_ask()) return {move_text(move)};
  std::vector<std::string> taps;
  for (int cell = 0; cell < cell_count(); ++cell) {
    const std::string place = place_of(*this, sheet, cell);
    const std::string mark = mark_at(sheet.marks, place);
    const bool is_wanted = (move.code >> cell & 1) != 0;
    if (is_wanted != (mark == "atom"))
      taps.insert(taps.end(), mark == "empty" ? 2 : 1, "mark-" + place);
  }
  taps.emplace_back("guess");
  return taps;
}

}  // namespace ludus::inline engine::black_box
