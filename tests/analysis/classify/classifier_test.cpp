#include <gmock/gmock.h>

#include <list>
#include <numeric>

#include "analysis/replay/replay.h"
#include "analysis/simulate/pilot.h"
#include "engine/games/catalogue.h"
#include "protocols/steps/probe/probe_step.h"
#include "tests/support/plays.h"
#include "tests/support/protocols.h"

namespace ludus::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;

// One pupil's moves in Century.
struct Child {
  Library library;
  std::vector<Observation> moves;

  explicit Child(const std::vector<std::string>& strategies = {})
      : library(*open_game("century"), strategies) {}

  // The pupil adds `number` at each of these totals.
  void plays(int play_number, const std::vector<std::pair<int, int>>& totals_and_numbers,
             std::optional<int> think_ms = {}) {
    for (const auto& [total, number] : totals_and_numbers) {
      const auto play = play_after("century");
      for (int left = total; left > 0; left -= 7) play->apply(std::to_string(std::min(left, 7)));
      moves.push_back({.evidence = library.evidence(*play, std::to_string(number)),
                       .play_number = play_number,
                       .think_ms = think_ms});
    }
  }

  Classification found() const {
    Observations all;
    for (const Observation& move : moves) all.push_back(&move);
    return classify(library, all).found;
  }
  std::string leaders() const { return joined_ids(library, found().leaders); }
};

const std::vector<std::pair<int, int>> ladder = {{0, 1},  {5, 7},  {20, 3}, {26, 8},
                                                 {43, 2}, {47, 9}, {62, 5}, {74, 4}};

const std::vector<std::pair<int, int>> tens = {{0, 10},  {14, 10}, {31, 10},
                                               {48, 10}, {55, 10}, {63, 10}};
const std::vector<std::pair<int, int>> aimless = {{0, 4},  {9, 9},  {21, 6}, {30, 2}, {38, 3},
                                                  {49, 1}, {57, 8}, {69, 5}, {82, 2}};

// One move among ten. Knowledge has a prior of a half alone, and a quarter with the learned habit.
// With nothing learned yet, every habit of this library is uniform.
TEST(Classifier, OddsFollowTheSlipModel) {
  const double mean_slip = (0.01 + 0.03 + 0.06 + 0.1 + 0.15 + 0.2 / 2 + 0.3 / 4 + 0.4 / 8) / 5.875;
  for (const auto& [number, likelihood] :
       {std::pair(1, 1 - mean_slip + mean_slip / 10), std::pair(2, mean_slip / 10)}) {
    Child child({"random", "optimal"});
    child.plays(1, {{0, number}});
    const auto posterior = child.found().posterior;
    EXPECT_NEAR(posterior[1] / posterior[0], (0.5 + 0.25) * likelihood / 0.1, 1e-9);
    EXPECT_NEAR(std::reduce(posterior.begin(), posterior.end()), 1, 1e-12);
  }
}

TEST(Classifier, NeedsEightInformativeMoves) {
  Child child({"random", "optimal"});
  child.plays(1, {ladder.begin(), ladder.end() - 1});
  // A lost position tells these two nothing.
  child.plays(1, {{12, 3}});
  EXPECT_EQ(child.found().informative_moves, 7);
  EXPECT_EQ(child.found().verdict, Verdict::too_little_evidence);
  EXPECT_EQ(child.found().level, std::nullopt);
  child.plays(1, {ladder.back()});
  EXPECT_EQ(child.found().verdict, Verdict::identified);
  EXPECT_EQ(child.found().level, Level::full_strategy);
}

TEST(Classifier, StrategiesThatNeverDifferedAreTiedAndShowTheLowerLevelAtLeast) {
  Child child;
  child.plays(1,
              {{79, 10}, {80, 9}, {81, 8}, {83, 6}, {84, 5}, {86, 3}, {87, 2}, {88, 1}, {45, 4}});
  EXPECT_EQ(child.found().verdict, Verdict::tied);
  EXPECT_EQ(child.leaders(), "last-1|last-2|last-3|optimal");
  EXPECT_EQ(child.found().level, std::nullopt);
  EXPECT_EQ(child.found().at_least, Level::sees_ending);
}

TEST(Classifier, ALevelIsGivenWhereTheStrategyIsNot) {
  Child child;
  child.plays(1, {{3, 2},
                  {14, 5},
                  {27, 3},
                  {38, 9},
                  {47, 4},
                  {50, 1},
                  {70, 8},
                  {72, 6},
                  {75, 3},
                  {77, 1},
                  {80, 9},
                  {85, 4}});
  EXPECT_EQ(child.leaders(), "last-2|last-3");
  EXPECT_EQ(child.found().level, Level::part_of_pattern);
}

