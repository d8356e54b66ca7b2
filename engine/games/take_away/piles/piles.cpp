#include "engine/games/take_away/piles/piles.h"

#include <algorithm>
#include <cstdlib>

#include "engine/games/optimal_strategy.h"
#include "engine/games/take_away/heap_board.h"
#include "engine/games/take_away/theory_grid.h"
#include "engine/play/shared_strategies.h"
#include "engine/solve/near_end.h"

namespace ludus::inline engine::piles {
namespace {

constexpr int pairs_in_library = 3;

int gap_of(const HeapPosition& position) { return std::abs(position.heaps[0] - position.heaps[1]); }

// x ≤ nφ exactly when x² ≤ nx + n², because φ² = φ + 1.
bool within_golden_multiple(int x, int n) { return x * x <= n * x + n * n; }

}  // namespace

void Piles::list_moves(const Position& position, std::vector<Take>& moves) const {
  for (const int heap : {0, 1, Take::both}) list_takes(position.heaps, heap, moves);
}

// The safe pair with a gap of n starts at ⌊nφ⌋. Misère has 0-1 and 2-2 in place of 0-0 and 1-2.
bool Piles::mover_loses(const Position& position) const {
  const int smaller = std::min(position.heaps[0], position.heaps[1]);
  const int gap = gap_of(position);
  if (misere && gap <= 1) return smaller == (gap == 0 ? 2 : 0);
  return within_golden_multiple(smaller, gap) && !within_golden_multiple(smaller + 1, gap);
}

// Taking one from the larger pile makes the winner go down the safe pairs one at a time.
int Piles::least_plies(const Position& position) const { return gap_of(position); }

Value Piles::judge(const Position& position, Take take) const {
  return NearEnd(*this).value_of_move(position, take, 2 * pairs_in_library + 2);
}

std::vector<int> Piles::cues(const Position& position) const {
  const Heaps& heaps = position.heaps;
  return {std::clamp(heaps[0] - heaps[1], -3, 3), heaps[0] % 2 * 2 + heaps[1] % 2};
}

std::vector<Message> Piles::rules() const {
  return {msg("There are two piles of counters. Take turns."),
          msg("Take as many as you like from one pile, or the same number from both piles."),
          misere ? msg("Whoever takes the very last counter loses.")
                 : msg("Whoever takes the very last counter wins.")};
}

Message Piles::narrate(const Position& position, Take take) const {
  const Heaps left = after_taking(position.heaps, take);
  if (take.heap == Take::both)
    return msg("{player} took {count} from both piles, leaving {first} and {second}.", take.count,
               left[0], left[1]);
  return msg("{player} took {count} from pile {pile}, leaving {first} and {second}.", take.count,
             heap_name(take.heap), left[0], left[1]);
}

Scene Piles::scene(const View& view) const {
  Scene scene = scene_with_name_tags(*this, view);
  HeapBoard board = HeapBoard::of(sizes, view);
  board.piece = HeapBoard::Piece::counter;
  board.offers_both = true;
  draw_heaps(scene, board);
  return scene;
}

Scene Piles::theory_picture() const {
  return theory_grid({msg("Pile A"), 0, 20}, {msg("Pile B"), 0, 20},
                     msg("Leave one of the marked pairs, and you can force a win."),
                     [this](int a, int b) { return GridCell{mover_loses({heaps_of({a, b})})}; });
}

// Knowing the first n safe pairs is the same as seeing n moves ahead.
std::vector<Piles::Strategy> Piles::strategies() const {
  const Message pairs[pairs_in_library] = {misere ? msg("of 2 and 2") : msg("of 1 and 2"),
                                           msg("of 3 and 5"), msg("of 4 and 7")};
  const Message questions[pairs_in_library] = {
      msg("Which piles let the other player reach your pair? What is the smallest that does not?"),
      msg("Mark your safe pairs on a grid, and cross out all that lead to them. What is left?"),
      msg("List your safe pairs in order. What do you notice, and which might come next?")};
  std::vector<Strategy> library = {
      {{"take-one", Level::habit, msg("Takes one counter at a time, from one pile or from both."),
        msg("Start from piles of 2 and 6. Could a bigger take make you sure of winning?")},
       finish_or([](const Turn& turn) {
         return turn.moves_where([](Take take) { return take.count == 1; });
       })},
      {{"from-both", Level::habit, msg("Takes from both piles at once."),
        msg("What happens to the gap between the piles when you do that? When would you want to "
            "change it?")},
       finish_or([](const Turn& turn) {
         return turn.moves_where([](Take take) { return take.heap == Take::both; });
       })}};
  for (int known = 1; known <= pairs_in_library; ++known) {
    StrategyInfo info = strategy_text::look_ahead(known);
    info.sentence = msg("Leaves piles {sizes}.", or_list({pairs, pairs + known}));
    info.discovery = msg("the safe piles {sizes}", pairs[known - 1]);
    info.next_question = questions[known - 1];
    info.seen_in_learners = true;
    library.push_back({info, [known](const Turn& turn) { return look_ahead_moves(turn, known); }});
  }
  library.push_back(optimal_strategy<Piles>(msg("Leaves a safe pair of piles."),
                                            strategy_text::optimal().next_question, false,
                                            msg("the larger safe pairs")));
  return library;
}

}  // namespace ludus::inline engine::piles
