#include <algorithm>

#include "engine/games/take_away/nim/nim.h"
#include "engine/play/shared_strategies.h"

namespace ludus::inline engine::nim {
namespace {

using Turn = Nim::Turn;
using Sizes = std::vector<int>;

Nim::Chooser leaves(std::function<bool(const Sizes&)> wanted) {
  return finish_or([wanted = std::move(wanted)](const Turn& turn) {
    return turn.moves_where(
        [&](Take take) { return wanted(sizes_left(after_taking(turn.position.heaps, take))); });
  });
}

Sizes without_pairs(const Sizes& sizes) {
  Sizes unpaired;
  for (const int size : sizes) {
    if (!unpaired.empty() && unpaired.back() == size) {
      unpaired.pop_back();
    } else {
      unpaired.push_back(size);
    }
  }
  return unpaired;
}

}  // namespace

std::vector<Nim::Strategy> Nim::strategies() const {
  return {
      {{"take-one", Level::habit, msg("Takes one match at a time."),
        msg("Play with just two heaps. When would taking more than one help you?")},
       finish_or([](const Turn& turn) {
         return turn.moves_where([](Take take) { return take.count == 1; });
       })},
      {{"whole-heap", Level::habit, msg("Takes a whole heap at a time."),
        msg("Two heaps are left and you take one of them. What happens next? What else could you "
            "do?")},
       finish_or([](const Turn& turn) {
         return turn.moves_where(
             [&](Take take) { return take.count == turn.position.heaps[take.heap]; });
       })},
      {{"even-up", Level::sees_ending, msg("Leaves just two heaps, of the same size."),
        msg("Why does that work with two heaps? What could you try with four?"), true,
        msg("the plan of leaving two equal heaps")},
       leaves([](const Sizes& left) { return left.size() == 2 && pair_off(left); })},
      {{"even-ones", Level::sees_ending,
        misere ? msg("Leaves nothing but single matches, an odd number of them.")
               : msg("Leaves nothing but single matches, an even number of them."),
        msg("What if two of the heaps have more than one match? Try the smallest case."), true,
        msg("the plan of counting the single matches")},
       leaves([this](const Sizes& left) {
         return std::ranges::count(left, 1) == std::ssize(left) &&
                left.size() % 2 == (misere ? 1 : 0);
       })},
      {{"pair-off", Level::part_of_pattern, msg("Leaves all the heaps in equal pairs."),
        msg("Can you find three heaps, all different, that you would be glad to leave?"), true,
        msg("the plan of leaving all the heaps in equal pairs")},
       leaves(pair_off)},
      {{"one-two-three", Level::part_of_pattern,
        msg("Leaves equal pairs, or heaps of 1, 2 and 3 beside any pairs."),
        msg("Keep a heap of 1. Which other two heaps are safe beside it? What about a heap of 2?"),
        true, msg("the safe heaps of 1, 2 and 3")},
       leaves([](const Sizes& left) {
         return pair_off(left) || without_pairs(left) == Sizes{1, 2, 3};
       })}};
}

}  // namespace ludus::inline engine::nim
