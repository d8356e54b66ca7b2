#include "engine/games/take_away/kayles/kayles.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "engine/core/text.h"
#include "engine/games/last_move.h"
#include "engine/solve/near_end.h"

namespace ludus::inline engine::kayles {

Kayles::Kayles(const Options& options)
    : rows(options.integers("rows")),
      count(std::accumulate(rows.begin(), rows.end(), 0)),
      ring(options.flag("ring")),
      misere(options.flag("misere")) {
  for (const int length : rows) {
    for (int place = 1; place < length; ++place) next_.emplace_back(next_.size() + 1);
    next_.emplace_back();
  }
  // The two skittles of the smallest ring are neighbours already.
  if (ring && count > 2) next_.back() = 0;
}

int Kayles::standing(const Position& position) const {
  return static_cast<int>(std::count(position.fallen.begin(), position.fallen.begin() + count, 0));
}

Groups Kayles::groups(const Position& position) const {
  Groups lengths;
  int run = 0;
  for (int skittle = 0; skittle < count; ++skittle) {
    if (position.fallen[skittle]) continue;
    ++run;
    const auto next = next_to(skittle);
    if (next == skittle + 1 && !position.fallen[*next]) continue;
    if (next == 0 && !position.fallen[0] && !lengths.empty()) {
      lengths.front() += run;
    } else {
      lengths.push_back(run);
    }
    run = 0;
  }
  std::ranges::sort(lengths);
  return lengths;
}

void Kayles::list_moves(const Position& position, std::vector<Throw>& moves) const {
  for (int skittle = 0; skittle < count; ++skittle) {
    if (position.fallen[skittle]) continue;
    moves.push_back({skittle, skittle});
    if (const auto next = next_to(skittle); next && !position.fallen[*next]) {
      moves.push_back({std::min(skittle, *next), std::max(skittle, *next)});
    }
  }
}

Position Kayles::play(Position position, Throw move) const {
  position.fallen[move.low] = position.fallen[move.high] = 1;
  position.player = other_player(position.player);
  return position;
}

Outcome Kayles::outcome(const Position& position) const {
  return stuck_outcome(position.player, misere);
}

std::string Kayles::move_text(Throw move) const {
  return move.low == move.high ? fmt::format("p{}", move.low + 1)
                               : fmt::format("p{}p{}", move.low + 1, move.high + 1);
}

std::optional<Throw> Kayles::parse_move(std::string_view text) const {
  const std::vector<std::string> parts = split(text, 'p');
  if (parts.size() < 2 || parts.size() > 3 || !parts[0].empty()) return std::nullopt;
  const int first = parse_int(parts[1]).value_or(0);
  const int last = parse_int(parts.back()).value_or(0);
  if (first < 1 || last < 1 || (parts.size() == 3 && first == last)) return std::nullopt;
  return Throw{std::min(first, last) - 1, std::max(first, last) - 1};
}

// A loser who knocks down one at a time lets at most three fall in two plies.
int Kayles::least_plies(const Position& position) const { return 2 * standing(position) / 3; }

Value Kayles::judge(const Position& position, Throw move) const {
  return NearEnd(*this).value_of_move(position, move);
}

std::vector<int> Kayles::cues(const Position& position) const {
  return {standing(position) % 2, static_cast<int>(groups(position).size())};
}

std::vector<Message> Kayles::rules() const {
  std::vector<Message> lines = {
      is_daisy() ? msg("Take turns to pick one petal, or two that are side by side.")
                 : msg("Take turns to knock down one skittle, or two that are side by side."),
      msg("Two with a gap between them are not side by side.")};
  if (rows.size() > 1) lines.emplace_back(msg("Nor are two in different rows."));
  if (ring && !is_daisy())
    lines.emplace_back(msg("The last skittle is beside the first, in a ring."));
  if (is_daisy()) {
    lines.push_back(misere ? msg("If you pick the last petal, you lose.")
                           : msg("If you pick the last petal, you win."));
  } else {
    lines.push_back(misere ? msg("If you knock down the last skittle, you lose.")
                           : msg("If you knock down the last skittle, you win."));
  }
  return lines;
}

Message Kayles::throw_words(Throw move) const {
  const int low = move.low + 1;
  const int high = move.high + 1;
  if (low == high) return is_daisy() ? msg("petal {number}", low) : msg("skittle {number}", low);
  return is_daisy() ? msg("petals {low} and {high}", low, high)
                    : msg("skittles {low} and {high}", low, high);
}

Message Kayles::narrate(const Position&, Throw move) const {
  return is_daisy() ? msg("{player} picked {petals}.", throw_words(move))
                    : msg("{player} knocked down {skittles}.", throw_words(move));
}

}  // namespace ludus::inline engine::kayles
