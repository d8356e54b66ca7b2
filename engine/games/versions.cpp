#include "engine/games/versions.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/games/catalogue.h"
#include "engine/games/take_away/century/ladder.h"

namespace ludus::inline engine {
namespace {

struct Versions {
  struct Change {
    std::string options;
    Message name;
  };

  std::string_view game;
  Change smaller;  // with no options if there is none
  std::vector<Change> further;
};

Versions::Change board_of(int rows, int columns) {
  return {fmt::format("rows={} cols={}", rows, columns), msg("{rows} by {columns}", rows, columns)};
}

Versions::Change rows_of(int rows) {
  return {fmt::format("rows={}", rows), msg("{count} rows", rows)};
}

Versions::Change hex_of(int side) {
  return {fmt::format("size={}", side), msg("{rows} by {columns}", side, side)};
}

const std::vector<Versions>& all_versions() {
  const Versions::Change last_loses{"misere=true", msg("the last move loses")};
  const Versions::Change lowest{"goal=low", msg("the lowest answer")};
  static const std::vector<Versions> all = {
      {"century",
       {"target=20 max=3", msg("first to 20, adding 1 to 3")},
       {{"target=65 max=5", msg("first to 65, adding 1 to 5")},
        {"preset=43", msg("first to 43, adding 3 to 7")},
        {"misere=true", msg("whoever makes 100 loses")}}},
      {"enades", {"preset=short", msg("from 40")}, {{"preset=without-one", msg("second version")}}},
      {"keyboard", {"preset=short", msg("from 15")}, {{"start=45", msg("from 45")}}},
      {"nim",
       {"preset=two-heaps", msg("two heaps")},
       {{"preset=3-4-5", msg("heaps of 3, 4 and 5")},
        {"preset=large", msg("large heaps")},
        last_loses}},
      {"ducks-and-dinosaurs", {}, {{"preset=large", msg("more animals")}}},
      {"muller-nim", {"preset=two-heaps", msg("two heaps")}, {{"preset=fours", msg("new bans")}}},
      {"piles", {"preset=small", msg("small piles")}, {{"preset=large", msg("large piles")}}},
      {"kayles",
       {"rows=5", msg("five skittles")},
       {{"preset=daisy", msg("in a ring")}, {"preset=two-rows", msg("two rows")}}},
      {"chomp", board_of(2, 4), {board_of(5, 5), board_of(4, 7)}},
      {"cartesian-dash", board_of(5, 5), {board_of(10, 10), board_of(7, 10)}},
      {"pyramid", rows_of(3), {rows_of(6), last_loses}},
      {"marker", rows_of(2), {board_of(5, 6), last_loses}},
      {"tree", {"preset=nim-2-1", msg("a small tree")}, {last_loses}},
      {"graph-path",
       {"preset=square", msg("a square of islands")},
       {{"preset=oblong", msg("new islands")}}},
      {"dominoes", board_of(2, 4), {board_of(4, 5)}},
      {"plates", {}, {board_of(5, 5), board_of(6, 6)}},
      {"dots-and-boxes", board_of(2, 2), {}},
      {"hex", hex_of(4), {hex_of(5)}},
      {"morris", {"men=3", msg("three men each")}, {}},
      {"sprouts", {"dots=2", msg("two dots")}, {{"dots=4", msg("four dots")}}},
      {"pig", {}, {{"preset=one-die", msg("with one die")}}},
      {"subgame", {}, {lowest}},
      {"multigame", {}, {{"preset=hundreds", msg("with hundreds")}, lowest}},
      {"higher-or-lower",
       {"highest=15", msg("up to 15")},
       {{"preset=thousand", msg("up to 1000")}}},
      {"hurkle",
       {},
       {{"preset=hundred", msg("a larger grid")}, {"preset=hot-and-cold", msg("hot and cold")}}},
      {"fleet", {"preset=small-ships", msg("three small ships")}, {}},
      {"pico-centro", {}, {{"preset=four", msg("four digits")}}},
      {"black-box", {"preset=starter", msg("two atoms")}, {}},
      {"hanoi", {"preset=three", msg("three discs")}, {{"preset=scattered", msg("a new start")}}},
      {"sorting",
       {"preset=four", msg("four cards")},
       {{"preset=any-two", msg("swap any two")}, {"preset=reversals", msg("turn runs round")}}}};
  return all;
}

const Versions& versions_of(const Game& game) {
  static const Versions none;
  const auto found = std::ranges::find(all_versions(), game.info().id, &Versions::game);
  return found == all_versions().end() ? none : *found;
}

bool is_as_it_is(const Game& game, const Versions::Change& change) {
  return open_game(game.info().id, change.options)->options() == game.options();
}

std::optional<Version> changed(const Game& game, const Versions::Change& change) {
  if (change.options.empty() || is_as_it_is(game, change)) return std::nullopt;
  return Version{game.info().id, change.options, change.name};
}

// The next game of the catalogue that is this one in disguise.
std::optional<Version> disguise_of(const GameInfo& game) {
  const std::string& plain = game.same_as.empty() ? game.id : game.same_as;
  const auto* after = &find_game(game.id) + 1;
  for (const GameEntry& entry : std::span(after, catalogue().data() + catalogue().size())) {
    if (entry.info.same_as == plain) return Version{entry.info.id};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Version> smaller_version(const Game& game) {
  return changed(game, versions_of(game).smaller);
}

std::optional<Version> further_version(const Game& game) {
  const std::vector<Versions::Change>& further = versions_of(game).further;
  if (further.empty()) return disguise_of(game.info());
  const auto now =
      std::ranges::find_if(further, [&](const auto& one) { return is_as_it_is(game, one); });
  return changed(game, now == further.end() || now + 1 == further.end() ? further.front() : now[1]);
}

std::optional<Version> version_asked_for(const Game& game, std::string_view strategy) {
  if (game.info().id != "century") return std::nullopt;
  Options options(game.info().options, {}, game.options());
  const std::optional<int> target = century::lowest_rung(century::Century(options), strategy);
  if (!target) return std::nullopt;
  options.set("target", std::to_string(*target));
  options.set("misere", "false");
  return Version{game.info().id, options.to_string(), msg("first to {target}", *target)};
}

}  // namespace ludus::inline engine
