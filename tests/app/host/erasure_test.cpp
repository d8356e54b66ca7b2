#include "app/host/local_host.h"
#include "storage/sqlite/database.h"
#include "tests/app/host/sit_through.h"
#include "tests/app/workspace.h"

namespace ludus::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::Contains;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::UnorderedElementsAre;

constexpr const char* pairs_protocol = R"(format = 1
title = "Pairs"
covariates = ["pet"]
design = { conditions = ["a", "b"], assign = "pair" }
[[visit]]
id = "lesson"
group = 2
[[visit.step]]
id = "game"
kind = "play"
game = "century"
options = { target = 20, max = 5 }
opponent = "partner"
[[visit.step]]
id = "words"
kind = "questionnaire"
item = [{ id = "how", kind = "text", prompt = "How?" }]
)";

class Erasure : public Workspace {
 protected:
  void SetUp() override {
    fs::create_directory(folder / "home");
    study = folder / "home" / "trial.ludus";
    ludus({"new", study, "--protocol", folder.write("p.toml", pairs_protocol)});
    const Rows cards = enrol(
        "name,student id,class,pet\nAmira Khan,880011,7B,cat\nZebedee "
        "Quill,774455663,7B,axolotl\n");
    stays = cards.at(0);
    leaves = cards.at(1);
  }

  void expect_no_trace() const {
    for (const fs::directory_entry& file : fs::directory_iterator(folder / "home")) {
      const std::string bytes = contents_of(file);
      for (const std::string& secret :
           std::vector<std::string>{"Zebedee", "zebedee", "Quill", "774455663", "axolotl",
                                    "private thought", leaves.at("pupil"), leaves.at("code")})
        EXPECT_EQ(bytes.find(secret), std::string::npos) << secret << " is in " << file;
    }
    ludus({"verify", study});
  }

  Cells stays;
  Cells leaves;
};

TEST_F(Erasure, LeavesNoByteOfThePupilButThePartnersGameAndACount) {
  sit_through(study, {stays.at("code"), leaves.at("code")},
              {"I beat zebedee", "A private thought"});
  ludus({"import", "scores", study,
         folder.write("s.csv", "pupil,pre\nZebedee Quill,3\nAmira Khan,4\n")});
  ludus({"move", study, "Zebedee Quill", "--class", "7C"});
  const std::vector<std::string> moves = column(exported("moves"), "move");
  const Ran ran = attempt({"withdraw", study, "Zebedee Quill", "--erase"});
  EXPECT_THAT(ran.messages, HasSubstr("Backups"));
  expect_no_trace();

  EXPECT_EQ(column(exported("moves"), "move"), moves);
  for (const Cells& move : exported("moves"))
    EXPECT_EQ(move.at("think_ms"), move.at("pupil").empty() ? "" : "900");
  EXPECT_THAT(column(exported("responses"), "text"), ElementsAre("I beat [name]"));
  EXPECT_THAT(column(exported("pupils"), "status"), UnorderedElementsAre("finished", "withdrawn"));
  EXPECT_THAT(column(exported("pupils"), "condition"), Each(Not("")));
  EXPECT_THAT(ludus({"withdraw", study, "Zebedee Quill", "--erase"}), HasSubstr("already"));
  EXPECT_THROW(open_local_host(study)->sign_in(leaves.at("code")), Refusal);
}

TEST_F(Erasure, NoImportOrClassListBringsThePupilBack) {
  sit_through(study, {leaves.at("code")}, {"A private thought"});
  ludus({"withdraw", study, leaves.at("pupil"), "--erase"});
  for (const std::string& cell :
       {std::string("\"Quill, Zebedee\""), std::string("774455663"), leaves.at("pupil")}) {
    attempt({"import", "scores", study,
             folder.write("s.csv", "pupil,pre\n" + cell + ",3\nAmira Khan,4\n"), "--add-pupils"});
    attempt({"import", "games", study,
             folder.write("g.csv", "pupil,game,moves\n" + cell + ",century,1 2\n"),
             "--add-pupils"});
    attempt({"import", "consent", study,
             folder.write("c.csv", "pupil,permission,assent\n" + cell + ",yes,yes\n"),
             "--replace"});
  }
  EXPECT_THAT(attempt({"enrol", study, folder / "list.csv"}).messages, HasSubstr("was erased"));
  expect_no_trace();
  EXPECT_THAT(column(exported("pupils"), "status"), UnorderedElementsAre("enrolled", "withdrawn"));
  EXPECT_THAT(column(exported("scores"), "pre"), UnorderedElementsAre("4", ""));
  EXPECT_TRUE(exported("plays").empty());
}

