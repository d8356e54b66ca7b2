// Higher or Lower is Hurkle on a number line.

#include "engine/games/search/hurkle/hurkle.h"
#include "engine/games/search/search_entry.h"
#include "engine/games/sources.h"

namespace ludus::inline engine::higher_or_lower {
namespace {

using namespace search;

class HigherOrLower final : public hurkle::Hurkle {
 public:
  explicit HigherOrLower(const Options& options)
      : Hurkle(msg("the secret number"), {options.integer("highest"), 0}, false,
               options.integer("guesses")) {}
};

}  // namespace

GameEntry entry() {
  return entry_for<HigherOrLower>({
      .id = "higher-or-lower",
      .title = msg("Higher or Lower"),
      .family = "search",
      .summary = msg("Find a number from being told higher or lower."),
      .source = sources::maddern + ", as Hurkle in one dimension. The range is ours.",
      .unit = Unit::bits,
      .notation = "A number after an x: x50. The first move hides the number",
      .options = {integer_option("highest", 100, 1, hurkle::most_side,
                                 msg("the largest number; the smallest is 0")),
                  integer_option("guesses", 100, 1, 1000, msg("the most guesses allowed")),
                  players_option(), setter_option()},
      .presets = {{"thousand", "highest=1000", msg("0 to 1000")}},
      .small_options = {"highest=8"},
      .notes =
          {msg("A guess in the middle leaves at most half of the numbers, so n guesses are enough "
               "for 2ⁿ − 1 numbers: 7 for 0 to 100, and only 10 for 0 to 1000."),
           msg("Ask for a prediction before the larger range. Then try Hurkle, which is two of "
               "these games played at once.")},
      .measures = {goes_measure()},
      .complete_options = complete_table_for_two,
  });
}

}  // namespace ludus::inline engine::higher_or_lower
