#include "engine/fractions/run/course.h"

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace ludus::inline engine::fractions {
namespace {

constexpr int most_columns = 600;

class CourseReader {
 public:
  CourseReader(std::string_view source, std::string_view file_name)
      : course_{std::string(source), std::string(file_name)} {}

  Course read() {
    read_lines();
    course_.rows = map_;
    for (std::string& row : course_.rows) {
      for (char& letter : row) {
        if (std::string_view("#=:^~f!").find(letter) == std::string_view::npos) letter = ' ';
      }
    }
    for (int column = 0; column < course_.columns; ++column) {
      for (int row = 0; row < course_rows; ++row) read_thing({column, row});
    }
    check_posts();
    if (course_.coins.size() > most_coins || course_.monsters.size() > most_monsters) {
      fail("{}: a course holds up to {} coins and gems, and {} monsters. Make it two courses.",
           course_.file_name, most_coins, most_monsters);
    }
    return std::move(course_);
  }

 private:
  [[noreturn]] void refuse(int line, std::string_view cause) const {
    fail("{}:{}: {}", course_.file_name, line, cause);
  }
  [[noreturn]] void refuse(Spot spot, std::string_view cause) const {
    fail("{}: {}", course_.place_of(spot), cause);
  }

  char letter_at(int column, int row) const {
    const bool is_inside = column >= 0 && column < course_.columns && row >= 0 && row < course_rows;
    return is_inside ? map_[row][column] : ' ';
  }

  // Returns false at the line that begins the map.
  bool read_heading(std::string_view line, int number) {
    static const std::vector<std::string> themes = {"meadow", "forest", "desert",
                                                    "cave",   "snow",   "volcano"};
    const std::size_t colon = line.find(':');
    const std::string key = lower_ascii(trim(line.substr(0, colon)));
    const std::string value(colon == line.npos ? "" : trim(line.substr(colon + 1)));
    if (key == "map" && value.empty()) return false;
    if (key == "title") {
      course_.title = value;
    } else if (key == "theme") {
      const auto theme = std::ranges::find(themes, lower_ascii(value));
      if (theme == themes.end())
        refuse(number, fmt::format("there is no theme '{}'. {}", value, suggest(value, themes)));
      course_.theme = static_cast<Theme>(theme - themes.begin());
    } else if (key != "note" && !trim(line).empty()) {
      refuse(number, "before the map, a line begins with title:, theme:, note: or map:.");
    }
    return true;
  }

  void read_lines() {
    std::string text = course_.source;
    if (text.find('\n') == text.npos) std::ranges::replace(text, '\r', '\n');
    const std::vector<std::string> lines = split(text, '\n');
    int next = 0;
    while (next < std::ssize(lines) && read_heading(lines[next], next + 1)) ++next;
    int last_line = 0;
    for (++next; next < std::ssize(lines); ++next) {
      const std::string row = lines[next].substr(0, lines[next].find_last_not_of(" \t\r") + 1);
      if (!row.empty() || !map_.empty()) map_.push_back(row);
      if (!row.empty()) last_line = next + 1;
      course_.columns = std::max(course_.columns, static_cast<int>(row.size()));
    }
    while (!map_.empty() && map_.back().empty()) map_.pop_back();
    if (map_.empty()) refuse(1, "there is no map. Write a line map: and draw the course below it.");
    if (std::ssize(map_) > course_rows || course_.columns > most_columns) {
      refuse(last_line, fmt::format("the map is {} lines by {} columns. Keep it within {} by {}.",
                                    map_.size(), course_.columns, course_rows, most_columns));
    }
    course_.first_map_line = last_line - course_rows + 1;
    map_.insert(map_.begin(), course_rows - map_.size(), "");
    for (std::string& row : map_) row.resize(course_.columns, ' ');
  }

  void read_thing(Spot spot) {
    switch (const char letter = letter_at(spot.column, spot.row)) {
      case 'S': return add_post(spot, Post::Kind::start);
      case 'C': return add_post(spot, Post::Kind::checkpoint);
      case '?': return add_post(spot, Post::Kind::treasure);
      case 'F': return add_post(spot, Post::Kind::flag);
      case 'o':
      case '*': return course_.coins.push_back({spot, letter == '*'});
      case 'm': return add_walker(spot, Monster::Kind::blob, 30);
      case 'x': return add_walker(spot, Monster::Kind::urchin, 38);
      case 'b':
        return course_.monsters.push_back(
            {{spot.centre_x(), spot.floor_y(), 3 * tile, true, 40, spot.column * 900},
             Monster::Kind::bat});
      case '-':
      case '|': return add_platform(spot, letter);
      case '\t': refuse(spot, "a tab has no fixed width. Use spaces or dots.");
      default:
        if (letter != '.' && letter != course_.rows[spot.row][spot.column])
          refuse(spot,
                 "this character means nothing. A map takes # = : ^ ~ f ! - | m x b o * S C ? F, "
                 "and spaces or dots.");
    }
  }

  bool has_floor(Spot spot) const {
    const Tile below = course_.at(spot.column, spot.row + 1);
    return below == Tile::ground || below == Tile::plank;
  }

  void add_post(Spot spot, Post::Kind kind) {
    if (!has_floor(spot)) refuse(spot, "each S, C, ? and F must stand on a # or an =.");
    if (!course_.posts.empty() && spot.column - course_.posts.back().column < 3)
      refuse(spot, "leave two columns at least between one S, C, ? or F and the next.");
    course_.posts.push_back({spot, kind});
  }

  // It turns at walls, edges and traps, and keeps clear of where the runner comes back.
  void add_walker(Spot spot, Monster::Kind kind, int speed) {
    if (!has_floor(spot)) refuse(spot, "each m and x must stand on a # or an =.");
    const auto room = [&](int way) {
      int steps = 0;
      for (; steps < 3; ++steps) {
        const int column = spot.column + way * (steps + 1);
        const std::string ahead = {letter_at(column, spot.row), letter_at(column + way, spot.row),
                                   letter_at(column + 2 * way, spot.row)};
        if (course_.at(column, spot.row) != Tile::air || !has_floor({column, spot.row}) ||
            ahead.find_first_of("SC?") != ahead.npos)
          break;
      }
      return steps * tile;
    };
    course_.monsters.push_back(
        {{spot.centre_x() - room(-1), spot.floor_y(), room(-1) + room(1), false, speed, room(-1)},
         kind});
  }

  // A track is read from its left end, or its top.
  void add_platform(Spot spot, char letter) {
    const int down = letter == '|' ? 1 : 0;
    const int right = 1 - down;
    if (letter_at(spot.column - right, spot.row - down) == letter) return;
    int length = 1;
    while (letter_at(spot.column + right * length, spot.row + down * length) == letter) ++length;
    if (length < (down ? 2 : 4))
      refuse(spot, "a moving platform needs a track of four - or two | at least.");
    course_.platforms.push_back(down ? Shuttle{spot.centre_x(), (spot.row + length - 1) * tile,
                                               (length - 1) * tile, true, 36}
                                     : Shuttle{spot.column * tile + platform_width / 2,
                                               spot.row * tile, length * tile - platform_width,
                                               false, 44});
  }

  void check_posts() const {
    const std::vector<Post>& posts = course_.posts;
    const auto count = [&](Post::Kind kind) {
      return std::ranges::count(posts, kind, &Post::kind);
    };
    if (count(Post::Kind::start) != 1 || count(Post::Kind::flag) != 1 ||
        count(Post::Kind::treasure) == 0) {
      fail("{}: the map needs one start S, one flag F, and a treasure ? at least.",
           course_.file_name);
    }
    if (posts.front().kind != Post::Kind::start)
      refuse(posts.front(), "this is to the left of the start. Move S to the left of it.");
    if (posts.back().kind != Post::Kind::flag)
      refuse(posts.back(), "this is beyond the flag. Move F to the right of it.");
  }

  Course course_;
  std::vector<std::string> map_;
};

}  // namespace

int Course::treasure_count() const {
  return static_cast<int>(std::ranges::count(posts, Post::Kind::treasure, &Post::kind));
}

int Course::goal_after(int post) const {
  const int flag = static_cast<int>(posts.size()) - 1;
  int goal = std::min(post + 1, flag);
  while (posts[goal].kind == Post::Kind::checkpoint) ++goal;
  return goal;
}

std::string Course::place_of(Spot spot) const {
  return fmt::format("{}:{}: column {}", file_name, first_map_line + spot.row, spot.column + 1);
}

Course parse_course(std::string_view source, std::string_view file_name) {
  return CourseReader(source, file_name).read();
}

}  // namespace ludus::inline engine::fractions
