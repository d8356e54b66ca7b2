#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/games/search/hurkle/hurkle.h"
#include "engine/games/search/notebook.h"

namespace ludus::inline engine::hurkle {
namespace {

// Beyond this, points are too close to tap, and guesses are typed.
bool is_typed(Spot last) { return std::max(last.x, last.y) > 12; }

void draw_clue(Scene& scene, const std::string& id, Point at, int answer, bool latest) {
  if (answer == found || answer >= hot) {
    constexpr Colour colours[] = {palette::green, palette::vermilion, palette::orange,
                                  palette::blue};
    const Message letters[] = {"!", msg_in("initial of hot", "H"), msg_in("initial of warm", "W"),
                               msg_in("initial of cold", "C")};
    const int index = answer == found ? 0 : answer - hot + 1;
    scene.circle(id, at, 16, {colours[index], palette::ink, latest ? 4.0 : 0});
    return scene.label(id + "-letter", Box::around(at, 22, 24), letters[index],
                       {.colour = answer == warm ? palette::ink : palette::white, .bold = true});
  }
  scene.circle(id, at, 16, {latest ? palette::blue : palette::muted});
  const auto [east, north] = step_of(answer);
  const double length = std::hypot(east, north);
  const Point way{east / length, -north / length};
  const auto offset = [&](double along, double aside) {
    return Point{at.x + way.x * along - way.y * aside, at.y + way.y * along + way.x * aside};
  };
  scene.line(id + "-arrow",
             {offset(-9, 0), offset(10, 0), offset(3, 6), offset(10, 0), offset(3, -6)},
             palette::white, 3.5);
}

void draw_hurkle(Scene& scene, Point at) {
  for (const int side : {-1, 1}) {
    scene.circle(fmt::format("ear{}", side), {at.x + side * 15, at.y - 16}, 8, {palette::purple});
  }
  scene.circle("hurkle", at, 22, {palette::purple});
  for (const int side : {-1, 1}) {
    scene.circle(fmt::format("eye{}", side), {at.x + side * 8, at.y - 5}, 7, {palette::white});
    scene.circle(fmt::format("iris{}", side), {at.x + side * 7, at.y - 4}, 3, {palette::ink});
  }
  scene.line("smile", {{at.x - 9, at.y + 9}, {at.x, at.y + 13}, {at.x + 9, at.y + 9}},
             palette::white, 3);
}

// A number line leaves room to show the latest clue large.
void draw_banner(Scene& scene, const Hurkle& game, const Clues& clues) {
  scene.rect("banner", {142, 36, 400, 104}, {palette::ink}, 18);
  scene.add_players({{142, 36, 400, 104}});
  Message text = "?";
  if (!clues.empty()) {
    const int answer = clues.back().answer;
    const std::string place = game.place_words(spot_of(clues.back().move.code));
    text = answer == found         ? Message(place + "!")
           : game.by_warmth        ? msg("{place} is {clue}", place, game.clue_words(answer))
           : step_of(answer).x > 0 ? msg("Higher than {number}", place)
                                   : msg("Lower than {number}", place);
  }
  scene.label("banner-text", {162, 58, 360, 60}, text, {.colour = palette::yellow, .bold = true});
}

// A large grid is marked in blocks of a round size, about ten each way.
std::vector<Span> mark_spans(int last, bool in_blocks) {
  int size = 1;
  for (const int larger : {2, 5, 10, 20, 50, 100, 200}) {
    if (in_blocks && last > 12 * size) size = larger;
  }
  std::vector<Span> spans;
  for (int low = 0; low <= last; low += size) {
    const bool takes_the_rest = last + 1 - low < 2 * size;
    spans.push_back({low, takes_the_rest ? last : low + size - 1});
    if (takes_the_rest) break;
  }
  return spans;
}

void add_marks(Scene& scene, const Hurkle& game, const PointGrid& grid, const Sheet& sheet) {
  for (const Span up : mark_spans(game.last.y, is_typed(game.last))) {
    for (const Span across : mark_spans(game.last.x, is_typed(game.last))) {
      const Spot first{across.low, up.low};
      const Spot last{across.high, up.high};
      const Box corner = grid.around({across.low, up.high});
      const Box box{corner.x, corner.y, grid.step.x * across.size(), grid.step.y * up.size()};
      const std::string place = spot_text(first);
      if (first != last && mark_at(sheet.marks, place) == "no")
        scene.rect("shade-" + place, box, {palette::purple.faded(50)});
      add_doubt_mark(
          scene, sheet, place,
          first == last ? Message(game.place_words(first))
                        : msg("{first} to {last}", game.place_words(first), game.place_words(last)),
          box, holds_pencil(sheet));
    }
  }
}

void add_guessing(Scene& scene, const Hurkle& game, const PointGrid& grid, const Sheet& sheet) {
  if (is_typed(game.last)) {
    scene.entry = Entry{
        {{game.is_line() ? msg_in("a quantity", "Number") : msg("Across"), "x", 0, game.last.x}},
        sheet.is_hiding ? msg("Hide") : msg("Guess")};
    if (!game.is_line()) scene.entry->fields.push_back({msg("Up"), "y", 0, game.last.y});
    return;
  }
  if (holds_pencil(sheet)) return;
  for (int y = game.last.y; y >= 0; --y) {
    for (int x = 0; x <= game.last.x; ++x) {
      scene.target(grid.target_for({x, y}, game.move_text(guess_at({x, y})),
                                   game.is_line() ? msg("Number {x}", x) : spot_name({x, y})));
    }
  }
}

}  // namespace

Scene Hurkle::scene(const Sheet& sheet) const {
  Scene scene;
  const PointGrid grid(last);
  scene.prompt = sheet.is_hiding ? msg("Where will you hide {secret}?", form.secret_name)
                                 : msg("Where is {secret}?", form.secret_name);
  scene.description =
      is_line() ? msg("A line from {first} to {last}.", place_words({}), place_words(last))
                : msg("A grid from {first} to {last}.", place_words({}), place_words(last));
  grid.draw(scene, rgb(0xE3F1E0), rgb(0x8FB08C));
  add_marks(scene, *this, grid, sheet);
  if (is_line()) draw_banner(scene, *this, sheet.clues);
  ClueTable table{.across = is_line() ? 1 : 2};
  for (const Clue& clue : sheet.clues) {
    const Spot spot = spot_of(clue.move.code);
    draw_clue(scene, fmt::format("guess-{}", table.rows.size()), grid.at(spot), clue.answer,
              &clue == &sheet.clues.back());
    table.rows.push_back({place_words(spot), clue_words(clue.answer)});
  }
  const Message heading = msg("Guesses: {count}", sheet.clues.size());
  draw_clue_table(scene, draw_notebook(scene, sheet, heading, 390), table);
  if (sheet.secret) {
    draw_hurkle(scene, grid.at(spot_of(*sheet.secret)));
    scene.description.add_sentence(msg("It was at {place}.", place_words(spot_of(*sheet.secret))));
  }
  add_guessing(scene, *this, grid, sheet);
  if (!sheet.is_hiding) draw_pencil_button(scene, sheet);
  return scene;
}

std::vector<std::string> Hurkle::taps_for(const Sheet& sheet, Move move) const {
  return is_typed(last) ? std::vector<std::string>{} : Mystery::taps_for(sheet, move);
}

}  // namespace ludus::inline engine::hurkle
