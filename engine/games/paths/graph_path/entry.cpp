#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/games/last_move.h"
#include "engine/games/paths/graph_path/graph_path.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::graph_path {
namespace {

void check_options(Options& options) {
  constexpr std::size_t most_searched = 16;
  const std::size_t islands = parse_graph(options.text("edges")).places.size();
  if (options.flag("misere") && islands > most_searched) {
    fail(
        msg("misere=true has to be solved by search, and {islands} islands are too many. Give 1 to "
            "{most}.",
            islands, most_searched));
  }
}

}  // namespace

GameEntry entry() {
  const std::string usual = "a2b1b3a2,b1c2d1f1g2e2c2d3f3g2,b3c2,f1h1i2,g2h1,g2h3i2";
  return make_entry<GraphPath>({
      .id = "graph-path",
      .title = msg("Graph Path"),
      .family = "path",
      .summary = msg("Extend a path over bridges to new islands; whoever cannot move loses."),
      .source =
          sources::leadership + ", which mentions it in passing. The rules and maps are ours.",
      .notation = "The island moved to: b1",
      .options = {text_option(
                      "edges", usual,
                      msg("chains of islands, each named by its cell from a1 to p8: a1b1b2,a1a2")),
                  misere_option()},
      .presets = {{"square", "edges=a1b1c1c2c3b3a3a2a1,b1b2b3,a2b2c2", msg("a grid of 3 by 3")},
                  {"oblong", "edges=a1b1c1d1d2d3c3b3a3a2a1,b1b2b3,c1c2c3,a2b2c2d2",
                   msg("a grid of 4 by 3, where the second player can win")}},
      .small_options = {"edges=" + usual, "preset=square misere=true", "preset=oblong",
                        "edges=a1b2a3a1,b2c2d1e2d3c2,e2f2,f1"},
      .notes =
          {msg("Pair off as many islands as possible, each pair joined by a bridge: a maximum "
               "matching. If none is left over, the second player wins by always crossing to the "
               "partner of the island just reached. Otherwise the first player starts on an "
               "island that is left over, and does the same. The other player can never reach a "
               "second unpaired island, for the path would then show how to make one more pair."),
           msg("So a start wins just when some maximum matching leaves it out. On the 3 by 3 grid "
               "those are the corners and the centre. The misère game has no such rule, and is "
               "solved by search."),
           msg("Ask pupils to play on islands in a line, then in a ring, then on a grid. Can they "
               "plan an answer to every move before the game begins?")},
      .complete_options = check_options,
  });
}

}  // namespace ludus::inline engine::graph_path
