// Commands from a terminal, while pupils are at work.

#include <csignal>

#include "app/staff/lesson_actions.h"
#include "storage/system/progress.h"
#include "tests/app/staff/served_lesson.h"
#include "tests/classroom/served_class.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class MidLesson : public ServedLesson {
 protected:
  void begin_with_consent() {
    begin("", R"({ id = "ask", kind = "consent", text = "Will you?" },)");
    import_consent("Al Fox,yes,yes");
    ludus({"open", study, "one"});
  }

  Ran import_consent(const std::string& row) {
    const Ran ran = attempt({"import", "consent", study, "--replace",
                             folder.write("c.csv", "pupil,permission,assent\n" + row + "\n")});
    EXPECT_EQ(ran.status, 0) << ran.messages;
    return ran;
  }

  std::vector<std::string> texts() const { return column(exported("responses"), "text"); }
};

TEST_F(MidLesson, ALateFormLetsWorkBeKept) {
  begin_with_consent();
  Client& al = sign_in("Al Fox");
  import_consent("Bo Day,yes,yes");
  sign_in("Bo Day").submit("answer", "late but kept");
  EXPECT_THAT(texts(), ElementsAre("late but kept"));
  EXPECT_TRUE(is_at_work(al));
}

TEST_F(MidLesson, AFormThatComesAfterTheSignInIsSaidToBeTooLate) {
  begin_with_consent();
  sign_in("Bo Day");
  EXPECT_THAT(import_consent("Bo Day,yes,yes").messages,
              HasSubstr("Bo Day signed in before the permission came"));
}

TEST_F(MidLesson, ANoStopsTheRecordingAtOnce) {
  begin_with_consent();
  Client& al = sign_in("Al Fox");
  import_consent("Al Fox,no,yes");
  al.submit("answer", "after the no");
  EXPECT_FALSE(is_at_work(al));
  for (const std::string& file : {study, study + "-wal"})
    EXPECT_THAT(contents_of(file), Not(HasSubstr("after the no")));
}

TEST_F(MidLesson, AWithdrawalStopsThatPupilAlone) {
  begin();
  Client& al = sign_in("Al Fox");
  Client& bo = sign_in("Bo Day");
  ludus({"withdraw", study, "Al Fox"});
  al.submit("answer", "not kept");
  bo.submit("answer", "kept");
  EXPECT_FALSE(is_at_work(al));
  EXPECT_THAT(texts(), ElementsAre("kept"));
}

TEST_F(MidLesson, AnErasureLeavesNoByteBehindAndTheClassPlaysOn) {
  begin();
  sign_in("Al Fox").submit("answer", "a private thought");
  Client& bo = sign_in("Bo Day");
  ludus({"close", study, "two"});
  ludus({"withdraw", study, "Al Fox", "--erase"});
  for (const char* made_by_the_test : {"cards.csv", "list.csv"})
    std::filesystem::remove(folder / made_by_the_test);
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder.path())) {
    if (!file.is_regular_file()) continue;
    EXPECT_THAT(contents_of(file),
                AllOf(Not(HasSubstr("private thought")), Not(HasSubstr("Al Fox"))))
        << file;
  }
  bo.submit("answer", "still here");
  EXPECT_THAT(texts(), ElementsAre("still here"));
  EXPECT_THAT(ludus({"verify", study}), HasSubstr("is sound"));
}

TEST_F(MidLesson, ANewcomerJoinsFromAListInAnOldCodePage) {
  begin();
  const Ran ran = attempt({"enrol", study, folder.write("new.csv", "name\nZo\xEB Ash\n"), "--class",
                           "7A, Vale", "--encoding", "windows-1252"});
  EXPECT_THAT(ran.messages, HasSubstr("read as windows-1252: Zoë Ash."));
  EXPECT_TRUE(is_at_work(sign_in("Zoë Ash")));
  EXPECT_EQ(card_of("Zoë Ash", "school"), "Vale");
}

TEST_F(MidLesson, ANewCodeShutsOutWhoeverHasTheOldOne) {
  begin();
  const std::string old_code = card_of("Al Fox");
  Client& finder = sign_in("Al Fox");
  const std::string printed = ludus({"reissue", study, "Al Fox"});
  EXPECT_FALSE(is_at_work(finder));
  EXPECT_EQ(finder.sign_in(old_code).status, 422);
  EXPECT_EQ(Client(port()).sign_in(printed.substr(0, printed.size() - 1)).status, 200);
}

TEST_F(MidLesson, ClosingAVisitFreesItsDevicesAndTheNextOpens) {
  begin();
  Client& al = sign_in("Al Fox");
  Client& cy = sign_in("Cy Ray");
  EXPECT_THAT(ludus({"close", study, "one", "--class", "7A, Hill"}), HasSubstr("for 2 pupils"));
  EXPECT_FALSE(is_at_work(al));
  EXPECT_TRUE(is_at_work(cy));
  ludus({"open", study, "two", "--class", "7A", "--school", "Hill"});
  EXPECT_THAT(sign_in("Bo Day").screen().dump(), HasSubstr("Second visit"));
}

