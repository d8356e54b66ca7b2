#include <list>

#include "app/pupil/remote_host.h"
#include "app/server/server.h"
#include "app/server/voting/class_vote.h"
#include "engine/games/catalogue.h"
#include "storage/trial/directions.h"
#include "tests/app/pupil/driver.h"
#include "tests/app/workspace.h"
#include "tests/support/errors.h"
#include "tests/support/protocols.h"

namespace ludus::testing {
namespace {

using ::testing::ElementsAre;

class RemoteLesson : public Workspace {
 protected:
  void begin(const std::string& step, const std::string& consent = "") {
    start_qt();
    ludus({"new", study, "--protocol",
           folder.write("p.toml", one_step_protocol(step) +
                                      "[[visit.step]]\nid = 'why'\nkind = 'reflect'\nprompt = 'Why "
                                      "so?'\n[phrases]\nnext = 'Onward'")});
    card = enrol("name,class\nSam Lee,7B\n").at(0);
    if (!consent.empty()) {
      ludus({"import", "consent", study,
             folder.write("c.csv", "pupil,permission,assent\nSam Lee," + consent)});
      ludus({"open", study, "lesson"});
    }
    shared.emplace(study);
    port = server.emplace(*shared, "127.0.0.1", 0).port();
    driver.emplace(pupil::open_remote_host("127.0.0.1:" + std::to_string(port)));
    driver->sign_in(card.at("code"));
  }

  void wait_for(const std::string& text) {
    driver->wait_until([&] { return driver->shows(text); });
  }

  void lose_server() {
    server.reset();
    wait_for("The network has gone.");
    driver->waits_after_actions = false;
  }

