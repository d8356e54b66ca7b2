#include <cmath>

#include "app/staff/lesson_actions.h"
#include "app/staff/projector/projector_actions.h"
#include "app/staff/projector/projector_views.h"
#include "app/staff/pupil_actions.h"
#include "app/views/projector/telling_positions.h"
#include "engine/games/catalogue.h"
#include "engine/play/taps.h"
#include "tests/app/staff/served_lesson.h"
#include "tests/support/errors.h"

namespace ludus::testing {
namespace {

using server::ClassVote;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::SizeIs;
using Order = staff::RunVote::Order;

class Projector : public ServedLesson {
 protected:
  views::VoteSlide vote() { return run(staff::ShowProjector{}).vote.value(); }
  void order(Order what) { run(staff::RunVote{what, vote().round}); }

  static void add(Client& client, int number) {
    client.look();
    client.submit("tap", client.screen().at("scene").at("targets").at(number - 1).at("id"));
  }

  // Century at a total of 85, where only 4 wins.
  void ask_at_85() {
    run(staff::ProjectPosition{
        group, "century", "", {"10", "10", "10", "10", "10", "10", "10", "10", "5"}});
  }

  const std::string group = "7A, Hill";
};

TEST_F(Projector, AVoteCountsOnceStaysHiddenAndLeavesTheOwnGameAlone) {
  begin();
  Client& al = sign_in("Al Fox");
  Client& bo = sign_in("Bo Day");
  Client& cy = sign_in("Cy Ray");
  const Json own = al.screen();
  const Json on_its_way = bo.input("answer", "Sent just before");
  ask_at_85();
  bo.post("input", on_its_way);
  cy.look();
  EXPECT_FALSE(cy.view.contains("aside"));

  al.look();
  const Json tap = al.any_input(3);
  al.post("input", tap);
  al.post("input", tap);
  add(bo, 9);
  bo.submit("button", "change-vote");
  add(bo, 10);
  // On another device, he is still one voter.
  Client& moved = sign_in("Al Fox");
  EXPECT_THAT(moved.screen().at("message").get<std::string>(), HasSubstr("4"));
  EXPECT_EQ(vote().votes, 2);
  EXPECT_EQ(vote().voters, 2);
  EXPECT_THAT(vote().bars, IsEmpty());

  order(Order::show_votes);
  ASSERT_THAT(vote().bars, SizeIs(2));
  EXPECT_FALSE(vote().bars[0].is_best);
  bo.submit("button", "change-vote");
  EXPECT_EQ(vote().votes, 2);
  order(Order::mark_best);
  EXPECT_THAT(vote().bars[0].label, HasSubstr("4"));
  EXPECT_TRUE(vote().bars[0].is_best);
  EXPECT_FALSE(vote().bars[1].is_best);
  EXPECT_EQ(vote().remark, "1 of 2 chose a best move.");

  order(Order::end);
  moved.look();
  EXPECT_EQ(moved.screen().at("question"), own.at("question"));
  EXPECT_THAT(exported("moves"), IsEmpty());
  EXPECT_THAT(column(exported("responses"), "text"), ElementsAre("Sent just before"));
  EXPECT_EQ(service->study().use([](Study& study) {
    return study.database().integer("SELECT count(*) FROM events WHERE item = 'project'");
  }),
            4);
  ludus({"verify", study});
}

TEST_F(Projector, ThoseWhoHaveFinishedVoteAndThoseWhoStopDoNot) {
  begin();
  run(staff::StartLesson{"two", group});
  Client& al = sign_in("Al Fox");
  al.go_on();
  ASSERT_TRUE(al.is_finished());
  Client& bo = sign_in("Bo Day");
  run(staff::Pause{group, true});
  ask_at_85();
  add(al, 4);
  EXPECT_FALSE(al.view.at("paused"));
  al.post("sign-out", Json::object());
  EXPECT_THAT(sign_in("Al Fox").screen().at("message").get<std::string>(), HasSubstr("Your vote"));

  bo.look();
  bo.submit("button", "stop");
  EXPECT_FALSE(bo.view.contains("aside"));
  bo.submit("button", "stop-1");
  EXPECT_TRUE(bo.is_finished());
  EXPECT_EQ(vote().voters, 1);
  run(staff::EndLesson{group});
  EXPECT_FALSE(run(staff::ShowProjector{}).vote);
}

TEST_F(Projector, HalvesTakeTurnsAndASecondPressPlaysNoSecondMove) {
  begin();
  Client& al = sign_in("Al Fox");
  Client& bo = sign_in("Bo Day");
  run(staff::ProjectGame{group, "century", "target=12", true});
  al.look();
  bo.look();
  EXPECT_THAT(bo.screen().at("scene").at("targets"), IsEmpty());
  EXPECT_THAT(error_from([&] { order(Order::play_winner); }), HasSubstr("obody has voted"));
  add(al, 3);
  const int first = vote().round;
  order(Order::play_winner);
  add(bo, 9);
  run(staff::RunVote{Order::play_winner, first});
  EXPECT_EQ(vote().verdict, "");
  order(Order::play_winner);
  EXPECT_THAT(vote().verdict, HasSubstr("Team Moon won"));
  bo.look();
  EXPECT_EQ(bo.screen().at("verdict"), "You win!");
  EXPECT_THAT(error_from([&] { run(staff::ProjectGame{group, "higher-or-lower", "", true}); }),
              HasSubstr("no secrets"));
}

TEST_F(Projector, ATrialsProtocolDecides) {
  begin("[design]\nconditions = ['a', 'b']");
  EXPECT_THROW(run(staff::ProjectGame{group, "century"}), staff::NotAllowed);
  EXPECT_THROW(ask_at_85(), staff::NotAllowed);
  EXPECT_FALSE(run(staff::ShowClassGames{"one"}).is_allowed);
  run(staff::ProjectSign{group});
}

TEST_F(Projector, WhereTeachersSeeProgressOnlyThereAreGamesButNoResults) {
  begin("teacher_sees = 'progress'\n[teacher_may]\npace = true");
  run(staff::ProjectGame{group, "century"});
  EXPECT_EQ(vote().kind, ClassVote::Kind::against_computer);
  EXPECT_THROW(ask_at_85(), staff::NotAllowed);
  EXPECT_THROW(run(staff::ShowDiscussion{group, "one"}), staff::NotAllowed);
}

TEST_F(Projector, AReplayGoesWithItsPupilAndLittlePlayGivesNoProposal) {
  begin();
  Client& al = sign_in("Al Fox");
  al.submit("answer", "Unread");
  al.go_on();
  // 1 is the only best first move, so 5 is an error.
  add(al, 5);
  const views::Discussion discussion = run(staff::ShowDiscussion{group, "one"}).games.at(0);
  EXPECT_FALSE(discussion.splitting);
  EXPECT_THAT(discussion.why_none_splits, HasSubstr("Too little evidence"));
  EXPECT_THAT(discussion.order, IsEmpty());
  EXPECT_THAT(run(staff::ShowDiscussion{group, "one"}).answers, IsEmpty());

  const std::string id = card_of("Al Fox", "pupil");
  run(staff::ProjectReplay{group, id, 0});
  run(staff::RunReplay{.step = 1});
  const views::ReplaySlide plain = run(staff::ShowProjector{}).replay.value();
  EXPECT_EQ(plain.comment, "");
  EXPECT_THAT(plain.caption, Not(HasSubstr("Al")));
  for (const Shape& shape : plain.scene.shapes) EXPECT_THAT(shape.id, Not(HasSubstr("crossed-")));
  run(staff::RunReplay{.has_marks = true});
  EXPECT_THAT(run(staff::ShowProjector{}).replay->comment, HasSubstr("An error."));
  run(staff::Withdraw{id});
  EXPECT_FALSE(run(staff::ShowProjector{}).replay);
}

TEST(Splitting, IsWhatAnAnswerTellsOfTheWayOfThinking) {
  const auto playing = [](unsigned moves) {
    return Evidence::Support{.signature = moves, .members = MoveMask(moves)};
  };
  const Evidence two_moves{.strategies = {playing(1), playing(2), playing(1), playing(0)},
                           .legal_ids = {1, 2}};
  const auto bits = [&](std::vector<views::Way> ways) { return views::bits_told(two_moves, ways); };
  EXPECT_DOUBLE_EQ(bits({{0, 5}, {1, 5}}), 1);
  EXPECT_DOUBLE_EQ(bits({{0, 5}, {2, 5}}), 0);
  // The entropy of 1/4 and 3/4 is 0.8113 bits, of which a silent half spends 0.5 on chance.
  EXPECT_NEAR(bits({{0, 3}, {1, 1}}), 0.8113, 1e-4);
  EXPECT_NEAR(bits({{0, 5}, {3, 5}}), 0.3113, 1e-4);
}

// Makes a move as a pupil would, from the screens alone. False if the board has no way to.
bool cast_vote(ClassVote& vote, const std::string& voter, const Play& play,
               const std::string& move) {
  const std::optional<Route> route = route_to(play, move);
  if (!route) return false;
  const int id = vote.screen_for(voter).id;
  for (const Target& target : route->taps) vote.take(voter, {id, Input::Kind::tap, target.id});
  if (!route->typed.empty()) vote.take(voter, {id, Input::Kind::move, move});
  return true;
}

TEST(ClassVotes, WorkInEveryGameThatIsOffered) {
  const Phrases phrases;
  for (const GameEntry& entry : catalogue()) {
    const auto game = open_game(entry.info.id);
    for (const auto kind :
         {ClassVote::Kind::against_computer, ClassVote::Kind::half_against_half}) {
      if (kind == ClassVote::Kind::half_against_half && !ClassVote::suits_halves(*game)) continue;
      SCOPED_TRACE(entry.info.id);
      ClassVote vote({.kind = kind, .game = game, .opponent = "random", .seed = 1}, phrases);
      Random random(2);
      for (int round = 0; round < 6; ++round) {
        while (vote.advance(server::Clock::now() + std::chrono::seconds(1))) {
        }
        const ClassVote::State before = vote.state({"a", "b"});
        if (before.play->over()) break;
        const std::string move = random.pick(before.play->moves(50));
        for (const char* voter : {"a", "b"})
          ASSERT_TRUE(cast_vote(vote, voter, *before.play, move));
        // Until it is played, a vote changes nothing that anyone sees of the board.
        EXPECT_EQ(vote.state({}).scene, before.scene);
        EXPECT_EQ(vote.state({"a", "b"}).votes, kind == ClassVote::Kind::against_computer ? 2 : 1);
        EXPECT_EQ(vote.play_winner(before.round), move);
        EXPECT_EQ(vote.state({}).play->ply_count(), before.play->ply_count() + 1);
      }
    }
  }
}

TEST(ClassVotes, ShowTheSameWhateverTheSecret) {
  const Phrases phrases;
  int checked = 0;
  for (const GameEntry& entry : catalogue()) {
    const auto game = open_game(entry.info.id);
    if (!game->keeps_secrets() || entry.info.unit != Unit::bits) continue;
    ClassVote one({.kind = ClassVote::Kind::against_computer, .game = game, .seed = 1}, phrases);
    ClassVote other({.kind = ClassVote::Kind::against_computer, .game = game, .seed = 2}, phrases);
    EXPECT_EQ(one.state({}).scene, other.state({}).scene) << entry.info.id;
    EXPECT_EQ(one.state({}).happened, other.state({}).happened) << entry.info.id;
    ++checked;
  }
  EXPECT_GT(checked, 0);
}

}  // namespace
}  // namespace ludus::testing
