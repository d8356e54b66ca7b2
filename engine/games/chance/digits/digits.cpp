#include "engine/games/chance/digits/digits.h"

#include <algorithm>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "engine/games/best_score.h"
#include "engine/games/optimal_strategy.h"
#include "engine/games/sources.h"
#include "engine/solve/remembered.h"

namespace ludus::inline engine::digits {
namespace {

void check_spinner(Options& options) {
  std::vector<int> spinner = options.integers("digits");
  std::ranges::sort(spinner);
  if (spinner.size() < 2 || std::ranges::adjacent_find(spinner) != spinner.end()) {
    fail(msg("digits={digits} is not a spinner. Give 2 to 9 different digits.",
             options.text("digits")));
  }
}

}  // namespace

Digits::Digits(WrittenSum written, const Options& options)
    : sum(std::move(written)),
      spinner(options.integers("digits")),
      aims_low(options.text("goal") == "low"),
      player_count_(options.integer("players")),
      table_key_(hash_text(fmt::format("digits {} {} {} {} {}", sum.top, sum.bottom, sum.multiplies,
                                       options.text("digits"), aims_low))) {}

bool Digits::over(const Position& position) const {
  return sum.empty_boxes(position.of(player_count_)).empty();
}

void Digits::list_moves(const Position& position, std::vector<Move>& moves) const {
  if (position.player == chance_player) {
    for (const int digit : spinner) moves.push_back({.digit = static_cast<std::uint8_t>(digit)});
    return;
  }
  for (const char box : sum.empty_boxes(position.of(position.player))) moves.push_back({box});
}

Position Digits::play(Position position, Move move) const {
  if (position.player == chance_player) return {position.sheets, move.digit, 1};
  position.sheets[position.player - 1][move.box - 'a'] = position.digit;
  if (position.player == player_count_) return {position.sheets};
  ++position.player;
  return position;
}

Outcome Digits::outcome(const Position& position) const {
  std::vector<double> answers;
  for (int player = 1; player <= player_count_; ++player)
    answers.push_back(sum.answer(position.of(player)));
  return best_score_wins(std::move(answers), aims_low);
}

std::string Digits::move_text(Move move) const {
  return move.digit > 0 ? "d" + std::to_string(move.digit) : std::string(1, move.box);
}

// Each sheet is judged alone, whatever the other players have written.
Value Digits::judge(const Position& position, Move move) const {
  const Position after = play(position, move);
  if (position.player != chance_player) {
    const auto table =
        remembered(table_key_, [this] { return Expectations(sum, spinner, aims_low ? -1 : 1); });
    return {table->of(after.of(position.player))};
  }
  std::vector<double> worths;
  for (const char box : sum.empty_boxes(after.of(1))) worths.push_back(judge(after, {box}).worth);
  return {std::ranges::max(worths)};
}

std::vector<int> Digits::cues(const Position& position) const {
  int empty = 0;
  for (const char box : sum.empty_boxes(position.of(position.player))) empty |= 1 << (box - 'a');
  return {position.digit, (position.digit - 1) / 3, empty};
}

std::vector<Message> Digits::rules() const {
  std::vector<Message> lines = {
      msg("The spinner gives {boxes} digits, one at a time. A digit can come up again.",
          sum.boxes().size()),
      msg("Put each digit in an empty box before the next spin. You cannot move it afterwards.")};
  if (player_count_ == 1) {
    lines.push_back(aims_low ? msg("Try to make the lowest answer you can.")
                             : msg("Try to make the highest answer you can."));
  } else {
    lines.push_back(aims_low ? msg("Everyone gets the same digits. The lowest answer wins.")
                             : msg("Everyone gets the same digits. The highest answer wins."));
  }
  return lines;
}

Remarks Digits::ending(const Knowledge& known) const {
  if (player_count_ > 1)
    return {{aims_low ? msg("The lowest answer wins.") : msg("The highest answer wins.")}};
  return {{msg("{player} made {answer}.", sum.answer(known.position.of(1))), 1}};
}

// A box is not named while anyone has still to place that digit, or they could simply copy.
Message Digits::narrate(const Position& position, Move move) const {
  if (position.player == chance_player) return msg("The spinner stops on {digit}.", move.digit);
  if (position.player < player_count_) return msg("{player} placed the {digit}.", position.digit);
  return msg("{player} put the {digit} in box {letter}.", position.digit,
             upper_first(move_text(move)));
}

int Digits::digit_as_if_high(const Turn& turn) const {
  return aims_low ? 10 - turn.position.digit : turn.position.digit;
}

Digits::Chooser Digits::follows(Preferences preferences) const {
  return [this, preferences](const Turn& turn) {
    const std::string_view order = preferences[digit_as_if_high(turn) - 1];
    return turn.moves_with_most([&](Move move) { return order.size() - order.find(move.box); });
  };
}

Digits::Strategy Digits::table_1986(Preferences preferences) const {
  return {
      {"table-1986", Level::part_of_pattern, msg("Follows a fixed order of boxes for each digit."),
       msg("Is a 6 as good on the first spin as when there are only two boxes left?")},
      follows(preferences)};
}

Digits::Strategy Digits::optimal() {
  return optimal_strategy<Digits>(
      msg("Picks the box that gives the best answer on average."),
      msg("With two boxes left, which digits go in the better one? Can you work out three?"));
}

GameInfo with_shared_info(GameInfo info) {
  info.family = "chance";
  info.source = sources::maddern +
                ". Other spinners, the strategies' exact rules, and hiding each choice until all "
                "have placed the digit, are ours.";
  info.unit = Unit::expected_answer;
  info.notation = "Chance gives a digit: d7. Each player in turn then gives a box of " +
                  info.notation + ". With goal=low a value is minus the expected answer";
  info.options.push_back(choice_option("goal", {"high", "low"}, msg("which answer is best")));
  info.options.push_back(integer_option("players", 1, 1, most_players,
                                        msg("each places every digit on their own sheet")));
  info.options.push_back(
      integers_option("digits", "1,2,3,4,5,6,7,8,9", 1, 9, 9, msg("the digits on the spinner")));
  info.presets.push_back({"lowest", "goal=low", msg("aim for the lowest answer")});
  info.presets.push_back({"two-players", "players=2", msg("against the computer or a partner")});
  info.notes.emplace_back(msg(
      "Moves are judged by the expected answer, not by the chance of beating a rival, so a good "
      "choice can still lose. Many errors are small: look at their loss as well as their number. "
      "With goal=low the values are minus the expected answer, so that higher is still better."));
  info.fallible_rate = 0.7;
  info.complete_options = check_spinner;
  return info;
}

}  // namespace ludus::inline engine::digits
