#pragma once

// The parts that the boards of searches and experiments share: the clues so far, and own marks.

#include "engine/games/search/mystery.h"

namespace ludus::inline engine::search {

constexpr Box notebook_box{642, 8, 312, 444};
// For a button at the notebook's foot.
constexpr Box notebook_foot{654, 396, 288, 48};

using Row = std::vector<Message>;

struct ClueTable {
  Row header;  // may be empty
  std::vector<Row> rows;
  std::string id = "clue";  // what its shapes' ids begin with
  int across = 2;           // rows side by side on an upright screen; 0 if the table is no history
};

inline Message right_or_wrong(bool is_right) {
  return is_right ? msg_in("a guess", "right") : msg_in("a guess", "wrong");
}

// The rows shrink to fit, and after that the earliest are left out. The last column is the answer.
void draw_clue_table(Scene& scene, Box box, const ClueTable& table);

// Returns the room below the heading, down to `bottom`.
Box draw_notebook(Scene& scene, const Sheet& sheet, const Message& heading, double bottom);

// Empty where there is none.
std::string mark_at(const Marks& marks, const std::string& place);
// A mark is logged as the English of one of its values. This gives that value.
Message mark_words(const std::string& mark, const std::vector<Message>& values);
// A target that steps a mark through the values, and then rubs it out.
Target cycling_mark(const Marks& marks, const std::string& place,
                    const std::vector<Message>& values, const Message& name, Box box);

// The same for "no" and "maybe", which are drawn as a cross and a ring.
void add_doubt_mark(Scene& scene, const Sheet& sheet, const std::string& place, const Message& name,
                    Box box, bool can_tap);

// While the pencil is in hand, a tap on the board makes a mark and no move.
bool holds_pencil(const Sheet& sheet);
void draw_pencil_button(Scene& scene, const Sheet& sheet);

}  // namespace ludus::inline engine::search
