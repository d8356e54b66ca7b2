#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/cli/command.h"
#include "app/cli/layout.h"
#include "engine/core/text.h"
#include "engine/games/catalogue.h"

namespace ludus::cli {
namespace {

using Json = nlohmann::ordered_json;

Json game_json(const Game& game) {
  const GameInfo& info = game.info();
  Json json = {{"id", info.id},
               {"title", info.title},
               {"family", info.family},
               {"summary", info.summary},
               {"players", game.players()},
               {"unit", unit_name(info.unit)},
               {"rules", game.rules()},
               {"notation", info.notation},
               {"options", Json::array()},
               {"presets", Json::array()},
               {"strategies", Json::array()},
               {"features", Json::array()},
               {"notes", info.notes},
               {"source", info.source}};
  for (const OptionSpec& option : info.options) {
    json["options"].push_back({{"name", option.name},
                               {"default", option.default_value},
                               {"allowed", option.allowed()},
                               {"help", option.help}});
  }
  for (const Preset& preset : info.presets) {
    json["presets"].push_back(
        {{"id", preset.id}, {"options", preset.options}, {"description", preset.description}});
  }
  for (const StrategyInfo& strategy : game.strategies()) {
    json["strategies"].push_back({{"id", strategy.id},
                                  {"level", static_cast<int>(strategy.level)},
                                  {"sentence", strategy.sentence},
                                  {"next_question", strategy.next_question},
                                  {"seen_in_learners", strategy.seen_in_learners}});
  }
  for (const FeatureInfo& feature : game.features())
    json["features"].push_back({{"name", feature.name}, {"meaning", feature.meaning}});
  return json;
}

void describe(const Game& game, std::ostream& out) {
  const GameInfo& info = game.info();
  out << fmt::format("{} ({})\n\nRules\n", info.title, info.id);
  for (const std::string& rule : game.rules()) out << wrapped(rule, 2);
  out << "\nMoves\n" << wrapped(info.notation, 2) << "\nOptions\n";
  for (const OptionSpec& option : info.options) {
    out << fmt::format("  {}={}\n", option.name, option.default_value)
        << wrapped(fmt::format("{} ({})", option.help, option.allowed()), 6);
  }
  for (const Preset& preset : info.presets) {
    out << fmt::format("  preset={}\n", preset.id)
        << wrapped(fmt::format("{} ({})", preset.description, preset.options), 6);
  }
  out << "\nStrategies († reported from learners; the rest are advice or our guess)\n";
  for (const StrategyInfo& strategy : game.strategies()) {
    out << fmt::format("  {}{}, level {}\n", strategy.id, strategy.seen_in_learners ? "†" : "",
                       static_cast<int>(strategy.level))
        << wrapped(strategy.sentence + " Ask: " + strategy.next_question, 6);
  }
  out << "\nFeatures of a move, for strategies of your own\n";
  for (const FeatureInfo& feature : game.features())
    out << "  " << feature.name << '\n' << wrapped(feature.meaning, 6);
  out << "\nFor teachers\n";
  for (const std::string& note : info.notes) out << wrapped(note, 2) << '\n';
  out << "Source\n" << wrapped(info.source, 2);
}

std::string markdown_table() {
  std::string table = "| Game | Play | Unit | Options, with their defaults |\n|---|---|---|---|\n";
  for (const GameEntry& entry : catalogue()) {
    std::vector<std::string> options;
    for (const OptionSpec& option : entry.info.options) {
      const bool is_short = !option.default_value.empty() && option.default_value.size() <= 12;
      options.push_back(
          fmt::format("`{}{}`", option.name, is_short ? "=" + option.default_value : ""));
    }
    table += fmt::format("| `{}` | {} | {} | {} |\n", entry.info.id, entry.info.summary,
                         unit_name(entry.info.unit), join(options, " "));
  }
  return table;
}

void run_games(const Call& call) {
  if (call.has("markdown")) {
    call.out << markdown_table();
  } else if (call.has("json")) {
    Json games = Json::array();
    if (call.has("GAME")) {
      games.push_back(game_json(*open_game(call.text("GAME"))));
    } else {
      for (const GameEntry& entry : catalogue())
        games.push_back(game_json(*open_game(entry.info.id)));
    }
    call.out << games.dump(2) << '\n';
  } else if (call.has("GAME")) {
    describe(*open_game(call.text("GAME")), call.out);
  } else {
    std::vector<std::vector<std::string>> rows;
    for (const GameEntry& entry : catalogue()) rows.push_back({entry.info.id, entry.info.summary});
    call.out << aligned(rows);
  }
}

}  // namespace

Command games_command() {
  return {"games",
          "List the games, or show one game's rules, options, strategies and features",
          {"[GAME]"},
          {{"json", "", "write an array of JSON objects"},
           {"markdown", "", "write the catalogue as a Markdown table"}},
          run_games};
}

}  // namespace ludus::cli
