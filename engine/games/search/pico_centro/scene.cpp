#include <fmt/core.h>

#include "engine/games/search/notebook.h"
#include "engine/games/search/pico_centro/pico_centro.h"

namespace ludus::inline engine::pico_centro {
namespace {

void draw_slots(Scene& scene, const PicoCentro& game, const Sheet& sheet) {
  const std::string shown = sheet.secret ? game.digits_of(*sheet.secret) : std::string(sheet.draft);
  scene.rect("safe", {20, 8, 600, 124}, {palette::ink}, 18);
  scene.add_board({20, 8, 600, 124});
  for (int place = 0; place < game.length; ++place) {
    const Box box = Box::around({320 + 104 * (place - (game.length - 1) / 2.0), 70}, 88, 96);
    const bool is_next = sheet.my_turn && place == std::ssize(shown);
    const bool is_filled = place < std::ssize(shown);
    scene.rect(
        fmt::format("slot-{}", place), box,
        {sheet.secret ? palette::yellow : palette::white, palette::orange, is_next ? 6.0 : 0}, 12);
    scene.label(fmt::format("slot-digit-{}", place), box.inset(8),
                is_filled ? shown.substr(place, 1) : "?",
                {.colour = is_filled ? palette::ink : palette::line, .bold = true});
  }
  if (!shown.empty())
    scene.description.add_sentence(sheet.secret ? msg("The number was {digits}.", shown)
                                                : msg("Typed: {digits}.", shown));
}

void draw_keypad(Scene& scene, const PicoCentro& game, const Sheet& sheet) {
  const std::string typed(sheet.draft);
  const bool is_full = std::ssize(typed) == game.length;
  for (int digit = 0; digit < 10; ++digit) {
    const std::string text = std::to_string(digit);
    const int row = digit / 5;
    const bool repeats = sheet.is_hiding && !game.has_repeats && typed.find(text) != typed.npos;
    const Box box{20 + 88.0 * (digit % 5), 150 + 92.0 * row, 80, 82};
    if (is_full) scene.refuse(box, msg("The number has all its digits."));
    if (repeats) scene.refuse(box, msg("Each digit must be different."));
    scene.button(
        {.id = "key-" + text, .name = text, .box = box, .key = text, .draft = typed + text}, text,
        sheet.my_turn && !is_full && !repeats);
  }
  scene.button({.id = "rub-out",
                .name = msg("Rub out"),
                .box = {468, 150, 152, 82},
                .key = "r",
                .draft = typed.substr(0, typed.size() - 1),
                .named_key = "Backspace"},
               msg("Rub out"), sheet.my_turn && !typed.empty(), palette::muted);
  const Message caption = sheet.is_hiding ? msg("Hide") : msg("Guess");
  const Box guess_box{468, 242, 152, 82};
  scene.add_controls({{20, 150, 600, 174}});
  scene.refuse(guess_box, msg("Type all {length} digits first.", game.length));
  scene.button({.id = "guess",
                .name = caption,
                .box = guess_box,
                .key = "g",
                .move = "n" + typed,
                .named_key = "Enter"},
               caption, sheet.my_turn && is_full, palette::green);
}

void draw_notes(Scene& scene, const Sheet& sheet) {
  scene.label("notes-title", {20, 350, 470, 24},
              msg("My notes: tap a digit to cross it out or ring it"),
              {palette::muted, Align::left});
  scene.add_controls({{20, 334, 470, 46}});
  std::vector<Box> boxes;
  for (int digit = 0; digit < 10; ++digit) {
    const std::string text = std::to_string(digit);
    const Box box = boxes.emplace_back(Box{20 + 60.5 * digit, 382, 55, 48});
    scene.rect("note-" + text, box, {palette::white, palette::line, 2}, 10);
    scene.label("note-digit-" + text, Box::around(box.centre(), 30, 34), text);
    add_doubt_mark(scene, sheet, text, msg("Note on {subject}", text), box, true);
  }
  scene.add_controls(boxes, 5);
}

}  // namespace

Scene PicoCentro::scene(const Sheet& sheet) const {
  Scene scene;
  scene.description = msg("A secret number of {length} digits.", length);
  scene.prompt =
      sheet.is_hiding ? msg("Choose your secret number.") : msg("What is the secret number?");
  draw_slots(scene, *this, sheet);
  draw_keypad(scene, *this, sheet);
  if (!sheet.is_hiding) draw_notes(scene, sheet);
  ClueTable table{{msg("Guess"), msg("Pico"), msg("Centro")}};
  for (const Clue& clue : sheet.clues) {
    table.rows.push_back({digits_of(clue.move.code), std::to_string(pico_of(clue.answer)),
                          std::to_string(centro_of(clue.answer))});
  }
  const Message heading = msg("Guesses: {count}", sheet.clues.size());
  draw_clue_table(scene, draw_notebook(scene, sheet, heading, 444), table);
  return scene;
}

std::vector<std::string> PicoCentro::taps_for(const Sheet&, Move move) const {
  std::vector<std::string> taps;
  for (const char digit : digits_of(move.code)) taps.push_back(fmt::format("key-{}", digit));
  taps.emplace_back("guess");
  return taps;
}

}  // namespace ludus::inline engine::pico_centro
