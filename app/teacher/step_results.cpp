#include "app/teacher/step_results.h"
#include "engine/core/message.h"

namespace ludus::teacher {
namespace {

StepResults game_page(const views::GameSummary& game) {
  StepResults page{game.title, game.tally.in_words(), game.visit,
                   game.game,  game.options,          views::levels_chart(game.levels)};
  if (game.curve.size() > 1) page.curve = views::curves_chart({{msg("The class"), game.curve}});
  for (const views::GameSummary::Row& row : game.rows)
    page.rows.push_back({row.pupil, row.badge, row.sentence, row.tally.in_brief("\n")});
  page.groups = game.groups;
  return page;
}

StepResults fractions_page(const views::FractionSummary& fractions) {
  StepResults page{msg("Fractions"), fractions.tally.in_words()};
  for (const views::FractionSummary::Row& row : fractions.rows) {
    page.rows.push_back({row.pupil,
                         {row.held.empty() ? msg("None clear") : msg("Misconception")},
                         views::held_in_sentences(row.held),
                         row.tally.in_brief()});
  }
  for (const views::FractionSummary::Misconception& one : fractions.misconceptions) {
    page.groups.push_back(
        {{msg("Misconception")},
         views::held_in_sentences({{one.id}}),
         msg("Draw one of these questions. Does the picture agree with your answer?"),
         one.names});
  }
  return page;
}

}  // namespace

std::vector<StepResults> lay_out(const views::ClassResults& results) {
  std::vector<StepResults> pages;
  for (const views::GameSummary& game : results.games) pages.push_back(game_page(game));
  if (!results.fractions.rows.empty()) pages.push_back(fractions_page(results.fractions));
  return pages;
}

}  // namespace ludus::teacher