TEST_F(MidLesson, EveryActionTakesAClassByItsLabel) {
  begin();
  service->run({}, staff::Pause{"7a, hill"});
  EXPECT_EQ(service->run({}, staff::OpenVisit{"two", {{.name = "7a, hill"}}}).pupils, 2);
  EXPECT_EQ(sign_in("Al Fox").view.at("paused"), true);
  EXPECT_EQ(sign_in("Cy Ray").view.at("paused"), false);
  EXPECT_THAT(refusal({"open", study, "two", "--class", "7A"}),
              AllOf(HasSubstr("Hill"), HasSubstr("Vale")));
  EXPECT_THAT(ludus({"move", study, "Al Fox", "--class", "7A, Vale"}), HasSubstr("in 7A, Vale,"));
}

TEST_F(MidLesson, TheOtherCommandsWorkToo) {
  begin("[design]\nconditions = ['a', 'b']");
  Client& al = sign_in("Al Fox");
  al.submit("answer", "with the wrong card");
  Client& cy = sign_in("Cy Ray");
  ludus({"allocate", study});
  ludus({"reassign", study, "one", "--from", "Al Fox", "--to", "Bo Day"});
  EXPECT_FALSE(is_at_work(al));
  EXPECT_THAT(column(exported("responses"), "pupil"), ElementsAre(card_of("Bo Day", "pupil")));
  const std::string amended = protocol("summary = 'New'\n[design]\nconditions = ['a', 'b']", "");
  EXPECT_THAT(ludus({"amend", study, folder.write("p.toml", amended)}), HasSubstr("version 2"));
  EXPECT_THAT(ludus({"import", "scores", study, folder.write("s.csv", "pupil,pre\nAl Fox,3\n")}),
              HasSubstr("Imported 1 score"));
  ludus({"pack", study, folder / "pack.ludus", "--class", "7A, Hill", "--visit", "one"});
  EXPECT_THAT(ludus({"merge", study, folder / "pack.ludus"}), HasSubstr("Merged 1 copy"));
  EXPECT_THAT(ludus({"mask", study, "--word", "rest"}), HasSubstr("Decided 0"));
  EXPECT_THAT(ludus({"simulate", study, "--pupils", "2"}), HasSubstr("Added 2"));
  const Ran analysed = attempt({"analyse", study, "--strategies", folder.write("own.toml", R"(
[[strategy]]
id = "seven"
game = "century"
level = 1
says = "Adds seven."
plays = "move == 7"
)")});
  EXPECT_THAT(analysed.messages, Not(HasSubstr("Warning")));
  EXPECT_EQ(Study(study, Access::read).database().integer("SELECT count(*) FROM own_strategies"),
            1);
  EXPECT_EQ(cy.submit("answer", "never disturbed").status, 200);
  EXPECT_THAT(ludus({"verify", study}), HasSubstr("is sound"));
}

TEST_F(MidLesson, ABadFileIsRefusedInTheSameWordsAsWithNoServer) {
  begin();
  const std::vector<std::string> call = {
      "import", "scores", study, folder.write("s.csv", "pupil,pre\nAl Fox,many\nNo One,3\n")};
  const std::string served = refusal(call);
  EXPECT_THAT(served, AllOf(HasSubstr("s.csv:2:"), HasSubstr("s.csv:3:")));
  staff_server.reset();
  service.reset();
  EXPECT_EQ(refusal(call), served);
}

TEST_F(MidLesson, ALongActionIsCancelledFromTheTerminal) {
  begin();
  {
    const ProgressListener impatient([](double) { throw Cancelled(); });
    EXPECT_THAT(refusal({"simulate", study, "--pupils", "1000000"}), HasSubstr("stopped before"));
  }
  EXPECT_EQ(count_pupils(Study(study, Access::read), true), 0);
  EXPECT_TRUE(is_at_work(sign_in("Al Fox")));
}

TEST(MidLessonOfTheRealProgram, ACommandReachesItAndOutlivesItsCrash) {
  ServedClass room(2);
  room.start();
  Client client(room.port);
  client.sign_in(room.codes[0]);
  ServedClass::run_program({"withdraw", room.study, room.pupils[0]});
  client.look();
  EXPECT_TRUE(client.is_finished());
  room.stop(SIGKILL);
  EXPECT_THAT(room.ludus("pupils"), HasSubstr("withdrawn"));
  EXPECT_THAT(room.ludus("reissue", {room.pupils[1]}), HasSubstr("new code"));
  EXPECT_FALSE(std::filesystem::exists(room.study + "-server"));
}

}  // namespace
}  // namespace ludus::testing
