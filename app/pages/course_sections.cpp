// The part of a report from which a course is redesigned.

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "analysis/results/fraction_record.h"
#include "analysis/stats/summary.h"
#include "app/pages/quiz_sections.h"
#include "engine/core/text.h"

namespace ludus::pages {
namespace {

using namespace fractions;
using Runs = std::vector<const CourseRun*>;

constexpr double cell = 9;
constexpr int columns_in_a_line = 110;
constexpr double bar_room = 50;
constexpr double strip_height = bar_room + course_rows * cell + 30;
// Falls are counted in stretches of this many columns, about the width of one obstacle.
constexpr int stretch = 5;

Box box_of(int column, double row) {
  const int line = column / columns_in_a_line;
  return {column % columns_in_a_line * cell, line * strip_height + bar_room + row * cell, cell,
          cell};
}

void draw_layout(Scene& scene, const Course& course) {
  for (int column = 0; column < course.columns; ++column) {
    for (int row = 0; row < course_rows; ++row) {
      const Tile kind = course.at(column, row);
      if (kind == Tile::air) continue;
      Box box = box_of(column, row);
      for (; kind == Tile::ground && course.at(column, row + 1) == kind; ++row) box.height += cell;
      const bool is_trap = kind == Tile::spikes || kind == Tile::pool || kind == Tile::jet;
      box.width += 0.4;
      scene.rect("", box,
                 {is_trap                ? palette::ink
                  : kind == Tile::ground ? palette::line
                                         : palette::wood});
    }
    if (column % 10 == 9) {
      scene.label("", Box::around(box_of(column, course_rows + 0.6).centre(), 30, 14),
                  std::to_string(column + 1), {palette::muted});
    }
  }
  for (const Shuttle& platform : course.platforms) {
    for (int along = 0; along <= platform.reach; along += tile) {
      const int x = platform.x + (platform.is_upright ? 0 : along);
      const int y = platform.y - (platform.is_upright ? along : 0);
      scene.rect("", box_of(x / tile, 1.0 * y / tile).inset(2), {palette::sky});
    }
  }
  for (const Monster& monster : course.monsters)
    scene.ellipse("", box_of(monster.x_at(0) / tile, 1.0 * monster.y / tile - 1),
                  {palette::purple});
  for (const Post& post : course.posts) {
    scene.label("", Box::around(box_of(post.column, post.row - 0.3).centre(), 16, 17),
                std::string(1, "SC?F"[static_cast<int>(post.kind)]),
                {palette::green, Align::centre, true});
  }
}

Scene course_map(const Course& course, const Runs& runs) {
  Scene scene;
  const int lines = (course.columns + columns_in_a_line - 1) / columns_in_a_line;
  scene.width = (columns_in_a_line + 1) * cell;
  scene.height = lines * strip_height;
  scene.description = msg("A map of the course, with the falls that the table below it lists.");
  draw_layout(scene, course);
  std::map<int, int> falls;
  int most = 1;
  for (const CourseRun* run : runs) {
    for (const Quiz::Fall& fall : run->progress.falls) most = std::max(most, ++falls[fall.column]);
    if (!run->progress.gave_up) continue;
    scene.label("", Box::around(box_of(run->last_column(), 1).centre(), 22, 24), "✕",
                {palette::blue, Align::centre, true});
  }
  for (const auto& [column, count] : falls) {
    const Box top = box_of(column, 0);
    const double height = (bar_room - 16) * count / most;
    scene.rect("", {top.x, top.y, cell, course_rows * cell}, {palette::vermilion.faded(35)});
    scene.rect("", {top.x + 0.5, top.y - height, cell - 1, height}, {palette::vermilion});
    scene.label("", {top.x - 1, top.y - height - 13, cell + 2, 12}, std::to_string(count));
  }
  return scene;
}

Html trouble_spots(const Runs& runs) {
  struct Trouble {
    int first_column = 0;
    int falls = 0;
    int gave_up = 0;
    std::set<const CourseRun*> fallers;
    std::set<Message> causes;
  };
  // In the order of Mishap.
  const Message causes[] = {
      "", msg("pit"), msg("spikes"), msg("pool"), msg_in("trap", "fire"), msg("monster")};
  std::map<int, Trouble> spots;
  for (const CourseRun* run : runs) {
    for (const Quiz::Fall& fall : run->progress.falls) {
      Trouble& spot = spots[fall.column / stretch];
      ++spot.falls;
      spot.fallers.insert(run);
      spot.causes.insert(causes[static_cast<int>(fall.mishap)]);
    }
    if (run->progress.gave_up) ++spots[run->last_column() / stretch].gave_up;
  }
  std::vector<Trouble> ranked;
  for (auto& [index, spot] : spots) ranked.emplace_back(spot).first_column = index * stretch + 1;
  std::ranges::stable_sort(ranked, std::greater(),
                           [](const Trouble& spot) { return std::pair(spot.gave_up, spot.falls); });
  std::vector<std::vector<Html>> rows;
  for (const Trouble& spot : ranked) {
    if (rows.size() >= 5 && spot.gave_up == 0) break;
    rows.push_back({msg("{first} to {last}", spot.first_column, spot.first_column + stretch - 1),
                    std::to_string(spot.falls), std::to_string(spot.fallers.size()),
                    joined({spot.causes.begin(), spot.causes.end()}, ", "),
                    std::to_string(spot.gave_up)});
  }
  return rows.empty() ? Html::tag("p", msg("Nobody fell or gave up."))
                      : Html::table({msg("Columns"), msg("Falls"), msg("Pupils who fell"),
                                     msg("Causes"), msg("Gave up here")},
                                    rows);
}

Message outcomes(const Runs& runs) {
  std::vector<double> seconds;
  for (const CourseRun* run : runs) {
    if (run->result() == "finished")
      seconds.push_back(static_cast<double>(run->running_ms()) / 1000);
  }
  const auto with = [&](std::string_view result) {
    return std::ranges::count(runs, result, &CourseRun::result);
  };
  Message text =
      msg("{runs, plural, one {# run} other {# runs}}: {finished} finished, {gave_up} gave up, "
          "{timed_out} ran out of time and {broke_off} broke off. {winged} used wings.",
          runs.size(), with("finished"), with("gave-up"), with("time-up"), with("unfinished"),
          std::ranges::count_if(
              runs, [](const CourseRun* run) { return run->progress.winged_ticks > 0; }));
  if (!seconds.empty())
    text.add_sentence(msg("Finishing took {seconds} s of running (median).",
                          Message::of_number(*quantile(seconds, 0.5), 0)));
  return text;
}

}  // namespace

// A course that was edited by an amendment is shown once for each form of it.
Html courses_overview(const std::vector<const PupilResults*>& pupils) {
  std::vector<Runs> by_course;
  for (const PupilResults* pupil : pupils) {
    for (const CourseRun& run : pupil->fractions->runs) {
      if (!run.counted) continue;
      auto same = std::ranges::find_if(by_course, [&](const Runs& runs) {
        return runs.front()->course->source == run.course->source;
      });
      (same == by_course.end() ? by_course.emplace_back() : *same).push_back(&run);
    }
  }
  if (by_course.empty()) return {};
  Html page = Html::tag("h2", msg("Where pupils fell or gave up"));
  for (const Runs& runs : by_course) {
    const Course& course = *runs.front()->course;
    page += Html::tag("h3", fmt::format("{} ({})", course.title, course.file_name)) +
            Html::tag("p", outcomes(runs)) +
            Html::figure(
                course_map(course, runs),
                msg("Bars count falls, and ✕ is where a pupil gave up. Traps are black, monsters "
                    "purple and moving platforms blue. Numbers below are columns of the course's "
                    "file.")) +
            trouble_spots(runs);
  }
  return page;
}

}  // namespace ludus::pages
