#include "protocols/model/game_choice.h"

#include <algorithm>
#include <functional>
#include <optional>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/games/catalogue.h"
#include "engine/games/last_move.h"

namespace ludus::inline protocols {
namespace {

using Choices = std::vector<std::string>;

constexpr int most_draws = 50;

std::string options_text(const GameChoice& game,
                         const std::function<std::string(const Choices&)>& pick) {
  std::vector<std::string> pairs;
  for (const VariedOption& option : game.options) {
    std::vector<std::string> items;
    for (const Choices& part : option.parts) items.push_back(pick(part));
    pairs.push_back(option.name + "=" + join(items, ","));
  }
  return join(pairs, " ");
}

// Opens the game with `wanted` for the part `fixed`, and draws for the others.
std::shared_ptr<const Game> draw_with(const GameChoice& game, const Choices* fixed,
                                      const std::string& wanted, Random& random) {
  for (int draw = 1;; ++draw) {
    try {
      return open_game(game.id, options_text(game, [&](const Choices& part) {
                         return &part == fixed ? wanted : random.pick(part);
                       }));
    } catch (const Error&) {
      if (draw == most_draws) throw;
    }
  }
}

// The first player's result with best play. One winning move is proof enough.
std::optional<double> proved_worth(const Game& game) {
  const auto play = game.start();
  if (!is_duel(game) || play->over() || play->to_move() == chance_player) return std::nullopt;
  const std::vector<Value> values = play->values(Effort::grading);
  const auto is_exact = [](const Value& value) { return value.certainty == Certainty::exact; };
  const Value best = std::ranges::max(values, {}, &Value::worth);
  if (std::ranges::all_of(values, is_exact) || (is_exact(best) && best.worth > 0))
    return best.worth;
  return std::nullopt;
}

}  // namespace

bool GameChoice::varies() const {
  return std::ranges::any_of(options, [](const VariedOption& option) {
    return std::ranges::any_of(option.parts, [](const Choices& part) { return part.size() > 1; });
  });
}

std::string GameChoice::first_options() const {
  return options_text(*this, [](const Choices& part) { return part.front(); });
}

std::shared_ptr<const Game> GameChoice::first() const { return open_game(id, first_options()); }

std::shared_ptr<const Game> GameChoice::draw(Random& random) const {
  try {
    return draw_with(*this, nullptr, "", random);
  } catch (const Error&) {
    return first();
  }
}

void GameChoice::check() const {
  first();
  Random random(0);
  for (const VariedOption& option : options) {
    for (const Choices& part : option.parts) {
      // Of a long range only the ends are tried: a game that takes both takes those between.
      const std::size_t stride = part.size() > 20 ? part.size() - 1 : 1;
      for (std::size_t i = stride; i < part.size(); i += stride)
        draw_with(*this, &part, part[i], random);
    }
  }
}

bool GameChoice::is_same_form(const GameChoice& other) const {
  if (id != other.id || varies() != other.varies()) return false;
  return varies() || first()->options() == other.first()->options();
}

std::string GameChoice::text() const {
  return id + " " + options_text(*this, [](const Choices& part) { return join(part, "|"); });
}

bool has_two_sides(Unit unit) {
  return unit == Unit::outcome || unit == Unit::boxes || unit == Unit::beads;
}

bool is_duel(const Game& game) { return game.players() == 2 && has_two_sides(game.info().unit); }

bool has_one_answer(const Game& game) {
  // All the ways in which a partner can hide a secret count as one move.
  const auto play = game.start();
  return game.keeps_secrets() && play->to_move() != chance_player && play->move_count() > 1;
}

int winning_player(const Game& game) {
  const std::optional<double> worth = proved_worth(game);
  if (worth.value_or(0) == 0) return 0;
  const int first = game.start()->to_move();
  return *worth > 0 ? first : other_player(first);
}

Prospect prospect_of(const GameChoice& game) {
  Prospect found = Prospect::not_a_duel;
  Random random(0);
  for (int draw = 0; draw < (game.varies() ? 20 : 1); ++draw) {
    const auto drawn = game.draw(random);
    if (!is_duel(*drawn)) continue;
    const std::optional<double> worth = proved_worth(*drawn);
    if (worth.value_or(0) != 0) return Prospect::win;
    if (found != Prospect::unproved) found = worth ? Prospect::draw : Prospect::unproved;
  }
  return found;
}

}  // namespace ludus::inline protocols
