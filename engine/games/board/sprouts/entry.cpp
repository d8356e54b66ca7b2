#include "engine/games/board/bits.h"
#include "engine/games/board/habits.h"
#include "engine/games/board/sprouts/sprouts.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::sprouts {
namespace {

// For each dot that can still take a line, one bit for each region that it is in.
std::array<std::uint32_t, most_dots> regions_by_dot(const Position& position) {
  std::array<std::uint32_t, most_dots> regions = {};
  for (const Corner& corner : position.corners())
    regions[dot_of(corner.end)] |= 1U << corner.region;
  return regions;
}

bool parts_two_dots(const Position& before, const Position& after) {
  const auto were = regions_by_dot(before);
  const auto are = regions_by_dot(after);
  for (int one = 0; one < before.dot_count; ++one) {
    for (int other = 0; other < one; ++other) {
      const bool are_apart = are[one] != 0 && are[other] != 0 && (are[one] & are[other]) == 0;
      if (are_apart && (were[one] & were[other]) != 0) return true;
    }
  }
  return false;
}

// The lines that could still end at each dot, summed over the dots that are not shut away.
int free_ends(const Sprouts& game, const Position& position) {
  std::uint64_t dots = 0;
  for (const int corner : board::Each{game.usable_corners(position)})
    dots |= board::bit(dot_of(position.slots[corner].end));
  int ends = 0;
  for (const int dot : board::Each{dots}) ends += position.lives[dot];
  return ends;
}

}  // namespace

std::vector<Sprouts::Strategy> Sprouts::strategies() const {
  const auto traps = [this](const Turn& turn, const Move& move) {
    return parts_two_dots(turn.position, play(turn.position, move));
  };
  const auto join = [=](const Turn& turn) {
    return turn.moves_where([&](const Move& move) {
      return dot_of(move.from) != dot_of(move.to) && !traps(turn, move);
    });
  };
  const auto trap = [=](const Turn& turn) {
    return turn.moves_where([&](const Move& move) { return traps(turn, move); });
  };
  // A line uses two ends and makes one, and the last end is spare. So an odd number lasts for an
  // even number of lines, unless another dot is shut away.
  const auto count_ends = [this](const Turn& turn) {
    return turn.moves_where(
        [&](const Move& move) { return free_ends(*this, play(turn.position, move)) % 2 == 1; });
  };
  return {{{"join-plainly", Level::habit, msg("Joins two different dots, and shuts no dot away."),
            msg("What happens to a dot that a loop goes round? Who can still use it?"), true},
           join},
          {{"trap-a-dot", Level::habit, msg("Closes a loop that shuts one dot away from another."),
            msg("Each dot left over makes the game one move shorter. How many do you want left?"),
            true},
           trap},
          {{"count-ends", Level::part_of_pattern,
            msg("Leaves an odd number of free ends that can still be used."),
            msg("Can the other player spoil your count by shutting a dot away? How could you stop "
                "them?")},
           board::first_of(board::win_now, count_ends)}};
}

GameEntry entry() {
  return make_entry<Sprouts>({
      .id = "sprouts",
      .title = msg("Sprouts"),
      .family = "board",
      .summary = msg("Join dots with lines that never cross, and draw the last one."),
      .source = sources::maddern + "; " + sources::leadership +
                ". The notation, and the exact form of each strategy, are ours.",
      .notation = "The two dots, lettered as they appear: ab, aa. A number picks the side of a "
                  "dot that has two, or the arm of a cross: ad1. After x comes one dot of each "
                  "separate group that a closing line leaves on its right: aaxb",
      .options = {integer_option("dots", 3, 1, 6, msg("at the start; 4 at most with brussels")),
                  flag_option("brussels", false,
                              msg("crosses with four arms take the place of dots"))},
      .presets = {{"brussels", "brussels=true dots=2", msg("Brussels Sprouts, from two crosses")}},
      .small_options = {"dots=2", "dots=1 brussels=true"},
      .notes =
          {msg("Ask why the game must end. Each move uses two free ends and makes one, so n dots "
               "last at most 3n − 1 moves; they also last at least 2n. The first player wins "
               "with 3, 4 or 5 dots, and loses with 1, 2 or 6."),
           msg("Brussels Sprouts only looks like a contest: n crosses always last 5n − 2 moves. "
               "Let the class collect the lengths of their games and find that out. Then count "
               "the regions at the end, one for each free arm, and use Euler's formula.")},
      .fallible_rate = 0.4,
      .fallible_habits = {"join-plainly", "finish"},
      .resists_when_lost = true,
      .is_slow_to_judge = true,
      .complete_options = check_dots,
  });
}

}  // namespace ludus::inline engine::sprouts
