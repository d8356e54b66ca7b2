#include "analysis/coach/coach.h"

#include <gmock/gmock.h>

#include <set>

#include "analysis/replay/replay.h"
#include "analysis/simulate/recovery.h"
#include "engine/games/catalogue.h"
#include "tests/support/protocols.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::Each;
using ::testing::Ge;
using ::testing::HasSubstr;
using ::testing::Le;
using ::testing::Not;
using ::testing::SizeIs;

const std::string coached_century = "kind = 'play'\ngame = 'century'\nopponent = 'coach'\n";

std::vector<Event> played(const std::string& lines, const SimulatedPupil& pupil) {
  return simulate_step(*protocol_with_step(lines).steps()[0], pupil);
}

// The totals of a play of Century, after each move.
std::vector<int> totals_in(const LoggedPlay& play) {
  std::vector<int> totals;
  for (const Event* move : play.moves)
    totals.push_back((totals.empty() ? 0 : totals.back()) + std::stoi(move->value));
  return totals;
}

bool pupil_won(const LoggedPlay& play) { return play.moves.back()->player == play.player_in(1); }

// Those that the pupil had to move from.
std::vector<int> totals_left(const LoggedPlay& play) {
  const std::vector<int> totals = totals_in(play);
  std::vector<int> left;
  for (std::size_t move = 1; move < totals.size(); ++move) {
    if (play.makers_of(move) > 0) left.push_back(totals[move - 1]);
  }
  return left;
}

TEST(Coach, PunishesAPupilWhoOnlyCopies) {
  int wins = 0;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const auto log = played(coached_century + "plays = 6", {steady_policy("copy", 0), seed});
    wins += static_cast<int>(std::ranges::count_if(plays_in(log), pupil_won));
  }
  EXPECT_LE(wins, 60 / 5);
}

TEST(Coach, LetsAPupilWhoKnowsTheWholePatternWin) {
  const auto log = played(coached_century + "plays = 6", {steady_policy("optimal", 0), 1});
  EXPECT_GE(std::ranges::count_if(plays_in(log), pupil_won), 5);
}

// From 68 to 77 the win is to make 78, which is one rung beyond this pupil.
TEST(Coach, LeavesAWinJustBeyondWhatThePupilHasShown) {
  const auto log = played(coached_century + "plays = 20", {steady_policy("last-1", 0), 1});
  const std::vector<LoggedPlay> plays = plays_in(log);
  const auto offers_78 = [](const LoggedPlay& play) {
    return std::ranges::any_of(totals_left(play),
                               [](int total) { return total >= 68 && total < 78; });
  };
  EXPECT_GE(std::ranges::count_if(std::span(plays).last(10), offers_78), 9);
}

TEST(Coach, TakesAWinAtOnceAndOffersNoneThatItNeedNot) {
  const auto log = played(coached_century + "plays = 20", {steady_policy("random", 0), 1});
  int chances = 0;
  for (const LoggedPlay& play : plays_in(log)) {
    const std::vector<int> totals = totals_in(play);
    for (std::size_t move = 1; move < totals.size(); ++move) {
      if (play.makers_of(move) > 0 || totals[move - 1] == 89) continue;
      chances += totals[move - 1] > 89 ? 1 : 0;
      EXPECT_TRUE(totals[move - 1] > 89 ? totals[move] == 100 : totals[move] <= 89);
    }
    EXPECT_EQ(play.start().opponent, "coach");
  }
  EXPECT_GT(chances, 5);
}

TEST(Coach, ChoosesTheSameAfterARestart) {
  const Protocol protocol = parse_protocol(
      one_step_protocol(coached_century + "plays = 2") +
          visit_step("later", "play",
                     "game = 'century'\nopponent = 'coach'\nendings = true\nplays = 3"),
      "p.toml");
  const auto setup = [] { return Conductor::Setup{7, 1, make_coach()}; };
  const auto log = simulate_visit(protocol.visits[0], {{steady_policy("last-1", 0.1), 3}}, setup());
  int compared = 0;
  for (auto next = log.begin(); next != log.end(); ++next) {
    const bool is_coachs = next->kind == EventKind::move && next->seat == 0;
    const bool begins_ending = next->kind == EventKind::play && next->step == "later";
    if (!is_coachs && !begins_ending) continue;
    Conductor resumed(protocol.visits[0], {log.begin(), next}, setup());
    if (is_coachs) resumed.advance(resumed.sitting().screen_id());
    // The resumed log has one more event, its sign-in.
    EXPECT_EQ(resumed.log().back().value, log[resumed.log().size() - 2].value);
    ++compared;
  }
  EXPECT_GT(compared, 15);
}

