#include <fmt/core.h>

#include <cstdlib>

#include "engine/core/text.h"
#include "engine/games/search/fleet/fleet.h"
#include "engine/games/search/notebook.h"

namespace ludus::inline engine::fleet {
namespace {

constexpr Colour water = rgb(0xDCEEF8);
constexpr Colour wave = rgb(0x8DB8D2);

void draw_layout(Scene& scene, const std::string& id, const Sea& sea, const PointGrid& grid,
                 Code secret, double pen) {
  const Layout layout = sea.layout_of(secret);
  for (std::size_t index = 0; index < layout.size(); ++index) {
    draw_piece(scene, fmt::format("{}-{}", id, index), grid, sea.pieces[index],
               sea.placed(layout, index), colour_of_hit(sea.pieces[index].hit).faded(120), pen);
  }
}

// The pieces side by side, with a dot on each of their points.
void draw_key(Scene& scene, const Sea& sea, Box box) {
  const double slot = box.width / static_cast<double>(sea.pieces.size());
  for (std::size_t index = 0; index < sea.pieces.size(); ++index) {
    const Piece& piece = sea.pieces[index];
    const Placement& placement =
        piece.placements[*sea.find_placement(index, {}, !sea.has_letters())];
    const double step =
        std::min({20.0, slot / 3, (box.height - 12) / (sea.has_letters() ? 2 : piece.size - 1)});
    const int span = sea.spot_of(placement.points.back()).x;
    PointGrid grid({1, 1}, Box{0, 0, step, step});
    grid.origin = {box.x + slot * (static_cast<double>(index) + 0.5) - step * span / 2,
                   box.y + box.height - 6};
    draw_piece(scene, fmt::format("key-{}", index), grid, piece, placement,
               colour_of_hit(piece.hit), 10);
    for (const int point : placement.points) {
      scene.circle(fmt::format("key-{}-{}", index, point), grid.at(sea.spot_of(point)), 2.5,
                   {palette::white});
    }
  }
}

void draw_shot(Scene& scene, Point at, const Clue& shot, bool is_latest) {
  const std::string id = fmt::format("shot-{}", shot.move.code);
  if (shot.answer == miss) {
    scene.circle(id, at, 9, {palette::white, palette::muted, 2.5});
  } else {
    scene.circle(id, at, 16, {colour_of_hit(shot.answer)});
    scene.label(id + "-letter", Box::around(at, 22, 25),
                shot.answer == plain_hit ? "×" : std::string(1, letters[shot.answer - 1]),
                {.colour = palette::white, .bold = true});
  }
  if (is_latest) scene.circle("latest", at, 19, {palette::none, palette::ink, 3});
}

void draw_own_sea(Scene& scene, const Sea& sea, const Sheet& sheet, Box box) {
  const Message title =
      msg("My fleet: {hits} of {points} hit", hits_in(*sheet.rival_clues), sea.points_to_hit());
  scene.add_history({box});
  scene.label("own-title", {box.x, box.y, box.width, 22}, title, {.colour = palette::muted});
  scene.description.add_sentence(with_full_stop(title));
  const PointGrid grid({sea.side - 1, sea.side - 1},
                       Box{box.x, box.y + 24, box.width, box.height - 24}.inset(14));
  const double side = grid.step.x * (sea.side - 1);
  scene.rect("own-field", Box{grid.origin.x, grid.origin.y - side, side, side}.inset(-12), {water},
             8);
  const double dot = std::min(6.0, grid.step.x / 3.5);
  draw_layout(scene, "own", sea, grid, *sheet.own_secret, 2.2 * dot);
  for (const Clue& shot : *sheet.rival_clues) {
    scene.circle(fmt::format("rival-{}", shot.move.code), grid.at(sea.spot_of(shot.move.code)), dot,
                 {shot.answer == miss ? palette::white : palette::ink, palette::muted, 1});
  }
}

Spot vector_start(const Sea& sea, const Clues& clues) {
  return clues.empty() ? Spot{} : sea.spot_of(clues.back().move.code);
}

// The draft is the vector. Where it lands is not shown, since working that out is the exercise.
void add_vector_keys(Scene& scene, const Fleet& game, const PointGrid& grid, const Sheet& sheet) {
  const std::vector<std::string> parts = words(sheet.draft);
  const Spot by = parts.size() == 2 ? Spot{*parse_int(parts[0]), *parse_int(parts[1])} : Spot{};
  const Spot from = vector_start(game.sea, sheet.clues);
  if (sheet.clues.empty())
    scene.circle("latest", grid.at(from), 19, {palette::none, palette::ink, 3});
  for (const bool is_up : {false, true}) {
    const std::string axis = is_up ? "up" : "across";
    const double y = is_up ? 346 : 300;
    const int value = is_up ? by.y : by.x;
    scene.label(axis, {700, y + 6, 100, 28},
                is_up ? msg("{steps} up", value) : msg("{steps} across", value), {.bold = true});
    for (const int change : {-1, 1}) {
      const Spot next{by.x + (is_up ? 0 : change), by.y + (is_up ? change : 0)};
      const std::string word = change < 0 ? "less" : "more";
      const Message names[2][2] = {
          {msg("One less across, now {steps}", value), msg("One more across, now {steps}", value)},
          {msg("One less up, now {steps}", value), msg("One more up, now {steps}", value)}};
      scene.button({.id = axis + "-" + word,
                    .name = names[is_up][change > 0],
                    .box = {change < 0 ? 654.0 : 802.0, y, 44, 42},
                    .draft = fmt::format("{} {}", next.x, next.y)},
                   change < 0 ? "−" : "+",
                   sheet.my_turn && std::abs(value + change) < game.sea.side);
    }
  }
  scene.add_controls({{650, 296, 296, 96}});
  const std::string aim = spot_text({from.x + by.x, from.y + by.y});
  const auto shot = game.parse_move(aim);
  const bool can_fire = shot && !has_made(sheet.clues, *shot);
  scene.button(
      {.id = "fire", .name = msg("Fire"), .box = {856, 300, 86, 88}, .key = "f", .move = aim},
      msg("Fire"), sheet.my_turn && can_fire, palette::vermilion);
  scene.prompt = can_fire || by == Spot{} ? msg("Set a vector from the ringed point, then fire.")
                 : shot                   ? msg("You have tried that point already.")
                                          : msg("That vector goes off the grid.");
}

}  // namespace

Scene Fleet::scene(const Sheet& sheet) const {
  Scene scene;
  const PointGrid grid({sea.side - 1, sea.side - 1});
  scene.description = msg("A sea from (0, 0) to {spot}.", spot_words(grid.last));
  scene.prompt = msg("Where will you shoot?");
  grid.draw(scene, water, wave);
  const Message heading = sheet.is_hiding
                              ? msg("Lay out your fleet")
                              : msg("Shots: {shots} · Hits: {hits} of {points}", sheet.clues.size(),
                                    hits_in(sheet.clues), sea.points_to_hit());
  const Box room = draw_notebook(scene, sheet, heading, by_vectors ? 294 : 390);
  const Box key{room.x, room.y, room.width, 60};
  draw_key(scene, sea, key);
  scene.add_history({key});
  if (sheet.is_hiding) {
    add_hiding(scene, sea, grid, sheet);
    return scene;
  }
  if (sheet.secret) draw_layout(scene, "piece", sea, grid, *sheet.secret, 20);
  ClueTable table;
  Message all_shots;
  for (const Clue& shot : sheet.clues) {
    const Spot spot = sea.spot_of(shot.move.code);
    draw_shot(scene, grid.at(spot), shot, &shot == &sheet.clues.back());
    scene.refuse(grid.around(spot), msg("You have tried that point already."));
    table.rows.push_back({spot_words(spot), answer_words(shot.answer)});
    all_shots.add_sentence(with_full_stop(joined(table.rows.back(), ": ")));
  }
  // The grid holds every shot, so the list needs only the latest, but a screen reader needs all.
  const Message described = sentences({scene.description, all_shots});
  const Box below{room.x, room.y + 70, room.width, room.height - 70};
  const bool is_duel = sheet.rival_clues != nullptr && sheet.own_secret;
  const auto latest =
      std::min(std::ssize(table.rows), static_cast<std::ptrdiff_t>(below.height / 28));
  if (!is_duel) draw_clue_table(scene, below, {{}, {table.rows.end() - latest, table.rows.end()}});
  scene.description = described;
  if (is_duel) draw_own_sea(scene, sea, sheet, below);
  for (const Move shot : legal_moves(sheet.clues).listed) {
    const Spot spot = sea.spot_of(shot.code);
    add_doubt_mark(scene, sheet, spot_text(spot), spot_name(spot), grid.around(spot),
                   holds_pencil(sheet));
    if (!by_vectors && !holds_pencil(sheet))
      scene.target(grid.target_for(spot, spot_text(spot), spot_name(spot)));
  }
  if (by_vectors) add_vector_keys(scene, *this, grid, sheet);
  draw_pencil_button(scene, sheet);
  return scene;
}

std::vector<std::string> Fleet::taps_for(const Sheet& sheet, Move move) const {
  if (move.is_guess()) return hiding_taps(sea, sea.layout_of(move.code));
  if (!by_vectors) return {move_text(move)};
  const Spot from = vector_start(sea, sheet.clues);
  const Spot to = sea.spot_of(move.code);
  std::vector<std::string> taps(std::abs(to.x - from.x),
                                to.x < from.x ? "across-less" : "across-more");
  taps.insert(taps.end(), std::abs(to.y - from.y), to.y < from.y ? "up-less" : "up-more");
  taps.emplace_back("fire");
  return taps;
}

}  // namespace ludus::inline engine::fleet
