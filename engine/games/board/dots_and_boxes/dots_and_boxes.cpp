#include "engine/games/board/dots_and_boxes/dots_and_boxes.h"

#include "engine/core/cell.h"
#include "engine/games/best_score.h"
#include "engine/games/board/dots_and_boxes/chains.h"
#include "engine/games/last_move.h"
#include "engine/solve/remembered.h"

namespace ludus::inline engine::dots_and_boxes {

DotsAndBoxes::DotsAndBoxes(const Options& options)
    : lattice(options.integer("rows"), options.integer("cols")) {
  for (const Line& line : lattice.lines) {
    every_line_.add(static_cast<int>(names_.size()));
    names_.push_back(
        cell_name(line.column, line.row) +
        cell_name(line.column + (line.is_across ? 1 : 0), line.row + (line.is_across ? 0 : 1)));
  }
}

void DotsAndBoxes::list_moves(const Position& position, std::vector<int>& moves) const {
  for (int word = 0; word < 4; ++word) {
    for (const int line : board::Each{every_line_.words[word] & ~position.drawn.words[word]})
      moves.push_back(64 * word + line);
  }
}

Position DotsAndBoxes::play(Position position, int line) const {
  position.drawn.add(line);
  --position.lines_left;
  std::int16_t gained = 0;
  for (const int box : lattice.lines[line].boxes)
    gained += lattice.sides_drawn(position.drawn, box) == 4 ? 1 : 0;
  position.boxes[position.mover - 1] += gained;
  if (gained == 0) position.mover = other_player(position.mover);
  return position;
}

Outcome DotsAndBoxes::outcome(const Position& position) const {
  const double first = position.boxes[0];
  const double second = position.boxes[1];
  return best_score_wins({first, second});
}

std::vector<Value> DotsAndBoxes::judge_all(const Knowledge& known, std::span<const int> legal,
                                           Effort effort) const {
  const Position& position = known.position;
  const auto values_by = [&](Certainty certainty, const auto& lead_to_come) {
    std::vector<Value> values;
    for (const int line : legal) {
      const Position after = play(position, line);
      const int lead = after.boxes[position.mover - 1] - after.boxes[2 - position.mover];
      const int to_come = lead_to_come(after.drawn) * (after.mover == position.mover ? 1 : -1);
      values.push_back({static_cast<double>(lead + to_come), position.lines_left, certainty});
    }
    return values;
  };
  const auto values_in = [&](const EndingTable& table) {
    return values_by(Certainty::exact,
                     [&](const Lines& drawn) { return table.lead_to_come(drawn); });
  };
  const bool is_playing = effort == Effort::playing;
  if (effort != Effort::estimating && lattice.line_count() <= 24) {
    const std::uint64_t key = mix(mix(hash_text("dots and boxes"), lattice.rows), lattice.cols);
    return values_in(*remembered(key, [&] { return EndingTable(lattice, Lines{}); }));
  }
  if (effort != Effort::estimating && position.lines_left <= (is_playing ? 23 : 20))
    return values_in(EndingTable(lattice, position.drawn));

  // Each safe line can double the work, and a larger board makes each position dearer.
  const int most_safe = (is_playing ? 20 : 11) - lattice.box_count() / 30;
  const int safe = Chains(lattice, position.drawn).safe_count();
  ChainEstimate estimate(safe <= most_safe);
  // With more safe lines left, a sacrifice that it overlooks is too often the best move.
  auto values = values_by(
      safe <= 2 ? Certainty::estimate : Certainty::rough,
      [&](const Lines& drawn) { return estimate.lead_to_come(lattice, Chains(lattice, drawn)); });
  for (Value& value : values) value.plies_to_end = 0;
  return values;
}

std::vector<Message> DotsAndBoxes::rules() const {
  return {msg("Take turns to join two dots that are next to each other, across or down."),
          msg("If you draw the fourth side of a box, it is yours, and you must go again."),
          msg("When every line is drawn, whoever has more boxes wins.")};
}

Message DotsAndBoxes::narrate(const Position& position, int line) const {
  const int seat = position.mover - 1;
  const int gained = play(position, line).boxes[seat] - position.boxes[seat];
  const std::size_t second = names_[line].find_first_not_of("0123456789", 1);
  const std::string from = names_[line].substr(0, second);
  const std::string to = names_[line].substr(second);
  if (gained == 0) return msg("{player} joined {from} to {to}.", from, to);
  return gained == 1 ? msg("{player} joined {from} to {to}, and won a box.", from, to)
                     : msg("{player} joined {from} to {to}, and won two boxes.", from, to);
}

}  // namespace ludus::inline engine::dots_and_boxes
