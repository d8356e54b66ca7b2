#include "engine/games/board/disguise/disguise.h"

#include <map>

#include "engine/games/last_move.h"
#include "engine/games/sources.h"
#include "engine/play/shared_strategies.h"

namespace ludus::inline engine::disguise {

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

std::vector<Disguise::Strategy> Disguise::strategies() const {
  const std::map<std::string, Words::Sentences> reworded = {
      {"centre-first", words_.centre_first},
      {"corners-first", words_.corners_first},
      {"never-block", {words_.never_block, words_.centre_first.second}},
      {"win-and-block", words_.win_and_block},
      {"fork", words_.fork}};

  std::vector<Strategy> library = Noughts::strategies();
  for (Strategy& strategy : library) {
    const auto text = reworded.find(strategy.info.id);
    if (text == reworded.end()) continue;
    strategy.info.sentence = sentence_for(text->second.first, words_.after_completing);
    strategy.info.next_question = text->second.second;
    // The source saw these in noughts and crosses itself.
    strategy.info.seen_in_learners = false;
  }
  library.push_back({{"highest-card", Level::habit, words_.highest.first, words_.highest.second},
                     finish_or([](const Turn& turn) { return Moves{{turn.legal.back()}}; })});
  return library;
}

GameInfo with_shared_info(GameInfo info) {
  info.family = "board";
  info.resists_when_lost = true;
  info.source = sources::maddern + ". " + info.source;
  info.options = {text_option("board", "---------",
                              msg("the start: x, o or - for who holds each of 6 1 8 7 5 3 2 9 4")),
                  misere_option()};
  info.small_options = {"board=x---o----", "board=x-------- misere=true"};
  info.notes.emplace_back(msg(
      "So best play draws, and a win needs two threats at once. Against 5 only an even number "
      "holds the draw, and against an even number only 5. The strategies have the ids of those in "
      "noughts and crosses: compare a pupil's level in the two games to see what has carried "
      "over."));
  info.same_as = "noughts-and-crosses";
  info.fallible_rate = 0.6;
  info.complete_options = noughts::check_board;
  return info;
}

}  // namespace ludus::inline engine::disguise