TEST(Coach, PlaysEveryGameToItsEnd) {
  for (const GameEntry& entry : catalogue()) {
    if (entry.info.is_slow_to_judge || entry.info.id == "dots-and-boxes") continue;
    const auto log = played("kind = 'play'\nopponent = 'coach'\ngame = '" + entry.info.id + "'",
                            {steady_policy(open_game(entry.info.id)->strategy_ids().back(), 0), 1});
    EXPECT_TRUE(grade_play(plays_in(log).at(0), 1, 1, nullptr).end->over()) << entry.info.id;
  }
}

// With one disc every strategy but `random` makes the same move.
TEST(Coach, PicksTheSizeOfAPuzzleThatShowsMost) {
  const auto log = played(
      "kind = 'play'\ngame = 'hanoi'\nopponent = 'coach'\nplays = 12\n"
      "options = { discs = { one_of = [1, 4] } }",
      {steady_policy("sub-towers", 0.1), 1});
  const auto is_large = [](const LoggedPlay& play) {
    return play.start().options.starts_with("discs=4");
  };
  EXPECT_GE(std::ranges::count_if(plays_in(log), is_large), 9);
}

// Century is lost for the player who must move from 1, 12, 23 … 89.
TEST(Endings, AreNeverLostAlreadyNorWonAtOnceAndDoNotRepeat) {
  for (const std::string opponent : {"coach", "fallible"}) {
    const auto log =
        played("kind = 'play'\ngame = 'century'\nendings = true\nplays = 15\nopponent = '" +
                   opponent + "'",
               {steady_policy("random", 0), 1});
    std::set<std::vector<int>> beginnings;
    for (const LoggedPlay& play : plays_in(log)) {
      std::vector<int> totals = totals_in(play);
      totals.resize(std::ranges::count(play.moves, EventKind::setup, &Event::kind));
      ASSERT_FALSE(totals.empty());
      EXPECT_NE(totals.back() % 11, 1);
      EXPECT_LT(totals.back(), 90);
      EXPECT_EQ(play.makers_of(totals.size()), 1);
      EXPECT_EQ(totals_in(play).back(), 100);
      beginnings.insert(totals);
    }
    EXPECT_THAT(beginnings, SizeIs(15));
  }
}

TEST(Endings, SayThatTheGameHasBegunAndBlameThePupilForNoneOfIt) {
  const Protocol protocol = protocol_with_step(
      coached_century + "endings = true\nplays = 10\nshow_rules = false\nfeedback = 'review'");
  const Conductor conductor(protocol.visits[0], {}, {1, 1, make_coach()});
  EXPECT_THAT(conductor.screen().message, HasSubstr("already begun"));
  std::vector<std::string> reviews;
  for (const Event& event : simulate_step(*protocol.steps()[0], {steady_policy("optimal", 0), 1})) {
    if (event.kind == EventKind::feedback) reviews.push_back(event.value);
  }
  EXPECT_THAT(reviews, AllOf(SizeIs(10), Each(Not(HasSubstr("Better was")))));
}

TEST(Endings, TakeNoTimeFromTheStepToSetUp) {
  const auto log = played(coached_century + "endings = true\nminutes = 3\nshow_rules = false",
                          {steady_policy("last-1", 0), 1});
  EXPECT_THAT(*log.back().wall_ms, AllOf(Ge(180'000), Le(260'000)));
}

TEST(UntilClear, StopsWithEachPupilsLevel) {
  const Library library(*open_game("century"));
  using enum Level;
  for (const auto& [strategy, level] : {std::pair("finish", no_plan),
                                        {"largest", habit},
                                        {"last-1", sees_ending},
                                        {"last-2", part_of_pattern},
                                        {"optimal", full_strategy}}) {
    const auto log =
        played(coached_century + "until_clear = true\nplays = 40", {steady_policy(strategy, 0), 1});
    EXPECT_THAT(plays_in(log), SizeIs(AllOf(Ge(3), Le(15)))) << strategy;
    EXPECT_EQ(classify(library, observe_step(log, library).unaided()).found.level, level);
  }
}

// With three heaps, pairing off is the same as evening up, so this pupil's level is never clear.
TEST(UntilClear, StopsForAPupilWhoHasStoppedTrying) {
  const std::string lines =
      "kind = 'play'\ngame = 'nim'\noptions = { heaps = [5, 8, 9] }\nuntil_clear = true\nplays = "
      "30";
  EXPECT_EQ(plays_in(played(lines, {steady_policy("pair-off", 0), 1})).size(), 30U);
  EXPECT_LE(plays_in(played(lines, {steady_policy("pair-off", 0), 1, 4})).size(), 8U);
}

}  // namespace
}  // namespace ludus::testing
