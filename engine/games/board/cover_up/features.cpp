#include "engine/games/board/cover_up/cover_up.h"
#include "engine/games/board/piece_features.h"

namespace ludus::inline engine::cover_up {

std::vector<CoverUp::Feature> CoverUp::features() const {
  std::vector<Feature> features =
      board::piece_features<Feature>(rows, cols, [](const Move& move) { return move.cells; });
  features.push_back({{"piece", "which piece, from 1, in the order of the pieces' letters"},
                      [](const Choice& choice) { return board::lowest(choice.move.pieces) + 1; }});
  features.push_back({{"ways", "in how many ways the piece can lie, turned and flipped"},
                      [this](const Choice& choice) {
                        return pieces[board::lowest(choice.move.pieces)].stencils.size();
                      }});
  features.push_back({{"replies", "how many places the other player's pieces then have"},
                      [this](const Choice& choice) {
                        const Position after = play(choice.position(), choice.move);
                        return places_for(after.hand_of(after.mover), after.free);
                      }});
  return features;
}

}  // namespace ludus::inline engine::cover_up
