#include "engine/games/take_away/nim/nim.h"

#include "engine/games/take_away/heap_board.h"
#include "engine/games/take_away/theory_grid.h"

namespace ludus::inline engine::nim {

void Nim::list_moves(const Position& position, std::vector<Take>& moves) const {
  for (int heap = 0; heap < std::ssize(sizes); ++heap) list_takes(position.heaps, heap, moves);
}

Value Nim::judge(const Position& position, Take take) const {
  return value_of_leaving(after_taking(position.heaps, take), misere);
}

std::vector<int> Nim::cues(const Position& position) const {
  return {total_of(position.heaps) % 2, static_cast<int>(sizes_left(position.heaps).size())};
}

std::vector<Message> Nim::rules() const {
  return {msg("Take turns to take matches from one heap."),
          msg("Take as many as you like, from one match to the whole heap."),
          misere ? msg("Whoever takes the very last match loses.")
                 : msg("Whoever takes the very last match wins.")};
}

Message Nim::narrate(const Position& position, Take take) const {
  return msg("{player} took {count} from heap {heap}, leaving {left}.", take.count,
             heap_name(take.heap), position.heaps[take.heap] - take.count);
}

Scene Nim::scene(const View& view) const {
  Scene scene = scene_with_name_tags(*this, view);
  draw_heaps(scene, HeapBoard::of(sizes, view));
  return scene;
}

Scene Nim::theory_picture() const {
  return theory_grid(
      {msg("First heap"), 0, 15}, {msg("Second heap"), 0, 15},
      msg("Each cell gives the third heap to leave, to force a win. Marked pairs need no third "
          "heap."),
      [this](int first, int second) {
        int third = 0;
        while (value_of_leaving(heaps_of({first, second, third}), misere).worth < 0) {
          ++third;
        }
        return GridCell{third == 0, std::to_string(third)};
      });
}

}  // namespace ludus::inline engine::nim