TEST(Classifier, ARuleOutsideTheLibraryFitsNoneAndIsAHabit) {
  Child child;
  for (int total = 3; total < 89; total += 3) child.plays(1, {{total, 6}});
  EXPECT_EQ(child.found().verdict, Verdict::none_fits);
  EXPECT_EQ(child.found().level, Level::habit);
}

TEST(Classifier, AHabitDoesNotHideKnowledge) {
  Child child;
  for (int play = 1; play <= 6; ++play) {
    child.plays(play, tens);
    child.plays(play, {{69 + play, 9 - play}, {80 + play, 9 - play}});
  }
  EXPECT_EQ(child.leaders(), "last-2");
  EXPECT_EQ(child.found().level, Level::part_of_pattern);
  EXPECT_EQ(child.library.hypothesis_id(child.found().habit.value()), "largest");
}

// Adding 10 to 79 makes 89, and so does aiming for a last digit of 9.
TEST(Classifier, AHabitThatHitsAGoodMoveIsNoEvidenceOfKnowledge) {
  Child hurrier;
  Child aimer;
  for (int play = 1; play <= 6; ++play) {
    hurrier.plays(play, tens);
    hurrier.plays(play, {{79, 10}});
    for (int ten = 0; ten < 9; ++ten) {
      const int digit = (play + 4 * ten) % 9;
      aimer.plays(play, {{10 * ten + digit, 9 - digit}});
    }
  }
  for (const Child* child : {&hurrier, &aimer}) {
    EXPECT_EQ(child->found().at_least, Level::habit);
    EXPECT_EQ(child->found().level, std::nullopt);
  }
}

TEST(Classifier, AChangeSaysFromWhatToWhatAndWhen) {
  Child child;
  for (const int play : {1, 2}) child.plays(play, tens);
  for (const int play : {3, 4}) child.plays(play, ladder);
  const Classification found = child.found();
  ASSERT_TRUE(found.change);
  EXPECT_EQ(joined_ids(child.library, found.change->from), "largest");
  EXPECT_EQ(child.leaders(), "optimal");
  EXPECT_EQ(found.change->at_play, 3);
}

TEST(Classifier, AClimbEndsAtItsLastRung) {
  Child child;
  for (int play = 1; play <= 12; ++play) {
    const int digit = 2 + play % 5;
    child.plays(play, tens);
    child.plays(play,
                {{70 + digit, play > 8 ? 8 - digit : 10}, {80 + digit, play > 4 ? 9 - digit : 10}});
  }
  EXPECT_EQ(child.leaders(), "last-2");
  EXPECT_EQ(joined_ids(child.library, child.found().change.value().from), "last-1");
  EXPECT_EQ(child.found().change->at_play, 9);
}

TEST(Classifier, FastAimlessPlaysAreSetAsideButSlowOnesAreForgetting) {
  for (const int think_ms : {300, 4000}) {
    Child child;
    for (const int play : {1, 2, 3}) child.plays(play, ladder, 4000);
    for (const int play : {4, 5}) child.plays(play, aimless, think_ms);
    const Classification found = child.found();
    EXPECT_EQ(found.moves_set_aside, think_ms == 300 ? 18 : 0);
    EXPECT_EQ(found.level == Level::full_strategy, think_ms == 300);
    EXPECT_EQ(found.change.has_value(), think_ms != 300);
  }
}

TEST(Classifier, OneSlowTapAmongPlaysOfOneMoveDoesNotBreakARunOfHaste) {
  Child child;
  child.plays(1, ladder, 4000);
  for (int play = 0; play < 9; ++play)
    child.plays(2 + play, {aimless[play]}, play == 4 ? 1200 : 300);
  EXPECT_EQ(child.found().moves_set_aside, 9);
}

TEST(Classifier, APupilWhoIsFastFromKnowingHasNotStoppedTrying) {
  Child child;
  for (const int play : {1, 2}) child.plays(play, aimless, 4000);
  for (const int play : {3, 4}) child.plays(play, ladder, 300);
  EXPECT_EQ(child.found().moves_set_aside, 0);
  EXPECT_EQ(child.found().level, Level::full_strategy);
}

