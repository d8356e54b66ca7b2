#include <set>

#include "app/staff/joining/joining_actions.h"
#include "app/staff/lesson_actions.h"
#include "app/staff/pupil_actions.h"
#include "tests/app/staff/served_lesson.h"
#include "tests/support/errors.h"

namespace ludus::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::SizeIs;

// Class 8C has no list.
class Joining : public ServedLesson {
 protected:
  void start(const std::string& group = "8C") {
    begin();
    run(staff::AddClass{"8C"});
    run(staff::StartLesson{"one", group});
    run(staff::SetJoining{group, true});
    code = run(staff::ShowSign{group}).class_code;
  }

  Client& join() {
    Client& client = clients.emplace_back(port());
    EXPECT_EQ(client.sign_in(code).status, 200);
    client.look();
    return client;
  }

  static std::string alias_of(const Client& client) {
    return client.screen().at("title").get<std::string>().substr(std::string("You are ").size());
  }

  // Gives the pupil's own code.
  std::string admit(Client& client, const std::string& group = "8C") {
    run(staff::Admit{group, {alias_of(client)}});
    client.look();
    const std::string own = client.view.at("code");
    EXPECT_THAT(client.screen().at("title").get<std::string>(), HasSubstr(own));
    client.submit("button", "next");
    return own;
  }

  std::string code;
};

TEST_F(Joining, AClassWithNoListOpensByItselfAndClosesAtTheEnd) {
  begin();
  EXPECT_EQ(run(staff::AddClass{"  8C "}).label, "8C");
  EXPECT_EQ(run(staff::AddClass{"8c"}).label, "8C");
  EXPECT_THAT(error_from([&] { run(staff::AddClass{" "}); }), HasSubstr("a name"));
  EXPECT_THAT(service->overview().classes, SizeIs(3));
  run(staff::StartLesson{"one", "7A, Hill"});
  EXPECT_EQ(run(staff::ShowSign{"7A, Hill"}).class_code, "");
  run(staff::StartLesson{"one", "8C"});
  code = run(staff::ShowSign{"8C"}).class_code;
  EXPECT_THAT(code, ContainsRegex("^[A-Z0-9]{3}-[A-Z0-9]{3}$"));

  Client& late = join();
  run(staff::EndLesson{"8C"});
  late.look();
  EXPECT_TRUE(late.screen().at("asks_code"));
  EXPECT_THAT(late.sign_in(code).body, HasSubstr("Nobody can join"));
  EXPECT_THAT(rows_of(folder.write("pupils.csv", ludus({"pupils", study}))), SizeIs(3));
}

TEST_F(Joining, AnAliasComesBackOnAnotherDeviceAndNextWeek) {
  start();
  Client& first = join();
  const std::string alias = alias_of(first);
  const std::string own = admit(first);
  first.submit("answer", "The " + alias + " says so");
  const Json rules = first.screen();

  Client other(port());
  other.sign_in(own);
  EXPECT_EQ(other.screen().at("title"), rules.at("title"));
  run(staff::EndLesson{"8C"});
  run(staff::StartLesson{"two", "8C"});
  other.sign_in(own);
  EXPECT_THAT(other.view.dump(), HasSubstr("Second visit"));
  EXPECT_EQ(card_of(alias), own);
  // An alias is no name, so it is not masked.
  EXPECT_THAT(column(exported("responses"), "text"), ElementsAre("The " + alias + " says so"));
}

TEST_F(Joining, AskingTwiceAndALostReplyMakeOneAlias) {
  start();
  // Its reply never arrives, so its token is never used.
  Client(port()).sign_in(code);
  Client& pupil = join();
  const std::string alias = alias_of(pupil);
  pupil.post("sign-in", {{"code", code}});
  EXPECT_EQ(alias_of(pupil), alias);
  EXPECT_THAT(run(staff::ShowJoining{"8C"}).waiting, ElementsAre(alias));
  run(staff::Admit{"8C", {alias, alias}});
  run(staff::Admit{"8C", {alias}});
  pupil.look();
  const Json next = pupil.input("button", "next");
  pupil.post("input", next);
  pupil.post("input", next);
  EXPECT_EQ(pupil.screen().at("kind"), "question");
  EXPECT_THAT(run(staff::ShowJoining{"8C"}).joined, SizeIs(1));
  EXPECT_THAT(exported("sittings"), SizeIs(1));
}

TEST_F(Joining, AFloodIsCappedStoresNothingAndKeepsNobodyElseOut) {
  start();
  std::set<std::string> aliases;
  for (int i = 0; i < 60; ++i) aliases.insert(alias_of(join()));
  EXPECT_THAT(aliases, SizeIs(60));
  EXPECT_THAT(Client(port()).sign_in(code).body, HasSubstr("Too many are waiting"));
  EXPECT_TRUE(service->server()->waiting_room().join({code, "another address", "other", ""}));
  run(staff::TurnAway{"8C", {aliases.begin(), aliases.end()}});
  EXPECT_THAT(run(staff::ShowJoining{"8C"}).waiting, IsEmpty());
  EXPECT_THAT(exported("pupils"), SizeIs(3));
  run(staff::SetJoining{"8C", false});
  run(staff::SetJoining{"8C", true});
  EXPECT_THAT(Client(port()).sign_in(code).body, HasSubstr("not the class code"));
}

