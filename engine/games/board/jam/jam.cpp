#include "engine/games/board/jam/jam.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/games/player_marks.h"

namespace ludus::inline engine::jam {
namespace {

struct Town {
  Message name;
  Point at;
};

// One for each of noughts::lines, placed so that every road is straight and no two cross.
const std::array<Town, 8> towns = {{{msg("Ash"), {760, 94}},
                                    {msg("Elm"), {300, 255}},
                                    {msg("Yew"), {760, 416}},
                                    {msg("Oak"), {424, 171.3}},
                                    {msg("Fir"), {896, 255}},
                                    {msg("Holly"), {424, 338.7}},
                                    {msg("Birch"), {60, 255}},
                                    {msg("Hazel"), {539, 255}}}};

// From one end of the road to the other.
std::vector<Town> towns_on(int road) {
  std::vector<Town> found;
  for (std::size_t town = 0; town < towns.size(); ++town) {
    if ((noughts::lines[town] & noughts::bit(road)) != 0) found.push_back(towns[town]);
  }
  std::ranges::sort(found, {}, [](const Town& town) { return town.at.x; });
  return found;
}

Message route_words(int road) {
  std::vector<Message> names;
  for (const Town& town : towns_on(road)) names.emplace_back(town.name);
  return joined(names, ", ");
}

std::vector<Point> course_of(int road) {
  const std::vector<Town> stops = towns_on(road);
  return {stops.front().at, stops.back().at};
}

void draw_countryside(Scene& scene) {
  constexpr Point trees[] = {{70, 130},  {104, 112}, {132, 140}, {232, 104},
                             {96, 392},  {128, 410}, {160, 384}, {262, 414},
                             {892, 110}, {920, 136}, {770, 196}, {762, 316}};
  scene.rect("land", {0, 0, board_width, board_height}, {rgb(0xE3EFD0)}, 16);
  scene.ellipse("lake", Box::around({450, 52}, 190, 56), {rgb(0xC4E4F5), palette::sky, 1.5});
  for (const auto& [x, y] : trees) {
    const std::string id = fmt::format("tree-{}-{}", x, y);
    scene.polygon(id, {{x, y - 14}, {x + 11, y + 14}, {x - 11, y + 14}}, {rgb(0xA9CF92)});
  }
}

void draw_road(Scene& scene, int road, int owner, bool is_latest) {
  const std::string id = fmt::format("road-{}", disguise::magic_square[road]);
  const std::vector<Point> course = course_of(road);
  if (is_latest) scene.line(id + "-latest", course, palette::yellow, 30);
  scene.line(id + "-verge", course, palette::ink, 17);
  scene.line(id, course, owner == 0 ? rgb(0x9AA1AB) : palette::player(owner), 14);
  scene.line(id + "-middle", course, palette::white.faded(190), 1.5);
}

// Each stretch between two towns has a sign, so that a road can be followed through a town.
void draw_signs(Scene& scene, const Jam& game, const Jam::View& view, int road) {
  const int owner = disguise::owner_of(view.position, road);
  const std::string number = game.move_text(road);
  const std::vector<Town> stops = towns_on(road);
  for (std::size_t stretch = 1; stretch < stops.size(); ++stretch) {
    const Town& from = stops[stretch - 1];
    const Town& to = stops[stretch];
    const Point middle{(from.at.x + to.at.x) / 2, (from.at.y + to.at.y) / 2};
    const std::string id = fmt::format("sign-{}-{}", number, stretch);
    if (owner == 0) {
      const auto [x, y] = middle;
      scene.polygon(
          id + "-free",
          {{x - 16, y - 17}, {x + 16, y - 17}, {x + 16, y + 9}, {x, y + 20}, {x - 16, y + 9}},
          {palette::white, palette::ink, 2});
      scene
          .target({.id = id,
                   .name = stretch == 1 ? msg("Road {number}: {route}", number, route_words(road))
                                        : msg("Road {number}, after {town}", number, from.name),
                   .box = Box::around(middle, 58, 58),
                   .key = stretch == 1 ? number : "",
                   .move = number})
          .ghost.line("ghost", course_of(road), palette::player(view.viewer).faded(110), 26);
    } else {
      draw_player_mark(scene, id, middle, 20, owner);
      scene.refuse(Box::around(middle, 58, 58), msg("That road is taken."));
    }
    scene.label(id + "-number", Box::around(middle, 26, 28), number,
                {.colour = owner == 0 ? palette::ink : palette::white, .bold = true});
  }
}

void draw_town(Scene& scene, const Town& town, bool is_jammed) {
  const std::string id = fmt::format("town-{}", town.name);
  const auto [x, y] = town.at;
  if (is_jammed) scene.circle(id + "-jam", town.at, 41, {palette::yellow, palette::ink, 3});
  scene.polygon(
      id, {{x, y - 28}, {x + 32, y - 12}, {x + 30, y + 28}, {x - 30, y + 28}, {x - 32, y - 12}},
      {palette::paper, palette::dark_wood, 3});
  scene.label(id + "-name", Box::around(town.at, 56, 22), town.name, {.bold = true});
  scene.refuse(Box::around(town.at, 64, 64), msg("That is a town. Tap the number on a road."));
}

disguise::Disguise::Words road_words() {
  return {.name = [](int number) { return msg("road {number}", number); },
          .prompt = msg("Take a road."),
          .takes_first = msg("takes the first road that is left"),
          .after_completing =
              [](const Message& otherwise) {
                return msg("Completes a set of three roads through a town, or else {otherwise}",
                           otherwise);
              },
          .centre_first =
              {msg("Takes road 5, which has four towns, or failing that roads with three towns."),
               msg("Before you choose, which road does the other player want?")},
          .corners_first =
              {msg("Takes roads with three towns."),
               msg("List all the sets of three roads through a town. Which road is in the most?")},
          .never_block = msg("Gets within one road of a set of three roads through a town."),
          .win_and_block = {msg("Takes the road that the other player needs."),
                            msg("Can you take a road that leaves them no way to stop you?")},
          .fork = {msg("Blocks, or sets up two winning roads at once."),
                   msg("How can you stop the other player from having two winning roads at once?")},
          .highest = {msg("Takes the road with the highest number."),
                      msg("How many different sets of three roads through a town can you find with "
                          "road 9 in them?")}};
}

}  // namespace

Jam::Jam(const Options& options) : Disguise(options, road_words()) {}

std::vector<Message> Jam::rules() const {
  return {msg("There are nine straight roads. Some pass through several towns."),
          msg("Take turns to take a whole road."),
          misere ? msg("The first to hold all three roads through one town loses.")
                 : msg("The first to hold all three roads through one town wins."),
          msg("If the roads run out first, it is a draw.")};
}

Scene Jam::scene(const View& view) const {
  Scene scene = blank_scene(view);
  draw_countryside(scene);
  draw_name_tags(scene, *this, view);
  scene.add_board({10, 54, 940, 402}, ScenePart::Fit::turned);
  for (const int road : disguise::cells_by_number) {
    const bool is_latest = !view.history.empty() && view.history.back().move == road;
    draw_road(scene, road, disguise::owner_of(view.position, road), is_latest);
    scene.description.add_sentence(
        msg("Road {number} joins {route}.", move_text(road), route_words(road)));
  }
  for (std::size_t town = 0; town < towns.size(); ++town) {
    const noughts::Cells roads = noughts::lines[town];
    const auto holds_all = [&](int player) { return (view.position.of(player) & roads) == roads; };
    draw_town(scene, towns[town], holds_all(1) || holds_all(2));
  }
  for (const int road : disguise::cells_by_number) draw_signs(scene, *this, view, road);
  return scene;
}

}  // namespace ludus::inline engine::jam
