// The draft is "predict", or with a table the row that was picked first.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "engine/core/text.h"
#include "engine/games/experiments/bridge/bridge.h"
#include "engine/games/search/notebook.h"

namespace ludus::inline engine::bridge {
namespace {

struct Loading {
  Trial plank;
  std::optional<std::int64_t> load;  // none before a test
  bool breaks = false;
};

// The parts keep their ids, so a client shows the plank bending as the weight comes down. It is
// drawn in a frame 600 by 340, which is then fitted to the box.
void draw_bridge(Scene& scene, const std::string& id, Box box, const Loading& shown) {
  const double scale = std::min(box.width / 600, box.height / 340);
  const auto at = [&](double x, double y) {
    return Point{box.centre().x + x * scale, box.y + box.height - (340 - y) * scale};
  };
  const auto block = [&](double left, double top, double right, double bottom) {
    return Box{at(left, top).x, at(left, top).y, (right - left) * scale, (bottom - top) * scale};
  };
  const double half = 70 + 0.17 * shown.plank[0];
  const double depth = 4 + 0.022 * shown.plank[1];
  const double thickness = 3 + std::min(50.0, 0.05 * shown.plank[2]);
  const double bend = std::min(60.0, 16 + 9.0 * shown.plank[0] / shown.plank[2]);
  const double sag = !shown.load ? 0 : shown.breaks ? 100 : bend;
  scene.rect(id + "-sky", box, {rgb(0xDDF0FB)}, 14);
  scene.rect(id + "-river", block(-290, 300, 290, 336), {palette::sky}, 6);
  scene.rect(id + "-left-bank", block(-296, 210, 24 - half, 338), {rgb(0x8C939C)}, 6);
  scene.rect(id + "-right-bank", block(half - 24, 210, 296, 338), {rgb(0x8C939C)}, 6);
  for (const int side : {-1, 1}) {
    // From the middle out to one end, at a height above the underside.
    const auto edge = [&](double lift) {
      std::vector<Point> points;
      for (int step = 0; step <= 10; ++step) {
        const double x = half * step / 10;
        const double out = std::min(1.0, x / (half - 24));
        const double fall = shown.breaks ? 1 - out : 1 - out * out * (3 - out) / 2;
        points.push_back(at(side * (x + (shown.breaks ? 14 : -0.5)), 210 + sag * fall - lift));
      }
      return points;
    };
    const auto band = [&](const char* name, double low, double high, Colour colour) {
      std::vector<Point> outline = edge(low);
      const std::vector<Point> top = edge(high);
      outline.insert(outline.end(), top.rbegin(), top.rend());
      scene.polygon(fmt::format("{}-{}{}", id, name, side), std::move(outline), {colour});
    };
    band("top", thickness - 1, thickness + depth, palette::wood);
    band("side", 0, thickness, palette::dark_wood);
  }
  const double size =
      56 + std::min(50.0, 0.5 * std::sqrt(static_cast<double>(shown.load.value_or(0))));
  const double foot = shown.load ? 210 + sag - thickness - depth / 2 : 110;
  scene.polygon(id + "-weight",
                {at(-size * 0.8, foot), at(size * 0.8, foot), at(size * 0.6, foot - size),
                 at(-size * 0.6, foot - size)},
                {palette::ink});
  scene.label(id + "-load", block(-size * 0.6, foot - size * 0.8, size * 0.6, foot - size * 0.2),
              shown.load ? number_text(*shown.load) : "?",
              {.colour = palette::white, .bold = true});
  scene.label(
      id + "-sizes", {box.x + 8, box.y + 6, box.width - 16, 24},
      msg("Length {length}, breadth {breadth}, thickness {thickness}", number_text(shown.plank[0]),
          number_text(shown.plank[1]), number_text(shown.plank[2])),
      {.bold = true});
}

Row plank_row(const Trial& plank, Message load) {
  return {number_text(plank[0]), number_text(plank[1]), number_text(plank[2]), std::move(load)};
}

const Row plank_header = {msg("Length"), msg("Breadth"), msg("Thick"), msg("Load")};

// With nine rows or fewer, a clue table's rows are this far apart.
constexpr double row_height = 32;

void add_table(Scene& scene, const Bridge& game, const Sheet& sheet, Box room, bool can_pick) {
  ClueTable table{plank_header};
  table.header.insert(table.header.begin(), msg("Plank"));
  for (const Trial& plank : table_planks()) {
    table.rows.push_back(plank_row(plank, number_text(load_of(plank))));
    table.rows.back().insert(table.rows.back().begin(), fmt::format("#{}", table.rows.size()));
  }
  table.across = 0;
  draw_clue_table(scene, room, table);
  scene.add_board({room.x, room.y, room.width, row_height * (std::ssize(table.rows) + 1)});
  const int picked = parse_int(sheet.draft).value_or(-1);
  for (int row = 0; row < std::ssize(table.rows) && can_pick; ++row) {
    const Box box{room.x, room.y + row_height * (row + 1), room.width, row_height};
    Target target{
        .id = fmt::format("r{}", row + 1), .name = msg("Plank {row}", row + 1), .box = box};
    if (picked == row) scene.rect("picked", box, {palette::none, palette::orange, 4}, 6);
    if (picked < 0) target.draft = std::to_string(row);
    if (picked >= 0 && picked != row) {
      const Move pair = compare(std::min(picked, row), std::max(picked, row));
      if (has_made(sheet.clues, pair)) {
        scene.refuse(box, msg("You have compared those two already."));
        continue;
      }
      target.move = game.move_text(pair);
    }
    scene.target(std::move(target)).ghost.rect("ghost", box, {palette::orange.faded(60)}, 6);
  }
}

// Each pair as what every figure is multiplied by, from the first plank to the second.
ClueTable comparisons(const Clues& clues) {
  ClueTable table{plank_header};
  table.header.insert(table.header.begin(), msg("Planks"));
  for (const Clue& clue : clues) {
    if (!clue.move.is_ask()) continue;
    const auto [upper, lower] = rows_of(clue.move);
    const Trial& from = table_planks()[upper];
    const Trial& to = table_planks()[lower];
    const auto ratio = [](int before, int after) {
      return before == after ? msg("same")
                             : joined({"×", Message::of_number(1.0 * after / before, 2)}, " ");
    };
    table.rows.push_back({msg("{upper} to {lower}", upper + 1, lower + 1), ratio(from[0], to[0]),
                          ratio(from[1], to[1]), ratio(from[2], to[2]),
                          ratio(load_of(from), load_of(to))});
  }
  return table;
}

void draw_planks(Scene& scene, const Bridge& game, const Sheet& sheet, bool is_predicting) {
  const Box stage{8, 8, 624, game.by_table ? 170.0 : 386.0};
  if (game.by_table) {
    scene.add_players({stage});
  } else {
    scene.add_board(stage);
  }
  if (sheet.clues.empty() || is_predicting)
    return draw_bridge(scene, "plank", stage, {game.target});
  const auto [move, load] = sheet.clues.back();
  if (move.is_guess()) {
    const bool breaks = static_cast<int>(move.code) > load && !game.standing(sheet.clues).is_solved;
    return draw_bridge(scene, "plank", stage, {game.target, move.code, breaks});
  }
  if (!game.by_table) return draw_bridge(scene, "plank", stage, {trial_of(move), load});
  for (const int half : {0, 1}) {
    const Trial& plank = table_planks()[rows_of(move)[half]];
    draw_bridge(scene, half == 0 ? "plank" : "second", {8 + 316.0 * half, 8, 308, stage.height},
                {plank, load_of(plank)});
  }
}

}  // namespace

Scene Bridge::scene(const Sheet& sheet) const {
  Scene scene;
  const bool is_done = standing(sheet.clues).is_done;
  const bool is_predicting = sheet.my_turn && (sheet.draft == "predict" || !may_ask(sheet.clues));
  scene.description =
      msg("Predict the load for length {length}, breadth {breadth} and thickness {thickness}.",
          number_text(target[0]), number_text(target[1]), number_text(target[2]));
  draw_planks(scene, *this, sheet, is_predicting);
  const Message heading =
      is_done    ? msg("It holds {load}", number_text(sheet.clues.back().answer))
      : by_table ? msg("Comparisons left: {count}", most_trials - std::ssize(sheet.clues))
                 : msg("Planks left: {count}", most_trials - std::ssize(sheet.clues));
  const Box room = draw_notebook(scene, sheet, heading, 390);
  if (by_table) {
    add_table(scene, *this, sheet, room, !is_predicting);
    ClueTable pairs = comparisons(sheet.clues);
    pairs.id = "pair";
    pairs.across = 1;
    if (!pairs.rows.empty()) draw_clue_table(scene, {8, 184, 624, 216}, pairs);
  } else {
    ClueTable table{plank_header};
    for (const Clue& clue : sheet.clues) {
      if (clue.move.is_ask())
        table.rows.push_back(plank_row(trial_of(clue.move), number_text(clue.answer)));
    }
    draw_clue_table(scene, room, table);
  }
  const Message changes[] = {msg("Longer"), msg("Broader"), msg("Thicker")};
  std::vector<Box> notes;
  for (int size = 0; size < 3; ++size) {
    notes.push_back({8 + 211.0 * size, 406, 202, 44});
    add_finding(scene, sheet, changes[size], {msg("stronger"), msg("weaker"), msg("not sure")},
                notes.back());
  }
  scene.add_controls(notes);
  scene.add_controls({notebook_foot});
  const Message caption = is_predicting ? msg("Go back") : msg("Ready to predict");
  scene.button({.id = "predict",
                .name = caption,
                .box = notebook_foot,
                .draft = is_predicting ? "" : "predict"},
               caption, sheet.my_turn && may_ask(sheet.clues),
               is_predicting ? palette::muted : palette::green);
  if (is_predicting) {
    scene.prompt = msg("What will this plank hold?");
    scene.entry = prediction_entry();
  } else if (by_table) {
    scene.prompt = sheet.draft.empty() ? msg("Pick a plank from the table.")
                                       : msg("Pick another to compare it with.");
  } else {
    scene.prompt = msg("Choose a plank.");
    scene.entry = Entry{{sizes().begin(), sizes().end()}, msg_in("try it out", "Test")};
  }
  return scene;
}

std::vector<std::string> Bridge::taps_for(const Sheet& sheet, Move move) const {
  if (move.is_guess() && may_ask(sheet.clues)) return {"predict"};
  if (move.is_guess() || !by_table) return {};
  return {fmt::format("r{}", rows_of(move)[0] + 1), fmt::format("r{}", rows_of(move)[1] + 1)};
}

}  // namespace ludus::inline engine::bridge
