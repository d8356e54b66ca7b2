#include "engine/games/board/wari/wari.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/games/best_score.h"
#include "engine/games/board/bits.h"

namespace ludus::inline engine::wari {

Wari::Wari(const Options& options)
    : cups(options.integer("cups")),
      beads_in_all(2 * cups * options.integer("beads")),
      is_abapa_(options.text("rules") == "abapa") {
  for (int cup = 0; cup < 2 * cups; ++cup) {
    Layout added;
    int last = cup;
    for (int beads = 0; beads <= beads_in_all; ++beads) {
      Layout emptied;
      emptied.cups[cup] = static_cast<std::uint8_t>(beads);
      const auto [plus, minus] = std::pair(added.words(), emptied.words());
      sowings_[cup].push_back({{plus[0] - minus[0], plus[1] - minus[1]}, last});
      do {
        last = (last + 1) % (2 * cups);
      } while (last == cup);
      ++added.cups[last];
    }
  }
}

Position Wari::start() const {
  Position position;
  std::fill_n(position.cups.begin(), 2 * cups, beads_in_all / (2 * cups));
  return position;
}

int Wari::beads_on(const Layout& layout, int side) const {
  int beads = 0;
  for (int cup = side * cups; cup < (side + 1) * cups; ++cup) beads += layout.cups[cup];
  return beads;
}

Layout Wari::sown(Layout layout, int cup) const {
  const auto& [change, last] = sowings_[cup][layout.cups[cup]];
  layout = std::bit_cast<Layout>(
      Layout::Words{layout.words()[0] + change[0], layout.words()[1] + change[1]});
  const int far = (1 - layout.side) * cups;
  int first = last + 1;
  int captured = 0;
  while (last < far + cups && first > far && layout.cups[first - 1] / 2 == 1)
    captured += layout.cups[--first];
  if (captured > 0 && !(is_abapa_ && captured == beads_on(layout, 1 - layout.side))) {
    for (int emptied = first; emptied <= last; ++emptied) layout.cups[emptied] = 0;
    layout.taken[layout.side] += captured;
  }
  layout.side = 1 - layout.side;
  return layout;
}

unsigned Wari::legal_cups(const Layout& layout) const {
  const int near = layout.side * cups;
  const int far = cups - near;
  unsigned filled = 0;
  int far_beads = 0;
  int fullest_far = 0;
  for (int i = 0; i < cups; ++i) {
    filled |= static_cast<unsigned>(layout.cups[near + i] > 0) << (near + i);
    far_beads += layout.cups[far + i];
    fullest_far = std::max<int>(fullest_far, layout.cups[far + i]);
  }
  // A far cup of three or more cannot be taken, so every move leaves the opponent something.
  if (is_abapa_ ? far_beads > 0 : fullest_far >= 3) return filled;
  unsigned feeding = 0;
  for (const int cup : board::Each{filled}) {
    if (beads_on(sown(layout, cup), 1 - layout.side) > 0) feeding |= 1U << cup;
  }
  return feeding != 0 || is_abapa_ ? feeding : filled;
}

void Wari::list_moves(const Layout& layout, std::vector<int>& moves) const {
  for (const int cup : board::Each{legal_cups(layout)}) moves.push_back(cup);
}

Layout Wari::shared_out(Layout layout) const {
  for (const int side : {0, 1}) layout.taken[side] += beads_on(layout, side);
  layout.cups = {};
  layout.is_over = 1;
  return layout;
}

Layout Wari::after(const Layout& layout, int cup) const {
  const Layout next = sown(layout, cup);
  const bool ends = is_abapa_ ? 2 * next.taken[layout.side] > beads_in_all || legal_cups(next) == 0
                              : beads_on(next, next.side) == 0;
  return ends ? shared_out(next) : next;
}

Position Wari::look_back(Position position, std::span<const Ply> history) const {
  const Layout now = position;
  const Layout& last = history.back().before;
  if (!now.has_same_stores(last)) return {now};
  for (auto back = std::ssize(history) - 2; back >= 0 && now.has_same_stores(history[back].before);
       back -= 2) {
    if (history[back].before == now) return {shared_out(now)};
  }
  position.trail += Hash{}(last);
  return position;
}

Outcome Wari::outcome(const Layout& layout) const {
  const double first = layout.taken[0];
  const double second = layout.taken[1];
  return best_score_wins({first, second});
}

std::string Wari::move_text(int cup) const {
  return {static_cast<char>(cup < cups ? 'A' + cup : 'a' + cup - cups)};
}

std::vector<Message> Wari::rules() const {
  return {
      msg("Pick up all the beads from one of your cups. Drop them one by one into the next cups, "
          "following the arrows, but never into the cup that they came from."),
      msg("If the last bead makes 2 or 3 in one of the other player's cups, you win those beads."),
      msg("You also win their cups just before it, for as long as each holds 2 or 3."),
      is_abapa_
          ? msg("A move that would win all their beads wins none. If they have none, you must "
                "give them some. If you cannot, the game ends.")
          : msg("You must leave them some beads if you can. If you cannot, you win the rest."),
      msg("If a position comes round again, the game ends and you each keep your own side."),
      is_abapa_ ? msg("Whoever has more beads wins. The game stops when someone has {beads}.",
                      beads_in_all / 2 + 1)
                : msg("Whoever has more beads wins.")};
}

Remarks Wari::ending(const Knowledge& known) const {
  const Ply& last = known.history.back();
  const Layout end = sown(last.before, last.move);
  Remarks remarks;
  if (!over(after(last.before, last.move))) {
    remarks = {{msg("The same position came round again.")}};
  } else if (is_abapa_ && 2 * end.taken[last.before.side] > beads_in_all) {
    remarks = {{msg("{player} had won more than half of the beads."), last.player}};
  } else {
    remarks = {{beads_on(end, end.side) == 0
                    ? msg("{player} had no beads left to sow.")
                    : msg("{player} could not give the other side a bead."),
                to_move(end)}};
  }
  const int first = beads_on(end, 0);
  const int second = beads_on(end, 1);
  if (first > 0 && second > 0) {
    remarks.push_back({msg("Each player kept the beads on their own side.")});
  } else if (first + second > 0) {
    remarks.push_back({msg("{player} won the last {beads, plural, one {# bead} other {# beads}}.",
                           first + second),
                       first > 0 ? 1 : 2});
  }
  return remarks;
}

Message Wari::narrate(const Position& position, int cup) const {
  const int captured = captured_by(position, cup);
  if (captured == 0)
    return msg("{player} sowed {beads, plural, one {# bead} other {# beads}} from cup {cup}.",
               position.cups[cup], move_text(cup));
  return msg(
      "{player} sowed {beads, plural, one {# bead} other {# beads}} from cup {cup}, and won {won}.",
      position.cups[cup], move_text(cup), captured);
}

}  // namespace ludus::inline engine::wari
