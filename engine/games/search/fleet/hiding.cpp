// Laying out a fleet. The draft is the text of the pieces so far, then a `!` if the next ship is to
// stand upright.

#include <fmt/core.h>

#include "engine/games/search/fleet/fleet.h"
#include "engine/games/search/notebook.h"

namespace ludus::inline engine::fleet {

Colour colour_of_hit(int hit) {
  return hit == plain_hit ? palette::vermilion : palette::player(hit);
}

void draw_piece(Drawing& drawing, const std::string& id, const PointGrid& grid, const Piece& piece,
                const Placement& placement, Colour colour, double pen) {
  // Each is one stroke that doubles back, so that a faded one is evenly coloured.
  const std::vector<Spot> letter_strokes[] = {
      {{0, 0}, {0, 1}, {1, 1}, {0, 1}, {0, 2}, {1, 2}},
      {{0, 2}, {0, 0}, {1, 0}},
      {{1, 0}, {0, 0}, {0, 1}, {1, 1}, {0, 1}, {0, 2}, {1, 2}},
      {{1, 0}, {1, 2}, {0, 2}, {2, 2}}};
  const Spot far_end = placement.is_upright ? Spot{0, piece.size - 1} : Spot{piece.size - 1, 0};
  std::vector<Point> points;
  for (const Spot offset :
       piece.hit == plain_hit ? std::vector{Spot{}, far_end} : letter_strokes[piece.hit - 1]) {
    points.push_back(grid.at({placement.corner.x + offset.x, placement.corner.y + offset.y}));
  }
  drawing.line(id, std::move(points), colour, pen);
}

void add_hiding(Scene& scene, const Sea& sea, const PointGrid& grid, const Sheet& sheet) {
  const bool is_upright = sheet.draft.ends_with('!');
  const std::string text(sheet.draft.substr(0, sheet.draft.find('!')));
  const Layout layout = sea.parse_layout(text).value_or(Layout{});
  for (std::size_t index = 0; index < layout.size(); ++index) {
    const Piece& piece = sea.pieces[index];
    draw_piece(scene, fmt::format("piece-{}", index), grid, piece, sea.placed(layout, index),
               colour_of_hit(piece.hit), 20);
    scene.description.add_sentence(msg("Piece {number} is at {spot}.", index + 1,
                                       spot_words(sea.placed(layout, index).corner)));
  }
  const bool is_full = layout.size() == sea.pieces.size();
  scene.prompt = msg("Happy with your fleet? Then hide it.");
  if (!is_full) {
    const Piece& piece = sea.pieces[layout.size()];
    scene.prompt = sea.has_letters()
                       ? msg("Tap the bottom left of your {letter}.", letters[piece.hit - 1])
                       : msg("Tap where your ship of {size} points starts.", piece.size);
    scene.refuse(spanning(grid.around({0, 0}), grid.around(grid.last)),
                 msg("It does not fit there."));
    for (int index = 0; index < std::ssize(piece.placements); ++index) {
      const Placement& placement = piece.placements[index];
      Layout next = layout;
      next.push_back(index);
      if (placement.is_upright != is_upright || !sea.allows(next)) continue;
      Target& target = scene.target({.id = "at-" + spot_text(placement.corner),
                                     .name = spot_name(placement.corner),
                                     .box = grid.around(placement.corner),
                                     .draft = sea.layout_text(next),
                                     .kind = Target::Kind::placement});
      draw_piece(target.ghost, "ghost", grid, piece, placement, colour_of_hit(piece.hit).faded(110),
                 20);
    }
  }
  scene.add_controls({notebook_foot.moved(0, -116), notebook_foot.moved(0, -58), notebook_foot});
  scene.refuse(notebook_foot, msg("Lay out all of your fleet first."));
  if (!sea.has_letters()) {
    const Message caption = is_upright ? msg("Lay it across") : msg("Stand it up");
    scene.button({.id = "turn",
                  .name = caption,
                  .box = notebook_foot.moved(0, -116),
                  .key = "t",
                  .draft = is_upright ? text : text + "!"},
                 caption, sheet.my_turn && !is_full);
  }
  scene.button(
      {.id = "undo",
       .name = msg("Take back"),
       .box = notebook_foot.moved(0, -58),
       .key = "b",
       .draft = sea.layout_text({layout.begin(), layout.end() - (layout.empty() ? 0 : 1)})},
      msg("Take back"), sheet.my_turn && !layout.empty(), palette::muted);
  scene.button(
      {.id = "hide", .name = msg("Hide my fleet"), .box = notebook_foot, .key = "h", .move = text},
      msg("Hide my fleet"), sheet.my_turn && is_full, palette::green);
}

std::vector<std::string> hiding_taps(const Sea& sea, const Layout& layout) {
  std::vector<std::string> taps;
  for (std::size_t piece = 0; piece < layout.size(); ++piece) {
    if (sea.placed(layout, piece).is_upright) taps.emplace_back("turn");
    taps.push_back("at-" + spot_text(sea.placed(layout, piece).corner));
  }
  taps.emplace_back("hide");
  return taps;
}

}  // namespace ludus::inline engine::fleet
