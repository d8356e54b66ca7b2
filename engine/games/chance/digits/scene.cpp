#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/text.h"
#include "engine/games/chance/digits/digits.h"

namespace ludus::inline engine::digits {
namespace {

using View = Digits::View;

// The latest spin, counted from 1, and its digit.
struct Spin {
  int number = 0;
  int digit = 0;
};

Spin latest_spin(const View& view) {
  Spin spin;
  for (const Digits::Ply& ply : view.history) {
    if (ply.player == chance_player) spin = {spin.number + 1, ply.move.digit};
  }
  return spin;
}

// A digit keeps its id on the way from the spinner to its box.
std::string digit_id(int player, int spin) { return fmt::format("digit-{}-{}", player, spin); }

void draw_spinner(Scene& scene, const Digits& game, const View& view, Point hub) {
  constexpr Colour tints[] = {rgb(0xCDE7F7), rgb(0xFBE7B5), rgb(0xCFEBD9)};
  constexpr double radius = 150;
  const int count = static_cast<int>(game.spinner.size());
  const auto at = [&](double sector, double reach) {
    const double angle = 2 * std::numbers::pi * sector / count;
    return Point{hub.x + reach * std::sin(angle), hub.y - reach * std::cos(angle)};
  };
  const Spin spin = latest_spin(view);
  double pointing = -0.5;
  scene.circle("spinner", hub, radius + 9, {palette::dark_wood});
  for (int sector = 0; sector < count; ++sector) {
    const int digit = game.spinner[sector];
    if (digit == spin.digit) pointing = sector;
    std::vector<Point> outline = {hub};
    const int pieces = 72 / count;
    for (int piece = 0; piece <= pieces; ++piece) {
      outline.push_back(at(sector - 0.5 + static_cast<double>(piece) / pieces, radius));
    }
    const std::string id = fmt::format("sector-{}", digit);
    scene.polygon(id, std::move(outline),
                  {digit == spin.digit ? palette::yellow : tints[sector % 3], palette::white, 3});
    scene.label(id + "-digit", Box::around(at(sector, 122), 40, 42), std::to_string(digit),
                {.bold = true});
  }
  const double quarter_turn = count / 4.0;
  scene.polygon(
      "pointer",
      {at(pointing, 102), at(pointing + quarter_turn, 30), at(pointing - quarter_turn, 30)},
      {palette::ink});
  scene.circle("hub", hub, 44, {palette::white, palette::ink, 5});
  if (view.position.player != chance_player && view.position.player <= view.viewer) {
    scene.label(digit_id(view.viewer, spin.number), Box::around(hub, 60, 72),
                std::to_string(spin.digit), {.colour = palette::player(view.viewer), .bold = true});
  }
  scene.label("spins", Box::around({hub.x, 28}, 300, 32),
              spin.number == 0
                  ? msg("Ready to spin")
                  : msg("Spin {number} of {boxes}", spin.number, game.sum.boxes().size()),
              {palette::muted});
}

// One player's sheet of paper. The sum is laid out on 400 by 440 units, and scaled to fit.
struct Paper {
  const Digits& game;
  int player;
  Box box;