  const std::string consent_step = "kind = 'consent'\ntext = 'Will you?'";
  Cells card;
  int port = 0;
  std::optional<SharedStudy> shared;
  std::optional<server::Server> server;
  std::optional<Driver> driver;
};

TEST_F(RemoteLesson, AVoteLiesOverHalfAnAnswerAndReachesOneWhoHasFinished) {
  begin("kind = 'text'\ntext = 'Hello'");
  driver->click("Onward");
  QElapsedTimer since;
  since.start();
  driver->type("Half of it");
  const Phrases phrases;
  const auto vote = std::make_shared<server::ClassVote>(
      server::ClassVote::Setup{.game = open_game("hanoi", "discs=3")}, phrases);
  server->classroom().set_vote("7B", vote);
  wait_for("Vote now.");
  driver->click(driver->screen().scene->targets.front().id);
  driver->click(driver->screen().scene->targets.back().id);
  wait_for("Your vote is in.");
  driver->photograph("vote");
  EXPECT_EQ(vote->state({}).votes, 1);
  driver->pause(600);
  server->classroom().set_vote("7B", nullptr);
  wait_for("Why so?");
  EXPECT_EQ(driver->typed_text(), "Half of it");
  driver->click("Onward");
  EXPECT_LE(std::stoi(exported("responses").at(0).at("think_ms")), since.elapsed() - 600);

  wait_for("All done!");
  server->classroom().set_vote("7B", vote);
  wait_for("Your vote is in.");
  server->classroom().set_vote("7B", nullptr);
  wait_for("All done!");
  // With the server gone, the next pupil is not kept waiting.
  server.reset();
  driver->pause(700);
  driver->click("Next pupil");
  wait_for("Type the code on your card.");
}

TEST_F(RemoteLesson, PartnersPlayFromTwoWindowsUntilOneStops) {
  start_qt();
  ludus({"new", study, "--protocol", folder.write("p.toml", R"(format = 1
title = "Pairs"
[[visit]]
id = "lesson"
partners = "random"
step = [{ id = "game", kind = "play", game = "century", opponent = "partner", show_rules = false }]
)")});
  const Rows cards = enrol("name,class\nSam Lee,7B\nZoë Fox,7B\n");
  port = server.emplace(shared.emplace(study), "127.0.0.1", 0).port();
  std::list<Driver> windows;
  for (const Cells& one : cards) {
    windows.emplace_back(pupil::open_remote_host("127.0.0.1:" + std::to_string(port)))
        .sign_in(one.at("code"));
  }
  for (Driver& one : windows) one.wait_until([&] { return one.screen().scene.has_value(); });
  if (!windows.front().screen().waiting_for.empty()) windows.reverse();
  Driver& first = windows.front();
  Driver& second = windows.back();
  first.click("number-7");
  second.wait_until([&] { return second.shows("Your partner added 7"); });
  second.click("Stop");
  second.click("Yes, stop");
  first.wait_until([&] { return first.shows("Your partner is away"); });
  first.photograph("partner-away");
  first.click("Play the computer");
  EXPECT_TRUE(first.shows("You start."));
}

TEST_F(RemoteLesson, APupilJoinsByClassCodeAndOutlastsARestart) {
  begin("kind = 'text'\ntext = 'Hello'");
  server::WaitingRoom* room = &server->waiting_room();
  const auto join = [&] {
    room->open("7B");
    driver->sign_in(room->state("7B").code);
    driver->wait_until([&] { return room->state("7B").waiting.size() == 1; });
    wait_for("You are " + room->state("7B").waiting.front());
  };
  const auto restart = [&] {
    server.reset();
    room = &server.emplace(*shared, "127.0.0.1", port).waiting_room();
  };
  driver.emplace(pupil::open_remote_host("127.0.0.1:" + std::to_string(port)));
  join();
  restart();
  wait_for("Sign in again");
  join();
  room->admit({.class_name = "7B"}, room->state("7B").waiting);
  wait_for("Your own code is");
  driver->photograph("own-code");
  restart();
  wait_for("Hello");
  EXPECT_EQ(exported("pupils").size(), 2);
}

TEST_F(RemoteLesson, AHoldAFollowUpAndAnExtensionReachTheWindow) {
  begin("kind = 'play'\ngame = 'hanoi'\noptions = { discs = 4 }");
  const std::string pupil = card.at("pupil");
  const auto direct = [&](const std::function<void(Study&)>& change) {
    shared->commit(change);
    server->classroom().redirect({pupil});
  };
  direct([&](Study& locked) { set_pace(locked, "lesson", pupil, {"why", "why"}); });
  wait_for("Wait here for your teacher.");
  driver->photograph("held");
  direct([&](Study& locked) { set_pace(locked, "lesson", pupil, {}); });
  wait_for("Why so?");
  server->move_on(pupil);
  wait_for("There is a challenge for you.");
  driver->photograph("extension-offered");
  driver->click("Try the challenge");
  wait_for("three discs");
  server->move_on(pupil);
  wait_for("All done!");

  server.reset();
  driver->pause(700);
  EXPECT_FALSE(driver->shows("The network has gone."));
  server.emplace(*shared, "127.0.0.1", port);
  direct([&](Study& locked) {
    add_follow_up(locked, pupil, {"why+extra-nim", "{ id = 'x', kind = 'play', game = 'nim' }"});
  });
  wait_for("Nim");
}

TEST_F(RemoteLesson, AMoveOfTwoTapsIsPlayedAndTheTeacherPausesAndMovesOn) {
  begin("kind = 'play'\ngame = 'hanoi'\noptions = { discs = 3 }");
  driver->click("Play");
  QElapsedTimer since;
  since.start();
  server->pause("7B", true);
  wait_for("Look at your teacher.");
  driver->photograph("paused");
  driver->pause(600);
  server->pause("7B", false);
  driver->wait_until([&] { return !driver->shows("Look at your teacher."); });
  driver->click(driver->screen().scene->targets.front().id);
  driver->click(driver->screen().scene->targets.back().id);
  const std::int64_t passed = since.elapsed();
  server->move_on(card.at("pupil"));
  wait_for("Why so?");
  EXPECT_THAT(pupils_column("moves", "move"), ElementsAre("ac"));
  EXPECT_LT(std::stoi(pupils_column("moves", "think_ms").at(0)), passed - 400);
  EXPECT_THAT(pupils_column("sittings", "device"), ElementsAre("desktop"));
}

TEST_F(RemoteLesson, AnAnswerGivenWithNoNetworkIsKeptUntilTheServerIsBack) {
  begin("kind = 'text'\ntext = 'Hello'");
  driver->click("Onward");
  driver->type("Because");
  server.reset();
  wait_for("The network has gone. Nothing is lost. Trying again…");
  driver->waits_after_actions = false;
  driver->type(" of 89");
  driver->photograph("offline");
  driver->click("Onward");
  server.emplace(*shared, "127.0.0.1", port);
  wait_for("All done!");
  EXPECT_FALSE(driver->shows("The network has gone. Nothing is lost. Trying again…"));
  EXPECT_THAT(pupils_column("responses", "text"), ElementsAre("Because of 89"));
}

TEST_F(RemoteLesson, OfTwoAnswersGivenWithNoNetworkTheLastIsStored) {
  begin(consent_step, "yes,yes");
  lose_server();
  driver->type("One.");
  driver->click("Onward");
  driver->click("Why so?");
  driver->type(" Two.");
  driver->click("Onward");
  server.emplace(*shared, "127.0.0.1", port);
  wait_for("All done!");
  EXPECT_THAT(pupils_column("responses", "text"), ElementsAre("One. Two."));
}

TEST_F(RemoteLesson, LeavingWithNoNetworkCountsOnceTheServerIsBack) {
  begin(consent_step, "yes,yes");
  driver->click("Stop");
  driver->photograph("stop-in-a-trial");
  lose_server();
  driver->click("Carry on");
  driver->click("Leave the study");
  server.emplace(*shared, "127.0.0.1", port);
  wait_for("You have left the study.");
  EXPECT_THAT(pupils_column("pupils", "status"), ElementsAre("withdrawn"));
}

TEST_F(RemoteLesson, APupilWhoIsNotRecordedIsPromisedNothingAndToldOfStartingAgain) {
  begin(consent_step, "no,yes");
  lose_server();
  EXPECT_FALSE(driver->shows("Nothing is lost"));
  server.emplace(*shared, "127.0.0.1", port);
  wait_for("starts again from the beginning");
  driver->photograph("start-over");
  driver->click("Onward");
  wait_for("Why so?");
}

TEST_F(RemoteLesson, SigningInAgainBringsBackWhatWasTyped) {
  begin(consent_step, "yes,yes");
  driver->type("Half a");
  server->classroom().sign_in(card.at("pupil"), "other");
  wait_for("Sign in again");
  driver->photograph("sign-in-again");
  driver->sign_in(card.at("code"));
  EXPECT_EQ(driver->typed_text(), "Half a");
}

TEST_F(RemoteLesson, ALoadThatMayBeAThousandOrOneIsAskedForAgain) {
  begin("kind = 'play'\ngame = 'bridge'\nshow_rules = false");
  driver->click("predict");
  driver->type("1,000\n");
  EXPECT_TRUE(driver->shows("Do you mean 1000 or 1?"));
  EXPECT_EQ(driver->typed_line(), "1,000");
}

TEST_F(RemoteLesson, AWrongAddressIsExplained) {
  begin("kind = 'text'\ntext = 'Hello'");
  const auto error_for = [](const std::string& address) {
    return error_from([&] { pupil::open_remote_host(address); });
  };
  EXPECT_NE(
      error_for("127.0.0.1:" + std::to_string(port) + "/elsewhere").find("no Ludus lesson answers"),
      std::string::npos);
  EXPECT_NE(error_for("ftp://").find("not a server's address"), std::string::npos);
}

}  // namespace
}  // namespace ludus::testing
