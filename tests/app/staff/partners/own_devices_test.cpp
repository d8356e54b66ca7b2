// Partners who are each at a device of their own.

#include "app/server/voting/class_vote.h"
#include "app/staff/lesson_actions.h"
#include "app/staff/pace/pace_actions.h"
#include "engine/games/catalogue.h"
#include "tests/app/staff/partners/pairs.h"

namespace ludus::testing {
namespace {

using ::testing::AnyOf;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::UnorderedElementsAre;

const std::string by_teacher = "partners = 'teacher'\n";
const std::string finding = "Finding you a partner…";
const std::string has_gone = "Your partner has left this game.";
const std::vector<std::string> both_ways = {"Find a new partner", "Play the computer"};

class OwnDevices : public Pairs {
 protected:
  // Al and Bo are at the first move of a step of three games.
  void begin_match(const std::string& heading = "") {
    open(by_teacher + race("game", "plays = 3") + why(), heading);
    al = &pupil(0);
    bo = &pupil(1);
    pair(0, 1);
    for (Client* one : {al, bo}) EXPECT_EQ(seen(*one)["progress"], "Game 1 of 3");
  }

  // The pupil's opponent and result in each play, by its number.
  std::vector<std::string> plays_of(int card) {
    std::map<int, std::string> plays;
    for (const Cells& row : exported("plays")) {
      if (row.at("pupil") != id(card)) continue;
      EXPECT_EQ(row.at("counted"), "true");
      const bool is_over = row.at("result") != "unfinished";
      plays[std::stoi(row.at("play_number"))] = row.at("opponent") + (is_over ? "" : " unfinished");
    }
    std::vector<std::string> in_order;
    for (const auto& [number, words] : plays) in_order.push_back(words);
    return in_order;
  }

