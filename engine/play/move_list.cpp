#include "engine/play/move_list.h"

#include "engine/core/error.h"
#include "engine/play/appraisal.h"

namespace ludus::inline engine {
namespace {

bool follows_forced_move(const Play& play, const std::string& move) {
  if (play.move_count() != 1 || play.legal_text(move)) return false;
  const auto next = play.clone();
  next->apply(play.moves().front());
  return !next->over() && next->to_move() == chance_player && next->legal_text(move);
}

}  // namespace

std::vector<ListedMove> apply_written_moves(Play& play, const std::vector<std::string>& written) {
  std::vector<ListedMove> applied;
  const auto apply = [&](const std::string& move, int written_index) {
    const auto text = play.legal_text(move);
    if (!text) refuse_move(play, move);
    applied.push_back({play.to_move(), *text, written_index});
    play.apply(*text);
  };
  for (int index = 0; index < std::ssize(written); ++index) {
    try {
      if (follows_forced_move(play, written[index])) apply(play.moves().front(), -1);
      apply(written[index], index);
    } catch (const Error& error) {
      fail("move {}: {}", index + 1, error.what());
    }
  }
  return applied;
}

int first_player(const Game& game) {
  const auto play = game.start();
  Random random(0);
  while (play->to_move() == chance_player) play->apply(play->random_move(random));
  return play->to_move();
}

}  // namespace ludus::inline engine
