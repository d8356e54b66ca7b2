#include <fmt/core.h>

#include <algorithm>

#include "engine/games/search/colours/colours.h"
#include "engine/games/search/notebook.h"

namespace ludus::inline engine::colours {
namespace {

constexpr Colour hues[] = {palette::blue, palette::vermilion, palette::green, palette::yellow};
Message counted_initial(int count, int colour) {
  return joined({Message::of_number(count), canvas().initials[colour]}, "");
}

void draw_tile(Drawing& drawing, const std::string& id, Box box, int colour, Message text,
               double text_share) {
  drawing.rect(id, box, {hues[colour]}, 5);
  drawing.label(id + "-text", Box::around(box.centre(), box.width - 4, box.height * text_share),
                std::move(text),
                {.colour = colour == 3 ? palette::ink : palette::white, .bold = true});
}

void draw_colour(Drawing& drawing, const std::string& id, Box box, int colour) {
  draw_tile(drawing, id, box, colour, canvas().initials[colour], 0.5);
}

// Beside a row or below a column: its counts, or the button that asks for them.
void draw_line_clue(Scene& scene, const Colours& game, const Sheet& sheet, Code line) {
  const int index = static_cast<int>(line % 4);
  const Box end = canvas().box_of(is_row(line) ? 4 * index + 3 : 12 + index);
  const Point first = is_row(line) ? Point{end.x + end.width + 16, end.centre().y - 19}
                                   : Point{end.x + 3, end.y + end.height + 16};
  const std::string id = game.move_text(ask(line));
  const auto clue = std::ranges::find(sheet.clues, ask(line), &Clue::move);
  const Box box{first.x, first.y - (is_row(line) ? 12 : 0), 72, 62};
  if (clue == sheet.clues.end()) {
    scene.button(
        {.id = id, .name = msg("Ask about {line}", line_words(line)), .box = box, .move = id},
        msg("Ask"), sheet.my_turn);
    if (!sheet.my_turn) return;
    const Box start = canvas().box_of(is_row(line) ? 4 * index : index);
    return scene.targets.back().ghost.rect(
        "ghost", {start.x, start.y, end.x + end.width - start.x, end.y + end.height - start.y},
        {palette::none, palette::orange, 7}, 6);
  }
  scene.refuse(box, msg("You have asked about that line already."));
  for (int colour = 0, shown = 0; colour < 4; ++colour) {
    const int count = count_in(clue->answer, colour);
    if (count == 0) continue;
    const int down = is_row(line) ? 0 : shown / 2;
    const Box chip{first.x + 37 * (shown - 2 * down), first.y + 39 * down, 35, 37};
    draw_tile(scene, fmt::format("{}-{}", id, colour), chip, colour, counted_initial(count, colour),
              0.66);
    ++shown;
  }
}

Row clue_row(const Clue& clue) {
  if (clue.move.is_guess())
    return {canvas().rows_text(clue.move.code), right_or_wrong(clue.answer == 1)};
  std::vector<Message> parts;
  for (int colour = 0; colour < 4; ++colour) {
    if (const int count = count_in(clue.answer, colour); count > 0)
      parts.push_back(counted_initial(count, colour));
  }
  return {capitalised(line_words(clue.move.code)), joined(parts, " ")};
}

}  // namespace

const Canvas& canvas() {
  static const Canvas grid{4,
                           {msg("blue"), msg("red"), msg("green"), msg("yellow")},
                           {msg_in("initial of blue", "B"), msg_in("initial of red", "R"),
                            msg_in("initial of green", "G"), msg_in("initial of yellow", "Y")},
                           draw_colour,
                           {120, 42, 312, 312}};
  return grid;
}

Scene Colours::scene(const Sheet& sheet) const {
  Scene scene;
  const Cells painted = canvas().painted(sheet);
  scene.description = sheet.secret ? msg("The hidden pattern:") : msg("A grid of 4 by 4 to paint.");
  canvas().draw(scene, sheet.secret ? canvas().cells_of(*sheet.secret) : painted);
  const int brush = canvas().brush(sheet).value_or(0);
  for (int cell = 0; cell < 16; ++cell) canvas().add_target(scene, sheet, cell, brush);
  for (Code line = 0; line < line_count && !sheet.is_hiding; ++line)
    draw_line_clue(scene, *this, sheet, line);

  ClueTable table{.across = 1};
  for (const Clue& clue : sheet.clues) table.rows.push_back(clue_row(clue));
  const Message heading = sheet.is_hiding ? msg("Make your pattern")
                                          : msg("Points: {points}", standing(sheet.clues).score);
  draw_clue_table(scene, draw_notebook(scene, sheet, heading, 322), table);
  const Box brushes{654, 328, 288, 60};
  canvas().add_brushes(scene, brushes, brush);
  scene.add_board({82, 6, 516, 446});
  scene.add_controls({brushes, notebook_foot});

  const std::optional<Code> pattern = pattern_of(painted);
  const bool is_ready = pattern && (!sheet.is_hiding || secrets().contains(guess(*pattern)));
  if (!pattern) scene.refuse(notebook_foot, msg("Paint every square first."));
  const Message caption = sheet.is_hiding ? msg("Hide my pattern") : msg("Guess the pattern");
  scene.button({.id = "guess",
                .name = joined({caption, canvas().rows_text(pattern.value_or(0))}, ": "),
                .box = notebook_foot,
                .move = canvas().text_of(pattern.value_or(0))},
               caption, sheet.my_turn && is_ready, palette::green);
  if (sheet.is_hiding) {
    scene.prompt = pattern && !is_ready
                       ? msg("Each colour needs four squares, joined by their sides.")
                       : msg("Paint four shapes of four squares each.");
  } else {
    scene.prompt = is_last_point(sheet.clues) ? msg("One point is left. Paint the grid, and guess.")
                                              : msg("Ask about a line, or paint what you know.");
  }
  return scene;
}

std::vector<std::string> Colours::taps_for(const Sheet& sheet, Move move) const {
  if (move.is_ask()) return {move_text(move)};
  std::vector<std::string> taps = canvas().taps_to_paint(canvas().painted(sheet), move.code);
  taps.emplace_back("guess");
  return taps;
}

}  // namespace ludus::inline engine::colours
