#include <fmt/core.h>

#include <algorithm>

#include "analysis/classify/classifier.h"
#include "app/cli/layout.h"
#include "engine/core/text.h"
#include "engine/games/catalogue.h"
#include "storage/system/parallel.h"
#include "tests/support/untidy_century.h"
#include "tests/validation/validation.h"

namespace ludus::validation {
namespace {

using testing::CenturyChild;

std::optional<Level> level_given(const CenturyChild& child, std::uint64_t seed) {
  static const auto century = open_game("century");
  static const Library library(*century);
  std::vector<Observation> observed;
  int number = 0;
  for (const testing::CenturyGame& game : testing::play_century(child, 6, seed)) {
    const auto play = century->start();
    ++number;
    for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
      const std::string move = std::to_string(game.moves[ply]);
      if (game.is_childs(ply))
        observed.push_back(
            {library.evidence(*play, move), 0, number, false, ply, game.think_ms[ply]});
      play->apply(move);
    }
  }
  Observations moves;
  for (const Observation& move : observed) moves.push_back(&move);
  return classify(library, moves).found.level;
}

struct Outcomes {
  std::vector<CenturyChild> children;
  std::vector<std::optional<Level>> levels;

  Outcomes(const Trial& trial, const std::function<void(CenturyChild&)>& alter) {
    for (int pupil = 0; pupil < 5 * trial.pupils; ++pupil)
      alter(children.emplace_back(CenturyChild::draw(trial.seed_for(0, pupil))));
    levels.resize(children.size());
    parallel_for(children.size(), [&](std::size_t i) {
      levels[i] = level_given(children[i], trial.seed_for(1, static_cast<int>(i)));
    });
  }

  // The shares that are given the right level, and a wrong one.
  std::pair<double, double> among(const std::function<bool(const CenturyChild&)>& test) const {
    double all = 0;
    double right = 0;
    double wrong = 0;
    for (std::size_t i = 0; i < children.size(); ++i) {
      if (!test(children[i])) continue;
      ++all;
      if (levels[i]) ++(static_cast<int>(*levels[i]) == children[i].level() ? right : wrong);
    }
    return {right / all, wrong / all};
  }
};

}  // namespace

void validate_untidy_century(const Trial& trial, Scorecard& card) {
  fmt::print("\nCentury: six plays by {} untidy simulated pupils\n\n", 5 * trial.pupils);
  const Outcomes outcomes(trial, [](CenturyChild&) {});
  std::vector<std::vector<std::string>> rows = {{"pupils", "right level", "wrong level"}};
  const auto add_row = [&](std::string name, std::pair<double, double> shares) {
    rows.push_back({std::move(name), fmt::format("{:.1f}%", 100 * shares.first),
                    fmt::format("{:.1f}%", 100 * shares.second)});
  };
  for (int level = 0; level <= 4; ++level) {
    add_row(fmt::format("at level {}", level),
            outcomes.among([&](const CenturyChild& child) { return child.level() == level; }));
  }
  add_row("with a habit outside the library", outcomes.among([](const CenturyChild& child) {
    return child.habit >= CenturyChild::fives;
  }));
  add_row("who learn until game 2 or 3",
          outcomes.among([](const CenturyChild& child) { return child.learns_by_game > 1; }));
  add_row("who get bored",
          outcomes.among([](const CenturyChild& child) { return child.bored_from_game > 0; }));
  for (const int game : {5, 6}) {
    const Outcomes late(trial, [game](CenturyChild& child) {
      child.learns_by_game = game;
      child.bored_from_game = 0;
    });
    add_row(fmt::format("apart: who reach their level in game {}", game),
            late.among([](const CenturyChild& child) { return child.rungs > 0; }));
  }
  fmt::print("{}\n", cli::aligned(rows, 2));
  const auto [right, wrong] = outcomes.among([](const CenturyChild&) { return true; });
  card.at_least("right level", right, 0.85);
  card.at_most("wrong level", wrong, 0.015);
}

}  // namespace ludus::validation
