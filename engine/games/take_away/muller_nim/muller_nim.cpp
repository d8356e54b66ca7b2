#include "engine/games/take_away/muller_nim/muller_nim.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "engine/core/text.h"
#include "engine/games/last_move.h"
#include "engine/games/take_away/theory_grid.h"
#include "engine/play/shared_strategies.h"

namespace ludus::inline engine::muller_nim {

MullerNim::MullerNim(const Options& options)
    : sizes(options.integers("heaps")),
      modulus(options.integer("modulus")),
      ban_size(static_cast<int>(options.integers("forbid").size())) {
  for (const int remainder : options.integers("forbid")) opening_ban_ |= 1 << remainder;
  for (Ban ban = 0; ban < 1 << modulus; ++ban) {
    if (std::popcount(ban) == ban_size) bans_.push_back(ban);
  }
}

int MullerNim::least_take(int ban) const {
  int count = 1;
  while (forbids(ban, count)) ++count;
  return count;
}

bool MullerNim::over(const Position& position) const {
  return std::ranges::max(position.heaps) < least_take(position.ban);
}

void MullerNim::list_moves(const Position& position, std::vector<Move>& moves) const {
  for (int heap = 0; heap < std::ssize(sizes); ++heap) {
    for (int count = 1; count <= position.heaps[heap]; ++count) {
      if (forbids(position.ban, count)) continue;
      for (const Ban ban : bans_) moves.push_back({{heap, count}, ban});
    }
  }
}

Position MullerNim::play(const Position& position, Move move) const {
  return {after_taking(position.heaps, move.take), static_cast<Ban>(move.ban),
          static_cast<std::uint16_t>(other_player(position.player))};
}

Outcome MullerNim::outcome(const Position& position) const {
  return {other_player(position.player)};
}

std::string MullerNim::move_text(Move move) const {
  std::string text = take_text(move.take);
  for (int remainder = 0; remainder < modulus; ++remainder) {
    if (forbids(move.ban, remainder)) text += fmt::format("x{}", remainder);
  }
  return text;
}

std::optional<Move> MullerNim::parse_move(std::string_view text) const {
  const std::vector<std::string> parts = split(text, 'x');
  const auto take = parse_take(parts.front());
  if (!take) return std::nullopt;
  Move move{*take};
  for (std::size_t i = 1; i < parts.size(); ++i) {
    const int remainder = parse_int(parts[i]).value_or(-1);
    if (remainder < 0 || remainder >= modulus || forbids(move.ban, remainder)) return std::nullopt;
    move.ban |= 1 << remainder;
  }
  return move;
}

// The game is Nim on bundles of k + 1. But a player who can take only loose matches has a waiting
// move, which wins where the bundles are balanced and adds one ply.
Value MullerNim::value_of_reaching(const Position& position) const {
  Heaps bundles = position.heaps;
  int most_loose = 0;
  for (auto& heap : bundles) {
    most_loose = std::max(most_loose, heap % (ban_size + 1));
    heap /= ban_size + 1;
  }
  const Value as_nim = value_of_leaving(bundles, false);
  const bool can_wait = most_loose >= least_take(position.ban);
  return as_nim.worth > 0 && can_wait ? Value{-1, as_nim.plies_to_end + 1} : as_nim;
}

Value MullerNim::judge(const Position& position, Move move) const {
  return value_of_reaching(play(position, move));
}

std::vector<int> MullerNim::cues(const Position& position) const {
  return {position.ban, total_of(position.heaps) % modulus};
}

Message MullerNim::ban_words(int ban) const {
  if (modulus == 2) return forbids(ban, 1) ? msg("odd numbers") : msg("even numbers");
  std::vector<std::string> counts;
  for (int count = 1; count <= (ban_size == 1 ? 3 : 2) * modulus; ++count) {
    if (forbids(ban, count)) counts.push_back(std::to_string(count));
  }
  return msg("{numbers} and so on", join(counts, ", "));
}

std::vector<Message> MullerNim::rules() const {
  return {
      msg("Take turns to take matches from one heap."),
      modulus == 2
          ? msg("Then ban odd or even. The other player may not take that kind of number next.")
          : msg("Then ban {remainders, plural, one {# remainder} other {# remainders}}. The other "
                "player may not next take a number that leaves a banned remainder when it is "
                "divided by {modulus}.",
                ban_size, modulus),
      msg("A ban lasts one turn. The first player may not take {ban}.", ban_words(opening_ban_)),
      msg("If you cannot take any matches, you lose.")};
}

Remarks MullerNim::ending(const Knowledge& known) const {
  const Position& end = known.position;
  return {{std::ranges::max(end.heaps) == 0
               ? msg("{player} had no matches left to take.")
               : msg("{player} could not take any, because of the ban."),
           end.player}};
}

Message MullerNim::narrate(const Position& position, Move move) const {
  const Take take = move.take;
  return msg("{player} took {count} from heap {heap}, leaving {left}, and banned {ban}.",
             take.count, heap_name(take.heap), position.heaps[take.heap] - take.count,
             ban_words(move.ban));
}

// A cell with no number is safe under any ban.
Scene MullerNim::theory_picture() const {
  return theory_grid({msg("First heap"), 0, 15}, {msg("Second heap"), 0, 15},
                     msg("Leave two heaps that are marked, and ban every take up to the number "
                         "shown, to force a win."),
                     [this](int first, int second) {
                       for (int up_to = 0; up_to <= ban_size; ++up_to) {
                         const Ban ban = (1 << (up_to + 1)) - 2;
                         if (value_of_reaching({heaps_of({first, second}), ban}).worth < 0)
                           continue;
                         return GridCell{true, up_to > 0 ? std::to_string(up_to) : ""};
                       }
                       return GridCell{};
                     });
}

std::vector<MullerNim::Strategy> MullerNim::strategies() const {
  return {
      {{"take-fewest", Level::habit, msg("Takes as few matches as the ban allows."),
        msg("Play with just two heaps. When would taking more help you?")},
       finish_or([](const Turn& turn) {
         return turn.moves_with_most([](Move move) { return -move.take.count; });
       })},
      {{"whole-heap", Level::habit, msg("Takes a whole heap, or as much of it as the ban allows."),
        msg("Two heaps are left and you take one of them. Can any ban save you?")},
       finish_or([this](const Turn& turn) {
         return turn.moves_where([&](Move move) {
           for (int more = turn.position.heaps[move.take.heap]; more > move.take.count; --more) {
             if (!forbids(turn.position.ban, more)) return false;
           }
           return true;
         });
       })},
      {{"plain-nim", Level::part_of_pattern, msg("Leaves heaps that would be safe in plain Nim."),
        msg("Leave two heaps that differ by one. Is there a ban that makes them safe too?")},
       finish_or([](const Turn& turn) {
         return turn.moves_where(
             [&](Move move) { return nim_sum(after_taking(turn.position.heaps, move.take)) == 0; });
       })}};
}

}  // namespace ludus::inline engine::muller_nim
