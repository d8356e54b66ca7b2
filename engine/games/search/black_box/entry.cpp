#include "engine/games/search/black_box/black_box.h"
#include "engine/games/search/search_entry.h"
#include "engine/games/sources.h"

namespace ludus::inline engine::black_box {

GameEntry entry() {
  return entry_for<BlackBox>({
      .id = "black-box",
      .title = msg("Black Box"),
      .family = "search",
      .summary = msg("Find hidden atoms from what they do to rays."),
      .source = sources::maddern +
                ". The ports' numbers, the limit on guesses and scoring by goes are ours.",
      .unit = Unit::bits,
      .notation = "A port not yet fired from, counted anticlockwise from the top of the left side: "
                  "p7. Or the atoms' cells: b2g2d4a7f8. The first move hides them",
      .options = {integer_option("size", 8, 3, 8, msg("the squares along each side")),
                  integer_option("atoms", 5, 1, 5, msg("how many are hidden")),
                  integer_option("guesses", 3, 1, 10, msg("the most guesses at the whole layout")),
                  players_option(), setter_option()},
      .presets = {{"starter", "size=6 atoms=2", msg("two atoms in 6 by 6, to learn the rules on")},
                  {"race", "players=2", msg("two players race for the same atoms")}},
      .small_options = {"size=3 atoms=3 guesses=2", "size=4 atoms=2"},
      .notes =
          {msg("Five atoms can lie in 64 squares in 7,624,512 ways. Start with one or two, and "
               "have pupils draw the path that each ray must have taken."),
           msg("A ray runs the same way backwards, so firing from where one came out is a wasted "
               "go. A ray that goes straight through usually clears three rows at once."),
           msg("Four atoms can shield a fifth from every ray. So any layout that would answer all "
               "the rays alike is counted right.")},
      .measures = {goes_measure()},
      .is_slow_to_judge = true,
      .complete_options = complete_table_for_two,
  });
}

}  // namespace ludus::inline engine::black_box
