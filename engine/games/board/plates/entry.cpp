// Plates is Dominoes with a piece of two squares by two.

#include "engine/games/board/dominoes/dominoes.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::plates {
namespace {

struct Plates : dominoes::Placing {
  explicit Plates(const Options& options) : Placing(options, dominoes::plate) {}
};

}  // namespace

GameEntry entry() {
  return make_entry<Plates>({
      .id = "plates",
      .title = msg("Plates"),
      .family = "board",
      .summary = msg("Put square plates on a table until one player has no room."),
      .source = sources::leadership + ". The exact form of each strategy is ours.",
      .notation = "The four squares covered, with a1 at the top left: a1b1a2b2",
      .options = {integer_option("rows", 4, 2, 8, msg("squares down the table")),
                  integer_option("cols", 4, 2, 8, msg("squares across the table"))},
      .small_options = {"rows=4 cols=6"},
      .notes =
          {msg("When both sides are even, the first player puts a plate in the very middle, and "
               "then copies each move on the opposite side. On 4 by 4 that first plate ends the "
               "game, so go on to 6 by 6."),
           msg("Ask why the middle must be filled first: a plate that covers part of it overlaps "
               "its own copy. Then ask who wins with round plates on a round table.")},
      .resists_when_lost = true,
  });
}

}  // namespace ludus::inline engine::plates