  double scale() const { return std::min(box.width / 400, box.height / 440); }
  std::string id(std::string_view part) const { return fmt::format("sheet-{}-{}", player, part); }
  Box part(Box units) const {
    return {box.centre().x + (units.x - 200) * scale(), box.centre().y + (units.y - 220) * scale(),
            units.width * scale(), units.height * scale()};
  }
  double right() const { return game.sum.top.size() == 3 ? 378 : 338; }
  double left() const { return right() - 100.0 * static_cast<double>(game.sum.top.size()) - 56; }
  Box slot(char letter) const {
    return part({right() - 92 - 100.0 * game.sum.column_of(letter),
                 game.sum.is_on_top(letter) ? 84.0 : 196.0, 92, 100});
  }
  Box digit_box(char letter) const { return slot(letter).inset(8 * scale()); }
};

void draw_blank_sum(Scene& scene, const Paper& paper, const View& view) {
  const double scale = paper.scale();
  const Colour colour = palette::player(paper.player);
  scene.rect(paper.id("paper"), paper.box, {palette::white, colour, 3}, 18 * scale);
  const bool won = paper.game.players() > 1 && paper.game.over(view.position) &&
                   paper.game.outcome(view.position).winner == paper.player;
  scene.label(paper.id("name"),
              {paper.box.x + 10, paper.box.y + 16 * scale, paper.box.width - 20, 16 + 24 * scale},
              view.name_of(paper.player) + (won ? " ★" : ""), {.colour = colour, .bold = true});
  for (const char letter : paper.game.sum.boxes()) {
    scene.rect(paper.id({&letter, 1}), paper.slot(letter),
               {palette::paper, palette::muted, 2.5 * scale}, 10 * scale);
  }
  scene.label(paper.id("sign"), paper.part({paper.left(), 206, 60, 80}),
              paper.game.sum.multiplies ? "×" : "−", {.bold = true});
  for (const double y : {314.0, 408.0}) {
    scene.rect(paper.id(fmt::format("rule-{}", y)),
               paper.part({paper.left(), y, paper.right() - paper.left(), 5}), {palette::ink}, 2);
  }
}

// Until the viewer has placed a digit, nobody else's choice for it is shown.
Sheet write_digits(Scene& scene, const Paper& paper, const View& view) {
  const int mover = view.position.player;
  const bool hides_latest = paper.player < mover && mover <= view.viewer;
  std::vector<Digits::Ply> placings;
  for (const Digits::Ply& ply : view.history) {
    if (ply.player == paper.player) placings.push_back(ply);
  }
  if (hides_latest) placings.pop_back();
  if (!placings.empty()) {
    scene.rect(paper.id("latest"), paper.slot(placings.back().move.box),
               {palette::yellow.faded(110), palette::ink, 5 * paper.scale()}, 10 * paper.scale());
  }
  Sheet shown = {};
  int spin = 0;
  for (const Digits::Ply& ply : placings) {
    shown[ply.move.box - 'a'] = ply.before.digit;
    scene.label(digit_id(paper.player, ++spin), paper.digit_box(ply.move.box),
                std::to_string(ply.before.digit),
                {.colour = palette::player(paper.player), .bold = true});
  }
  return shown;
}

Message number_words(const std::string& boxes, const Sheet& sheet) {
  std::vector<Message> digits;
  for (const char box : boxes) {
    digits.push_back(sheet[box - 'a'] == 0 ? msg("blank") : Message::of_number(sheet[box - 'a']));
  }
  return joined(digits, " ");
}

void draw_sheet(Scene& scene, const Paper& paper, const View& view) {
  const WrittenSum& sum = paper.game.sum;
  draw_blank_sum(scene, paper, view);
  const Sheet shown = write_digits(scene, paper, view);
  const Message top = number_words(sum.top, shown);
  const Message bottom = number_words(sum.bottom, shown);
  Message working = sum.multiplies ? msg("{top} times {bottom}", top, bottom)
                                   : msg("{top} minus {bottom}", top, bottom);
  if (sum.empty_boxes(shown).empty()) {
    const std::string answer = std::to_string(sum.answer(shown));
    scene.label(paper.id("answer"),
                paper.part({paper.left(), 322, paper.right() - paper.left() - 20, 84}), answer,
                {palette::ink, Align::right, true});
    working = msg("{sum} makes {answer}", working, answer);
  }
  scene.description.add_sentence(msg("{name}: {sum}.", view.name_of(paper.player), working));
}

void add_targets(Scene& scene, const Paper& paper, const View& view) {
  const Message columns[] = {msg("units"), msg("tens"), msg("hundreds")};
  const WrittenSum& sum = paper.game.sum;
  for (const char box : sum.empty_boxes(view.position.of(view.viewer))) {
    const std::string letter(1, box);
    const Box slot = paper.slot(box);
    scene.label("letter-" + letter, {slot.x + 6, slot.y + 5, 20, 22}, upper_first(letter),
                {palette::muted});
    scene
        .target({.id = "box-" + letter,
                 .name = sum.is_on_top(box) ? msg("Box {letter}: {column} of the top number",
                                                  upper_first(letter), columns[sum.column_of(box)])
                                            : msg("Box {letter}: {column} of the bottom number",
                                                  upper_first(letter), columns[sum.column_of(box)]),
                 .box = slot,
                 .key = letter,
                 .move = letter})
        .ghost.label("ghost", paper.digit_box(box), std::to_string(view.position.digit),
                     {.colour = palette::player(view.viewer).faded(110), .bold = true});
  }
}

}  // namespace

Scene Digits::scene(const View& view) const {
  const int rivals = players() - 1;
  const Message aim =
      aims_low ? msg("Aim for the lowest answer") : msg("Aim for the highest answer");
  const Point hub{rivals == 0 ? 250.0 : 172.0, 226};
  Scene scene;
  scene.prompt = msg("Choose a box for the {digit}.", view.position.digit);
  scene.description = with_full_stop(aim);
  if (view.position.digit > 0) {
    scene.description.add_sentence(msg("The spinner shows {digit}.", view.position.digit));
  }
  draw_spinner(scene, *this, view, hub);
  const Box aim_box = Box::around({hub.x, 424}, 320, 32);
  scene.label("aim", aim_box, aim, {.bold = true});
  scene.add_players({Box::around({hub.x, 28}, 240, 32), aim_box});

  const Paper own{*this, view.viewer,
                  rivals == 0 ? Box{490, 10, 400, 440} : Box{352, 10, 372, 440}};
  draw_sheet(scene, own, view);
  add_targets(scene, own, view);
  scene.add_board(own.box);
  for (const char box : sum.boxes())
    scene.refuse(own.slot(box), msg("That box is filled already."));
  std::vector<Box> others = {Box::around(hub, 324, 324)};
  for (int rival = 0; rival < rivals; ++rival) {
    const double pitch = std::min(260.0, 450.0 / rivals);
    const Box box{738, 235 + (rival - rivals / 2.0) * pitch, 212, pitch - 10};
    draw_sheet(scene, {*this, (view.viewer + rival) % players() + 1, box}, view);
    others.push_back(box);
  }
  scene.add_players(others);
  return scene;
}

}  // namespace ludus::inline engine::digits
