#include "engine/games/take_away/heap_game.h"
#include "engine/games/take_away/heap_features.h"

namespace ludus::inline engine {

std::vector<HeapGame::Feature> HeapGame::features() const {
  return heap_features<Feature>([](Take take) { return take; });
}

}  // namespace ludus::inline engine
