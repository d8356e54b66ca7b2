#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/games/playing_card.h"
#include "engine/games/puzzles/sorting/sorting.h"

namespace ludus::inline engine::sorting {
namespace {

constexpr int nothing_held = -1;

Box place_box(const Sorting& game, int place) {
  const double pitch = std::min(140.0, 890.0 / game.count);
  const double width = pitch * 0.84;
  return Box::around({board_width / 2 + (place - (game.count - 1) / 2.0) * pitch, 226}, width,
                     width * 1.42);
}

// The row as it would be after the move, in small cards under the places that change.
Drawing preview(const Sorting& game, const Row& cards, Move move) {
  const Row moved = game.after(cards, move);
  Drawing ghost;
  ghost.line(
      "ghost-span",
      {{place_box(game, move.left).centre().x, 396}, {place_box(game, move.right).centre().x, 396}},
      palette::yellow.faded(170), 5);
  for (int place = move.left; place <= move.right; ++place) {
    if (moved[place] == cards[place] && game.kind != MoveKind::reverse) continue;
    const Box box = Box::around({place_box(game, place).centre().x, 396}, 44, 60);
    const std::string id = fmt::format("ghost-{}", place);
    ghost.rect(id, box, {palette::panel}, 6);
    ghost.label(id + "-number", box.inset(8), std::to_string(moved[place] + 1), {.bold = true});
  }
  return ghost;
}

void add_target(Scene& scene, const Sorting& game, const Row& cards, int place, int held) {
  const std::string letter(1, place_letter(place));
  const int number = cards[place] + 1;
  Target target{.id = "place-" + letter, .box = place_box(game, place), .key = letter};
  if (held == nothing_held) {
    target.name = msg("Pick up the {number} from {letter}", number, upper_first(letter));
    target.draft = letter;
    target.kind = Target::Kind::piece;
    target.ghost.rect("ghost", target.box.inset(-5), {palette::none, palette::white, 4}, 14);
  } else if (held == place) {
    target.name = msg("Put it back");
  } else {
    const Move move{std::min(held, place), std::max(held, place)};
    if (game.kind == MoveKind::neighbours && move.right > move.left + 1)
      return scene.refuse(target.box, msg("You can only swap cards that are side by side."));
    target.name =
        game.kind == MoveKind::reverse
            ? msg("Reverse as far as the {number} at {letter}", number, upper_first(letter))
            : msg("Swap with the {number} at {letter}", number, upper_first(letter));
    target.move = game.move_text(move);
    target.ghost = preview(game, cards, move);
  }
  scene.target(std::move(target));
}

}  // namespace

Scene Sorting::scene(const View& view) const {
  const Message kinds[] = {msg("Swap neighbours"), msg("Swap any two"), msg("Reverse a run")};
  const Message second_taps[] = {msg("Choose a neighbour to swap it with."),
                                 msg("Choose a card to swap it with."),
                                 msg("Choose the other end of the run.")};
  const Row& cards = view.position.cards;
  const int held = view.draft.empty() ? nothing_held : view.draft[0] - 'a';
  Scene scene;
  scene.prompt = held == nothing_held ? msg("Choose a card.") : second_taps[static_cast<int>(kind)];
  std::vector<std::string> numbers;
  draw_card_table(scene);
  scene.label("moves", {40, 30, 300, 42}, msg("Moves: {count}", view.position.moves_made),
              {palette::white, Align::left, true});
  scene.label("kind", {520, 34, 400, 34},
              over(view.position) ? msg("Sorted!") : kinds[static_cast<int>(kind)],
              {palette::yellow, Align::right, true});
  const Box row = spanning(place_box(*this, 0), place_box(*this, count - 1)).inset(-10);
  scene.add_players({{30, 26, 300, 50}, {520, 26, 410, 50}});
  scene.add_board({row.x, 90, row.width, 342});
  if (held != nothing_held) scene.held = fmt::format("card-{}", cards[held] + 1);
  for (int place = 0; place < count; ++place) {
    const Box box = place_box(*this, place);
    const std::string letter(1, place_letter(place));
    scene.rect("place-" + letter, box.inset(-6), {palette::white.faded(34)}, 14);
    scene.label("letter-" + letter, {box.x, box.y + box.height + 14, box.width, 28},
                upper_first(letter), {palette::white});
    if (!view.history.empty() && view.history.back().before.cards[place] != cards[place]) {
      scene.circle("moved-" + letter, {box.centre().x, box.y - 18}, 5, {palette::white});
    }
    numbers.push_back(std::to_string(cards[place] + 1));
    add_target(scene, *this, cards, place, held);
  }
  scene.description = msg("The cards, from the left: {cards}.", join(numbers, " "));
  for (int card = 0; card < count; ++card) {
    const int place = place_of(cards, card);
    draw_playing_card(scene, fmt::format("card-{}", card + 1),
                      place_box(*this, place).moved(0, place == held ? -40 : 0), card + 1,
                      place == held);
  }
  return scene;
}

}  // namespace ludus::inline engine::sorting