TEST_F(Joining, GuessesAtTheClassCodeAreSlowed) {
  start();
  Client guesser(port());
  for (int i = 0; i < 13; ++i) EXPECT_EQ(guesser.sign_in(make_class_code()).status, 422);
  const auto before = std::chrono::steady_clock::now();
  EXPECT_EQ(guesser.sign_in(code).status, 200);
  EXPECT_GE(std::chrono::steady_clock::now() - before, std::chrono::milliseconds(200));
}

TEST_F(Joining, ANameStaysOffThePupilsRoutesAndOutOfTheExport) {
  start();
  Client& pupil = join();
  const std::string alias = alias_of(pupil);
  admit(pupil);
  const std::string id = run(staff::ShowJoining{"8C"}).joined.at(0).pupil;
  run(staff::TieAlias{id, " Quintina Marlowe "});
  EXPECT_EQ(run(staff::ShowJoining{"8C"}).joined.at(0).name, "Quintina Marlowe");
  pupil.submit("answer", "I am Quintina Marlowe");
  EXPECT_THAT(exported("responses").at(0).at("text"), Not(HasSubstr("Quintina")));

  Client& again = join();
  run(staff::Admit{"8C", {alias_of(again)}, id});
  const std::string reply = again.look().body;
  EXPECT_THAT(reply, HasSubstr(alias));
  EXPECT_THAT(reply, Not(HasSubstr("Quintina")));
  again.submit("button", "next");
  EXPECT_EQ(again.screen().at("sitting"), pupil.screen().at("sitting"));

  admit(join());
  for (const auto& other : run(staff::ShowJoining{"8C"}).joined) {
    if (other.pupil == id) continue;
    EXPECT_THAT(error_from([&] { run(staff::TieAlias{other.pupil, "quintina marlowe"}); }),
                HasSubstr("in this class already"));
  }
}

TEST_F(Joining, TyingToAListedPupilMovesTheWorkAndTheCode) {
  start("7A, Hill");
  const std::string al = card_of("Al Fox", "pupil");
  Client& pupil = join();
  const std::string own = admit(pupil, "7A, Hill");
  pupil.submit("answer", "Before");
  ludus({"backup", study, folder / "before.ludus"});
  const std::string id = run(staff::ShowJoining{"7A, Hill"}).joined.at(0).pupil;
  EXPECT_THAT(error_from([&] { run(staff::TieAlias{id, "", card_of("Cy Ray", "pupil")}); }),
              HasSubstr("same class"));
  run(staff::TieAlias{id, "", al});

  pupil.look();
  EXPECT_EQ(pupil.screen().at("kind"), "rules");
  EXPECT_TRUE(service->pupils_at_work().contains(al));
  ludus({"merge", study, folder / "before.ludus"});
  EXPECT_THAT(column(exported("responses"), "pupil"), ElementsAre(al));
  EXPECT_THAT(exported("pupils"), SizeIs(3));
  ludus({"cards", study, "--out", folder / "cards.csv"});
  EXPECT_THAT(rows_of(folder / "cards.csv"), SizeIs(3));
  Client other(port());
  other.sign_in(own);
  EXPECT_EQ(other.screen().at("sitting"), pupil.screen().at("sitting"));

  ludus({"pack", study, folder / "pack.ludus", "--class", "7A, Hill", "--visit", "two"});
  run(staff::Withdraw{al, true});
  EXPECT_EQ(other.sign_in(own).status, 422);
  ludus({"verify", study});
}

TEST_F(Joining, ATrialHasNoClassCode) {
  begin("[design]\nconditions = ['a', 'b']");
  run(staff::StartLesson{"one", "7A, Hill"});
  EXPECT_FALSE(run(staff::ShowJoining{"7A, Hill"}).is_allowed);
  EXPECT_THAT(error_from([&] { run(staff::SetJoining{"7A, Hill", true}); }), HasSubstr("a trial"));
}

TEST_F(Joining, CardsSayWhereTheyLeadAndTheSignSaysWhenThatHasChanged) {
  begin();
  ludus({"cards", study, "--out", folder / "cards.html", "--address", "http://10.0.0.5:8086/"});
  EXPECT_THAT(contents_of(folder / "cards.html"), HasSubstr("lead to http://10.0.0.5:8086,"));
  EXPECT_THAT(refusal({"cards", study, "--out", folder / "cards.html", "--address", "10.0.0.5"}),
              HasSubstr("--address must be"));

  const std::string first = service->server()->urls().front();
  run(staff::PrintCards{"7A, Hill"});
  EXPECT_EQ(run(staff::ShowSign{"7A, Hill"}).cards_address, "");
  staff_server.reset();
  service.reset();
  // Something else has taken the port.
  const server::HttpServer squatter("127.0.0.1", std::stoi(first.substr(first.rfind(':') + 1)),
                                    [](const server::Request&, const server::Respond&) {});
  service.emplace(study, staff::Address{"127.0.0.1", 0}).start_server();
  EXPECT_EQ(run(staff::ShowSign{"7A, Hill"}).cards_address, first);
  EXPECT_EQ(run(staff::ShowSign{"7A, Vale"}).cards_address, "");
}

}  // namespace
}  // namespace ludus::testing