TEST_F(Erasure, NoMergeInEitherDirectionBringsThePupilBack) {
  const std::string pack = folder / "pack.ludus";
  const std::string other = folder / "other.ludus";
  ludus({"pack", study, pack, "--class", "7B", "--visit", "lesson", "--spares", "0"});
  sit_through(pack, {stays.at("code"), leaves.at("code")},
              {"Zebedee Quill lost", "A private thought"});
  sit_through(study, {leaves.at("code")}, {"Another private thought"});
  ludus({"backup", study, other, "--names"});
  ludus({"withdraw", other, "Zebedee Quill", "--erase"});

  ludus({"merge", other, study, pack});
  EXPECT_EQ(contents_of(other).find("private thought"), std::string::npos);
  EXPECT_THAT(attempt({"merge", study, pack, other}).messages, HasSubstr("now erased here too"));
  ludus({"merge", study, pack});
  expect_no_trace();
  EXPECT_THAT(column(exported("responses"), "text"), ElementsAre("[name] lost"));
}

TEST_F(Erasure, ASittingDoneWithAnotherCardStaysErasedInAMerge) {
  const std::string older = folder / "older.ludus";
  sit_through(study, {stays.at("code")}, {"A private thought"});
  ludus({"backup", study, older, "--names"});
  ludus({"reassign", study, "lesson", "--from", "Amira Khan", "--to", "Zebedee Quill"});
  ludus({"withdraw", study, "Zebedee Quill", "--erase"});

  ludus({"merge", study, older});
  expect_no_trace();
  ludus({"merge", older, study});
  EXPECT_EQ(contents_of(older).find("private thought"), std::string::npos);
  ludus({"verify", older});
}

TEST_F(Erasure, SparesASittingThatAClassmateDidWithThePupilsCard) {
  const std::string older = folder / "older.ludus";
  sit_through(study, {leaves.at("code")}, {"I count back"});
  ludus({"backup", study, older, "--names"});
  ludus({"reassign", study, "lesson", "--from", "Zebedee Quill", "--to", "Amira Khan"});
  ludus({"withdraw", study, "Zebedee Quill", "--erase"});

  ludus({"merge", older, study});
  study = older;
  EXPECT_THAT(column(exported("responses"), "pupil"), ElementsAre(stays.at("pupil")));
}

TEST_F(Erasure, IsRefusedWhileAReaderKeepsTheWriteAheadLog) {
  Database reader(study);
  reader.run_script("PRAGMA journal_mode = WAL; BEGIN; SELECT count(*) FROM pupils");
  EXPECT_THAT(refusal({"withdraw", study, "Zebedee Quill", "--erase"}),
              HasSubstr("another program"));
  EXPECT_THAT(ludus({"pupils", study, "--names"}), HasSubstr("Zebedee"));
}

TEST_F(Erasure, AWithdrawalKeepsTheDataButLeavesItOutOfResults) {
  sit_through(study, {leaves.at("code")}, {"A private thought"});
  ludus({"withdraw", study, "774455663"});
  EXPECT_THAT(column(exported("pupils"), "status"), Contains("withdrawn"));
  EXPECT_TRUE(exported("responses").empty());
  EXPECT_THAT(contents_of(study), HasSubstr("private thought"));
}

TEST_F(Erasure, NamesThatPupilsTypeAreMaskedInExportsAndUnnamedReports) {
  sit_through(study, {stays.at("code")}, {"Zebedee told me"});
  EXPECT_THAT(column(exported("responses"), "text"), ElementsAre("[name] told me"));
  read_all_writing();
  ludus({"report", study, "--out", folder / "report"});
  EXPECT_THAT(contents_of(folder / "report/pupils/1.html"),
              AllOf(HasSubstr("told me"), Not(HasSubstr("Zebedee"))));
  ludus({"report", study, "--out", folder / "report", "--names"});
  EXPECT_THAT(contents_of(folder / "report/pupils/1.html"), HasSubstr("Zebedee told me"));
}

TEST_F(Erasure, WithTheNamesFileAwayIsFinishedOnceItIsBack) {
  sit_through(study, {stays.at("code")}, {"Zebedee told me"});
  fs::rename(study + "-names", folder / "away");
  ludus({"withdraw", study, leaves.at("pupil"), "--erase"});
  fs::rename(folder / "away", study + "-names");
  const auto expect_known_as_erased = [&] {
    EXPECT_THAT(column(exported("responses"), "text"), ElementsAre("[name] told me"));
    EXPECT_THAT(attempt({"enrol", study, folder / "list.csv"}).messages, HasSubstr("was erased"));
  };
  expect_known_as_erased();
  EXPECT_EQ(ludus({"withdraw", study, "Zebedee Quill", "--erase"}), "That pupil is erased.\n");
  expect_known_as_erased();
  expect_no_trace();
}

TEST_F(Erasure, ReachesAClassmatesAnswerOnPaper) {
  ludus({"import", "answers", study,
         folder.write("a.csv", "pupil,question,answer\nAmira Khan,1/2 + 1/4,ask Zebedee Quill\n")});
  ludus({"backup", study, folder / "older.ludus"});
  ludus({"withdraw", study, "Zebedee Quill", "--erase"});
  ludus({"merge", study, folder / "older.ludus"});
  expect_no_trace();
  EXPECT_THAT(column(exported("answers"), "answer"), ElementsAre("ask [name]"));
}

}  // namespace
}  // namespace ludus::testing
