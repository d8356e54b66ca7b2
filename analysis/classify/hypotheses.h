#pragma once

// Every way in which a pupil may be playing, and may change. See docs/classifying.md.

#include <cstddef>
#include <optional>
#include <vector>

#include "engine/core/game.h"

namespace ludus::inline analysis {

class Library;

// Strategies are indices into a library, where one past the last is `other`.
struct Hypothesis {
  std::size_t knowledge = 0;
  // Knowledge either picks a set of moves, or is one of Game::degrees(). One past the last of
  // those scores every move alike.
  std::optional<std::size_t> degree;
  // With a set, a habit: none for uniform chance, and `other` for the learned one.
  std::optional<std::size_t> habit;
  // With a degree, one of Hypotheses::tastes.
  std::size_t taste = 0;

  std::size_t strategy = 0;  // what it counts as
  double prior = 0;          // among those that count as the same
  double readiness = 0;      // to change, from 0 to 1
};

struct Hypotheses {
  // Learning more, and keeping the habit.
  struct Climb {
    std::size_t from;
    std::size_t to;
    double share;
  };

  // Every knowledge with every habit, and then every degree with every taste.
  std::vector<Hypothesis> all;
  std::vector<std::size_t> knowledge;
  std::vector<std::size_t> habits;          // of the library; uniform comes before, `other` after
  std::vector<std::size_t> degrees;         // those whose strategies the library has
  std::vector<bool> has_own_words;          // for each of Game::degrees()
  std::vector<std::vector<double>> tastes;  // each a strength for every one of Game::likings()

  // The prior of each strategy, up to a factor. Above the habits, the strategies of a level share
  // that level's prior.
  std::vector<double> strategy_priors;

  // Where the pupils go who change between two plays. The shares from one hypothesis add up to its
  // readiness.
  std::vector<Climb> climbs;
  std::vector<std::vector<double>> switches;  // from each strategy to each

  static Hypotheses of(const Library& library, const Game& game);
};

}  // namespace ludus::inline analysis
