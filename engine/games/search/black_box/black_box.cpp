#include "engine/games/search/black_box/black_box.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "engine/core/cell.h"
#include "engine/core/text.h"
#include "engine/solve/information.h"

namespace ludus::inline engine::black_box {
namespace {

// A port is its own kind, so these come after the last.
enum Kind : std::uint64_t { fitting = 32, unfitting };

}  // namespace

Message fate_words(const Clue& clue) {
  if (came_through(clue)) return msg("out at {port}", clue.answer + 1);
  return clue.answer == absorbed ? msg("absorbed") : msg("sent back");
}

BlackBox::BlackBox(const Options& options)
    : Mystery({msg("the layout")}),
      rays(options.integer("size")),
      atoms(options.integer("atoms")),
      most_guesses(options.integer("guesses")),
      findings_("black box layouts", options) {}

std::string BlackBox::name_of(int cell) const {
  return cell_name(cell % rays.side, cell / rays.side);
}

Moves BlackBox::secrets() const {
  return {.described = {{static_cast<std::uint64_t>(ways_to_choose(cell_count(), atoms)),
                         [](const Move& move) { return move.is_guess(); },
                         [this](Random& random) {
                           return guess(add_random_atoms(0, atoms, cell_count(), random));
                         }}}};
}

int BlackBox::answer(Code secret, Move move) const {
  if (move.is_ask()) return rays.fate(secret, static_cast<int>(move.code));
  return rays.answer_alike(secret, move.code) ? 1 : 0;
}

int BlackBox::guesses_left(const Clues& clues) const {
  return most_guesses - count_made(clues, Move::Kind::guess);
}

Standing BlackBox::standing(const Clues& clues) const {
  const bool is_right = !clues.empty() && clues.back().move.is_guess() && clues.back().answer == 1;
  return {is_right || guesses_left(clues) == 0, is_right, static_cast<double>(clues.size())};
}

std::vector<Move> BlackBox::unfired(const Clues& clues) const {
  std::vector<Move> ports;
  for (int port = 0; port < rays.ports(); ++port) {
    if (!has_made(clues, ask(port))) ports.push_back(ask(port));
  }
  return ports;
}

std::optional<Move> BlackBox::unfitting_guess(const Clues& clues) const {
  Random random(key_of(clues));
  for (int draw = 0; draw < 1000 && !clues.empty(); ++draw) {
    const Atoms layout = add_random_atoms(0, atoms, cell_count(), random);
    if (!fits(*this, clues, layout)) return guess(layout);
  }
  return std::nullopt;
}

// Finding a layout that fits is slow, and a replay never needs one, so it waits until it is drawn.
Moves BlackBox::legal_moves(const Clues& clues) const {
  std::vector<Move> ready = unfired(clues);
  if (const auto wrong = unfitting_guess(clues)) ready.push_back(*wrong);
  return {.described = {
              {ready.size() + 1,
               [this, clues](const Move& move) { return kind_of(clues, move).has_value(); },
               [this, clues, ready](Random& random) {
                 const std::size_t index = random.below(ready.size() + 1);
                 return index < ready.size() ? ready[index] : guess(findings(clues)->likeliest);
               }}}};
}

std::optional<std::uint64_t> BlackBox::kind_of(const Clues& clues, Move move) const {
  if (move.is_ask()) return has_made(clues, move) ? std::nullopt : std::optional(move.code);
  return fits(*this, clues, move.code) ? fitting : unfitting;
}

std::string BlackBox::move_text(Move move) const {
  if (move.is_ask()) return fmt::format("p{}", move.code + 1);
  std::string text;
  for (Atoms left = move.code; left != 0; left &= left - 1) text += name_of(std::countr_zero(left));
  return text;
}

std::optional<Move> BlackBox::parse_move(std::string_view text) const {
  if (text.starts_with('p')) {
    const int port = parse_int(text.substr(1)).value_or(0);
    return port >= 1 && port <= rays.ports() ? std::optional(ask(port - 1)) : std::nullopt;
  }
  if (std::ssize(text) != 2 * atoms) return std::nullopt;
  Atoms layout = 0;
  for (; !text.empty(); text.remove_prefix(2)) {
    const int x = text[0] - 'a';
    const int y = text[1] - '1';
    if (std::min(x, y) < 0 || std::max(x, y) >= rays.side) return std::nullopt;
    layout |= Atoms{1} << (y * rays.side + x);
  }
  return std::popcount(layout) == atoms ? std::optional(guess(layout)) : std::nullopt;
}

std::shared_ptr<const Findings> BlackBox::findings(const Clues& clues) const {
  return findings_.find_or(clues, [&] { return find_layouts(rays, atoms, clues); });
}

Value BlackBox::judge(const Clues& clues, Move move) const {
  const auto found = findings(clues);
  if (move.is_ask()) return found->by_port[move.code];
  const auto count_twins = [&] { return layouts_like(rays, move.code).size(); };
  const std::size_t right =
      fits(*this, clues, move.code) ? *twin_counts_.find_or({{move}}, count_twins) : 0;
  return judge_claim(static_cast<double>(right), found->layouts);
}

std::vector<Move> BlackBox::spell_out(const Clues& clues) const {
  std::vector<Move> moves = unfired(clues);
  moves.push_back(guess(findings(clues)->likeliest));
  if (const auto wrong = unfitting_guess(clues)) moves.push_back(*wrong);
  return moves;
}

Survey BlackBox::survey(const Clues& clues) const {
  Survey survey = survey_among(clues, spell_out(clues));
  // The last guess ends the game, so it cannot be used just to learn something.
  const auto is_gamble = [&](Move move) {
    return move.is_guess() && !judge(clues, move).needs_doing;
  };
  if (guesses_left(clues) == 1 && survey.optimal.size() > 1)
    std::erase_if(survey.optimal.listed, is_gamble);
  return survey;
}

std::vector<Message> BlackBox::rules() const {
  return {msg("The box hides {atoms, plural, one {# atom} other {# atoms}}. Fire rays in from the "
              "sides to find where.",
              atoms),
          msg("A ray that runs straight into an atom is absorbed."),
          msg("A ray turns away from an atom that is diagonally ahead of it. Two at once send it "
              "back."),
          msg("An atom on the edge sends back a ray that tries to go in just beside it."),
          msg("Under a ray's number, A means absorbed, B means sent back, and →9 means that its "
              "other end is at 9."),
          msg("Tap a square once to mark an atom, again to cross it out, and again to clear it."),
          msg("Mark the atoms, then guess. You have {guesses, plural, one {# guess} other {# "
              "guesses}}. Use as few goes as you can.",
              most_guesses)};
}

Message BlackBox::narrate(const Clue& clue) const {
  if (clue.move.is_guess())
    return clue.answer == 1 ? msg("{player} found the atoms!") : msg("{player} guessed wrong.");
  return msg("{player} fired ray {port}: {fate}.", clue.move.code + 1, fate_words(clue));
}

}  // namespace ludus::inline engine::black_box
