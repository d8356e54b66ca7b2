#include <cmath>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/games/last_move.h"
#include "engine/games/sources.h"
#include "engine/games/take_away/century/century.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::century {
namespace {

void check_options(Options& options) {
  const int target = options.integer("target");
  const int min = options.integer("min");
  const int max = options.integer("max");
  const int copies = options.integer("copies");
  if (min > max) fail(msg("min={min} is above max={max}. Give min from 1 to {max}.", min, max));
  if (min > target)
    fail(msg("min={min} is above target={target}, so nobody could move.", min, target));
  if (options.text("show") == "stones" && target > 100) {
    fail(msg("target={target} is too many stones to draw. Give 1 to 100, or show=total.", target));
  }
  // Limited copies have no formula, so every way of using them up is searched.
  constexpr double most_positions = 1.1e6;
  const int most_numbers =
      copies < 2 ? 15 : static_cast<int>(std::log(most_positions) / std::log(copies + 1));
  if (copies > 0 && max - min + 1 > most_numbers) {
    fail(
        msg("copies={copies} can be solved with at most {most} different numbers. Give max from "
            "{min} to {other_most}.",
            copies, most_numbers, min, min + most_numbers - 1));
  }
  if (const int all = copies * (min + max) * (max - min + 1) / 2; copies > 0 && target > all) {
    fail(msg(
        "target={target} is out of reach with copies={copies}. Give target from {min} to {all}.",
        target, copies, min, all));
  }
}

}  // namespace

GameEntry entry() {
  return make_entry<Century>({
      .id = "century",
      .title = msg("Century"),
      .family = "take-away",
      .summary = msg("Take turns to add to a total; whoever reaches the target wins."),
      .source =
          sources::maddern + "; " + sources::pupils + ". That a player with no move loses is ours.",
      .notation = "The number added: 7",
      .options = {integer_option("target", 100, 1, 1'000'000, msg("the total to reach")),
                  integer_option("min", 1, 1, 100, msg("the smallest number to add")),
                  integer_option("max", 10, 1, 100, msg("the largest number to add")),
                  misere_option(),
                  integer_option("copies", 0, 0, 15, msg("uses of each number; 0 for no limit")),
                  choice_option("show", {"total", "stones"}, msg("count up, or take stones away"))},
      .presets = {{"31", "target=31 max=6", msg("to 31, adding 1 to 6")},
                  {"43", "target=43 min=3 max=7", msg("to 43, adding 3 to 7")},
                  {"31-cards", "target=31 max=6 copies=4",
                   msg("31 with four cards of each number")},
                  {"25-stones", "target=25 max=3 show=stones", msg("take 1 to 3 of 25 stones")}},
      .small_options = {"target=30", "target=30 misere=true", "target=43 min=3 max=7",
                        "target=40 min=4 max=6 misere=true", "target=14 max=4 copies=2",
                        "target=70 max=35"},
      .notes =
          {msg("Whatever one player adds, the other can make the pair up to min + max, which is 11 "
               "in the usual game. So whoever makes 89 can make 100, whoever makes 78 can make 89, "
               "and so on down to 1. The first player wins by starting with 1."),
           msg("Many pupils in the 1986 trial found 89 and stopped there. Ask them to play first "
               "to 89. Then change the target to 65, which tells remembering 89 from understanding "
               "it."),
           msg("In the misère game the ladder hangs from 99. With four cards of each number, "
               "opening 31 with 3 no longer wins: the other player uses up the 4s that the ladder "
               "needs. Ask which openings win instead (1, 2 and 5).")},
      .complete_options = check_options,
  });
}

}  // namespace ludus::inline engine::century