  Client* al = nullptr;
  Client* bo = nullptr;
};

TEST_F(OwnDevices, AHintIsShownAndExportedOnlyForThePupilWhoAsked) {
  open(by_teacher + race("game", "plays = 1\nfeedback = 'hints'"));
  al = &pupil(0);
  bo = &pupil(1);
  pair(0, 1);
  const auto [first, second] = in_turn(*al, *bo);
  press(first, "hint");
  EXPECT_THAT(seen(first).dump(), HasSubstr("Hint: "));
  EXPECT_THAT(seen(second).dump(), Not(HasSubstr("Hint: ")));
  EXPECT_THAT(column(exported("feedback"), "pupil"), ElementsAre(id(&first == al ? 0 : 1)));
}

TEST_F(OwnDevices, EachAnswersAtOwnPaceAndEachMoveIsItsMakers) {
  open("partners = 'random'\n" + why("before") + race() + why("after"));
  Client& al = pupil(0);
  Client& bo = pupil(1);
  act(bo, "answer", "two before");
  act(al, "answer", "one before");
  let_seconds_pass(3);
  const auto [first, second] = in_turn(al, bo);
  EXPECT_EQ(seen(second)["waiting_for"], "Your partner is thinking…");
  EXPECT_EQ(second.submit("move", "3").status, 422);
  EXPECT_THAT(seen(second).dump(), Not(AnyOf(HasSubstr("Al"), HasSubstr("Bo "), HasSubstr(id(0)),
                                             HasSubstr(id(1)), HasSubstr("Player"))));
  const int winner = &play_race(al, bo) == &al ? 0 : 1;
  act(al, "answer", "one after");
  EXPECT_TRUE(al.is_finished());
  EXPECT_EQ(title(bo), "Why");

  EXPECT_THAT(column(exported("moves"), "pupil"),
              ElementsAre(id(winner), id(1 - winner), id(winner)));
  EXPECT_THAT(plays_of(0), ElementsAre(id(1)));
  for (const Cells& row : exported("responses"))
    EXPECT_THAT(row.at("text"), HasSubstr(row.at("pupil") == id(0) ? "one" : "two"));
  // Finishing the games together does not finish Bo's lesson.
  for (const Cells& row : exported("pupils")) {
    if (row.at("pupil") != id(0)) {
      EXPECT_EQ(row.at("status"), row.at("pupil") == id(1) ? "started" : "enrolled");
    }
  }
  EXPECT_EQ(title(pupil(1)), "Why");
  EXPECT_THAT(column(exported("sittings"), "paired"),
              UnorderedElementsAre("false", "false", "true", "true"));
  ludus({"verify", study});
}

TEST_F(OwnDevices, TheirGamesReachAReportAndAnEarlierCopy) {
  open(by_teacher + race() + why());
  const std::string copy = folder / "copy.ludus";
  ludus({"backup", study, copy});
  Client& al = pupil(0);
  Client& bo = pupil(1);
  pair(0, 1);
  play_race(al, bo);
  const Rows moves = exported("moves");
  ludus({"report", study, "--out", folder / "report"});
  EXPECT_THAT(contents_of(folder / "report/index.html"), HasSubstr("2 started"));
  staff_server.reset();
  service.reset();
  ludus({"merge", copy, study});
  study = copy;
  EXPECT_EQ(exported("moves"), moves);
  ludus({"verify", study});
}

TEST_F(OwnDevices, AMoveWakesThePartnersWatch) {
  begin_match();
  const auto [first, second] = in_turn(*al, *bo);
  second.look();
  const std::string notice = second.view["notice"];
  act(first, "move", "2");
  EXPECT_NE(Connection(port()).get("/v1/watch?seen=" + notice, second.token).json()["notice"],
            notice);
  EXPECT_EQ(seen(second)["message"], "Your partner added 2, making 2.");
}

TEST_F(OwnDevices, PupilsChooseEachOtherByNumber) {
  open("partners = 'choice'\n" + race());
  Client& al = pupil(0);
  Client& bo = pupil(1);
  Client& cy = pupil(2);
  const auto number_of = [](Client& client) {
    const std::string prompt = seen(client)["question"]["prompt"];
    return prompt.substr(prompt.find_first_of("123456789"), 4);
  };
  const std::string cys = number_of(cy);
  let_seconds_pass(30);
  EXPECT_THAT(al.submit("answer", number_of(al)).body, HasSubstr("your own number"));
  EXPECT_THAT(al.submit("answer", "Cy").body, HasSubstr("Type a number"));
  EXPECT_THAT(al.submit("answer", "12").body, HasSubstr("Nobody"));
  act(al, "answer", " " + cys);
  EXPECT_EQ(partner_of(0), id(2));
  EXPECT_EQ(seen(cy)["kind"], "board");
  EXPECT_THAT(bo.submit("answer", cys).body, HasSubstr("Nobody"));
}

TEST_F(OwnDevices, TheTeacherPairsByLevel) {
  open(by_teacher + step("game", "play", "game = 'century'\nopponent = 'partner'"));
  // Al and Cy keep to Century's ladder, and the others always add 10.
  std::string games = "pupil,game,moves,starts\n";
  for (int card = 0; card < 4; ++card) {
    for (int play = 0; play < 6; ++play) {
      std::string moves;
      int total = 0;
      for (int ply = 0; total < 100; ++ply) {
        const int own = card % 2 == 0 ? (111 - total) % 11 : 10;
        const int move = std::min(100 - total, ply % 2 == 0 ? own : 1 + (3 * ply + play) % 10);
        moves += std::to_string(move) + " ";
        total += move;
      }
      games += id(card) + ",century," + moves + ",pupil\n";
    }
  }
  ludus({"import", "games", study, folder.write("games.csv", games)});
  for (int card = 0; card < 4; ++card) pupil(card);
  let_seconds_pass(30);
  for (Client& client : clients) EXPECT_EQ(title(client), finding);
  run(staff::SetPairing{"7A", "one", "level"});
  for (Client& client : clients) client.look();
  let_seconds_pass(3);
  EXPECT_EQ(partner_of(0), id(2));
  EXPECT_EQ(partner_of(1), id(3));
}

TEST_F(OwnDevices, AnOddPupilIsOfferedTheComputerAfterAWhile) {
  open("partners = 'random'\n" + race());
  Client& al = pupil(0);
  EXPECT_THAT(offers(al), IsEmpty());
  let_seconds_pass(21);
  press(al, "play-computer");
  while (!al.is_finished()) ASSERT_EQ(al.go_on().status, 200);
  EXPECT_THAT(plays_of(0), ElementsAre("fallible"));
}

TEST_F(OwnDevices, APartnerWhoStopsCanBeWaitedFor) {
  begin_match();
  const auto [first, second] = in_turn(*al, *bo);
  act(first, "move", "2");
  EXPECT_THAT(offers(first), IsEmpty());
  stop(second);
  let_seconds_pass(1);
  EXPECT_THAT(seen(first)["waiting_for"].get<std::string>(), HasSubstr("Your partner is away"));
  EXPECT_EQ(offers(first), both_ways);
  Client& back = pupil(&second == al ? 0 : 1);
  // Pressed just too late, it must not end the game.
  first.submit("button", "play-computer");
  act(back, "move", "1");
  EXPECT_EQ(seen(first)["message"], "Your partner added 1, making 3.");
}

TEST_F(OwnDevices, OneWhoIsLeftGoesOnFromTheSameGameWithSomeoneElse) {
  begin_match();
  play_race(*al, *bo);
  const auto [first, second] = in_turn(*al, *bo);
  const int stayer = &first == al ? 0 : 1;
  act(first, "move", "2");
  stop(second);
  let_seconds_pass(1);
  press(first, "play-computer");
  EXPECT_EQ(first.screen()["progress"], "Game 2 of 3");
  while (first.screen()["title"] != "Why") ASSERT_EQ(first.go_on().status, 200);
  const std::string leaver = id(1 - stayer);
  EXPECT_THAT(plays_of(stayer),
              ElementsAre(leaver, leaver + " unfinished", "fallible", "fallible"));

  Client& back = pupil(1 - stayer);
  EXPECT_EQ(title(back), has_gone);
  press(back, "new-partner");
  Client& cy = pupil(2);
  run(staff::SetPairing{"7A", "one", "random"});
  for (Client* client : {&back, &cy}) client->look();
  let_seconds_pass(3);
  // Cy has played none.
  EXPECT_EQ(seen(back)["progress"], "Game 1 of 3");
  play_race(back, cy);
  EXPECT_THAT(plays_of(1 - stayer),
              ElementsAre(id(stayer), id(stayer) + " unfinished", id(2), id(2) + " unfinished"));
  ludus({"verify", study});
}

TEST_F(OwnDevices, KeepTheirGameAndTheirSecretsAcrossARestart) {
  open(by_teacher + step("game", "play",
                         "game = 'pico-centro'\nshow_rules = false\nopponent = 'partner'\n"
                         "options = { setter = 'partner' }"));
  Client& al = pupil(0);
  Client& bo = pupil(1);
  pair(0, 1);
  const bool al_starts = seen(al)["waiting_for"] == "";
  Client& first = al_starts ? al : bo;
  Client& second = al_starts ? bo : al;
  act(first, "move", "n285");
  act(second, "move", "n123");
  act(first, "move", "n789");
  const Json firsts = seen(first);
  const Json seconds = seen(second);
  EXPECT_THAT(firsts["scene"]["description"].get<std::string>(), HasSubstr("Guess 789, Pico 0"));
  EXPECT_THAT(seconds["scene"]["description"].get<std::string>() + seconds["message"].dump(),
              Not(AnyOf(HasSubstr("285"), HasSubstr("789"))));
  restart();
  for (Client* client : {&first, &second}) client->look();
  EXPECT_EQ(seen(second), seconds);
  EXPECT_EQ(seen(first), firsts);
}

TEST_F(OwnDevices, StayTogetherForTheNextGame) {
  open("partners = 'random'\n" + race() + why() + race("again"));
  Client& al = pupil(0);
  Client& bo = pupil(1);
  let_seconds_pass(3);
  play_race(al, bo);
  act(al, "answer", "Quick");
  restart();
  EXPECT_EQ(title(al), "Waiting for your partner…");
  EXPECT_EQ(offers(al), both_ways);
  act(bo, "answer", "Slow");
  play_race(al, bo);
  EXPECT_EQ(title(al), "All done!");
}

TEST_F(OwnDevices, PressesAtTheSameMomentBothCount) {
  open(by_teacher + race("game", "plays = 10"));
  Client& al = pupil(0);
  Client& bo = pupil(1);
  pair(0, 1);
  for (int game = 0; game < 10; ++game) {
    const auto [first, second] = in_turn(al, bo);
    act(first, "move", "3");
    act(second, "move", "1");
    act(first, "move", "3");
    const std::jthread other([&] { press(al, "next"); });
    press(bo, "next");
  }
  EXPECT_EQ(title(al), "All done!");
  EXPECT_EQ(title(bo), "All done!");
}

TEST_F(OwnDevices, AnErasedPartnerLeavesTheOtherFreeToGoOn) {
  begin_match();
  play_race(*al, *bo);
  ludus({"withdraw", study, id(1), "--erase"});
  EXPECT_EQ(title(*al), has_gone);
  press(*al, "play-computer");
  EXPECT_EQ(al->screen()["progress"], "Game 2 of 3");
  EXPECT_THAT(column(exported("moves"), "pupil"), Each(AnyOf(id(0), "")));
  ludus({"verify", study});
  service->study().use([&](Study& locked) {
    EXPECT_EQ(
        locked.database().integer("SELECT count(*) FROM events WHERE instr(value, ?)", {id(1)}), 0);
  });
}

TEST_F(OwnDevices, NothingIsKeptOfGamesWithOneWhoSaidNo) {
  open(by_teacher + step("ask", "consent", "text = 'Will you?'") + race() + why());
  ludus({"import", "consent", study,
         folder.write("c.csv", "pupil,permission,assent\nAl Fox,yes,yes\nBo Day,yes,no\n")});
  ludus({"open", study, "one"});
  Client& al = pupil(0);
  Client& bo = pupil(1);
  pair(0, 1);
  play_race(al, bo);
  act(al, "answer", "Mine");
  act(bo, "answer", "Not kept");
  EXPECT_THAT(exported("moves"), IsEmpty());
  EXPECT_THAT(column(exported("responses"), "text"), ElementsAre("Mine"));
  service->study().use([&](Study& locked) {
    EXPECT_EQ(locked.database().integer("SELECT count(*) FROM partners WHERE ? IN (pupil, partner)",
                                        {id(1)}),
              0);
  });
}

TEST_F(OwnDevices, AHoldOrAFollowUpWaitsForTheirGamesAndBringingEndsThem) {
  begin_match();
  run(staff::Hold{"7A", "one", "game"});
  const auto choices = run(staff::ShowFollowUps{"7A", "one", id(0)}).choices;
  run(staff::GiveFollowUp{{id(0)}, choices.at(0).extra});
  play_race(*al, *bo);
  EXPECT_EQ(title(pupil(2)), "Time for a short break");
  run(staff::Bring{"7A", "one", "why"});
  EXPECT_EQ(title(*bo), "Why");
  act(*al, "answer", "So");
  // The follow-up is Al's alone.
  while (!al->is_finished()) ASSERT_EQ(al->go_on().status, 200);
  EXPECT_THAT(column(exported("plays"), "extra"), ::testing::Contains("true"));
  EXPECT_THAT(plays_of(1), ElementsAre(id(0), id(0) + " unfinished"));
  ludus({"verify", study});
}

TEST_F(OwnDevices, EachHasAVoteAndTheirGameWaitsUnderIt) {
  begin_match();
  const Json game = seen(*al);
  const Phrases phrases;
  const auto vote = std::make_shared<server::ClassVote>(
      server::ClassVote::Setup{.game = open_game("century")}, phrases);
  service->server()->classroom().set_vote("7A", vote);
  for (Client* one : {al, bo}) act(*one, "tap", "number-5");
  EXPECT_EQ(vote->state({}).votes, 2);
  service->server()->classroom().set_vote("7A", nullptr);
  EXPECT_EQ(seen(*al), game);
}

// Each looks only when its watch says so, as a real device does, so any lost notice stalls a pair.
TEST_F(OwnDevices, AWholeClassPlaysAtOnce) {
  open("partners = 'random'\n" + race("game", "plays = 4") + why());
  std::string list = "name,class\n";
  for (char letter = 'a'; letter <= 'z'; ++letter) list += fmt::format("Kim Na{},7A\n", letter);
  cards = enrol(list);
  for (int card = 0; card < 30; ++card) pupil(card);
  std::vector<std::jthread> devices;
  for (Client& client : clients) {
    devices.emplace_back([&] {
      Connection watch(port());
      for (int silences = 0; !client.is_finished() && silences < 6;) {
        const Json& screen = client.screen();
        const bool is_waiting = screen["title"] == finding || screen["waiting_for"] != "";
        const std::string notice = client.view["notice"];
        if (!is_waiting) {
          client.go_on();
        } else if (watch.get("/v1/watch?seen=" + notice, client.token).json()["notice"] != notice) {
          client.look();
        } else {
          ++silences;
        }
      }
    });
  }
  devices.clear();
  for (const Client& client : clients) EXPECT_TRUE(client.is_finished()) << client.screen();
  const std::vector<std::string> results = column(exported("plays"), "result");
  EXPECT_EQ(std::ranges::count(results, "win"), 15 * 4);
  EXPECT_EQ(std::ranges::count(results, "loss"), 15 * 4);
  ludus({"verify", study});
}

TEST_F(OwnDevices, MovingOneOnTellsTheOther) {
  begin_match();
  run(staff::MoveOn{id(0)});
  EXPECT_EQ(title(*al), "Why");
  EXPECT_EQ(title(*bo), has_gone);
}

TEST_F(OwnDevices, ATrialPairsWithinConditionsAndOnlyAsItsProtocolSays) {
  open("partners = 'random'\n" + race(), "[design]\nconditions = ['a', 'b']\nblock = 2");
  for (int card = 0; card < 4; ++card) pupil(card);
  let_seconds_pass(3);
  std::map<std::string, std::string> conditions;
  for (const Cells& row : exported("pupils")) conditions[row.at("pupil")] = row.at("condition");
  for (int card = 0; card < 4; ++card)
    EXPECT_EQ(conditions.at(partner_of(card)), conditions.at(id(card)));
  EXPECT_THROW(pair(0, 1), staff::NotAllowed);
  EXPECT_THROW(run(staff::SetPairing{"7A", "one", "choice"}), staff::NotAllowed);
}

TEST_F(OwnDevices, PupilsAllocatedAsAPairBeginAsPartners) {
  open("partners = 'choice'\n" + race(), "[design]\nconditions = ['a', 'b']\nassign = 'pair'");
  for (int card = 0; card < 4; ++card) pupil(card);
  for (Client& client : clients) EXPECT_EQ(seen(client)["kind"], "board");
}

TEST_F(OwnDevices, MistakesAreNamed) {
  const auto check = [&](const std::string& visit) {
    return refusal(
        {"check",
         folder.write("bad.toml", "format = 1\ntitle = 'T'\n[[visit]]\nid = 'v'\n" + visit)});
  };
  EXPECT_THAT(check("partners = 'random'" + why()),
              HasSubstr("no step of this visit is played against a partner"));
  EXPECT_THAT(check("partners = 'lots'" + race()), HasSubstr("level"));
  open(by_teacher + race());
  EXPECT_THAT([&] { pair(0, 0); },
              ::testing::ThrowsMessage<Error>(HasSubstr("two different pupils")));
  const staff::SetPairing unknown{"7A", "one", "height"};
  EXPECT_THAT([&] { run(unknown); },
              ::testing::ThrowsMessage<Error>(HasSubstr("not a way to pair")));
}

}  // namespace
}  // namespace ludus::testing
