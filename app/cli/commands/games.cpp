#include <fmt/core.h>

#include "app/cli/json.h"
#include "app/cli/layout.h"
#include "app/cli/shared_flags.h"
#include "engine/core/text.h"
#include "engine/games/catalogue.h"

namespace ludus::cli {
namespace {

std::vector<std::string> worded(const std::vector<Message>& messages, const Language& say) {
  std::vector<std::string> texts;
  texts.reserve(messages.size());
  for (const Message& message : messages) texts.push_back(say(message));
  return texts;
}

Json game_json(const Game& game, const Language& say) {
  const GameInfo& info = game.info();
  Json json = {{"id", info.id},
               {"title", say(info.title)},
               {"family", info.family},
               {"summary", say(info.summary)},
               {"players", game.players()},
               {"unit", unit_name(info.unit)},
               {"rules", worded(game.rule_messages(), say)},
               {"notation", info.notation},
               {"options", Json::array()},
               {"presets", Json::array()},
               {"strategies", Json::array()},
               {"features", Json::array()},
               {"notes", worded(info.notes, say)},
               {"source", info.source}};
  for (const OptionSpec& option : info.options) {
    json["options"].push_back({{"name", option.name},
                               {"default", option.default_value},
                               {"allowed", option.allowed()},
                               {"help", say(option.help)}});
  }
  for (const Preset& preset : info.presets) {
    json["presets"].push_back(
        {{"id", preset.id}, {"options", preset.options}, {"description", say(preset.description)}});
  }
  for (const StrategyInfo& strategy : game.strategies()) {
    json["strategies"].push_back({{"id", strategy.id},
                                  {"level", static_cast<int>(strategy.level)},
                                  {"sentence", say(strategy.sentence)},
                                  {"next_question", say(strategy.next_question)},
                                  {"seen_in_learners", strategy.seen_in_learners}});
  }
  for (const FeatureInfo& feature : game.features())
    json["features"].push_back({{"name", feature.name}, {"meaning", feature.meaning}});
  return json;
}

void describe(const Game& game, const Language& say, std::ostream& out) {
  const auto heading = [&](const Message& words) { return "\n" + say(words) + "\n"; };
  const GameInfo& info = game.info();
  out << fmt::format("{} ({})\n", say(info.title), info.id) << heading(msg("Rules"));
  for (const std::string& rule : worded(game.rule_messages(), say)) out << wrapped(rule, 2);
  out << heading(msg("Moves")) << wrapped(info.notation, 2) << heading(msg("Options"));
  for (const OptionSpec& option : info.options) {
    out << fmt::format("  {}={}\n", option.name, option.default_value)
        << wrapped(fmt::format("{} ({})", say(option.help), option.allowed()), 6);
  }
  for (const Preset& preset : info.presets) {
    out << fmt::format("  preset={}\n", preset.id)
        << wrapped(fmt::format("{} ({})", say(preset.description), preset.options), 6);
  }
  out << heading(msg("Strategies († reported from learners; the rest are advice or our guess)"));
  for (const StrategyInfo& strategy : game.strategies()) {
    out << fmt::format("  {}{}, {}\n", strategy.id, strategy.seen_in_learners ? "†" : "",
                       say(msg("level {level}", static_cast<int>(strategy.level))))
        << wrapped(
               say(sentences({strategy.sentence, msg("Ask: {question}", strategy.next_question)})),
               6);
  }
  out << heading(msg("Features of a move, for strategies of your own"));
  for (const FeatureInfo& feature : game.features())
    out << "  " << feature.name << '\n' << wrapped(feature.meaning, 6);
  out << heading(msg("For teachers"));
  for (const Message& note : info.notes) out << wrapped(say(note), 2) << '\n';
  out << say(msg("Source")) << '\n' << wrapped(info.source, 2);
}

std::string markdown_table(const Language& say) {
  std::string table = "| Game | Play | Unit | Options, with their defaults |\n|---|---|---|---|\n";
  for (const GameEntry& entry : catalogue()) {
    std::vector<std::string> options;
    for (const OptionSpec& option : entry.info.options) {
      const bool is_short = !option.default_value.empty() && option.default_value.size() <= 12;
      options.push_back(
          fmt::format("`{}{}`", option.name, is_short ? "=" + option.default_value : ""));
    }
    table += fmt::format("| `{}` | {} | {} | {} |\n", entry.info.id, say(entry.info.summary),
                         unit_name(entry.info.unit), join(options, " "));
  }
  return table;
}

void run_games(const Call& call) {
  const Language say = language_of(call);
  if (call.has("markdown")) {
    call.out << markdown_table(say);
  } else if (call.has("json")) {
    Json games = Json::array();
    if (call.has("GAME")) {
      games.push_back(game_json(*open_game(call.text("GAME")), say));
    } else {
      for (const GameEntry& entry : catalogue())
        games.push_back(game_json(*open_game(entry.info.id), say));
    }
    call.out << indented(games);
  } else if (call.has("GAME")) {
    describe(*open_game(call.text("GAME")), say, call.out);
  } else {
    std::vector<std::vector<std::string>> rows;
    for (const GameEntry& entry : catalogue())
      rows.push_back({entry.info.id, say(entry.info.summary)});
    call.out << aligned(rows);
  }
}

}  // namespace

Command games_command() {
  return {"games",
          "List the games, or show one game's rules, options, strategies and features",
          {"[GAME]"},
          {{"json", "", "write an array of JSON objects"},
           {"markdown", "", "write the catalogue as a Markdown table"},
           language_flag},
          run_games};
}

}  // namespace ludus::cli
