#include "app/views/step_results.h"
#include "engine/core/message.h"

namespace ludus::views {
namespace {

StepResults game_page(const GameSummary& game) {
  StepResults page{game.title, game.tally.in_words(), game.visit,
                   game.game,  game.options,          levels_chart(game.levels)};
  if (game.curve.size() > 1) page.curve = curves_chart({{msg("The class"), game.curve}});
  for (const GameSummary::Row& row : game.rows)
    page.rows.push_back({row.pupil, row.badge, row.sentence, row.tally.in_brief("\n")});
  page.groups = game.groups;
  return page;
}

StepResults fractions_page(const FractionSummary& fractions) {
  StepResults page{msg("Fractions"), fractions.tally.in_words()};
  for (const FractionSummary::Row& row : fractions.rows) {
    page.rows.push_back({row.pupil,
                         {row.held.empty() ? msg("None clear") : msg("Misconception")},
                         held_in_sentences(row.held),
                         row.tally.in_brief()});
  }
  for (const FractionSummary::Misconception& one : fractions.misconceptions) {
    page.groups.push_back(
        {{msg("Misconception")},
         held_in_sentences({{one.id}}),
         msg("Draw one of these questions. Does the picture agree with your answer?"),
         one.names});
  }
  return page;
}

}  // namespace

std::vector<StepResults> lay_out(const ClassResults& results) {
  std::vector<StepResults> pages;
  for (const GameSummary& game : results.games) pages.push_back(game_page(game));
  if (!results.fractions.rows.empty()) pages.push_back(fractions_page(results.fractions));
  return pages;
}

}  // namespace ludus::views
