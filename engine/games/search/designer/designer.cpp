#include "engine/games/search/designer/designer.h"

#include <algorithm>

#include "engine/solve/information.h"

namespace ludus::inline engine::designer {
namespace {

// A cell is its own kind, so these come after the last.
enum Kind : std::uint64_t { fitting = 25, unfitting, giving_up };

int questions_in(const Clues& clues) { return count_made(clues, Move::Kind::ask); }

}  // namespace

Designer::Designer(const Options& options)
    : Mystery({.secret_name = msg("the design"),
               .is_race = false,
               .has_one_setter = options.integer("players") > 2}),
      designs(options.integer("size"), options.integer("symbols")),
      canvas(canvas_for(designs.side, designs.symbols)),
      has_human_setter(options.text("setter") == "partner") {}

Cells Designer::known_cells(const Clues& clues) const {
  Cells known(canvas.cell_count(), unpainted);
  for (const Clue& clue : clues) {
    if (clue.move.is_ask()) known[clue.move.code] = clue.answer;
  }
  return known;
}

Moves Designer::secrets() const {
  return {.described = {
              {static_cast<std::uint64_t>(designs.count(known_cells({}))),
               [this](const Move& move) {
                 return move.is_guess() && designs.symmetries_of(move.code) > 0;
               },
               [this](Random& random) { return guess(designs.draw(known_cells({}), random)); }}}};
}

int Designer::answer(Code secret, Move move) const {
  if (move.is_ask()) return paint_at(secret, static_cast<int>(move.code));
  int wrong = 0;
  for (int cell = 0; cell < canvas.cell_count() && move.is_guess(); ++cell)
    wrong += paint_at(secret, cell) != paint_at(move.code, cell) ? 1 : 0;
  return wrong;
}

Standing Designer::standing(const Clues& clues) const {
  if (clues.empty() || clues.back().move.is_ask()) return {};
  if (clues.back().move == give_up) return {.is_done = true};
  const int wrong = clues.back().answer;
  return {true, wrong == 0, canvas.cell_count() - questions_in(clues) - 2.0 * wrong};
}

double Designer::setter_score(std::span<const Clues* const> seekers) const {
  std::vector<double> scores;
  int gave_up = 0;
  for (const Clues* clues : seekers) {
    scores.push_back(standing(*clues).score);
    gave_up += has_made(*clues, give_up) ? 1 : 0;
  }
  const auto [worst, best] = std::ranges::minmax(scores);
  return 2 * (best - worst) - (gave_up == 0 ? 0 : 5 + 10 * (gave_up - 1));
}

Move Designer::fitting_guess(const Clues& clues) const {
  Random random(key_of(clues));
  return guess(designs.draw(known_cells(clues), random));
}

Moves Designer::legal_moves(const Clues& clues) const {
  const Cells known = known_cells(clues);
  Moves moves;
  for (int cell = 0; cell < canvas.cell_count(); ++cell) {
    if (known[cell] == unpainted) moves.listed.push_back(ask(cell));
  }
  moves.listed.push_back(fitting_guess(clues));
  // Near the end, every way to fill the rest may be symmetric.
  Random random(key_of(clues));
  for (int draw = 0; draw < 100; ++draw) {
    Cells filled = known;
    for (int& symbol : filled) {
      if (symbol == unpainted) symbol = random.between(0, designs.symbols - 1);
    }
    if (designs.symmetries_of(*pattern_of(filled)) > 0) continue;
    moves.listed.push_back(guess(*pattern_of(filled)));
    break;
  }
  moves.listed.push_back(give_up);
  return moves;
}

std::optional<std::uint64_t> Designer::kind_of(const Clues& clues, Move move) const {
  if (move == give_up) return giving_up;
  if (move.is_ask()) return has_made(clues, move) ? std::nullopt : std::optional(move.code);
  if (!fits(*this, clues, move.code)) return std::nullopt;
  return designs.symmetries_of(move.code) > 0 ? fitting : unfitting;
}

std::string Designer::move_text(Move move) const {
  if (move == give_up) return "giveup";
  return move.is_ask() ? canvas.name_of(static_cast<int>(move.code)) : canvas.text_of(move.code);
}

std::optional<Move> Designer::parse_move(std::string_view text) const {
  if (const auto design = canvas.parse(text)) return guess(*design);
  for (int cell = 0; cell < canvas.cell_count(); ++cell) {
    if (text == canvas.name_of(cell)) return ask(cell);
  }
  return text == move_text(give_up) ? std::optional(give_up) : std::nullopt;
}

Value Designer::judge(const Clues& clues, Move move) const {
  if (move == give_up) return {};
  Cells known = known_cells(clues);
  if (move.is_guess()) return judge_claim(kind_of(clues, move) == fitting, designs.count(known));
  std::vector<double> counts;
  for (int symbol = 0; symbol < designs.symbols; ++symbol) {
    known[move.code] = symbol;
    counts.push_back(designs.count(known));
  }
  return judge_question(counts);
}

Survey Designer::survey(const Clues& clues) const {
  return survey_among(clues, legal_moves(clues).listed);
}

std::vector<MeasurePart> Designer::measures(const Clues& clues, std::optional<Code>) const {
  if (!standing(clues).is_done) return {MeasurePart{}};
  return {{static_cast<double>(questions_in(clues)), 1}};
}

std::vector<Message> Designer::rules() const {
  std::vector<Message> rules = {
      msg("The hidden design is symmetrical. It may have a mirror line, even a slanting one, or it "
          "may look the same when it is turned."),
      msg("Ask to see as many squares as you like. They score nothing."),
      msg("Then fill in the rest. Each right square scores 1, and each wrong one loses 1. Giving "
          "up scores 0.")};
  if (has_human_setter && form.has_one_setter) {
    rules.emplace_back(
        msg("The designer scores twice the gap between the best and worst scores, "
            "but loses 5 if someone gives up, and 10 for each other who does."));
  }
  return rules;
}

Message Designer::narrate(const Clue& clue) const {
  if (clue.move == give_up) return msg("{player} gave up.");
  if (clue.move.is_guess())
    return clue.answer == 0 ? msg("{player} filled in the whole design rightly!")
                            : msg("{player} did not get it all right.");
  return msg("{player} asked for {cell}. It is a {shape}.", move_text(clue.move),
             canvas.paints[clue.answer]);
}

Message Designer::ending(const Clues& clues) const {
  const double score = standing(clues).score;
  if (clues.back().move == give_up)
    return msg("{player} scored 0. The board now shows the design.");
  const int wrong = clues.back().answer;
  if (wrong == 0) return msg("{player} scored {score}.", score);
  return msg(
      "{player} scored {score}. {wrong, plural, one {The # wrong square has} other {The # wrong "
      "squares have}} a cross.",
      score, wrong);
}

}  // namespace ludus::inline engine::designer
