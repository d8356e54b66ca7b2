#include <fmt/core.h>

#include <algorithm>

#include "engine/games/puzzles/hanoi/hanoi.h"

namespace ludus::inline engine::hanoi {
namespace {

// A set of three pegs: the large one to play on, or the small one that shows the goal.
struct Stand {
  std::string id;
  Box box;
  int discs;

  double peg_x(int peg) const { return box.x + box.width * (2 * peg + 1) / 6; }
  // The base is thick enough for the pegs' letters, however small the stand.
  double base() const { return std::max(26.0, box.height * 0.12); }
  double floor() const { return box.y + box.height - base(); }
  double thickness() const { return (box.height - base()) * std::min(0.14, 0.88 / discs); }

  Box disc_box(int disc, int peg, int height) const {
    const double width = box.width / 3 * (0.3 + 0.62 * (disc + 1) / discs);
    return {peg_x(peg) - width / 2, floor() - (height + 1) * thickness(), width, thickness()};
  }
};

int height_under(const Position& position, int disc, int peg, int discs) {
  return static_cast<int>(
      std::count(position.peg_of.begin() + disc + 1, position.peg_of.begin() + discs, peg));
}

void draw_stand(Scene& scene, const Stand& stand, const Position& position, int lifted) {
  constexpr Colour colours[] = {palette::vermilion, palette::green, palette::purple, palette::blue};
  const double base = stand.base();
  scene.rect(stand.id, {stand.box.x, stand.floor(), stand.box.width, base}, {palette::dark_wood},
             base / 4);
  for (int peg = 0; peg < 3; ++peg) {
    const std::string id = fmt::format("{}-peg-{}", stand.id, peg);
    const double width = stand.box.width / 56;
    scene.rect(id, {stand.peg_x(peg) - width / 2, stand.box.y, width, stand.floor() - stand.box.y},
               {palette::wood}, width / 3);
    scene.label(id + "-name", Box::around({stand.peg_x(peg), stand.floor() + base / 2}, 40, base),
                std::string(1, peg_name(peg)), {.colour = palette::white, .bold = true});
  }
  for (int disc = 0; disc < stand.discs; ++disc) {
    const int peg = position.peg_of[disc];
    Box box = stand.disc_box(disc, peg, height_under(position, disc, peg, stand.discs));
    if (disc == lifted) box.y = stand.box.y - box.height - 4;
    const std::string id = fmt::format("{}-disc-{}", stand.id, disc);
    scene.rect(id, box, {colours[disc % 4], palette::paper, 1.5}, box.height / 2);
    if (box.height < 16) continue;
    scene.label(id + "-number", box.inset(box.height / 12), std::to_string(disc + 1),
                {.colour = palette::white, .bold = true});
  }
}

Message arrangement_words(const Position& position, int discs) {
  Message text;
  for (int disc = 0; disc < discs; ++disc) {
    text.add_sentence(msg("Disc {disc} on {peg}.", disc + 1, peg_name(position.peg_of[disc])));
  }
  return text;
}

}  // namespace

Scene Hanoi::scene(const View& view) const {
  const Position& position = view.position;
  const bool holding = !view.draft.empty();
  const int from = holding ? view.draft[0] - 'a' : -1;
  const int lifted = holding ? top_disc(position, from) : -1;
  const Stand stand{"stand", {30, 165, 900, 285}, discs};

  Scene scene;
  scene.prompt =
      holding ? msg("Choose a peg to put the disc on.") : msg("Choose a peg to take a disc from.");
  scene.description = msg("Now: {now} The goal: {goal}", arrangement_words(position, discs),
                          arrangement_words(goal, discs));
  scene.label("moves", {34, 36, 260, 44}, msg("Moves: {count}", position.moves_made),
              {.align = Align::left, .bold = true});
  scene.rect("goal-card", {550, 2, 380, 118}, {palette::white, palette::line, 2}, 14);
  scene.label("goal-title", {558, 46, 70, 30}, msg("Goal"), {.bold = true});
  draw_stand(scene, {"goal", {632, 9, 286, 104}, discs}, goal, -1);
  draw_stand(scene, stand, position, lifted);
  scene.add_players({{30, 36, 240, 44}, {548, 0, 384, 121}});
  scene.add_board({26, 122, 908, 334}, ScenePart::Fit::stretched);
  if (holding) scene.held = fmt::format("stand-disc-{}", lifted);

  for (int peg = 0; peg < 3; ++peg) {
    const char letter = peg_letter(peg);
    Target target{.id = fmt::format("peg-{}", letter),
                  .box = Box::around({stand.peg_x(peg), 288}, 290, 330),
                  .key = std::string(1, letter)};
    if (!holding) {
      const int disc = top_disc(position, peg);
      if (disc >= std::max(top_disc(position, (peg + 1) % 3), top_disc(position, (peg + 2) % 3))) {
        scene.refuse(target.box, disc >= discs
                                     ? msg("That peg is empty.")
                                     : msg("That disc is too big to go on either of the others."));
        continue;
      }
      target.kind = Target::Kind::piece;
      target.name = msg("Take disc {disc} from {peg}", disc + 1, peg_name(peg));
      target.draft = target.key;
      const Box top = stand.disc_box(disc, peg, height_under(position, disc, peg, discs));
      target.ghost.rect("ghost", top, {palette::white.faded(70), palette::ink, 3}, top.height / 2);
    } else if (peg == from) {
      target.name = msg("Put it back");
    } else {
      if (top_disc(position, peg) < lifted) {
        scene.refuse(target.box, msg("A disc cannot go on a smaller one."));
        continue;
      }
      target.name = msg("Put it on {peg}", peg_name(peg));
      target.move = move_text({from, peg});
      const Box place = stand.disc_box(lifted, peg, height_under(position, lifted, peg, discs));
      target.ghost.rect("ghost", place, {palette::ink.faded(60)}, place.height / 2);
    }
    scene.target(std::move(target));
  }
  return scene;
}

}  // namespace ludus::inline engine::hanoi
