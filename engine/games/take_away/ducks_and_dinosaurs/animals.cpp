// Animals face right, and are drawn in hundredths of their square.

#include <fmt/core.h>

#include "engine/games/sketch.h"
#include "engine/games/take_away/ducks_and_dinosaurs/ducks.h"
#include "engine/games/take_away/table_top.h"

namespace ludus::inline engine::ducks_and_dinosaurs {
namespace {

using Points = std::vector<Point>;

// The parts that every animal has, each in its own place.
struct Build {
  Points body;
  Points leg;
  Points spine;  // where spikes grow, two for each level of badness
  Point spike;   // from the root to the tip
  Point eye;
  Point first_tooth;
  Point first_stripe;
  std::array<Colour, most_levels> skins;  // by boldness
};

// clang-format off
const Build duck = {
    .body = {{4, 42}, {4, 42}, {22, 54}, {44, 54}, {55, 49}, {51, 34}, {51, 18}, {64, 9}, {78, 15},
             {80, 31}, {72, 42}, {83, 54}, {85, 72}, {68, 85}, {34, 85}, {13, 72}},
    .leg = {{40, 80}, {44, 80}, {44, 92}, {56, 97}, {38, 97}, {40, 92}},
    .spine = {{66, 13}, {59, 15}, {54, 21}, {53, 29}, {42, 55}, {34, 55}, {26, 54}, {18, 50}},
    .spike = {-6, -12}, .eye = {68, 23}, .first_tooth = {78, 32}, .first_stripe = {32, 61},
    .skins = {rgb(0xFFFBEA), rgb(0xFFF0A8), rgb(0xFFDD55), rgb(0xFFC12E), rgb(0xFFA51F)}};

const Build dinosaur = {
    .body = {{0, 44}, {0, 44}, {16, 52}, {33, 46}, {47, 38}, {54, 28}, {54, 12}, {65, 5}, {86, 9},
             {99, 13}, {99, 27}, {99, 27}, {73, 28}, {73, 28}, {95, 36}, {91, 42}, {73, 41},
             {72, 54}, {67, 69}, {56, 77}, {38, 76}, {18, 66}},
    .leg = {{34, 66}, {44, 57}, {56, 63}, {56, 76}, {48, 84}, {49, 91}, {61, 93}, {61, 98},
            {61, 98}, {40, 98}, {40, 98}, {40, 84}, {35, 77}},
    .spine = {{50, 35}, {43, 41}, {35, 46}, {27, 49}, {55, 23}, {57, 13}, {19, 51}, {11, 50}},
    .spike = {-6, -11}, .eye = {71, 17}, .first_tooth = {79, 27.5}, .first_stripe = {30, 51},
    .skins = {rgb(0xDDEBD0), rgb(0xB9DE9B), rgb(0x8BCB66), rgb(0x5DB847), rgb(0x35A852)}};
// clang-format on

void draw_face(const Sketch& sketch, const Build& build, int badness) {
  const auto [x, y] = build.eye;
  sketch.dot("eye", build.eye, 4.4, palette::white);
  sketch.dot("pupil", {x + 1, y}, 2.5, palette::ink);
  if (badness > 0) {
    sketch.stroke("brow", {{x - 6, y - 5 - badness}, {x + 6, y - 5 + badness}}, palette::ink, 2.6);
  }
  for (int tooth = 0; tooth < badness; ++tooth) {
    const Point root{build.first_tooth.x + 4.6 * tooth, build.first_tooth.y};
    sketch.shape(fmt::format("tooth-{}", tooth),
                 {root, {root.x + 4.6, root.y}, {root.x + 2.3, root.y + 6.5}}, palette::white, 0.9);
  }
}

}  // namespace

void draw_animal(Drawing& drawing, const std::string& id, Box box, const Ducks& game,
                 const Animal& animal) {
  const int size = game.grade_of(big, animal[big]);
  const bool is_duck = size < 2;
  const Build& build = is_duck ? duck : dinosaur;
  const double side = box.width * (0.76 + 0.06 * size);
  const Sketch sketch{
      drawing, id, {box.centre().x - side / 2, box.y + box.height - side, side, side}};
  const Colour skin = build.skins[game.grade_of(bold, animal[bold])];

  for (int spike = 0; spike < 2 * animal[bad]; ++spike) {
    const auto [x, y] = build.spine[spike];
    sketch.shape(fmt::format("spike-{}", spike),
                 {{x - 4, y + 4}, {x + build.spike.x, y + build.spike.y}, {x + 5, y}}, signal_red,
                 1.2);
  }
  Points far_leg = build.leg;
  for (Point& point : far_leg) point.x += 14;
  sketch.shape("far-leg", is_duck ? far_leg : rounded(far_leg), is_duck ? palette::orange : skin);
  if (is_duck) sketch.shape("leg", build.leg, palette::orange);
  sketch.shape("body", rounded(build.body), skin);
  if (is_duck) {
    sketch.shape("beak", rounded({{75, 22}, {86, 27}, {100, 26}, {98, 35}, {74, 37}}),
                 rgb(0xF07F1A));
    sketch.shape("wing", rounded({{20, 60}, {20, 60}, {62, 56}, {70, 70}, {54, 80}, {32, 76}}),
                 skin);
  } else {
    sketch.shape("leg", rounded(build.leg), skin);
    sketch.stroke("arm", {{66, 52}, {77, 56}, {81, 52}, {77, 56}, {80, 61}}, palette::ink, 2.8);
  }
  for (int stripe = 0; stripe < animal[bold]; ++stripe) {
    const Point top{build.first_stripe.x + 8.5 * stripe,
                    build.first_stripe.y - (is_duck ? 0 : 4.5 * stripe)};
    sketch.stroke(fmt::format("stripe-{}", stripe), {top, {top.x + 3, top.y + 10}}, rgb(0x3B2A63),
                  4);
  }
  draw_face(sketch, build, animal[bad]);
}

}  // namespace ludus::inline engine::ducks_and_dinosaurs
