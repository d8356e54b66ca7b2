#pragma once

#include <functional>

#include "engine/games/player_marks.h"
#include "engine/games/take_away/heaps.h"
#include "engine/games/take_away/table_top.h"

namespace ludus::inline engine {

// Heaps on a table. Small ones lie in rows, and a tap on a piece takes it and all to its right.
// While any is too long for that, they are kept in boxes and a take is tapped out on a keypad.
struct HeapBoard {
  enum class Piece { match, counter };

  Piece piece = Piece::match;
  Box area = table_area;
  std::vector<int> start;
  Heaps heaps = {};
  Heaps before_last_move = {};
  int last_player = 0;
  int viewer = 1;
  bool my_turn = false;
  std::string_view draft;

  bool offers_both = false;
  std::function<bool(Take)> allows = [](Take) { return true; };
  // Where a take is only the first part of a move, a tap makes its text the draft, and the game
  // hands it back as `held`.
  bool take_begins_move = false;
  std::optional<Take> held;

  template <class View>
  static HeapBoard of(const std::vector<int>& start, const View& view) {
    const bool begun = !view.history.empty();
    return {.start = start,
            .heaps = view.position.heaps,
            .before_last_move = begun ? view.history.back().before.heaps : view.position.heaps,
            .last_player = begun ? view.history.back().player : 0,
            .viewer = view.viewer,
            .my_turn = view.my_turn,
            .draft = view.draft};
  }
};

// Also sets the scene's description and prompt.
void draw_heaps(Scene& scene, const HeapBoard& board);

}  // namespace ludus::inline engine
