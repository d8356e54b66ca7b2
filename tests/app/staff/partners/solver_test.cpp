// What goes on while a solver is at work for one pupil, and what a lesson leaves in the cache.

#include <future>
#include <ranges>

#include "app/staff/pace/pace_actions.h"
#include "tests/app/staff/partners/pairs.h"
#include "tests/support/value_stores.h"

namespace ludus::testing {
namespace {

class Solving : public Pairs {
 protected:
  // Dealing it takes the judge, to find the winning side.
  static std::string hex(const std::string& keys = "winnable = true") {
    return step("game", "play",
                "game = 'hex'\noptions = { size = 3 }\nshow_rules = false\n" + keys);
  }

  // Runs `meanwhile` while `slow` is stuck in a judge.
  void while_stuck(const std::function<void()>& slow, const std::function<void()>& meanwhile) {
    store.emplace();
    (*store)->set_held(true);
    std::future<void> stuck = std::async(std::launch::async, slow);
    EXPECT_TRUE((*store)->await_looks(1));
    std::future<void> other = std::async(std::launch::async, meanwhile);
    EXPECT_EQ(other.wait_for(std::chrono::seconds(60)), std::future_status::ready);
    (*store)->set_held(false);
    stuck.get();
    other.get();
  }

  static void tap_a_cell(Client& client) { EXPECT_EQ(client.go_on().status, 200); }

  std::optional<WithTestStore> store;
};

TEST_F(Solving, ASignInHoldsUpNoOtherPupil) {
  open(hex() + why() + step("end", "text", "title = 'End'\ntext = 'Well done.'"));
  Client& bo = pupil(1);
  run(staff::MoveOn{id(1)});
  Client al(port());
  while_stuck([&] { al.sign_in(cards[0].at("code")); },
              [&] {
                EXPECT_EQ(title(bo), "Why");
                EXPECT_EQ(bo.submit("answer", "Because.").status, 200);
              });
  EXPECT_EQ(title(bo), "End");
  EXPECT_EQ(al.screen()["kind"], "board");
}

TEST_F(Solving, ALessonThatEndsDuringADealStoresNoSitting) {
  open(hex());
  Client al(port());
  while_stuck([&] { al.sign_in(cards[0].at("code")); }, [&] { run(staff::EndLesson{"7A"}); });
  EXPECT_TRUE(al.is_finished());
  EXPECT_THAT(exported("sittings"), ::testing::IsEmpty());
}

TEST_F(Solving, ResumingHoldsUpNobody) {
  open(why() + hex());
  Client& al = pupil(0);
  run(staff::Hold{"7A", "one", "game"});
  al.submit("answer", "Because.");
  restart();
  // With the hold gone, the game is dealt as Al's device comes back.
  service->study().use([](Study& open) { open.database().run("DELETE FROM pace"); });
  while_stuck([&] { al.look(); }, [&] { EXPECT_EQ(title(pupil(1)), "Why"); });
  EXPECT_EQ(al.screen()["kind"], "board");
}

TEST_F(Solving, OnePairsWarningHoldsUpNeitherThePairingNorAnotherPupil) {
  open("partners = 'teacher'\n" + hex("feedback = 'warning'\nopponent = 'partner'"));
  Client& al = pupil(0);
  Client& bo = pupil(1);
  pair(0, 1);
  Client& mover = in_turn(al, bo).first;
  seen(mover);
  while_stuck([&] { tap_a_cell(mover); },
              [&] {
                pair(0, 2);
                EXPECT_EQ(partner_of(0), id(2));
                pupil(3);
              });
}

TEST_F(Solving, LettingAClassGoOnHoldsUpNobodyElse) {
  open(why() + hex());
  run(staff::Hold{"7A", "one", "game"});
  for (const int card : {0, 1, 2}) act(pupil(card), "answer", "Because.");
  while_stuck([&] { run(staff::Hold{"7A", "one", ""}); },
              [&] { EXPECT_EQ(title(pupil(3)), "Why"); });
  for (Client& client : clients | std::views::take(3)) EXPECT_EQ(seen(client)["kind"], "board");
}

TEST_F(Solving, TheLessonJudgesForTheResultsAndAnErasureClearsThat) {
  open(hex("opponent = 'random'\nstarts = 'pupil'"));
  store.emplace();
  Client& al = pupil(0);
  tap_a_cell(al);
  // The computer has not replied, so nothing but the results needs a judge.
  ASSERT_TRUE((*store)->await_searches(1));
  forget_remembered();
  EXPECT_THAT(pupils_column("moves", "exact"), ::testing::ElementsAre("true"));
  EXPECT_EQ((*store)->searches(), 1);

  ludus({"withdraw", study, id(0), "--erase"});
  EXPECT_TRUE((*store)->is_empty());
}

TEST_F(Solving, AnExportIsTheSameWithoutTheCacheAsItFillsAndFromIt) {
  open(step("fleet", "play", "game = 'fleet'\noptions = { pieces = 'LT', size = 5 }") +
       step("pico", "play", "game = 'pico-centro'\noptions = { digits = 2 }") + hex(""));
  ludus({"simulate", study, "--pupils", "10", "--seed", "1"});
  const auto results = [&] {
    forget_remembered();
    std::string text = ludus({"analyse", study, "--simulated"});
    ludus({"export", study, "--simulated", "--out", folder / "export"});
    for (const char* table : {"moves.csv", "strategies.csv", "classifications.csv"})
      text += contents_of(folder / "export" / table);
    return text;
  };
  const std::string without = results();
  store.emplace();
  EXPECT_TRUE(results() == without);
  const int searches = (*store)->searches();
  EXPECT_GT(searches, 100);
  EXPECT_TRUE(results() == without);
  EXPECT_EQ((*store)->searches(), searches);
}

TEST_F(Solving, NothingIsCachedOfAPupilWithoutConsent) {
  open(step("ask", "consent", "text = 'Will you?'") +
       hex("opponent = 'perfect'\nstarts = 'pupil'"));
  ludus({"open", study, "one"});
  store.emplace();
  Client& al = pupil(0);
  al.submit("button", "decline");
  for (int ply = 0; ply < 4; ++ply) tap_a_cell(al);
  EXPECT_EQ(al.screen()["kind"], "board");
  EXPECT_EQ((*store)->searches(), 0);
}

}  // namespace
}  // namespace ludus::testing
