// Pacing, follow-ups and extensions, with pupils at real devices.

#include "app/staff/lesson_actions.h"
#include "app/staff/pace/pace_actions.h"
#include "app/staff/view_actions.h"
#include "engine/games/catalogue.h"
#include "protocols/library.h"
#include "tests/app/staff/served_lesson.h"
#include "tests/support/errors.h"

namespace ludus::testing {
namespace {

using ::testing::Contains;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

const std::string held = "Time for a short break";

class Paced : public ServedLesson {
 protected:
  // A text, some Century to 20, and a question.
  void open(const std::string& heading = "", const std::string& visit_keys = "",
            const std::string& game = "options = { target = 20 }") {
    ludus({"new", study, "--seed", "1", "--protocol",
           folder.write("p.toml", "format = 1\ntitle = 'Lesson'\n" + heading +
                                      "\n[[visit]]\nid = 'one'\n" + visit_keys + R"(
step = [{ id = "hello", kind = "text", title = "Hello", text = "Welcome" },
        { id = "game", kind = "play", game = "century", )" +
                                      game + R"( },
        { id = "why", kind = "reflect", title = "Why", prompt = "Why?" }]
[[visit]]
id = "two"
step = [{ id = "again", kind = "text", title = "Again", text = "Second lesson" }]
)")});
    cards = enrol("name,class\nAl Fox,7A\nBo Day,7A\nCy Ray,7A\n");
    serve(0);
  }

  void serve(int port) { service.emplace(study, staff::Address{"127.0.0.1", port}).start_server(); }
  void restart() { serve(port()); }

  static std::string title(Client& client) { return client.look().json()["screen"]["title"]; }
  static Client& play_until(Client& client, const std::string& wanted = "All done!") {
    for (int inputs = 0; inputs < 2000 && client.screen()["title"] != wanted; ++inputs) {
      // After a wrong answer, a drill takes only the right one.
      int status = client.go_on().status;
      for (const char* other : {"2", "3", "4"}) {
        if (status == 422) status = client.submit("answer", other).status;
      }
      EXPECT_EQ(status, 200);
    }
    EXPECT_EQ(client.screen()["title"], wanted);
    return client;
  }

  // Keeps to the lowest `rungs` numbers of Century's ladder that are counted down from 89.
  static void play_century(Client& client, int rungs) {
    Random random(5);
    while (client.screen()["title"] == "Century") {
      if (!client.screen().contains("scene") || client.screen()["scene"]["targets"].empty()) {
        client.go_on();
        continue;
      }
      int total = 0;
      for (const Json& shape : client.screen()["scene"]["shapes"]) {
        if (shape["id"] == "counter-number") total = std::stoi(shape["text"].get<std::string>());
      }
      const int best = (100 - total) % 11;
      const bool knows = best > 0 && total + best >= 100 - 11 * rungs;
      const Json input = client.input("move", std::to_string(knows ? best : random.between(1, 10)));
      Json thoughtful = input;
      thoughtful["acted_ms"] = input["acted_ms"].get<int>() + 4000;
      client.post("input", thoughtful);
    }
  }

  void give(int card, const std::string& label) {
    const auto choices = run(staff::ShowFollowUps{"7A", "one", id(card)}).choices;
    const auto choice =
        std::ranges::find_if(choices, [&](auto& one) { return one.label == label; });
    ASSERT_NE(choice, choices.end()) << label;
    run(staff::GiveFollowUp{{id(card)}, choice->extra});
  }

  std::vector<std::string> pacing_of(int card) {
    std::vector<std::string> lines;
    for (const Cells& row : exported("pacing")) {
      if (row.at("pupil") == id(card)) lines.push_back(row.at("what") + " " + row.at("step"));
    }
    return lines;
  }

  void TearDown() override {
    service.reset();
    ludus({"verify", study});
  }
};

TEST_F(Paced, AHoldStopsPupilsBeforeAStepAndOutlastsARestart) {
  open();
  Client& ahead = play_until(pupil(0), "Why");
  Client& behind = pupil(1);
  run(staff::Hold{"7A", "one", "why"});
  EXPECT_EQ(title(ahead), "Why");
  play_until(behind, held);
  EXPECT_EQ(behind.submit("answer", "too soon").status, 422);
  EXPECT_THAT(error_from([&] { run(staff::MoveOn{id(1)}); }), HasSubstr("held"));
  const auto bar = run(staff::ShowPace{"7A", "one"}).value();
  EXPECT_EQ(bar.steps[2].working, 1);
  EXPECT_EQ(bar.steps[2].waiting, 1);

  restart();
  behind.look();
  EXPECT_EQ(title(behind), held);
  run(staff::Hold{"7A", "one", ""});
  EXPECT_EQ(title(behind), "Why");
  EXPECT_THAT(pacing_of(0), IsEmpty());
  EXPECT_THAT(pacing_of(1), ElementsAre("held why", "released why"));
  EXPECT_THAT(column(exported("actions"), "detail"), Contains("why in one for class 7A"));
}

TEST_F(Paced, BringingMovesThoseBehindAndLateArrivalsUntilTheLessonEnds) {
  open();
  Client& playing = play_until(pupil(0), "Century");
  playing.go_on();
  run(staff::Hold{"7A", "one", "game"});
  run(staff::Bring{"7A", "one", "why"});
  EXPECT_EQ(title(playing), "Why");
  EXPECT_EQ(title(pupil(1)), "Why");
  EXPECT_THAT(pacing_of(0), ElementsAre("moved-on game"));
  EXPECT_THAT(pacing_of(1), ElementsAre("skipped hello", "skipped game"));
  EXPECT_THAT(column(exported("plays"), "result"), ElementsAre("unfinished"));

  run(staff::EndLesson{"7A"});
  run(staff::StartLesson{"one", "7A"});
  EXPECT_EQ(title(pupil(2)), "Hello");
  EXPECT_THAT(error_from([&] { run(staff::Bring{"7A", "one", "again"}); }), HasSubstr("no step"));
}

TEST_F(Paced, WhoeverHasFound89IsGivenFirstTo89) {
  open("", "", "plays = 12");
  Client& al = play_until(pupil(0), "Century");
  play_century(al, 1);
  play_until(al);
  const auto groups = run(staff::ShowWhatNext{"7A"}).steps.at(0).groups;
  EXPECT_THAT(groups.at(0).question, HasSubstr("first to 89"));
  const auto advised = groups[0].follow_ups.choices.at(0);
  EXPECT_TRUE(advised.is_advised);
  const Rows scores = exported("scores");
  const Rows sittings = exported("sittings");

  // Twice, as by a double click.
  for (int click = 0; click < 2; ++click) run(staff::GiveFollowUp{advised.pupils, advised.extra});
  EXPECT_EQ(title(al), "Century: first to 89");
  al.go_on();
  EXPECT_TRUE(run(staff::ShowClasses{}).classes[0].pupils[0].visits_completed.contains("one"));
  play_until(al);

  const Rows plays = exported("plays");
  ASSERT_EQ(plays.size(), 15);
  EXPECT_THAT(column({plays.begin(), plays.begin() + 12}, "extra"), Each("false"));
  EXPECT_EQ(plays.back().at("extra"), "true");
  EXPECT_EQ(plays.back().at("step"), "game+extra-target-89");
  EXPECT_THAT(plays.back().at("options"), HasSubstr("target=89 "));
  EXPECT_EQ(exported("sittings"), sittings);
  const Rows later = exported("scores");
  for (std::size_t row = 0; row < scores.size(); ++row) {
    for (const auto& [name, value] : scores[row]) EXPECT_EQ(later[row].at(name), value) << name;
  }
  ludus({"report", study, "--out", folder / "report"});
}

TEST_F(Paced, WhoeverHasTheWholeLadderGetsANewTargetAsAnExtension) {
  open("", "", "plays = 6");
  Client& al = play_until(pupil(0), "Century");
  play_century(al, 9);
  play_until(al);
  EXPECT_EQ(al.screen()["kind"], "finished");
  restart();
  al.look();
  al.look();
  al.submit("button", "extension");
  EXPECT_EQ(title(al), "Century: first to 65, adding 1 to 5");
  al.submit("button", "stop");
  al.submit("button", "stop-1");
  Client& again = pupil(0);
  EXPECT_EQ(title(again), "Century: first to 65, adding 1 to 5");
  play_until(again);

  const Json too_late = again.input("button", "extension");
  run(staff::EndLesson{"7A"});
  again.post("input", too_late);
  EXPECT_TRUE(again.is_finished());
  EXPECT_THAT(again.screen()["buttons"], IsEmpty());
  EXPECT_THAT(pacing_of(0), ElementsAre("extension game+extra-target-65-max-5"));
}

TEST_F(Paced, AFollowUpWaitsForASignInOrTheNextLessonAndCanBeTakenBack) {
  open();
  for (const int card : {0, 1}) play_until(pupil(card)).post("sign-out", Json::object());
  EXPECT_EQ(Client(port()).sign_in(cards[0].at("code")).status, 422);
  give(0, "A harder computer");
  restart();
  Client& al = pupil(0);
  EXPECT_EQ(title(al), "Century, against a harder computer");
  play_until(al);
  EXPECT_THAT(column(exported("plays"), "opponent"), Contains("perfect").Times(1));

  run(staff::EndLesson{"7A"});
  give(1, "1 more game");
  give(2, "1 more game");
  run(staff::TakeBack{{id(2)}, "game+extra-more"});
  run(staff::StartLesson{"two", "7A"});
  EXPECT_EQ(title(pupil(2)), "Again");
  Client& bo = pupil(1);
  EXPECT_EQ(title(bo), "Century");
  play_until(bo, "Again");
  EXPECT_THAT(pacing_of(1), ElementsAre("follow-up game+extra-more"));
}

TEST_F(Paced, AFollowUpFillsAHoldAndBringingEndsIt) {
  open();
  run(staff::Hold{"7A", "one", "why"});
  Client& al = play_until(pupil(0), "Century");
  al.go_on();
  give(0, "A harder computer");
  EXPECT_EQ(title(al), "Century");
  play_until(al, "Century, against a harder computer");
  run(staff::Bring{"7A", "one", "why"});
  EXPECT_EQ(title(al), held);
  give(0, "1 more game");
  EXPECT_EQ(title(al), "Century");
  play_until(al, held);
}

TEST_F(Paced, APairDoesAFollowUpTogetherAndOnce) {
  open("", "group = 2", "options = { target = 20 }, opponent = 'partner'");
  Client& pair = pupil(0);
  pair.submit("code", cards[1].at("code"));
  play_until(pair);
  const auto choice = run(staff::ShowFollowUps{"7A", "one", id(0)}).choices.at(0);
  run(staff::GiveFollowUp{{id(0), id(1)}, choice.extra});
  pair.look();
  play_until(pair);
  EXPECT_EQ(pacing_of(1).size(), 1);
  EXPECT_THAT(column(exported("plays"), "opponent"), Contains(id(1)).Times(2));
  EXPECT_THAT(run(staff::ShowFollowUps{"7A", "one", id(1)}).given.at(0).waiting, IsEmpty());
}

TEST_F(Paced, AnExtraIsNoEvidenceForALaterStepOfTheProtocol) {
  open("", "", "plays = 1");
  run(staff::Hold{"7A", "one", "game"});
  Client& al = play_until(pupil(0), held);
  give(0, "1 more game");
  al.look();
  play_until(al, held);
  run(staff::Hold{"7A", "one", ""});
  al.look();
  play_until(al);
  const Rows moves = exported("moves");
  const auto own = std::ranges::count_if(moves, [](const Cells& row) {
    return row.at("step") == "game" && row.at("made_by") == "pupil";
  });
  const Rows found = exported("classifications");
  EXPECT_THAT(column(found, "extra"), ElementsAre("true", "false"));
  EXPECT_LE(std::stoi(found[1].at("informative_moves")), own);
}

TEST_F(Paced, ATrialHasNoneOfThisUnlessItsProtocolAllowsIt) {
  open("[design]\nconditions = ['a', 'b']");
  Client& al = play_until(pupil(0));
  EXPECT_THAT(al.screen()["buttons"], IsEmpty());
  al.submit("button", "extension");
  EXPECT_TRUE(al.is_finished());
  EXPECT_FALSE(run(staff::ShowPace{"7A", "one"}));
  EXPECT_THAT(run(staff::ShowFollowUps{"7A", "one", id(0)}).choices, IsEmpty());
  EXPECT_THAT(run(staff::ShowWhatNext{"7A"}).steps[0].groups[0].follow_ups.choices, IsEmpty());
  EXPECT_THROW(run(staff::Hold{"7A", "one", "why"}), staff::NotAllowed);
  EXPECT_THROW(run(staff::GiveFollowUp{
                   {id(0)}, {"game+extra-more", "{ id = 'x', kind = 'play', game = 'nim' }"}}),
               staff::NotAllowed);
}

TEST_F(Paced, ATrialMayAllowFollowUpsWithoutShowingResults) {
  open("teacher_sees = 'progress'\n[teacher_may]\nfollow_up = true");
  Client& al = play_until(pupil(0));
  EXPECT_THROW(run(staff::Bring{"7A", "one", "why"}), staff::NotAllowed);
  for (const auto& choice : run(staff::ShowFollowUps{"7A", "one", id(0)}).choices)
    EXPECT_FALSE(choice.is_advised);
  give(0, "1 more game");
  EXPECT_EQ(title(al), "Century");
  for (const char* settings : {"{ id = 'x', kind = 'text', text = 'Hi' }", "{ id = ", ""})
    EXPECT_THROW(run(staff::GiveFollowUp{{id(0)}, {"game+extra-x", settings}}), Error);
  EXPECT_THROW(
      run(staff::GiveFollowUp{{id(0)}, {"game", "{ id = 'x', kind = 'play', game = 'nim' }"}}),
      Error);
}

TEST_F(Paced, ExtrasSurviveMergingPackingAndErasure) {
  open();
  ludus({"backup", study, folder / "early.ludus"});
  Client& al = play_until(pupil(0));
  give(0, "1 more game");
  al.look();
  play_until(al);
  Client& bo = play_until(pupil(1));
  give(2, "1 more game");
  staff_server.emplace(*service);
  const Json extension = bo.input("button", "extension");
  ludus({"withdraw", study, id(1)});
  bo.post("input", extension);
  EXPECT_TRUE(bo.is_finished());
  staff_server.reset();
  service.reset();

  ludus({"pack", study, folder / "pack.ludus", "--class", "7A", "--visit", "two"});
  ludus({"verify", folder / "pack.ludus"});
  ludus({"withdraw", study, id(2), "--erase"});
  EXPECT_THAT(column(exported("actions"), "detail"), Each(Not(HasSubstr(id(2)))));
  ludus({"merge", folder / "early.ludus", study});
  study = folder / "early.ludus";
  EXPECT_THAT(pacing_of(0), ElementsAre("follow-up game+extra-more"));
}

TEST_F(Paced, FractionsAreFollowedByPractice) {
  ludus({"new", study, "--protocol", "fraction-practice"});
  cards = enrol("name,class\nAl Fox,7A\n");
  serve(0);
  Client& al = play_until(pupil(0));
  const std::size_t before = exported("answers").size();
  al.submit("button", "extension");
  EXPECT_EQ(title(al), "Fraction practice");
  play_until(al);
  const Rows answers = exported("answers");
  EXPECT_EQ(answers.size(), before + 8);
  EXPECT_THAT(column(answers, "extra"), Contains("true").Times(8));
  ludus({"report", study, "--out", folder / "report"});

  // The same practice again adds to the pupil's row, and each step has a page of its own.
  al.submit("button", "extension");
  play_until(al);
  std::size_t practised = 0;
  const views::LiveResults live = service->analyse(staff::class_labelled(*service, "7A"));
  for (const views::QuizSummary& quiz : live.results.quizzes) {
    ASSERT_EQ(quiz.rows.size(), 1);
    const QuizResult& result = quiz.rows.front().result;
    EXPECT_EQ(result.length, result.tally.questions) << result.step;
    if (is_extra(result.step)) practised += result.length;
  }
  EXPECT_EQ(practised, 16);
  const auto pages = run(staff::ShowWhatNext{"7A"}).steps;
  EXPECT_FALSE(pages.front().is_extra);
  EXPECT_TRUE(pages.back().is_extra);
}

// Each game's further versions are followed until they come round again.
TEST(FollowUps, EveryOneThatIsOfferedCanBeRun) {
  std::vector<Protocol> protocols;
  for (const GameEntry& entry : catalogue())
    protocols.push_back(staff::with_lesson({entry.info.id}).parse());
  for (const ShippedProtocol& shipped : shipped_protocols())
    protocols.push_back(parse_protocol(shipped.source, shipped.name));
  for (const Protocol& protocol : protocols) {
    for (const Step* step : protocol.steps()) {
      const bool has_some = step->game() != nullptr || step->facts().asks_fractions;
      EXPECT_EQ(follow_ups_to(*step).empty(), !has_some) << step->id;
      for (const Step* last = step; int round : {1, 2, 3}) {
        std::set<std::string> ids;
        for (const FollowUp& one : follow_ups_to(*last)) {
          EXPECT_EQ(step_followed(one.extra.id), step->id);
          EXPECT_TRUE(ids.insert(one.extra.id).second) << one.extra.id << " in round " << round;
          last = &step_of(one.extra);
        }
      }
    }
  }
}

}  // namespace
}  // namespace ludus::testing
