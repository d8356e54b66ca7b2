#include "engine/games/take_away/century/century.h"

#include <fmt/core.h>

#include "engine/core/text.h"
#include "engine/games/last_move.h"

namespace ludus::inline engine::century {

Century::Century(const Options& options)
    : target(options.integer("target")),
      min(options.integer("min")),
      max(options.integer("max")),
      copies(options.integer("copies")),
      misere(options.flag("misere")),
      stones(options.text("show") == "stones"),
      table_key_(hash_text(
          fmt::format("century copies {} {} {} {} {}", target, min, max, copies, misere))) {}

int Century::copies_left(const Position& position, int number) const {
  return copies - static_cast<int>(position.used >> 4 * (number - min) & 15);
}

bool Century::can_add(const Position& position, int number) const {
  return position.total + number <= target && (copies == 0 || copies_left(position, number) > 0);
}

bool Century::over(const Position& position) const {
  for (int number = min; number <= max; ++number) {
    if (can_add(position, number)) return false;
  }
  return true;
}

void Century::list_moves(const Position& position, std::vector<int>& moves) const {
  for (int number = min; number <= max; ++number) {
    if (can_add(position, number)) moves.push_back(number);
  }
}

Position Century::play(const Position& position, int number) const {
  const std::uint64_t use = copies == 0 ? 0 : 1ULL << 4 * (number - min);
  return {position.total + number, other_player(position.player), position.used + use};
}

Outcome Century::outcome(const Position& position) const {
  return stuck_outcome(position.player, misere);
}

std::optional<int> Century::parse_move(std::string_view text) const { return parse_int(text); }

// Any number can be answered so that the pair makes min + max. So a player wins by leaving whole
// rounds of that size, and a remainder too small to move in. Misère is the same race to a target
// that is `min` lower, after which the loser has one more move to make.
Value Century::value_of_making(int total) const {
  const int gap = target - total - (misere ? min : 0);
  if (gap < 0) return {-1, 1};
  const bool wins = gap % (min + max) < min;
  return {wins ? 1.0 : -1.0, 2 * (gap / (min + max)) + (wins ? 1 : 2) + (misere ? 1 : 0)};
}

Value Century::judge(const Position& position, int number) const {
  return copies > 0 ? value_with_copies(play(position, number))
                    : value_of_making(position.total + number);
}

std::vector<int> Century::cues(const Position& position) const {
  return {shown(position.total) % 10, position.total % (min + max)};
}

std::vector<Message> Century::rules() const {
  std::vector<Message> lines;
  if (stones) {
    lines = {msg("There are {target} stones.", target),
             msg("Take turns to take from {min} to {max} of them.", min, max),
             misere ? msg("Whoever takes the last stone loses.")
                    : msg("Whoever takes the last stone wins.")};
  } else {
    lines = {
        msg("The total starts at 0. Take turns to add a number from {min} to {max}.", min, max),
        msg("You may not go past {target}.", target),
        misere ? msg("Whoever makes exactly {target} loses.", target)
               : msg("Whoever makes exactly {target} wins.", target)};
  }
  if (copies > 0) {
    lines.push_back(msg(
        "Between you, each number can be used only {times, plural, one {# time} other {# times}}.",
        copies));
  }
  if (copies > 0 || min > 1) {
    lines.push_back(misere ? msg("If you cannot move, you win.")
                           : msg("If you cannot move, you lose."));
  }
  return lines;
}

Remarks Century::ending(const Knowledge& known) const {
  if (known.position.total < target) return {stuck_remark(known.position.player, misere)};
  // The third rule is the one about reaching the target.
  return {{rules().at(2)}};
}

Message Century::narrate(const Position& position, int number) const {
  const int after = shown(position.total + number);
  return stones ? msg("{player} took {number}, leaving {left}.", number, after)
                : msg("{player} added {number}, making {total}.", number, after);
}

}  // namespace ludus::inline engine::century
