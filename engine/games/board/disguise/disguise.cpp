#include "engine/games/board/disguise/disguise.h"

#include <algorithm>

#include "engine/core/error.h"
#include "engine/games/last_move.h"
#include "engine/games/sources.h"
#include "engine/play/shared_strategies.h"

namespace ludus::disguise {

int owner_of(const noughts::Position& position, int cell) {
  if (position.is_empty(cell)) return 0;
  return (position.of(1) & noughts::bit(cell)) != 0 ? 1 : 2;
}

std::vector<int> in_number_order(noughts::Cells cells) {
  std::vector<int> ordered;
  for (const int cell : cells_by_number) {
    if ((cells & noughts::bit(cell)) != 0) ordered.push_back(cell);
  }
  return ordered;
}

void Disguise::list_moves(const Position& position, std::vector<int>& moves) const {
  for (const int cell : cells_by_number) {
    if (position.is_empty(cell)) moves.push_back(cell);
  }
}

std::string Disguise::name_of(int cell) const {
  const std::string& name = words_.names[magic_square[cell] - 1];
  return name.empty() ? words_.piece + " " + move_text(cell) : name;
}

std::vector<Disguise::Strategy> Disguise::strategies() const {
  const auto& [piece, line, lines, centre, corners, names] = words_;
  const std::string look_across =
      fmt::format("Before you choose, which {} does the other player want?", piece);
  const auto or_else = [this](const std::string& rest) {
    return after_completing(words_.line, rest);
  };
  const StrategyInfo reworded[] = {
      {.id = "centre-first",
       .sentence = or_else(fmt::format("takes {}, or failing that {}.", centre, corners)),
       .next_question = look_across},
      {.id = "corners-first",
       .sentence = or_else(fmt::format("takes {}.", corners)),
       .next_question = fmt::format("List all the {}. Which {} is in the most?", lines, piece)},
      {.id = "never-block",
       .sentence = or_else(fmt::format("gets within one {} of a {}.", piece, line)),
       .next_question = look_across},
      {.id = "win-and-block",
       .sentence = or_else(fmt::format("takes the {} that the other player needs.", piece)),
       .next_question =
           fmt::format("Can you take a {} that leaves them no way to stop you?", piece)},
      {.id = "fork",
       .sentence = or_else(fmt::format("blocks, or sets up two winning {}s at once.", piece)),
       .next_question = fmt::format(
           "How can you stop the other player from having two winning {}s at once?", piece)}};

  std::vector<Strategy> library = Noughts::strategies();
  for (Strategy& strategy : library) {
    const auto text = std::ranges::find(reworded, strategy.info.id, &StrategyInfo::id);
    if (text == std::end(reworded)) continue;
    strategy.info.sentence = text->sentence;
    strategy.info.next_question = text->next_question;
    // The source saw these in noughts and crosses itself.
    strategy.info.seen_in_learners = false;
  }
  library.push_back(
      {{"highest-card", Level::habit,
        fmt::format("Takes the {} {}.", piece,
                    names[0].empty() ? "with the highest number" : "furthest to the right"),
        fmt::format("How many different {} can you find with {} in them?", lines,
                    name_of(cells_by_number.back()))},
       finish_or([](const Turn& turn) { return Moves{{turn.legal.back()}}; })});
  return library;
}

GameInfo with_shared_info(GameInfo info) {
  info.family = "board";
  info.source = sources::maddern + ". " + info.source;
  info.options = {text_option("board", "---------",
                              "the start: x, o or - for who holds each of 6 1 8 7 5 3 2 9 4"),
                  misere_option()};
  info.small_options = {"board=x---o----", "board=x-------- misere=true"};
  info.notes.emplace_back(
      "So best play draws, and a win needs two threats at once. Against 5 only an even number "
      "holds the draw, and against an even number only 5. The strategies have the ids of those in "
      "noughts and crosses: compare a pupil's level in the two games to see what has carried "
      "over.");
  info.same_as = "noughts-and-crosses";
  info.fallible_rate = 0.6;
  info.complete_options = noughts::check_board;
  return info;
}

}  // namespace ludus::disguise
