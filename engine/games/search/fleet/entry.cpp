#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/games/search/fleet/fleet.h"
#include "engine/games/search/search_entry.h"
#include "engine/games/sources.h"

namespace ludus::inline engine::fleet {
namespace {

// A fleet is drawn by dropping pieces until none clash, which must not take for ever.
void check_options(Options& options) {
  complete_table_for_two(options);
  const Sea sea(options.integer("size"), options.text("pieces"), options.flag("touching"));
  Random random(0);
  for (int drop = 0, clear = 0; drop < 20'000; ++drop) {
    if (sea.scatter(random) && ++clear == 10) return;
  }
  fail(
      msg("pieces={pieces} is too crowded on a grid of size={size}. Give a larger size, or fewer "
          "pieces.",
          options.text("pieces"), sea.side));
}

}  // namespace

GameEntry entry() {
  return entry_for<Fleet>({
      .id = "fleet",
      .title = msg("Fleet"),
      .family = "search",
      .summary = msg("Find the letters of FLEET, hidden on a grid's points."),
      .source = sources::maddern +
                ". The letters' shapes, the grid's size, the plain ships and taking each vector "
                "from the last shot are ours.",
      .unit = Unit::bits,
      .notation = "A shot is a point not yet tried, across then up: x5y3, with vectors too. The "
                  "first move, or each player's first, hides a fleet: each piece in order, as its "
                  "letter (h or v for a ship) and its bottom left corner, like hx0y0vx4y1vx2y3",
      .options = {text_option(
                      "pieces", "fleet",
                      msg("letters from F, L, E and T, or plain ships' lengths such as 3,2,2")),
                  integer_option("size", most_side, 3, most_side,
                                 msg("the points along each side")),
                  flag_option("touching", true, msg("whether pieces may lie next to each other")),
                  flag_option("vectors", false, msg("aim by a vector from the last shot")),
                  players_option(2), setter_option(true)},
      .presets = {{"alone", "players=1", msg("one player, against a fleet hidden by chance")},
                  {"vectors", "vectors=true", msg("each shot is given as a vector")},
                  {"small-ships", "pieces=3,2,2 size=5 touching=false players=1",
                   msg("three plain ships on 5 by 5")}},
      .small_options = {"pieces=LT size=4 players=1", "pieces=2,2 size=3 touching=false players=1",
                        "pieces=3,2 size=3 players=1"},
      .notes =
          {msg("The letters lie on the points where lines cross, and not in the squares, so every "
               "shot practises coordinates. With vectors=true it practises adding vectors too."),
           msg("After a hit on F there are only five ways for the F to lie. Ask pupils to draw "
               "them all, and to find a shot that tells most of them apart."),
           msg("A shot is judged by what it could be expected to tell. A sure hit tells nothing, "
               "but has to be made, so it is never an error. A very likely hit can be one.")},
      .measures = {goes_measure()},
      .fallible_habits = {"round-hit"},
      .is_slow_to_judge = true,
      .complete_options = check_options,
  });
}

}  // namespace ludus::inline engine::fleet
