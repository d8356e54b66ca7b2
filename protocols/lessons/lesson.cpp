#include "protocols/lessons/lesson.h"

#include <fmt/core.h>

#include "engine/games/catalogue.h"
#include "protocols/model/game_choice.h"
#include "protocols/model/toml_string.h"

namespace ludus::inline protocols {
namespace {

using enum LessonShape;

std::string play_step(const LessonPlan& plan, std::string_view id_ending, const Message& subtitle,
                      std::string_view options, std::string_view settings,
                      const Language& language = {}) {
  std::string text =
      fmt::format("\n[[visit.step]]\nid = \"{0}{1}\"\nkind = \"play\"\n", plan.game, id_ending);
  const Message title = joined({find_game(plan.game).info.title, subtitle}, ": ");
  if (!subtitle.empty()) text += fmt::format("title = {}\n", toml_string(language(title)));
  text += fmt::format("game = \"{}\"\n", plan.game);
  if (!options.empty()) text += fmt::format("options = {{ {} }}\n", options);
  if (plan.shape != no_level) text += "opponent = \"coach\"\n";
  return text + std::string(settings);
}

bool is_for_two(const LessonPlan& plan) { return has_two_sides(find_game(plan.game).info.unit); }

// A game of two sides shows a level fastest in its endings.
bool has_endings(const LessonPlan& plan) { return is_for_two(plan) && plan.shape != whole_games; }

std::string until_clear(const LessonPlan& plan, double minutes) {
  return fmt::format("{}until_clear = true\nminutes = {}\n",
                     has_endings(plan) ? "endings = true\n" : "", minutes);
}

std::string first_games(const LessonPlan& plan) {
  const bool has_own_size = !plan.first_options.empty();
  const int plays = is_for_two(plan)                            ? (plan.shape == no_level ? 2 : 4)
                    : plan.shape == two_levels && !has_own_size ? 2
                                                                : 1;
  return play_step(plan, "", "", has_own_size ? plan.first_options : plan.options,
                   fmt::format("plays = {}\n{}", plays,
                               plays > 1 && plan.shape != no_level ? "minutes = 2\n" : ""));
}

std::string games_until_clear(const LessonPlan& plan, const Language& language) {
  if (plan.shape == no_level) return "";
  const double minutes = plan.shape == two_levels || plan.shape == long_plays ? 4.5 : 6.5;
  return play_step(plan, has_endings(plan) ? "-endings" : "-more",
                   has_endings(plan) ? msg("endings") : msg("more games"), plan.options,
                   until_clear(plan, minutes) + "show_rules = false\n", language);
}

std::string changed_game(const LessonPlan& plan, const Language& language) {
  const bool is_played_twice = is_for_two(plan) && plan.shape != no_level;
  return play_step(plan, "-changed", plan.change, plan.changed_options,
                   plan.shape == two_levels ? until_clear(plan, 3)
                   : is_played_twice        ? "plays = 2\nminutes = 1\n"
                                            : "plays = 1\n",
                   language);
}

}  // namespace

std::string lesson_name(std::string_view game) { return fmt::format("lesson-{}", game); }

Message method_title() { return msg("Your method"); }

Message method_prompt() {
  return msg("What is your method? Write it for someone who has never played.");
}

std::string lesson_source(const LessonPlan& plan, const Language& language) {
  const GameInfo& game = find_game(plan.game).info;
  return fmt::format(
      R"(format = 1
title = {title}
summary = {summary}

[[visit]]
id = "lesson"
{ladder}
[[visit.step]]
id = "{game}-method"
kind = "reflect"
title = {method_title}
prompt = {method_prompt}
{changed}
[[visit.step]]
id = "{game}-extension"
kind = "questionnaire"
title = {further}

[[visit.step.item]]
id = "question"
kind = "text"
optional = true
prompt = {challenge}
)",
      fmt::arg("title", toml_string(language(game.title))),
      fmt::arg("summary", toml_string(language(sentences({game.summary, plan.limit})))),
      fmt::arg("game", plan.game),
      fmt::arg("ladder", first_games(plan) + games_until_clear(plan, language)),
      fmt::arg("method_title", toml_string(language(method_title()))),
      fmt::arg("method_prompt", toml_string(language(method_prompt()))),
      fmt::arg("changed", changed_game(plan, language)),
      fmt::arg("further", toml_string(language(msg("Think further")))),
      fmt::arg("challenge", toml_string(language(plan.challenge))));
}

}  // namespace ludus::inline protocols
