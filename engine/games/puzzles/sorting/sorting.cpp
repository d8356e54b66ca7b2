#include "engine/games/puzzles/sorting/sorting.h"

#include <algorithm>

namespace ludus::inline engine::sorting {
namespace {

MoveKind kind_named(const std::string& name) {
  if (name == "neighbours") return MoveKind::neighbours;
  return name == "any-two" ? MoveKind::any_two : MoveKind::reverse;
}

int smaller_cards_after(const Row& cards, int place) {
  int smaller = 0;
  for (int later = place + 1; later < most_cards; ++later) smaller += cards[later] < cards[place];
  return smaller;
}

int lexical_rank(const Row& cards, int count) {
  int rank = 0;
  for (int place = 0; place < count; ++place) {
    rank = rank * (count - place) + smaller_cards_after(cards, place);
  }
  return rank;
}

int pairs_out_of_order(const Row& cards) {
  int pairs = 0;
  for (int place = 0; place < most_cards; ++place) pairs += smaller_cards_after(cards, place);
  return pairs;
}

// Sending a card home splits its cycle in two, and no swap can do better.
int swaps_needed(Row cards) {
  int swaps = 0;
  for (int place = 0; place < most_cards; ++place) {
    for (; cards[place] != place; ++swaps) std::swap(cards[place], cards[cards[place]]);
  }
  return swaps;
}

// The leftmost place that holds a wrong card, in a row that is not sorted.
int first_misplaced(const Row& cards) {
  return static_cast<int>(std::ranges::mismatch(cards, sorted_row).in1 - cards.begin());
}

// Swaps the next neighbours that are out of order, starting again on reaching the end.
Sorting::Moves bubble_along(const Sorting::Turn& turn) {
  const Row& cards = turn.position.cards;
  int left = turn.my_last_move().value_or(Move{}).right % (most_cards - 1);
  while (cards[left] < cards[left + 1]) left = (left + 1) % (most_cards - 1);
  return {{{left, left + 1}}};
}

Sorting::Moves step_home(const Sorting::Turn& turn) {
  const Row& cards = turn.position.cards;
  return turn.moves_where([&](Move move) {
    return move.right == move.left + 1 &&
           (cards[move.left] == move.right || cards[move.right] == move.left);
  });
}

}  // namespace

std::vector<Move> moves_among(int count, MoveKind kind) {
  std::vector<Move> moves;
  for (int left = 0; left < count; ++left) {
    for (int right = left + 1; right < count; ++right) {
      if (kind != MoveKind::neighbours || right == left + 1) moves.push_back({left, right});
    }
  }
  return moves;
}

int place_of(const Row& cards, int card) {
  return static_cast<int>(std::ranges::find(cards, card) - cards.begin());
}

Sorting::Sorting(const Options& options)
    : count(static_cast<int>(options.integers("start").size())),
      kind(kind_named(options.text("move"))),
      johnson_trotter_(options.text("order") == "johnson-trotter"),
      moves_(moves_among(count, kind)) {
  std::ranges::transform(options.integers("start"), start_.cards.begin(),
                         [](int number) { return number - 1; });
  if (kind == MoveKind::reverse) count_reversals();
}

// Reversals have no formula. Each undoes itself, so search outwards from the sorted row.
void Sorting::count_reversals() {
  constexpr std::uint8_t unseen = 255;
  std::size_t rows = 1;
  for (int cards = 2; cards <= count; ++cards) rows *= cards;
  reversals_needed_.assign(rows, unseen);
  reversals_needed_[0] = 0;
  std::vector<Row> queue = {sorted_row};
  for (std::size_t next = 0; queue.size() < rows; ++next) {
    const Row cards = queue[next];
    const int further = moves_needed(cards) + 1;
    for (const Move move : moves_) {
      const Row reached = after(cards, move);
      std::uint8_t& needed = reversals_needed_[lexical_rank(reached, count)];
      if (needed != unseen) continue;
      needed = further;
      queue.push_back(reached);
    }
  }
}

int Sorting::moves_needed(const Row& cards) const {
  switch (kind) {
    case MoveKind::neighbours: return pairs_out_of_order(cards);
    case MoveKind::any_two: return swaps_needed(cards);
    case MoveKind::reverse: break;
  }
  return reversals_needed_[lexical_rank(cards, count)];
}

void Sorting::list_moves(const Position&, std::vector<Move>& moves) const {
  moves.insert(moves.end(), moves_.begin(), moves_.end());
}

Row Sorting::after(Row cards, Move move) const {
  if (kind == MoveKind::reverse) {
    std::reverse(cards.begin() + move.left, cards.begin() + move.right + 1);
  } else {
    std::swap(cards[move.left], cards[move.right]);
  }
  return cards;
}

Position Sorting::play(const Position& position, Move move) const {
  return {after(position.cards, move), position.moves_made + 1};
}

Outcome Sorting::outcome(const Position& position) const {
  return {1, {static_cast<double>(position.moves_made)}, true};
}

std::string Sorting::move_text(Move move) const {
  return {place_letter(move.left), place_letter(move.right)};
}

std::optional<Move> Sorting::parse_move(std::string_view text) const {
  if (text.size() != 2) return std::nullopt;
  return Move{std::min(text[0], text[1]) - 'a', std::max(text[0], text[1]) - 'a'};
}

Value Sorting::judge(const Position& position, Move move) const {
  const int needed = 1 + moves_needed(after(position.cards, move));
  return {static_cast<double>(-needed), needed};
}

std::vector<int> Sorting::cues(const Position& position) const {
  return {first_misplaced(position.cards), place_of(position.cards, 0),
          place_of(position.cards, count - 1)};
}

std::vector<Message> Sorting::rules() const {
  const Message moves[] = {msg("In one move you may swap two cards that are next to each other."),
                           msg("In one move you may swap any two cards."),
                           msg("In one move you choose two cards. They, and all between them, go "
                               "into the opposite order.")};
  return {msg("Put the cards in order from 1 to {count}, with 1 on the left.", count),
          moves[static_cast<int>(kind)], msg("Use as few moves as you can.")};
}

Remarks Sorting::ending(const Knowledge& known) const {
  return {{msg("{player} used {moves, plural, one {# move} other {# moves}}.",
               known.position.moves_made),
           1}};
}

Message Sorting::narrate(const Position& position, Move move) const {
  const int left = position.cards[move.left] + 1;
  const int right = position.cards[move.right] + 1;
  return kind == MoveKind::reverse
             ? msg("{player} reversed the run from the {left} to the {right}.", left, right)
             : msg("{player} swapped the {left} and the {right}.", left, right);
}

std::vector<Sorting::Strategy> Sorting::strategies() const {
  const auto fetch_first = [this](const Turn& turn) {
    const int home = first_misplaced(turn.position.cards);
    const int from = place_of(turn.position.cards, home);
    return Moves{{{kind == MoveKind::neighbours ? from - 1 : home, from}}};
  };
  return {
      {{"bubble", Level::habit,
        msg("Works along the row, swapping neighbours that are out of order."),
        msg("Before you start, could you say how many moves it will take? Could it take fewer?")},
       bubble_along},
      {{"one-step-home", Level::sees_ending,
        msg("Swaps a card into its own place when that is one step away."),
        msg("What do you do when no card is that close? Which card could you fetch first?")},
       step_home},
      {{"first-misplaced", Level::part_of_pattern,
        msg("Fetches the card that belongs in the first wrong place."),
        msg("Is your way always the shortest? Which start would take you longest?")},
       fetch_first}};
}

}  // namespace ludus::inline engine::sorting
