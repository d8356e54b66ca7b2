#include <algorithm>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/games/sources.h"
#include "engine/games/take_away/muller_nim/muller_nim.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::muller_nim {
namespace {

void check_options(Options& options) {
  const int modulus = options.integer("modulus");
  std::vector<int> banned = options.integers("forbid");
  std::ranges::sort(banned);
  if (banned.back() >= modulus || std::ssize(banned) >= modulus ||
      std::ranges::adjacent_find(banned) != banned.end()) {
    fail(
        msg("forbid={forbid} does not fit modulus={modulus}. Give different remainders from 0 to "
            "{most}, but not all.",
            options.text("forbid"), modulus, modulus - 1));
  }
  std::vector<std::string> in_order;
  for (const int remainder : banned) in_order.push_back(std::to_string(remainder));
  options.set("forbid", join(in_order, ","));

  const MullerNim game(options);
  // Every take is judged with every ban, and more than this would keep a pupil waiting.
  constexpr int most_moves = 120'000;
  if (const int most = most_moves / game.ban_count(); total_of(game.start().heaps) > most) {
    fail(
        msg("heaps={heaps} is too many with {ban_size} of {modulus} remainders banned. Give from 1 "
            "to {most} matches in all.",
            options.text("heaps"), game.ban_size, modulus, most));
  }
  if (game.over(game.start())) {
    fail(msg(
        "heaps={heaps} with forbid={forbid} leaves the first player no move. Give a larger heap.",
        options.text("heaps"), options.text("forbid")));
  }
}

}  // namespace

GameEntry entry() {
  return make_entry<MullerNim>({
      .id = "muller-nim",
      .title = msg("Muller Nim"),
      .family = "take-away",
      .summary = msg("Nim in which each move also bans some sizes of take for the other player."),
      .source = sources::gavel + ". The board and the start are ours.",
      .notation = "The heap, the number taken, then x before each remainder banned: a3x0, a3x1x2",
      .options = {integers_option("heaps", "3,5,8", 0, 999, 8, msg("the matches in each heap")),
                  integer_option("modulus", 2, 2, largest_modulus,
                                 msg("takes are divided by this")),
                  integers_option("forbid", "0", 0, largest_modulus - 1, largest_modulus - 1,
                                  msg("the remainders banned at first; each move bans as many"))},
      .presets = {{"two-heaps", "heaps=5,8", msg("odd-or-even Nim, the place to start")},
                  {"fours", "heaps=5,7,12 modulus=4 forbid=1,2",
                   msg("ban two remainders of four")}},
      .small_options = {"heaps=3,5,6", "heaps=2,4,7 modulus=3 forbid=1",
                        "heaps=5,8 modulus=4 forbid=1,2", "heaps=36 modulus=3 forbid=0,2"},
      .notes =
          {msg("Where each move bans k remainders, tie each heap into bundles of k + 1, with some "
               "matches left loose. A position is safe to leave when the numbers of bundles are "
               "safe in plain Nim (their XOR is 0), and no heap has as many loose matches as the "
               "smallest take allowed. The modulus makes no other difference."),
           msg("In odd-or-even Nim the bundles are pairs: balance them, and ban odd numbers if "
               "any heap is odd. Play one heap first, then two. Ask: when does the ban matter, "
               "and is it ever wrong to ban odd numbers? (It never is.)")},
      .complete_options = check_options,
  });
}

}  // namespace ludus::inline engine::muller_nim
