#include <fmt/core.h>

#include "engine/games/player_marks.h"
#include "engine/games/search/designer/designer.h"
#include "engine/games/search/notebook.h"

namespace ludus::inline engine::designer {
namespace {

void draw_symbol(Drawing& drawing, const std::string& id, Box cell, int symbol) {
  const Box box = cell.inset(cell.width * 0.18);
  if (symbol == 0) return drawing.ellipse(id, box, {palette::blue});
  if (symbol == 1) return drawing.rect(id, box.inset(box.width * 0.05), {palette::orange}, 4);
  // Each symbol has all the symmetries of the square, so that none hides the design's.
  const Point centre = box.centre();
  const double reach = box.width * 0.6;
  drawing.polygon(id,
                  {{centre.x, centre.y - reach},
                   {centre.x + reach, centre.y},
                   {centre.x, centre.y + reach},
                   {centre.x - reach, centre.y}},
                  {palette::green});
}

// What was asked for, over the player's own paint.
Cells worked_out(const Designer& game, const Sheet& sheet) {
  Cells cells = game.canvas.painted(sheet);
  for (const Clue& clue : sheet.clues) {
    if (clue.move.is_ask()) cells[clue.move.code] = clue.answer;
    if (clue.move.is_guess()) cells = game.canvas.cells_of(clue.move.code);
  }
  return cells;
}

void draw_cell_states(Scene& scene, const Designer& game, const Sheet& sheet, const Cells& own) {
  int asked = 0;
  for (const Clue& clue : sheet.clues) {
    if (!clue.move.is_ask()) continue;
    const Box box = game.canvas.box_of(static_cast<int>(clue.move.code)).inset(2);
    const std::string id = fmt::format("asked-{}", ++asked);
    scene.rect(id, box, {palette::ink.faded(36)}, 5);
    scene.label(id + "-number", {box.x + 3, box.y + 1, 22, 18}, std::to_string(asked),
                {palette::ink, Align::left, true});
  }
  if (!sheet.secret || sheet.clues.empty() || !sheet.clues.back().move.is_guess()) return;
  for (int cell = 0; cell < std::ssize(own); ++cell) {
    if (own[cell] == paint_at(*sheet.secret, cell)) continue;
    const Box box = game.canvas.box_of(cell);
    draw_cross(scene, fmt::format("wrong-{}", cell), {box.x + box.width - 24, box.y + 8, 15, 15},
               palette::vermilion, 4);
  }
}

Message heading_of(const Designer& game, const Sheet& sheet) {
  if (sheet.is_hiding || (sheet.own_secret && game.form.has_one_setter)) return msg("Your design");
  if (const Standing standing = game.standing(sheet.clues); standing.is_done)
    return msg("Score: {score}", standing.score);
  return msg("Left to win: {points}", game.canvas.cell_count() - std::ssize(sheet.clues));
}

constexpr const char* asking = "ask-to-give-up";

// Keep trying takes the place of Give up, so that a double tap gives nothing up.
void add_question(Scene& scene, const Sheet& sheet) {
  const Box above = notebook_foot.moved(0, -50);
  scene.add_controls({above, notebook_foot});
  scene.button({.id = "keep-trying", .name = msg("Keep trying"), .box = notebook_foot},
               msg("Keep trying"), sheet.my_turn, palette::green);
  scene.button({.id = "giveup", .name = msg("Yes, give up"), .box = above, .move = "giveup"},
               msg("Yes, give up"), sheet.my_turn, palette::muted);
  scene.prompt = msg("Give up? That scores 0.");
}

void add_tools(Scene& scene, const Designer& game, const Sheet& sheet, const Cells& own) {
  if (sheet.draft == asking) return add_question(scene, sheet);
  const auto brush =
      sheet.is_hiding ? game.canvas.brush(sheet).value_or(0) : game.canvas.brush(sheet);
  const Cells known = game.known_cells(sheet.clues);
  for (int cell = 0; cell < std::ssize(known); ++cell) {
    if (known[cell] != unpainted) {
      scene.refuse(game.canvas.box_of(cell), msg("You have been shown that square already."));
      continue;
    }
    if (brush) {
      game.canvas.add_target(scene, sheet, cell, *brush);
      continue;
    }
    const std::string name = game.canvas.name_of(cell);
    const Box box = game.canvas.box_of(cell);
    scene.target({.id = name, .name = msg("Ask for {cell}", name), .box = box, .move = name})
        .ghost.label("ghost", box.inset(16), "?", {.colour = palette::muted, .bold = true});
  }
  if (!sheet.is_hiding) {
    const Box box{656, 276, 60, 60};
    scene.rect("asker", box, {palette::white, palette::line, 2}, 10);
    scene.label("asker-text", Box::around(box.centre(), 48, 28), msg("Ask"), {.bold = true});
    if (!brush) scene.rect("in-hand", box, {palette::none, palette::ink, 5}, 10);
    scene.target({.id = "asker", .name = msg("Go back to asking"), .box = box, .key = "a"});
    scene.button({.id = asking, .name = msg("Give up"), .box = notebook_foot, .draft = asking},
                 msg("Give up"), sheet.my_turn, palette::muted);
  }
  game.canvas.add_brushes(scene, {724, 276, 220, 60}, brush);
  const std::optional<Code> design = pattern_of(own);
  const bool is_ready = design && (!sheet.is_hiding || game.designs.symmetries_of(*design) > 0);
  scene.add_controls({{654, 276, 290, 60}});
  scene.add_controls({notebook_foot.moved(0, -50), notebook_foot});
  if (!design) scene.refuse(notebook_foot.moved(0, -50), msg("Fill in every square first."));
  const Message caption = sheet.is_hiding ? msg("Hide my design") : msg("Check my design");
  scene.button({.id = "guess",
                .name = joined({caption, game.canvas.rows_text(design.value_or(0))}, ": "),
                .box = notebook_foot.moved(0, -50),
                .move = game.canvas.text_of(design.value_or(0))},
               caption, sheet.my_turn && is_ready, palette::green);
  if (sheet.is_hiding) {
    scene.prompt = design && !is_ready ? msg("That is not symmetrical yet.")
                                       : msg("Make a symmetrical design.");
  } else {
    scene.prompt = brush ? msg("Fill in the squares that you have worked out.")
                         : msg("Tap a square to see it, or pick a shape to fill some in.");
  }
}

}  // namespace

Canvas canvas_for(int side, int symbols) {
  std::vector<Message> names = {msg("circle"), msg("square"), msg("diamond")};
  names.resize(symbols);
  return {side,
          std::move(names),
          {msg_in("initial of circle", "C"), msg_in("initial of square", "S"),
           msg_in("initial of diamond", "D")},
          draw_symbol,
          {130, 42, 400, 400}};
}

Scene Designer::scene(const Sheet& sheet) const {
  Scene scene;
  const Cells own = worked_out(*this, sheet);
  scene.description = msg("A design of {side} by {side}.", canvas.side);
  canvas.draw(scene, sheet.secret ? canvas.cells_of(*sheet.secret) : own);
  draw_cell_states(scene, *this, sheet, own);
  scene.add_board({90, 6, 450, 446});
  ClueTable table;
  for (const Clue& clue : sheet.clues) {
    if (clue.move.is_ask())
      table.rows.push_back({move_text(clue.move), canvas.paints[clue.answer]});
    if (clue.move.is_guess()) table.rows.push_back({msg("Wrong"), std::to_string(clue.answer)});
  }
  draw_clue_table(scene, draw_notebook(scene, sheet, heading_of(*this, sheet), 268), table);
  add_tools(scene, *this, sheet, own);
  return scene;
}

std::vector<std::string> Designer::taps_for(const Sheet& sheet, Move move) const {
  if (move == give_up) return {asking, "giveup"};
  if (!move.is_guess()) return {move_text(move)};
  std::vector<std::string> taps = canvas.taps_to_paint(worked_out(*this, sheet), move.code);
  taps.emplace_back("guess");
  return taps;
}

}  // namespace ludus::inline engine::designer
