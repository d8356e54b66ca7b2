#include "engine/games/board/morris/morris.h"

#include "engine/core/text.h"

namespace ludus::inline engine::morris {

using board::Each;

void complete_options(Options& options) {
  const bool has_diagonals = options.text("men") == "3" || options.text("men") == "12";
  if (!options.was_given("diagonals")) options.set("diagonals", has_diagonals ? "true" : "false");
}

Morris::Morris(const Options& options)
    : men(parse_int(options.text("men")).value()),
      plan(men, options.flag("diagonals")),
      flying_(options.flag("flying")),
      most_turns_(options.integer("turns")) {}

Position Morris::start() const {
  const auto each = static_cast<std::uint8_t>(men);
  return {.in_hand = {each, each}};
}

// Flattened, because a call for each move would take as long as all the rest.
[[gnu::flatten]] void Morris::list_moves(const Position& position, std::vector<Move>& moves) const {
  const Points own = position.men[position.side];
  const Points theirs = position.men[1 - position.side];
  const Points empty = plan.all & ~own & ~theirs;
  const auto add = [&](Move move, bool makes_mill) {
    if (!makes_mill) return moves.push_back(move);
    for (const int removed : Each{plan.removable(theirs)})
      moves.push_back({move.from, move.to, static_cast<std::int16_t>(removed)});
  };
  const auto add_to_anywhere = [&](int from) {
    const Points thirds = plan.third_points(own ^ at(from));
    for (const int to : Each{empty})
      add({static_cast<std::int8_t>(from), static_cast<std::int8_t>(to)}, board::has(thirds, to));
  };
  const auto add_slide = [&](Move slide) {
    add(slide, plan.is_in_mill(own ^ at(slide.from) ^ at(slide.to), slide.to));
  };
  if (position.in_hand[position.side] > 0) return add_to_anywhere(nowhere);
  if (flies(position, position.side)) {
    for (const int from : Each{own}) add_to_anywhere(from);
    return;
  }
  const Slides open = plan.slides_between(own, empty);
  for (const int slide : Each{open[0]}) add_slide(plan.slides[slide]);
  for (const int slide : Each{open[1]}) add_slide(plan.slides[64 + slide]);
}

Outcome Morris::outcome(const Position& position) const {
  return {position.is_drawn != 0 ? 0 : 2 - position.side};
}

std::string Morris::move_text(Move move) const {
  return (move.from == nowhere ? "" : plan.name_of(move.from)) + plan.name_of(move.to) +
         (move.removed == nowhere ? "" : "x" + plan.name_of(move.removed));
}

std::vector<Message> Morris::rules() const {
  std::vector<Message> sentences = {
      msg("You each have {men} men. Take turns to put one on an empty point.", men),
      msg("When all are placed, take turns to slide one along a line to the next empty point."),
      men == 3 ? msg("Three of your men along one line make a mill. Remove any of the other "
                     "player's men, and you have won.")
               : msg("Three of your men along one line make a mill. Each time you make one, remove "
                     "one of the other player's men: not one from a mill, unless they all are."),
      men == 3 ? msg("You also lose if you cannot move.")
               : msg("You lose if you have only two men left, or cannot move."),
      most_turns_ > 0
          ? msg("After {moves, plural, one {# move} other {# moves}} in all, it is a draw.",
                most_turns_)
          : msg("It is a draw if a position comes up three times, or after 50 moves each "
                "with no mill.")};
  if (flying_)
    sentences.insert(sentences.begin() + 2,
                     msg("With only three men, you may jump to any empty point."));
  return sentences;
}

Remarks Morris::ending(const Knowledge& known) const {
  const Position& end = known.position;
  if (end.is_drawn == 0) {
    return {{end.strength(end.side) < 3 ? msg("{player} had only two men left.")
                                        : msg("{player} could not move: every man was blocked."),
             to_move(end)}};
  }
  if (plies_left(known.history) > 0) return {{msg("The same position came up three times.")}};
  return {{most_turns_ > 0 ? msg("The limit on moves was reached.")
                           : msg("There were 50 moves each with no mill.")}};
}

Message Morris::narrate(const Position&, Move move) const {
  const std::string to = plan.name_of(move.to);
  if (move.removed == nowhere) {
    return move.from == nowhere
               ? msg("{player} put a man on {to}.", to)
               : msg("{player} moved from {from} to {to}.", plan.name_of(move.from), to);
  }
  const std::string removed = plan.name_of(move.removed);
  return move.from == nowhere
             ? msg("{player} put a man on {to}, made a mill, and removed {removed}.", to, removed)
             : msg("{player} moved from {from} to {to}, made a mill, and removed {removed}.",
                   plan.name_of(move.from), to, removed);
}

}  // namespace ludus::inline engine::morris
