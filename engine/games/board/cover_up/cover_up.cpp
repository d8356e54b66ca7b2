#include "engine/games/board/cover_up/cover_up.h"

#include "engine/core/text.h"
#include "engine/solve/alpha_beta.h"

namespace ludus::inline engine::cover_up {

using namespace board;

namespace {

std::vector<Piece> pieces_for(const Options& options) {
  const std::string_view listed =
      options.text("pieces") == "tetrominoes"
          ? "ia1b1c1d1 la1a2b2c2 oa1b1a2b2 sb1c1a2b2 ta1b1c1b2"
          : "fb1c1a2b2b3 ia1b1c1d1e1 la1a2b2c2d2 na1b1b2c2d2 pa1b1c1a2b2 ta1b1c1b2b3 "
            "ua1c1a2b2c2 va1a2a3b3c3 wa1a2b2b3c3 xb1a2b2c2b3 yb1a2b2c2d2 za1b1b2b3c3";
  std::vector<Piece> pieces;
  for (const std::string& word : words(listed)) {
    const Cells shape = parse_cells(word.substr(1)).value();
    pieces.push_back({word[0], shape, stencils_of(shape)});
  }
  return pieces;
}

}  // namespace

void complete_options(Options& options) {
  for (const char* side : {"rows", "cols"}) {
    if (!options.was_given(side) && options.text("pieces") == "pentominoes") options.set(side, "8");
  }
}

CoverUp::CoverUp(const Options& options)
    : rows(options.integer("rows")),
      cols(options.integer("cols")),
      pieces(pieces_for(options)),
      is_dealt_(options.text("share") == "deal") {}

Position CoverUp::start() const {
  const auto all = static_cast<Hand>(bit(static_cast<int>(pieces.size())) - 1);
  if (!has_pentominoes()) return {rectangle(rows, cols), {all, all}};
  return {
      rectangle(rows, cols), {}, all, static_cast<std::uint16_t>(is_dealt_ ? chance_player : 1)};
}

int CoverUp::places_for(Hand hand, Cells free) const {
  int places = 0;
  for (const int piece : Each{hand}) places += count_places(pieces[piece].stencils, free);
  return places;
}

Cells CoverUp::reach_of(Hand hand, Cells free) const {
  Cells reached = 0;
  for (const int piece : Each{hand}) reached |= cells_in_reach(pieces[piece].stencils, free);
  return reached;
}

bool CoverUp::over(const Position& position) const {
  return position.pool == 0 && places_for(position.hand_of(position.mover), position.free) == 0;
}

void CoverUp::list_moves(const Position& position, std::vector<Move>& moves) const {
  if (position.mover == chance_player) {
    for (Hand dealt = 0; dealt < position.pool; ++dealt) {
      if (count(dealt) == 6) moves.push_back({0, dealt});
    }
  } else if (position.pool != 0) {
    for (const int piece : Each{position.pool}) moves.push_back({0, bit(piece)});
  } else {
    for (const int piece : Each{position.hand_of(position.mover)}) {
      for_each_place(pieces[piece].stencils, position.free,
                     [&](Cells place) { moves.push_back({place, bit(piece)}); });
    }
  }
}

Position CoverUp::play(Position position, const Move& move) const {
  const auto moved = static_cast<Hand>(move.pieces);
  if (position.mover == chance_player) {
    return {position.free, {moved, static_cast<Hand>(position.pool ^ moved)}};
  }
  position.free &= ~move.cells;
  position.pool &= ~moved;
  position.hands[position.mover - 1] ^= moved;
  position.mover = other_player(position.mover);
  return position;
}

std::string CoverUp::move_text(const Move& move) const {
  if (move.cells != 0) return cells_text(move.cells);
  std::string letters;
  for (const int piece : Each{move.pieces}) letters += pieces[piece].letter;
  return letters;
}

std::optional<Move> CoverUp::parse_move(std::string_view text) const {
  Move move{parse_cells(text).value_or(0)};
  for (int piece = 0; piece < std::ssize(pieces); ++piece) {
    const auto is_its_shape = [&](const Stencil& way) { return way.at(0) == shape_of(move.cells); };
    const bool is_meant = move.cells == 0
                              ? text.find(pieces[piece].letter) != text.npos
                              : std::ranges::any_of(pieces[piece].stencils, is_its_shape);
    if (is_meant) move.pieces |= bit(piece);
  }
  if (move.cells == 0 && count(move.pieces) != std::ssize(text)) return std::nullopt;
  return move;
}

// Room for one's own pieces, and little for the opponent's.
int CoverUp::score(const Position& position) const {
  const int mine = places_for(position.hand_of(position.mover), position.free);
  if (mine == 0) return -won_score;
  const Hand own = position.hand_of(position.mover);
  const Hand other = position.hand_of(other_player(position.mover));
  const int lead = 2 * mine - places_for(other, position.free);
  if (count(position.free) < 40) return lead;
  // Early on, a space that only one player can use is a whole move in hand.
  const auto has_own_space = [&](Hand hand, Hand rival) {
    return places_for(hand, position.free & ~reach_of(rival, position.free)) > 0 ? 1 : 0;
  };
  return lead + 200 * (has_own_space(own, other) - has_own_space(other, own));
}

std::vector<Value> CoverUp::judge_all(const Knowledge& known, std::span<const Move> legal,
                                      Effort effort) const {
  const Position& position = known.position;
  if (position.pool != 0) {
    // A piece that can lie in many ways is the likeliest to fit at the end.
    std::vector<Value> values;
    for (const Move& move : legal) {
      const auto ways = static_cast<double>(pieces[lowest(move.pieces)].stencils.size());
      values.push_back({position.mover == chance_player ? 0 : ways / 40, 0, Certainty::rough});
    }
    return values;
  }
  const int free = count(position.free);
  const bool is_small = free <= (has_pentominoes() ? 34 : 28);
  const bool is_near = free <= (has_pentominoes() ? 49 : 36) && effort == Effort::playing;
  const SearchBudget budget{.deepening = 5'000,
                            .to_the_end = is_small  ? SearchBudget::unlimited
                                          : is_near ? 70'000
                                                    : 0,
                            .narrows = has_pentominoes()};
  return AlphaBeta<CoverUp>::values(*this, position, legal, budget, effort);
}

std::vector<Message> CoverUp::rules() const {
  return {!has_pentominoes() ? msg("You each have five pieces.")
          : is_dealt_        ? msg("You are each dealt six of the twelve pieces.")
                             : msg("First take turns to pick pieces, until you have six each."),
          msg("Take turns to put one of your pieces on empty squares of the board."),
          msg("You may turn a piece round and flip it over."),
          msg("If none of your pieces fits, you lose.")};
}

Remarks CoverUp::ending(const Knowledge& known) const {
  const int stuck = known.position.mover;
  return {{known.position.hand_of(stuck) == 0 ? msg("{player} had no pieces left.")
                                              : msg("{player} had no piece that would fit."),
           stuck}};
}

Message CoverUp::narrate(const Position& position, const Move& move) const {
  std::vector<Message> letters;
  for (const int piece : Each{move.pieces}) letters.push_back(upper_first({pieces[piece].letter}));
  if (position.mover == chance_player)
    return msg("The first player is dealt {letters}.", and_list(letters));
  const std::string& letter = letters.front();
  if (move.cells == 0) return msg("{player} picked the {letter} piece.", letter);
  return msg("{player} put the {letter} piece on {cells}.", letter, cells_words(move.cells));
}

}  // namespace ludus::inline engine::cover_up
