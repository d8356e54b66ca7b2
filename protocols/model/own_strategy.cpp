#include "protocols/model/own_strategy.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/games/catalogue.h"
#include "protocols/model/formula.h"
#include "protocols/model/setting.h"

namespace ludus::inline protocols {
namespace {

// The classifier weighs every habit with every kind of knowledge.
constexpr std::ptrdiff_t most_own_strategies = 30;

std::string sentence_in(const Setting& setting) {
  const std::string text = join(words(setting.text()), " ");
  if (text.empty()) setting.refuse(fmt::format("'{}' is empty.", setting.key), "Write a sentence.");
  return text;
}

OwnStrategy parse_own_strategy(const Setting& table) {
  table.allow_only({"id", "game", "level", "says", "ask", "plays"}, "a strategy");
  const Setting& game_id = table.need("game", "game = \"century\"");
  OwnStrategy own{game_id.text()};
  std::shared_ptr<const Game> game;
  game_id.blame([&] { game = open_game(own.game); });

  const Setting& id = table.need("id", "id = \"make-ten\"");
  own.info.id = id.identifier();
  if (game->find_strategy(own.info.id) || own.info.id == other_strategy)
    id.refuse(fmt::format("{} already has a strategy '{}'.", own.game, id.written),
              "Choose another id.");
  own.info.level = static_cast<Level>(table.need("level", "level = 1").integer(0, 4));
  own.info.sentence =
      sentence_in(table.need("says", "says = \"Makes ten with the other number.\""));
  own.info.next_question = table.find("ask") ? sentence_in(*table.find("ask"))
                                             : msg("What is your rule? When does it work?");

  const Setting& plays = table.need("plays", "plays = \"move + opponent_last == 10\"");
  own.plays = sentence_in(plays);
  std::vector<std::string> names;
  for (const FeatureInfo& feature : game->features()) names.push_back(feature.name);
  plays.blame([&] { own.formula = std::make_shared<const Formula>(own.plays, names); });
  return own;
}

}  // namespace

std::vector<std::size_t> OwnStrategy::rows_in(const MoveTable& features) const {
  return formula->rows_where_true(features);
}

std::string OwnStrategy::definition() const {
  return fmt::format("{}\n{}\n{}\n{}\n{}\n", game, info.id, static_cast<int>(info.level),
                     info.sentence, plays);
}

void add_own_strategies(const Setting& root, OwnStrategies& strategies) {
  const Setting* tables = root.find("strategy");
  if (tables == nullptr) return;
  for (const Setting& table : tables->tables("strategy")) {
    OwnStrategy own = parse_own_strategy(table);
    const auto twin = std::ranges::find_if(strategies, [&](const OwnStrategy& known) {
      return known.game == own.game && known.info.id == own.info.id;
    });
    if (twin != strategies.end()) {
      if (twin->definition() == own.definition()) continue;
      table.find("id")->refuse(
          fmt::format("'{}' is already defined otherwise for {}.", own.info.id, own.game),
          "Choose another id.");
    }
    if (std::ranges::count(strategies, own.game, &OwnStrategy::game) == most_own_strategies)
      table.refuse(fmt::format("a game can have {} such strategies at most.", most_own_strategies));
    strategies.push_back(std::move(own));
  }
}

}  // namespace ludus::inline protocols
