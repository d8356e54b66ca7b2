#include "engine/games/search/notebook.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/games/player_marks.h"

namespace ludus::inline engine::search {
namespace {

void draw_row(Scene& scene, const std::string& id, Box box, const Row& row, bool is_header) {
  const double width = box.width / static_cast<double>(row.size());
  for (std::size_t column = 0; column < row.size(); ++column) {
    const bool is_answer = column + 1 == row.size();
    const Colour colour = is_header ? palette::muted : is_answer ? palette::blue : palette::ink;
    const Point centre{box.x + width * (static_cast<double>(column) + 0.5), box.centre().y};
    scene.label(fmt::format("{}-{}", id, column),
                Box::around(centre, width - 6, std::min(box.height, is_header ? 21.0 : 25.0)),
                row[column], {.colour = colour, .bold = is_answer && !is_header});
  }
}

Message row_in_words(const Row& header, const Row& row) {
  if (header.empty()) return with_full_stop(joined(row, ": "));
  Row parts;
  for (const Message& cell : row) parts.push_back(joined({header[parts.size()], cell}, " "));
  return with_full_stop(joined(parts, ", "));
}

}  // namespace

void draw_clue_table(Scene& scene, Box box, const ClueTable& table) {
  constexpr double least_height = 18;
  const std::size_t header_rows = table.header.empty() ? 0 : 1;
  const auto room = static_cast<std::size_t>(box.height / least_height) - header_rows;
  const std::size_t shown = std::min(room, table.rows.size());
  const double height = std::min(
      32.0, box.height / static_cast<double>(std::max<std::size_t>(1, shown + header_rows)));
  Box line{box.x, box.y, box.width, height};
  if (header_rows > 0) {
    draw_row(scene, table.id + "-header", line, table.header, true);
    scene.add_history(std::vector(table.across, line));
    line.y += height;
  }
  std::vector<Box> latest_first;
  for (std::size_t index = table.rows.size() - shown; index < table.rows.size(); ++index) {
    const std::string id = fmt::format("{}-{}", table.id, index);
    if (index % 2 == 0) scene.rect(id, line, {palette::panel.faded(140)}, 6);
    draw_row(scene, id, line, table.rows[index], false);
    scene.description.add_sentence(row_in_words(table.header, table.rows[index]));
    latest_first.insert(latest_first.begin(), line);
    line.y += height;
  }
  if (table.across == 0) return;
  // Blank places keep the scale and the columns the same from the first clue on.
  while (std::ssize(latest_first) < table.across)
    latest_first.push_back(line.moved(board_width, 0));
  scene.add_history(latest_first, table.across);
}

Box draw_notebook(Scene& scene, const Sheet& sheet, const Message& heading, double bottom) {
  scene.rect("notebook", notebook_box, {palette::white, palette::line, 2}, 14);
  scene.label("notebook-heading", {656, 16, 284, 30}, heading,
              {.align = Align::left, .bold = true});
  scene.description.add_sentence(with_full_stop(heading));
  double top = 50;
  if (!sheet.scores.empty()) {
    scene.label("scores", {656, top, 284, 22}, sheet.scores, {palette::green, Align::left, true});
    scene.description.add_sentence(msg("Scores: {scores}.", sheet.scores));
    top += 26;
  }
  scene.add_players({{650, 12, 296, top - 12}});
  return {650, top, 296, bottom - top};
}

std::string mark_at(const Marks& marks, const std::string& place) {
  const auto found = marks.find(place);
  return found == marks.end() ? "" : found->second;
}

Message mark_words(const std::string& mark, const std::vector<Message>& values) {
  const auto found = std::ranges::find(values, mark);
  return found == values.end() ? Message(mark) : *found;
}

Target cycling_mark(const Marks& marks, const std::string& place,
                    const std::vector<Message>& values, const Message& name, Box box) {
  const std::string now = mark_at(marks, place);
  auto next = now.empty() ? values.begin() : std::ranges::find(values, now);
  if (!now.empty() && next != values.end()) ++next;
  return {.id = "mark-" + place,
          .name = now.empty() ? msg("{place}: not marked", name)
                              : msg("{place}: {mark}", name, mark_words(now, values)),
          .box = box,
          .mark = {place, next != values.end() ? *next : ""}};
}

void add_doubt_mark(Scene& scene, const Sheet& sheet, const std::string& place, const Message& name,
                    Box box, bool can_tap) {
  const std::string mark = mark_at(sheet.marks, place);
  const double size = std::min(44.0, 0.7 * std::min(box.width, box.height));
  if (mark == "no") {
    draw_cross(scene, "cross-" + place, Box::around(box.centre(), size * 0.75, size * 0.75),
               palette::purple.faded(200), 3);
  } else if (mark == "maybe") {
    scene.circle("ring-" + place, box.centre(), size / 2, {palette::none, palette::purple, 3});
  }
  if (can_tap) scene.target(cycling_mark(sheet.marks, place, {msg("no"), msg("maybe")}, name, box));
}

bool holds_pencil(const Sheet& sheet) { return sheet.draft == "pencil"; }

void draw_pencil_button(Scene& scene, const Sheet& sheet) {
  const bool held = holds_pencil(sheet);
  const Message caption = held ? msg("Back to guessing") : msg("Make notes");
  scene.button({.id = "pencil",
                .name = caption,
                .box = notebook_foot,
                .key = "n",
                .draft = held ? "" : "pencil"},
               caption, sheet.my_turn, held ? palette::green : palette::purple);
  scene.add_controls({notebook_foot});
  if (held) scene.prompt = msg("Tap to cross a place out. Tap again to ring it.");
}

}  // namespace ludus::inline engine::search
