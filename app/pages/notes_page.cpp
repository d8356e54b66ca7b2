#include "app/pages/notes_page.h"

#include "analysis/classify/library.h"
#include "app/pages/pages.h"
#include "engine/play/taps.h"

namespace ludus::pages {
namespace {

// A secret is set and any dice are rolled, but the board shows only what the first player may see.
Scene opening_board(const Game& game, const Language& language) {
  const auto play = game.start();
  Random random(1);
  while (!play->over() && play->to_move() == chance_player) play->apply(play->random_move(random));
  return play->scene(play->over() ? 1 : play->to_move(), numbered_players(game, language));
}

}  // namespace

std::string notes_page(const Game& game, const Language& language) {
  const GameInfo& info = game.info();
  Html notes = Html::tag("h1", msg("{game}: teacher's notes", info.title)) +
               Html::tag("p", info.summary, "finding") + Html::tag("h2", msg("The mathematics"));
  for (const Message& paragraph : info.notes) notes += Html::tag("p", paragraph);
  if (const auto picture = game.theory_picture())
    notes += Html::figure(*picture, picture->description);

  std::vector<std::vector<Html>> rows;
  for (const StrategyInfo& strategy : game.strategies())
    rows.push_back({level_name(strategy.level),
                    sentences({strategy.sentence, strategy.seen_in_learners ? "†" : ""}),
                    strategy.next_question});
  notes += Html::tag("h2", msg("What to look for")) +
           Html::table({msg("Level"), msg("The pupil"), msg("Ask next")}, rows) +
           Html::tag("p",
                     sentences({msg("† Reported from learners. The rest are advice or guesses."),
                                info.source}),
                     "method");

  const Html sheet = Html::tag("h1", info.title) + Html::list(game.rule_messages()) +
                     Html::figure(opening_board(game, language), "") +
                     Html::tag("h2", msg("How I try to win"));
  return report_page(notes + Html::tag("section", sheet, "sheet"), info.title, language);
}

}  // namespace ludus::pages
