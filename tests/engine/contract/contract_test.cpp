// What every game in the catalogue must do, under its defaults, presets and small options.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/core/error.h"
#include "engine/games/catalogue.h"
#include "engine/play/opponent.h"
#include "engine/play/taps.h"
#include "tests/engine/contract/game_contract.h"
#include "tests/engine/contract/plain_search.h"
#include "tests/support/every_game.h"

namespace ludus::testing {
namespace {

TEST_P(GameContract, IsDescribedForPupilsAndTeachers) {
  for (const std::string& text :
       std::vector<std::string>{info().title, info().summary, info().source, info().notation}) {
    EXPECT_FALSE(text.empty());
  }
  EXPECT_FALSE(info().notes.empty());
  if (!info().same_as.empty()) {
    EXPECT_NO_THROW(find_game(info().same_as));
  }
  for_each_form([&](const Game& game) {
    EXPECT_FALSE(game.rules().empty());
    EXPECT_EQ(open_game(GetParam(), game.options())->options(), game.options());
    EXPECT_EQ(game.strategy_ids(), open_game(GetParam())->strategy_ids());
    EXPECT_EQ(game.strategies().front().id, "random");
    EXPECT_TRUE(
        std::set<std::string>({"optimal", "best-known"}).contains(game.strategy_ids().back()));
    for (const std::string& habit : info().fallible_habits) EXPECT_TRUE(game.find_strategy(habit));
    for (const StrategyInfo& strategy : game.strategies()) {
      EXPECT_FALSE(strategy.sentence.empty() || strategy.next_question.empty()) << strategy.id;
    }
  });
}

// Each option is also tried at its extremes, and at another option's value.
TEST_P(GameContract, NoFormStartsFinished) {
  for_each_form([](const Game& game) { EXPECT_FALSE(game.start()->over()); });
  for (const OptionSpec& option : info().options) {
    std::set<std::string> values = {std::to_string(option.low), std::to_string(option.high), ""};
    for (const OptionSpec& other : info().options) values.insert(other.default_value);
    for (const std::string& value : values) {
      const std::string options = option.name + "=" + value;
      try {
        EXPECT_FALSE(open_game(GetParam(), options)->start()->over()) << options;
      } catch (const Error& refusal) {
        EXPECT_NE(std::string(refusal.what()).find(option.name), std::string::npos)
            << refusal.what();
      }
    }
  }
}

TEST_P(GameContract, SeededRandomPlayEndsTheSameWayEachTime) {
  for_each_form([](const Game& game) {
    const auto final_position = [&](int seed) {
      Random random(seed);
      const auto play = game.start();
      while (!play->over() && play->ply_count() < 1'000'000) play->apply(play->random_move(random));
      EXPECT_TRUE(play->over());
      EXPECT_GE(play->outcome().winner, 0);
      EXPECT_LE(play->outcome().winner, game.players());
      return std::pair(play->position_key(), play->ply_count());
    };
    for (int seed = 0; seed < 20; ++seed) EXPECT_EQ(final_position(seed), final_position(seed));
  });
}

TEST_P(GameContract, MoveTextRoundTripsAndSurvivesASpreadsheet) {
  for_each_position([](const Play& play, Random&) {
    const auto moves = play.moves(200);
    EXPECT_EQ(moves.size(), std::min<std::uint64_t>(200, play.move_count()));
    EXPECT_EQ(moves.empty(), play.over());
    EXPECT_EQ(std::set(moves.begin(), moves.end()).size(), moves.size());
    for (const std::string& move : moves) {
      EXPECT_EQ(play.legal_text(move), move);
      EXPECT_EQ(move.find_first_of(" \t,;:/-=+@\""), std::string::npos) << move;
    }
  });
}

TEST_P(GameContract, AnIllegalMoveIsRefusedAndChangesNothing) {
  std::set<std::string> tried = {"", " ", "0", "-1", "z99", "x", "x-1y0", "d", "99999999999999",
                                 "é"};
  for_each_position([&](const Play& play, Random&) {
    const auto legal = play.moves(200);
    // The games with secrets list one move of each kind.
    const bool all_listed = legal.size() == play.move_count() && !play.game().keeps_secrets();
    const auto copy = play.clone();
    for (const std::string& move : tried) {
      if (all_listed ? std::ranges::count(legal, move) > 0 : play.legal_text(move) == move)
        continue;
      // Another spelling of a legal move is no illegal move.
      if (const auto text = play.legal_text(move); text && std::ranges::count(legal, *text) > 0)
        continue;
      EXPECT_THROW(copy->apply(move), Error) << move;
    }
    EXPECT_EQ(copy->position_key(), play.position_key());
    EXPECT_EQ(copy->ply_count(), play.ply_count());
    if (!legal.empty() && tried.size() < 40) tried.insert({legal.front(), legal.back() + "?"});
  });
}

void expect_spelt_taps_work(const Play& play) {
  for (const Target& target : play.scene(play.to_move(), numbered_players(play.game())).targets) {
    EXPECT_TRUE(target.move.empty() || play.legal_text(target.move)) << target.id;
  }
  for (const std::string& move : play.moves(40)) EXPECT_TRUE(route_to(play, move)) << move;
}

TEST_P(GameContract, TheSceneMakesEveryLegalMoveAndNoOther) {
  for_each_position([](const Play& play, Random&) {
    if (!awaits_player(play)) return;
    // Where a game spells its taps, the drafts are too many to explore.
    if (play.game().keeps_secrets()) return expect_spelt_taps_work(play);
    const auto taps = taps_for_moves(play);
    const auto entry = play.scene(play.to_move(), numbered_players(play.game())).entry;
    for (const auto& [move, targets] : taps) EXPECT_EQ(play.legal_text(move), move);
    for (const std::string& move : play.moves(200)) {
      EXPECT_TRUE(taps.contains(move) || (entry && numbers_for_move(*entry, move))) << move;
    }
  });
}

void expect_well_formed(const Scene& scene) {
  const auto fits = [&](const Box& box) {
    return box.x >= -1 && box.y >= -1 && box.width >= 0 && box.height >= 0 &&
           box.x + box.width <= scene.width + 1 && box.y + box.height <= scene.height + 1;
  };
  EXPECT_FALSE(scene.description.empty());
  std::set<std::string> shape_ids;
  for (const Shape& shape : scene.shapes) {
    EXPECT_TRUE(shape_ids.insert(shape.id).second) << "two shapes are " << shape.id;
    EXPECT_TRUE(fits(shape.box)) << shape.id;
  }
  std::set<std::string> ids;
  std::set<std::string> names;
  std::set<std::string> keys;
  for (const Target& target : scene.targets) {
    EXPECT_TRUE(ids.insert(target.id).second) << "two targets are " << target.id;
    EXPECT_TRUE(!target.name.empty() && names.insert(target.name).second) << target.id;
    EXPECT_TRUE(target.key.empty() || keys.insert(target.key).second) << target.id;
    EXPECT_TRUE(fits(target.box)) << target.id;
    EXPECT_GE(std::min(target.box.width, target.box.height), 24) << target.id;
  }
}

TEST_P(GameContract, ScenesAreWellFormedAndOnlyTheMoverCanTap) {
  for_each_position([](const Play& play, Random&) {
    const auto names = numbered_players(play.game());
    for (int viewer = 1; viewer <= play.game().players(); ++viewer) {
      const Scene scene = play.scene(viewer, names);
      expect_well_formed(scene);
      const bool my_turn = awaits_player(play) && play.to_move() == viewer;
      EXPECT_EQ(!scene.targets.empty() || scene.entry, my_turn);
      EXPECT_EQ(!scene.prompt.empty(), my_turn);
      std::set<std::string> drafts;
      for (const Target& target : scene.targets) {
        if (target.move.empty() && drafts.insert(target.draft).second)
          expect_well_formed(play.scene(viewer, names, target.draft));
      }
    }
    if (play.ply_count() > 0) {
      EXPECT_FALSE(play.narration(play.ply_count() - 1).empty());
    }
  });
  for_each_form([](const Game& game) {
    if (const auto picture = game.theory_picture()) expect_well_formed(*picture);
  });
}

TEST_P(GameContract, StrategiesAndOpponentsGiveOnlyLegalMoves) {
  for_each_position([](const Play& play, Random& random) {
    if (!awaits_player(play)) return;
    const auto ids = play.game().strategy_ids();
    for (std::size_t strategy = 0; strategy < ids.size(); ++strategy) {
      for (int draw = 0; draw < 3; ++draw) {
        const auto move = play.strategy_move(strategy, random);
        if (!move) continue;
        ASSERT_EQ(play.legal_text(*move), move) << ids[strategy];
        EXPECT_TRUE(play.evidence(*move).strategies[strategy].chosen) << ids[strategy];
      }
    }
    // The strongest opponent's search is long, so it is tried at a few positions only.
    if (!play.game().info().is_slow_to_judge || play.ply_count() % 12 == 3) {
      EXPECT_NE(play.grade(Opponent{"perfect"}.choose_move(play, random)).grade, Grade::error);
    }
    EXPECT_NE(play.grade(Opponent{ids.back()}.choose_move(play, random)).grade, Grade::error);
  });
}

// A set that lists a move twice, or holds an illegal one, would skew every posterior.
TEST_P(GameContract, EachStrategysSetIsAsLargeAsItSays) {
  for_each_position([](const Play& play, Random&) {
    if (!awaits_player(play) || play.move_count() > 100) return;
    const auto ids = play.game().strategy_ids();
    std::vector<double> shares(ids.size());
    for (const std::string& move : play.moves()) {
      const auto supports = play.evidence(move).strategies;
      for (std::size_t i = 0; i < ids.size(); ++i)
        shares[i] += supports[i].chosen / supports[i].size;
    }
    for (std::size_t i = 0; i < ids.size(); ++i) EXPECT_NEAR(shares[i], 1, 1e-9) << ids[i];
  });
}

void expect_indistinguishable(const Play& play, const Play& twin) {
  const auto names = numbered_players(play.game());
  for (int viewer = 1; viewer <= play.game().players(); ++viewer) {
    EXPECT_TRUE(play.scene(viewer, names) == twin.scene(viewer, names));
  }
  if (!awaits_player(play)) return;
  const auto moves = play.solve(30).moves;
  const auto twin_moves = twin.solve(30).moves;
  ASSERT_EQ(moves.size(), twin_moves.size());
  for (std::size_t i = 0; i < moves.size(); ++i) {
    EXPECT_EQ(moves[i].move, twin_moves[i].move);
    EXPECT_TRUE(moves[i].value == twin_moves[i].value) << moves[i].move;
  }
  EXPECT_EQ(play.features().cells, twin.features().cells);
  if (play.scores()) {
    EXPECT_EQ(play.scores()->cells, twin.scores()->cells);
  }
  auto opponents = play.game().strategy_ids();
  opponents.insert(opponents.end(), {"perfect", "fallible"});
  for (const std::string& name : opponents) {
    Random first(7);
    Random second(7);
    const Opponent opponent{name, 0.5};
    EXPECT_EQ(opponent.choose_move(play, first), opponent.choose_move(twin, second)) << name;
  }
}

// Twins get the same moves from the players, but their own from chance. While the two have been
// told the same things, whatever differs between them is a secret.
TEST_P(GameContract, TwoSecretsThatFitTheSameCluesLookTheSame) {
  for_each_form([&](const Game& game) {
    int secrets_compared = 0;
    for (int seed = 0; seed < 40 && !HasFailure(); ++seed) {
      if (info().is_slow_to_judge && secrets_compared >= 6) break;
      Random random(seed);
      const auto play = game.start();
      const auto twin = game.start();
      for (int ply = 0; ply < 6; ++ply) {
        const bool by_chance = play->to_move() == chance_player;
        const std::string move = play->random_move(random);
        play->apply(move);
        twin->apply(by_chance ? twin->random_move(random) : move);
        if (play->over() || twin->over() || play->narration(ply) != twin->narration(ply)) break;
        if (play->position_key() == twin->position_key()) continue;
        // Among rivals, an answer is told to the asker alone.
        if (game.players() > 1 && !by_chance) break;
        expect_indistinguishable(*play, *twin);
        secrets_compared += ply > 0 ? 1 : 0;
      }
    }
    // Where players hide the secrets, or answers seldom agree, privacy_test.cpp takes over.
    if (!game.keeps_secrets()) {
      EXPECT_EQ(secrets_compared, 0);
    } else if (info().unit == Unit::bits && game.players() == 1) {
      EXPECT_GT(secrets_compared, 0);
    }
  });
}

void expect_judge_agrees(const SolvedPosition& plain) {
  const Play& play = *plain.play;
  const Unit unit = play.game().info().unit;
  const Solution solution = play.solve(plain.moves.size());
  double most = plain.moves.front().value.worth;
  for (const ValuedMove& move : plain.moves) most = std::max(most, move.value.worth);
  double best_count = 0;
  for (const ValuedMove& expected : plain.moves) {
    const auto judged = std::ranges::find(solution.moves, expected.move, &ValuedMove::move);
    ASSERT_NE(judged, solution.moves.end()) << expected.move;
    EXPECT_EQ(judged->value.certainty, Certainty::exact);
    EXPECT_NEAR(judged->value.worth, expected.value.worth, 1e-8) << expected.move;
    if (unit == Unit::outcome && judged->value.worth != 0 && judged->value.plies_to_end != 0) {
      EXPECT_EQ(judged->value.plies_to_end, expected.value.plies_to_end) << expected.move;
    }
    // In a search, a move that tells nothing can be best only if it is sure to succeed.
    const bool is_wasted =
        unit == Unit::bits && expected.value.worth == 0 && !judged->value.needs_doing;
    best_count += !is_wasted && expected.value.worth >= most - best_tolerance(unit) ? 1 : 0;
  }
  if (!awaits_player(play)) return;
  EXPECT_NEAR(solution.value.worth, most, 1e-8);
  EXPECT_DOUBLE_EQ(play.grade(plain.moves.front().move).random_accuracy,
                   best_count / static_cast<double>(plain.moves.size()));
}

TEST_P(GameContract, TheJudgeEqualsPlainSearch) {
  ASSERT_FALSE(info().small_options.empty());
  for (const std::string& options : info().small_options) {
    const auto solved = solve_plainly(*open_game(GetParam(), options));
    EXPECT_GE(solved.size(), 3U) << options;
    for (const SolvedPosition& position : solved) {
      const Play& play = *position.play;
      SCOPED_TRACE(options + ": " + play.scene(1, numbered_players(play.game())).description);
      expect_judge_agrees(position);
      if (HasFailure()) return;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, GameContract, every_game(), named_by_game);

}  // namespace
}  // namespace ludus::testing
