#include <algorithm>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/games/puzzles/sorting/sorting.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::sorting {
namespace {

void check_start(Options& options) {
  std::vector<int> cards = options.integers("start");
  const bool is_sorted = std::ranges::is_sorted(cards);
  std::ranges::sort(cards);
  if (cards.back() != std::ssize(cards) || std::ranges::adjacent_find(cards) != cards.end()) {
    fail(msg("start={start} is not a row of cards. Give each number from 1 to {count} once.",
             options.text("start"), cards.size()));
  }
  if (is_sorted) {
    fail(msg("start={start} is sorted already. Give 2 to {most} cards out of order, such as 3,1,2.",
             options.text("start"), most_cards));
  }
}

}  // namespace

GameEntry entry() {
  return make_entry<Sorting>({
      .id = "sorting",
      .title = msg("Sorting"),
      .family = "puzzle",
      .summary = msg("Put a row of cards in order in as few moves as you can."),
      .source = "The puzzle is ours, on the mathematics of " + sources::gavel + ".",
      .unit = Unit::moves,
      .notation = "The two places swapped, or the two ends of the run, lettered from the left: bc",
      .options = {integers_option("start", "4,6,2,5,1,3", 1, most_cards, most_cards,
                                  msg("the cards at the start, from the left")),
                  choice_option("move", {"neighbours", "any-two", "reverse"},
                                msg("swap neighbours, swap any two, or reverse a run")),
                  choice_option("order", {"lexical", "johnson-trotter"},
                                msg("how the teacher's matrix lists the orders of up to 5 cards"))},
      .presets = {{"four", "start=3,4,2,1", msg("a first try")},
                  {"any-two", "move=any-two", msg("swap any two of six cards")},
                  {"reversals", "start=4,6,2,5,1,3 move=reverse",
                   msg("reverse runs of six cards")}},
      .small_options = {"start=3,5,1,4,2", "start=3,5,1,4,2 move=any-two",
                        "start=3,5,1,4,2 move=reverse order=johnson-trotter"},
      .notes =
          {msg("Swapping neighbours puts just one pair of cards in or out of order, so the fewest "
               "moves is the number of pairs that are out of order: at most n(n − 1)/2. With any "
               "two, follow each card to its own place until the trail closes. A swap splits one "
               "such cycle or joins two, so the fewest moves is n less the number of cycles. "
               "Reversals have no such rule, and are solved by search; n − 1 are always enough."),
           msg("Fetching each card in turn is a shortest way with either kind of swap, and so is "
               "bubbling with neighbours. Reversals are the real test of looking ahead. Ask pupils "
               "to predict the number of moves before they start, and to find the hardest start. "
               "Can a row that takes five swaps ever be sorted in exactly six?"),
           msg("The picture marks each pair of orders that are one move apart, for up to five "
               "cards. In lexical order each block on the diagonal is the whole picture for one "
               "card fewer. In Johnson–Trotter order each row is one swap of neighbours from the "
               "next, so the marks beside the diagonal are unbroken.")},
      .complete_options = check_start,
  });
}

}  // namespace ludus::inline engine::sorting
