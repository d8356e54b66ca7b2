// Pairs at one device that break up, and what outlasts a restart.

#include "app/staff/lesson_actions.h"
#include "tests/app/staff/partners/pairs.h"

namespace ludus::testing {
namespace {

class OneDevice : public Pairs {
 protected:
  // Al and Bo make a move, and stop.
  void SetUp() override {
    open("group = 2\n" + race());
    Client& first = pupil(0);
    act(first, "code", cards[1].at("code"));
    act(first, "move", "2");
    stop(first);
  }

  std::string question_about(int card) const {
    return "Are you with Player " + cards[card].at("code").substr(0, 3) + " now?";
  }
  static bool is_at_old_game(Client& client) {
    return seen(client).value("message", "").ends_with("making 2.");
  }
};

TEST_F(OneDevice, EitherCardBringsThePairBack) {
  Client& bo = pupil(1);
  EXPECT_EQ(title(bo), question_about(0));
  press(bo, "next");
  EXPECT_TRUE(is_at_old_game(bo));
  restart();
  EXPECT_TRUE(is_at_old_game(bo));
}

TEST_F(OneDevice, APupilCanLeaveThePairAndIsNotThrownOffByIt) {
  Client& al = pupil(0);
  press(al, "decline");
  act(al, "code", cards[2].at("code"));
  EXPECT_EQ(title(al), "Back to the start");
  press(al, "next");
  const Json new_game = seen(al);
  EXPECT_EQ(new_game["kind"], "board");

  EXPECT_EQ(seen(pupil(1))["kind"], "sign-in");
  EXPECT_EQ(seen(al), new_game);
  // The old pair got further, and its device still has a token.
  restart();
  EXPECT_EQ(title(clients.front()), "Sign in again");
  EXPECT_EQ(seen(al), new_game);
  EXPECT_EQ(title(pupil(0)), question_about(2));
}

TEST_F(OneDevice, AYesThatComesTooLateThrowsNobodyOff) {
  Client& bo = pupil(1);
  Client& cy = pupil(2);
  act(cy, "code", cards[0].at("code"));
  press(cy, "next");
  press(bo, "next");
  EXPECT_EQ(seen(bo)["kind"], "sign-in");
  EXPECT_EQ(seen(cy)["kind"], "board");
}

TEST_F(OneDevice, TheOldPairCanComeBackTogether) {
  Client& al = pupil(0);
  for (const char* button : {"decline", "next", "next"}) press(al, button);
  Client& bo = pupil(1);
  act(bo, "code", cards[0].at("code"));
  EXPECT_TRUE(is_at_old_game(bo));
}

using Restarting = Pairs;

TEST_F(Restarting, KeepsAHalfMadeMove) {
  open(step("game", "play", "game = 'hanoi'\nshow_rules = false"));
  Client& al = pupil(0);
  const Json before = seen(al);
  al.go_on();
  const Json half_made = seen(al);
  ASSERT_NE(half_made, before);
  const Json second_tap = al.any_input(1);
  restart();
  EXPECT_EQ(seen(al), half_made);
  restart();
  al.post("input", second_tap);
  EXPECT_EQ(exported("moves").size(), 1);
}

TEST_F(Restarting, KeepsAPauseButNotUntilAnotherDay) {
  open(why());
  Client& al = pupil(0);
  const auto is_paused_after_restart = [&] {
    restart();
    al.look();
    return al.view["paused"].get<bool>();
  };
  run(staff::Pause{"7A", true});
  EXPECT_TRUE(is_paused_after_restart());
  run(staff::Pause{"7A", false});
  EXPECT_FALSE(is_paused_after_restart());
  run(staff::Pause{"7A", true});
  service->study().commit([](Study& locked) {
    locked.database().run("UPDATE pauses SET wall_ms = wall_ms - 24 * 3600 * 1000", {});
  });
  EXPECT_FALSE(is_paused_after_restart());
}

}  // namespace
}  // namespace ludus::testing
