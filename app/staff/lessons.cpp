#include "app/staff/lessons.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "engine/core/text.h"
#include "engine/games/catalogue.h"
#include "engine/play/taps.h"
#include "protocols/library.h"

namespace ludus::staff {
namespace {

Offer shipped_offer(const std::string& name) {
  const Protocol protocol = ProtocolSource::load(name).parse();
  Offer offer{.protocol = name,
              .title = protocol.title,
              .summary = protocol.summary,
              .is_trial = protocol.consent || !protocol.design.conditions.empty()};
  for (const Step* step : protocol.steps()) {
    if (step->game() == nullptr) continue;
    const auto game = step->game()->first();
    offer.game = game->info().id;
    offer.options = game->options();
    break;
  }
  return offer;
}

Scene fractions_picture() {
  Scene scene;
  for (int part = 0; part < 4; ++part)
    scene.rect(fmt::format("part-{}", part), {140.0 + 170 * part, 70, 170, 170},
               {part < 3 ? palette::orange : palette::white, palette::ink, 6});
  scene.label("name", {330, 260, 300, 180}, "¾", {.bold = true});
  return scene;
}

toml::table options_table(const GameLesson& lesson) {
  const std::vector<OptionSpec>& specs = find_game(lesson.game).info.options;
  toml::table table;
  table.is_inline(true);
  for (const std::string& setting : words(lesson.options)) {
    const std::string name = setting.substr(0, setting.find('='));
    const std::string value = setting.substr(name.size() + 1);
    const auto spec = std::ranges::find(specs, name, &OptionSpec::name);
    using enum OptionSpec::Kind;
    const OptionSpec::Kind kind = spec == specs.end() ? text : spec->kind;
    if (kind == integer) {
      table.insert(name, std::stoi(value));
    } else if (kind == flag) {
      table.insert(name, lower_ascii(value) == "true");
    } else if (kind == integers) {
      toml::array numbers;
      for (const std::string& number : split(value, ',')) numbers.push_back(std::stoi(number));
      table.insert(name, std::move(numbers));
    } else {
      table.insert(name, value);
    }
  }
  return table;
}

toml::table visit_table(const GameLesson& lesson, const std::string& id) {
  using enum GameLesson::Against;
  // This checks the options too.
  const bool has_opponent = open_game(lesson.game, lesson.options)->players() > 1;
  const GameLesson::Against against = has_opponent ? lesson.against : computer;
  toml::table plays{{"id", id}, {"kind", "play"}, {"game", lesson.game}, {"plays", lesson.plays}};
  plays.insert("options", options_table(lesson));
  if (against != computer) plays.insert("opponent", against == partner ? "partner" : "perfect");
  const toml::table method{
      {"id", id + "-method"},
      {"kind", "reflect"},
      {"title", "Your method"},
      {"prompt", "What is your method? Write it for someone who has never played."}};
  return toml::table{
      {"id", id}, {"group", against == partner ? 2 : 1}, {"step", toml::array{plays, method}}};
}

std::string toml_text(const toml::table& table) {
  std::ostringstream text;
  text << toml::toml_formatter(table, toml::format_flags::allow_unicode_strings) << '\n';
  return text.str();
}

std::string free_id(const std::string& stem, const Protocol& protocol) {
  std::string id = stem;
  for (int number = 2;
       protocol.find_visit(id) || protocol.find_step(id) || protocol.find_step(id + "-method");
       ++number)
    id = fmt::format("{}-{}", stem, number);
  return id;
}

}  // namespace

std::vector<Offer> offers() {
  std::vector<Offer> all;
  for (const ShippedProtocol& shipped : shipped_protocols())
    all.push_back(shipped_offer(std::string(shipped.name)));
  for (const GameEntry& entry : catalogue())
    all.push_back({"", entry.info.title, entry.info.summary, entry.info.id});
  std::ranges::stable_sort(all, {}, [](const Offer& offer) {
    return std::tuple(offer.is_trial, offer.protocol.empty(), offer.protocol);
  });
  return all;
}

Scene picture_of(const std::string& game, const std::string& options) {
  if (game.empty()) return fractions_picture();
  auto play = open_game(game, options)->start();
  Random random(6);
  for (int ply = 0; ply < 4; ++ply) {
    auto next = play->clone();
    next->apply(next->random_move(random));
    if (next->over()) break;
    play = std::move(next);
  }
  return play->scene(std::max(1, play->to_move()), numbered_players(play->game()));
}

// What is there already is not written anew, since that would lose its author's comments.
ProtocolSource with_lesson(const GameLesson& lesson, ProtocolSource before) {
  const Protocol earlier = before.text.empty() ? Protocol{} : before.parse();
  toml::table heading;
  if (before.text.empty()) {
    before.name = "lessons";
    heading = toml::table{{"format", 1}, {"title", "Maths games"}};
  } else if (earlier.design.conditions.empty() &&
             !toml::parse(before.text).contains("pupil_title")) {
    // Or pupils would be greeted by the name of the first week's game.
    heading.insert("pupil_title", "Maths games");
  }
  toml::array visits;
  visits.push_back(visit_table(lesson, free_id(lesson.game, earlier)));
  before.text = (heading.empty() ? "" : toml_text(heading)) + before.text + "\n" +
                toml_text(toml::table{{"visit", visits}});
  before.parse();
  return before;
}

}  // namespace ludus::staff
