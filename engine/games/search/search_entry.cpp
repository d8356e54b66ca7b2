#include "engine/games/search/search_entry.h"

#include <algorithm>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/games/search/search.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::search {

OptionSpec players_option(int by_default) {
  return integer_option("players", by_default, 1, most_players, msg("how many take turns"));
}

OptionSpec setter_option(bool partner_by_default) {
  OptionSpec spec = choice_option("setter", {"computer", "partner"},
                                  msg("who hides the secret: chance, or another player"));
  if (partner_by_default) spec.default_value = "partner";
  return spec;
}

void complete_table(Options& options, int least_with_partner) {
  if (options.text("setter") != "partner" || options.integer("players") >= least_with_partner)
    return;
  if (!options.was_given("setter")) return options.set("setter", "computer");
  if (options.was_given("players"))
    fail(msg("setter=partner needs players={players} or more.", least_with_partner));
  options.set("players", std::to_string(least_with_partner));
}

std::shared_ptr<const Game> make_game(const GameInfo& info, const Options& options,
                                      std::unique_ptr<const Mystery> mystery) {
  const bool has_setter_option = std::ranges::count(info.options, "setter", &OptionSpec::name) > 0;
  return std::make_shared<TypedGame<Search>>(info, options, std::move(mystery), has_setter_option);
}

}  // namespace ludus::inline engine::search
