// Reads a game and its options.

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/games/catalogue.h"
#include "protocols/model/parse_steps.h"

namespace ludus::inline protocols {
namespace {

using Type = Setting::Type;

std::string fixed_value(const Setting& value) {
  if (value.type == Type::list) {
    std::vector<std::string> items;
    for (const Setting& item : value.list()) items.push_back(fixed_value(item));
    return join(items, ",");
  }
  if (words(value.written).size() != 1) {
    value.refuse(
        fmt::format("'{}' takes a number, true, false, a list, or text with no space.", value.key));
  }
  return value.written;
}

std::vector<std::string> choices_for(const Setting& value) {
  if (value.type != Type::table) return {fixed_value(value)};
  std::vector<std::string> choices;
  if (const Setting* listed = value.find("one_of")) {
    value.allow_only({"one_of"}, "an option that has one_of");
    for (const Setting& choice : listed->list()) choices.push_back(fixed_value(choice));
    return choices;
  }
  constexpr int widest_range = 10'000;
  value.allow_only({"from", "to", "one_of"}, "an option that varies");
  const std::string example = value.key + " = { from = 20, to = 40 }";
  const int from = value.need("from", example).integer(0, 1'000'000'000);
  const int to = value.need("to", example).integer(from, from + widest_range);
  for (int number = from; number <= to; ++number) choices.push_back(std::to_string(number));
  return choices;
}

}  // namespace

std::vector<VariedOption> parse_options(const Setting& table) {
  if (table.type != Type::table) {
    table.refuse("'options' takes a table, like: options = { target = 100, max = 10 }");
  }
  std::vector<VariedOption> options;
  for (const Setting& value : table.children) {
    VariedOption& option = options.emplace_back(VariedOption{value.key});
    for (const Setting& part : value.type == Type::list ? value.list() : std::vector{value}) {
      option.parts.push_back(choices_for(part));
    }
  }
  return options;
}

GameChoice parse_game(const Setting& table) {
  const Setting& id = table.need("game", "game = \"" + catalogue().front().info.id + "\"");
  GameChoice game{id.text()};
  id.blame([&] { find_game(game.id); });
  if (const Setting* options = table.find("options")) {
    game.options = parse_options(*options);
    options->blame([&] { game.check(); });
    if (game.first()->start()->over())
      options->refuse("with these options the game is already over.");
  }
  return game;
}

}  // namespace ludus::inline protocols