TEST(Classifier, LevelFourNeedsExactValues) {
  Child child;
  for (const int play : {1, 2, 3}) child.plays(play, ladder);
  for (Observation& move : child.moves) move.evidence.is_exact = false;
  EXPECT_EQ(child.leaders(), "optimal");
  EXPECT_EQ(child.found().level, std::nullopt);
  EXPECT_EQ(child.found().doubt, Classification::Doubt::rests_on_estimates);
}

TEST(Classifier, ALongStepNeitherOverflowsNorUnderflows) {
  for (const int plays_between : {0, 1}) {
    Child child;
    for (int play = 1; play <= 200; ++play) child.plays(1 + plays_between * play, ladder);
    EXPECT_NEAR(child.found().probability, 1, 1e-9);
    EXPECT_FALSE(child.found().change);
  }
}

TEST(Belief, ItsForecastsAddUpToOneOverTheLegalMovesInEveryGame) {
  for (const GameEntry& entry : catalogue()) {
    const auto game = open_game(entry.info.id, entry.info.small_options.front());
    const Library library(*game);
    Belief belief(library);
    std::list<Observation> seen;
    Random random(1);
    for (int number = 1; number <= 3; ++number) {
      for (const auto play = game->start(); !play->over() && play->ply_count() < 6;) {
        const std::string move = play->random_move(random);
        if (play->to_move() != chance_player && play->move_count() <= 300) {
          seen.push_back({.evidence = library.evidence(*play, move), .play_number = number});
          belief.prepare_for(seen.back());
          double total = 0;
          for (const std::string& other : play->moves()) {
            const std::vector<double> joint = belief.forecast(library.evidence(*play, other));
            total += std::reduce(joint.begin(), joint.end()) / seen.back().evidence.legal_count;
          }
          ASSERT_NEAR(total, 1, 1e-9) << entry.info.id;
          belief.add(seen.back());
        }
        play->apply(move);
      }
    }
  }
}

TEST(Probes, StopOnceThePupilIsKnown) {
  const Protocol protocol = protocol_with_step("kind = 'probe'\ngame = 'century'\nprobes = 40");
  const auto log = simulate_step(*protocol.steps()[0], {steady_policy("last-2", 0), 5});
  const Library library(*open_game("century"));
  const Classification found = classify(library, observe_step(log, library).unaided()).found;
  EXPECT_EQ(joined_ids(library, found.leaders), "last-2");
  EXPECT_EQ(found.verdict, Verdict::identified);
  EXPECT_LT(plays_in(log).size(), 20U);
}

TEST(Probes, WorkInEveryGame) {
  for (const GameEntry& entry : catalogue()) {
    const Step step{"probes", "", ProbeStep{.game = {entry.info.id}, .probes = 3}};
    const auto log = simulate_step(step, {steady_policy("random", 0), 1});
    const Library library(*step.game()->first());
    EXPECT_EQ(classify(library, observe_step(log, library).unaided()).found.informative_moves, 3)
        << entry.info.id;
  }
}

// A quarter of those with knowledge should learn, and most such changes show in eight plays.
TEST(Pilot, HasPupilsWhoLearnEvenWhereTheFirstStepIsShort) {
  const Protocol protocol =
      parse_protocol(one_step_protocol("kind = 'play'\ngame = 'century'") +
                         visit_step("more", "play", "game = 'century'\nplays = 8"),
                     "p.toml");
  EXPECT_GT(try_steps(protocol.steps(), {.pupils = 40}).by_step.back().back().changed, 0.1);
}

// A perfect opponent never offers a winnable ending, so the pupils who see only endings look alike.
TEST(Pilot, NamesWhatAPerfectOpponentHidesAndWhatWouldHelp) {
  const Protocol protocol =
      protocol_with_step("kind = 'play'\ngame = 'century'\nplays = 6\nopponent = 'perfect'");
  const Trial trial{.pupils = 10};
  const auto recoveries = recover_strategies(*protocol.steps()[0], trial);
  EXPECT_THAT(confused_groups(recoveries),
              Contains(IsSupersetOf({"finish", "last-1", "last-2", "last-3"})));
  std::vector<std::string> changes;
  for (const Remedy& remedy : find_remedies(protocol.steps(), mean_recovery(recoveries), trial))
    changes.push_back(remedy.change);
  EXPECT_THAT(changes, Contains(HasSubstr("fallible")));
  EXPECT_THAT(changes, Contains(HasSubstr("probe")));
}

}  // namespace
}  // namespace ludus::testing
