#include "engine/games/search/colours/colours.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "engine/games/search/degrees.h"
#include "engine/solve/information.h"

namespace ludus::inline engine::colours {
namespace {

constexpr int digit_worth[] = {1, 5, 25, 125};
constexpr std::uint64_t fitting_kind = line_count;
constexpr std::uint64_t unfitting_kind = line_count + 1;

// Cells are bits, in reading order.
bool is_joined(unsigned cells) {
  unsigned reached = cells & -cells;
  for (int step = 0; step < 3; ++step) {
    reached |=
        cells & ((reached << 1 & 0xEEEE) | (reached >> 1 & 0x7777) | reached << 4 | reached >> 4);
  }
  return reached == cells;
}

void add_patterns(const std::vector<unsigned>& tetrominoes, int colour, unsigned used, Code so_far,
                  std::vector<Code>& patterns) {
  if (colour == 4) return patterns.push_back(so_far);
  for (const unsigned cells : tetrominoes) {
    if ((cells & used) != 0) continue;
    Code pattern = so_far;
    for (int cell = 0; cell < 16; ++cell) pattern |= (cells >> cell & 1) * paint_bits(cell, colour);
    add_patterns(tetrominoes, colour + 1, used | cells, pattern, patterns);
  }
}

bool is_pattern(Code code) { return std::ranges::binary_search(all_patterns(), code); }

}  // namespace

int count_in(int answer, int colour) { return answer / digit_worth[colour] % 5; }

Message line_words(Code line) {
  return is_row(line) ? msg("row {name}", line + 1) : msg("column {name}", "abcd"[line - 4]);
}

const std::vector<Code>& all_patterns() {
  static const std::vector<Code> patterns = [] {
    std::vector<unsigned> tetrominoes;
    for (unsigned cells = 0; cells < 1U << 16; ++cells) {
      if (std::popcount(cells) == 4 && is_joined(cells)) tetrominoes.push_back(cells);
    }
    std::vector<Code> found;
    add_patterns(tetrominoes, 0, 0, 0, found);
    std::ranges::sort(found);
    return found;
  }();
  return patterns;
}

Colours::Colours(const Options& options)
    : Mystery({.secret_name = msg("the pattern"), .is_race = false}),
      points(options.integer("points")) {}

Moves Colours::secrets() const {
  return {.described = {{all_patterns().size(),
                         [](const Move& move) { return move.is_guess() && is_pattern(move.code); },
                         [](Random& random) { return guess(random.pick(all_patterns())); }}}};
}

int Colours::answer(Code secret, Move move) const {
  if (move.is_guess()) return secret == move.code ? 1 : 0;
  const int index = static_cast<int>(move.code % 4);
  int counts = 0;
  for (int i = 0; i < 4; ++i)
    counts += digit_worth[paint_at(secret, is_row(move.code) ? 4 * index + i : 4 * i + index)];
  return counts;
}

Standing Colours::standing(const Clues& clues) const {
  const bool is_right = !clues.empty() && clues.back().move.is_guess() && clues.back().answer == 1;
  const auto left = points - std::ssize(clues) + (is_right ? 1 : 0);
  return {is_right || left == 0, is_right, static_cast<double>(left)};
}

std::shared_ptr<const std::vector<Code>> Colours::candidates(const Clues& clues) const {
  return candidates_.find_or(clues, [&] {
    std::vector<Code> fitting = all_patterns();
    std::erase_if(fitting, [&](Code pattern) { return !fits(*this, clues, pattern); });
    return fitting;
  });
}

Move Colours::fitting_guess(const Clues& clues) const {
  return guess(Random(key_of(clues)).pick(*candidates(clues)));
}

Moves Colours::legal_moves(const Clues& clues) const {
  Moves moves;
  for (Code line = 0; line < line_count; ++line) {
    if (!has_made(clues, ask(line))) moves.listed.push_back(ask(line));
  }
  moves.listed.push_back(fitting_guess(clues));
  // With no clue yet, only a grid that is no pattern fails to fit.
  const auto unfitting = std::ranges::find_if(
      all_patterns(), [&](Code pattern) { return !fits(*this, clues, pattern); });
  moves.listed.push_back(guess(unfitting == all_patterns().end() ? 0 : *unfitting));
  return moves;
}

std::optional<std::uint64_t> Colours::kind_of(const Clues& clues, Move move) const {
  if (move.is_ask()) return has_made(clues, move) ? std::nullopt : std::optional(move.code);
  return is_pattern(move.code) && fits(*this, clues, move.code) ? fitting_kind : unfitting_kind;
}

std::string Colours::move_text(Move move) const {
  if (move.is_guess()) return canvas().text_of(move.code);
  return fmt::format("{}{}", is_row(move.code) ? "row" : "col", move.code % 4 + 1);
}

std::optional<Move> Colours::parse_move(std::string_view text) const {
  if (const auto pattern = canvas().parse(text)) return guess(*pattern);
  for (Code line = 0; line < line_count; ++line) {
    if (text == move_text(ask(line))) return ask(line);
  }
  return std::nullopt;
}

Value Colours::judge(const Clues& clues, Move move) const {
  const auto fitting = candidates(clues);
  if (move.is_ask()) {
    Value value = judge_question(count_answers(*fitting, 4 * digit_worth[3] + 1,
                                               [&](Code secret) { return answer(secret, move); }));
    // It ends the game, so its answer comes too late.
    if (is_last_point(clues)) value.worth = 0;
    return value;
  }
  const bool may_be_right = kind_of(clues, move) == fitting_kind;
  Value value = judge_claim(may_be_right ? 1 : 0, static_cast<double>(fitting->size()));
  value.needs_doing |= may_be_right && is_last_point(clues);
  return value;
}

Survey Colours::survey(const Clues& clues) const {
  return survey_among(clues, legal_moves(clues).listed);
}

Moves Colours::ask_or_guess(const Clues& clues, const std::function<bool(Code)>& test) const {
  const Moves open = moves_where(legal_moves(clues).listed, std::mem_fn(&Move::is_ask));
  if (candidates(clues)->size() == 1 || is_last_point(clues) || open.empty())
    return {{fitting_guess(clues)}};
  const Moves liked = moves_where(open.listed, [&](Move line) { return test(line.code); });
  return liked.empty() ? open : liked;
}

// After each question, another question or a guess that fits its answer but not all the others.
Moves Colours::follow_last_clue(const Clues& clues) const {
  Moves moves = moves_where(legal_moves(clues).listed, std::mem_fn(&Move::is_ask));
  if (clues.size() < 2) return moves;
  for (const Code pattern : all_patterns()) {
    if (!fits(*this, {clues.back()}, pattern) || fits(*this, clues, pattern)) continue;
    if (clues.back().move.is_ask()) moves.listed.clear();
    moves.listed.push_back(guess(pattern));
    break;
  }
  return moves;
}

// After each question but the first, a guess that fits. After a wrong guess, another or a question.
Moves Colours::guess_early(const Clues& clues) const {
  Moves moves = ask_or_guess(clues, [](Code) { return true; });
  if (clues.size() < 2 || moves.listed.front().is_guess()) return moves;
  if (clues.back().move.is_ask()) moves.listed.clear();
  moves.listed.push_back(fitting_guess(clues));
  return moves;
}

std::vector<Habit> Colours::habits() const {
  return {
      {{"last-clue", Level::habit,
        msg("Asks two questions or so, then makes guesses that go against an answer."),
        msg("Check your guess against each answer in turn. Does it fit them all?"), true},
       [this](const Clues& clues) { return follow_last_clue(clues); }},
      {{"guess-early", Level::sees_ending,
        msg("Asks two questions or so, then tries patterns that fit the answers before being "
            "sure."),
        msg("Can you paint a different pattern that fits too? Which line would tell them apart?")},
       [this](const Clues& clues) { return guess_early(clues); }},
      {{"edges-first", Level::part_of_pattern,
        msg("Asks about the outside rows and columns first, and guesses when sure."),
        msg("What do two edges that meet tell you about their corner?"), true},
       [this](const Clues& clues) {
         return ask_or_guess(clues, [](Code line) { return line % 4 == 0 || line % 4 == 3; });
       }},
      {{"in-turn", Level::part_of_pattern,
        msg("Asks about a row and a column in turn, and guesses when sure."),
        msg("Which cell are you least sure of? Which line would settle it?"), true},
       [this](const Clues& clues) {
         return ask_or_guess(clues, [&](Code line) {
           return clues.empty() || is_row(line) != is_row(clues.back().move.code);
         });
       }},
      roughly_best(*this,
                   msg("Asks about one of the lines that can be expected to tell more, and guesses "
                       "when sure."),
                   msg("Which line could you nearly fill in already? Is it worth a point?")),
      {{"optimal", Level::full_strategy,
        msg("Picks the line that can be expected to tell most, and guesses when that is as good."),
        msg("Which pattern would be hardest to find? Why?")}}};
}

std::vector<MeasurePart> Colours::measures(const Clues& clues, std::optional<Code> hidden) const {
  MeasurePart straight;
  for (Code line = 0; hidden && line < line_count; ++line) {
    straight.count = 1;
    for (int colour = 0; colour < 4; ++colour) {
      if (count_in(answer(*hidden, ask(line)), colour) == 4) straight.total = 1;
    }
  }
  return {Mystery::measures(clues, hidden).front(), straight};
}

std::vector<Message> Colours::rules() const {
  return {
      msg("The hidden grid has four colours. Each colour is one shape of four squares, joined by "
          "their sides."),
      msg("Ask about a row or a column. You learn how many of each colour it has, but not where."),
      msg("Paint the grid as you go. When it is full, you can guess."),
      msg("You start with {points, plural, one {# point} other {# points}}. Each question or wrong "
          "guess costs one.",
          points)};
}

Message Colours::narrate(const Clue& clue) const {
  if (clue.move.is_guess())
    return clue.answer == 1 ? msg("{player} found the pattern!") : msg("{player} guessed wrong.");
  std::vector<Message> parts;
  for (int colour = 0; colour < 4; ++colour) {
    if (const int count = count_in(clue.answer, colour); count > 0)
      parts.push_back(msg("{count} {colour}", count, canvas().paints[colour]));
  }
  return msg("{player} asked about {line}: {counts}.", line_words(clue.move.code), and_list(parts));
}

Message Colours::ending(const Clues& clues) const {
  const Standing end = standing(clues);
  if (!end.is_solved) return msg("{player} had no points left.");
  return msg("{player} scored {score} out of {most}.", end.score, points);
}

}  // namespace ludus::inline engine::colours
