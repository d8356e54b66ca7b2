#include "protocols/model/game_choice.h"

#include <algorithm>
#include <functional>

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

int winning_player(const Game& game) {
  const auto play = game.start();
  if (game.info().unit != Unit::outcome || game.players() != 2 || play->over()) return 0;
  const double worth = play->solve(1).value.worth;
  if (worth == 0) return 0;
  return worth > 0 ? play->to_move() : other_player(play->to_move());
}

}  // namespace ludus::inline protocols
