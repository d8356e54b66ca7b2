#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "engine/games/take_away/heap_board.h"
#include "engine/games/take_away/muller_nim/muller_nim.h"

namespace ludus::inline engine::muller_nim {
namespace {

using View = MullerNim::View;

constexpr double ban_row_height = 72;

void draw_ban_in_force(Scene& scene, const MullerNim& game, int ban) {
  const Box sign = between_tags;
  scene.add_players({sign.inset(-1)});
  scene.rect("ban", sign, {palette::white, palette::ink, 2}, 10);
  draw_no_entry(scene, "ban-sign", {sign.x + 26, sign.centre().y});
  scene.label("ban-words", {sign.x + 50, sign.y + 7, sign.width - 62, 28},
              msg("Banned now: {ban}", game.ban_words(ban)), {.bold = true});
}

// These are live once a take is held, and the last remainder chosen makes the move.
void draw_ban_buttons(Scene& scene, const MullerNim& game, int viewer, std::optional<Move> begun) {
  const double top = board_height - ban_row_height;
  const double pitch = std::min(200.0, 670.0 / game.modulus);
  scene.label("then-ban", {10, top + 20, 110, 28}, msg("Then ban:"),
              {.colour = begun ? palette::ink : palette::muted, .bold = true});
  const Box cancel{806, top + 8, 144, 56};
  scene.add_controls({{10, top + 8, 110, 56}, cancel});
  std::vector<Box> buttons;
  for (int least = 1; least <= game.modulus; ++least) {
    const int remainder = least % game.modulus;
    const int bit = 1 << remainder;
    const bool chosen = begun && game.forbids(begun->ban, remainder);
    Target target{.id = fmt::format("ban-{}", remainder),
                  .name = chosen ? msg("Allow {ban}", game.ban_words(bit))
                                 : msg("Ban {ban}", game.ban_words(bit)),
                  .box = {130 + (least - 1) * pitch, top + 8, pitch - 8, 56},
                  .key = std::to_string(remainder)};
    buttons.push_back(target.box);
    if (!begun) scene.refuse(target.box, msg("Take some matches first."));
    const Point corner{target.box.x + target.box.width - 10, top + 10};
    if (begun) {
      const Move move{begun->take, begun->ban ^ bit};
      const bool whole = std::popcount(static_cast<Ban>(move.ban)) == game.ban_size;
      (whole ? target.move : target.draft) = game.move_text(move);
      draw_no_entry(target.ghost, "ghost", corner);
    }
    const Message caption = game.modulus > 2
                                ? Message(fmt::format("{}, {}…", least, least + game.modulus))
                            : remainder == 1 ? msg("odd")
                                             : msg("even");
    scene.button(std::move(target), caption, begun.has_value(), palette::player(viewer));
    if (chosen) draw_no_entry(scene, fmt::format("banning-{}", remainder), corner);
  }
  scene.add_controls(buttons, std::min(game.modulus, 4));
  if (begun) draw_cancel_button(scene, cancel);
}

}  // namespace

Scene MullerNim::scene(const View& view) const {
  const int ban = view.position.ban;
  const std::optional<Move> begun = parse_move(view.draft);
  HeapBoard board = HeapBoard::of(sizes, view);
  board.area.height -= ban_row_height - 6;
  board.allows = [&](Take take) { return !forbids(ban, take.count); };
  board.take_begins_move = true;
  if (begun) board.held = begun->take;

  Scene scene = scene_with_name_tags(*this, view);
  draw_ban_in_force(scene, *this, ban);
  draw_heaps(scene, board);
  draw_ban_buttons(scene, *this, view.viewer, begun);
  scene.description.add_sentence(msg("Banned now: {ban}.", ban_words(ban)));
  if (begun) {
    scene.prompt = ban_size == 1 ? msg("Now choose what the other player may not take.")
                                 : msg("Now choose {count} bans for the other player.", ban_size);
  }
  return scene;
}

}  // namespace ludus::inline engine::muller_nim
