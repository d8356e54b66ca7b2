#include <fmt/core.h>

#include "protocols/model/parse_steps.h"
#include "protocols/steps/play/play_step.h"

namespace ludus::inline protocols {
namespace {

Opponent parse_opponent(const Setting& table, const Game& game) {
  Opponent opponent{table.text_or("opponent", "fallible"), game.info().fallible_rate};
  // The computer stands in for a partner who is away.
  if (opponent.name == "partner") opponent.name = "fallible";
  if (const Setting* name = table.find("opponent"))
    name->blame([&] { check_opponent(game, opponent.name, {coach_name}); });
  if (const Setting* rate = table.find("opponent_rate")) {
    opponent.rate = rate->decimal();
    if (opponent.rate < 0 || opponent.rate > 1)
      rate->refuse("'opponent_rate' takes a number from 0 to 1.");
    if (opponent.name != "fallible")
      rate->refuse("only the fallible opponent has a rate.", "Remove it.");
  }
  return opponent;
}

void parse_ending(const Setting& table, PlayStep& step) {
  constexpr int most_plays = 1000;
  step.time_limit_ms = parse_minutes(table);
  if (step.time_limit_ms) step.plays = most_plays;
  if (const Setting* plays = table.find("plays")) step.plays = plays->integer(1, most_plays);
  if (const Setting* wins = table.find("wins_in_a_row")) {
    if (!step.time_limit_ms && !table.find("plays"))
      wins->refuse("a pupil might never win.", "Add 'plays' or 'minutes' as a limit.");
    step.wins_in_a_row = wins->integer(1, step.plays);
  }
  step.until_clear = table.flag_or("until_clear", false);
  if (step.until_clear && !step.time_limit_ms && !table.find("plays")) {
    table.find("until_clear")
        ->refuse("a pupil's level might never be clear.", "Add 'plays' or 'minutes' as a limit.");
  }
}

Points parse_points(const Setting& table) {
  table.table().allow_only({"win", "draw", "loss"}, "'points'");
  const auto points_for = [&](const char* result) {
    return table.find(result) ? table.find(result)->integer(0, 100) : 0;
  };
  return {points_for("win"), points_for("draw"), points_for("loss")};
}

// A board that is too large to prove only earns a warning, since stored protocols have such steps.
void check_winnable(const Setting& key, const GameChoice& game) {
  const Prospect prospect = prospect_of(game);
  const bool has_dice = game.first()->info().unit == Unit::win_chance;
  if (prospect == Prospect::draw || has_dice)
    key.refuse("nobody can force a win in this game.", "Remove 'winnable'.");
  if (prospect == Prospect::not_a_duel)
    key.refuse("'winnable' is for games of two players, with no luck and no secret.", "Remove it.");
}

void check_endings(const Setting& table, const GameChoice& game) {
  if (!is_duel(*game.first())) {
    table.find("endings")->refuse(
        "'endings' is for games of two players, with no luck and no secret.", "Remove it.");
  }
  for (const char* key : {"starts", "winnable"}) {
    if (const Setting* setting = table.find(key)) {
      setting->refuse("in an ending the pupil moves first, and has not lost yet.",
                      fmt::format("Remove '{}'.", key));
    }
  }
}

}  // namespace

StepSettings parse_play_step(const Setting& table, const ParseContext& context) {
  allow_step_keys(
      table, {"game", "options", "plays", "minutes", "wins_in_a_row", "opponent", "opponent_rate",
              "starts", "winnable", "points", "feedback", "show_rules", "endings", "until_clear"});
  PlayStep step{parse_game(table)};
  step.opponent = parse_opponent(table, *step.game.first());
  step.against_partner = table.text_or("opponent", "") == "partner";
  if (step.against_partner &&
      (context.so_far.visits.back().group == 1 || step.game.first()->players() == 1)) {
    table.find("opponent")
        ->refuse("a partner needs a game for two, and group = 2 or more in the visit.");
  }
  for (const char* key : {"winnable", "wins_in_a_row", "endings", "until_clear"}) {
    if (step.against_partner && table.find(key))
      table.find(key)->refuse(fmt::format("'{}' is for play against the computer.", key));
  }
  parse_ending(table, step);
  if (const Setting* points = table.find("points")) step.points = parse_points(*points);
  if (const Setting* feedback = table.find("feedback")) {
    step.feedback = static_cast<Feedback>(feedback->one_of({"none", "review", "warning", "hints"}));
  }
  if (const Setting* starts = table.find("starts")) {
    step.starts = static_cast<Starts>(starts->one_of({"pupil", "computer", "alternate", "random"}));
  }
  step.winnable = table.flag_or("winnable", false);
  if (step.winnable) check_winnable(*table.find("winnable"), step.game);
  step.endings = table.flag_or("endings", false);
  if (step.endings) check_endings(table, step.game);
  step.show_rules = table.flag_or("show_rules", true);
  return step;
}

}  // namespace ludus::inline protocols
