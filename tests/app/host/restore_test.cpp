// Restoring, and how an erasure reaches the copies that Ludus makes unasked.

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "storage/study/study.h"
#include "tests/app/host/sit_through.h"
#include "tests/app/host/trial.h"

namespace ludus::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::UnorderedElementsAre;

class Restoring : public Trial {
 protected:
  void SetUp() override {
    fs::create_directory(folder / "home");
    study = folder / "home" / "trial.ludus";
    begin("", reflect_step, 3);
    write(0, "First thought");
    ludus({"backup", study, monday, "--names"});
  }

  void write(int pupil, const std::string& text) const {
    sit_through(study, {cards[pupil].at("code")}, {text});
  }
  std::vector<std::string> texts() const { return column(exported("responses"), "text"); }

  void expect_nowhere(const std::string& secret) const {
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(folder / "home"))
      EXPECT_TRUE(file.is_directory() || contents_of(file).find(secret) == std::string::npos)
          << secret << " is in " << file;
  }

  void crash_after(const std::string& sql) const {
    const pid_t child = fork();
    if (child == 0) {
      Database dying(study);
      dying.run_script(sql);
      _exit(0);
    }
    waitpid(child, nullptr, 0);
  }

  // As on a full disk, no file can be written past this size.
  static Ran attempt_with_room(rlim_t bytes, const std::vector<std::string>& arguments) {
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{bytes, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    Ran ran = attempt(arguments);
    setrlimit(RLIMIT_FSIZE, &usual);
    return ran;
  }

  std::string monday = folder / "monday.ludus";
};

TEST_F(Restoring, KeepsWhatItReplacesAndLeavesTheBackupAlone) {
  write(1, "Second thought");
  const std::string before = contents_of(study), backup = contents_of(monday);
  const Ran ran = attempt({"restore", study, monday});
  EXPECT_THAT(texts(), ElementsAre("First thought"));
  EXPECT_EQ(contents_of(monday), backup);
  const std::size_t from = ran.messages.find(study + "-backups/");
  const std::string kept = ran.messages.substr(from, ran.messages.find(". ", from) - from);
  EXPECT_EQ(contents_of(kept), before);
  ludus({"merge", study, kept});
  EXPECT_THAT(texts(), UnorderedElementsAre("First thought", "Second thought"));
}

TEST_F(Restoring, MendsADamagedOrMissingStudyWithItsNames) {
  fs::resize_file(study, 9000);
  EXPECT_THAT(attempt({"restore", study, monday}).messages, HasSubstr("record again any no"));
  EXPECT_THAT(texts(), ElementsAre("First thought"));
  fs::remove(study);
  fs::remove(study + "-names");
  EXPECT_THAT(refusal({"verify", study}), HasSubstr("ludus restore"));
  ludus({"restore", study, monday});
  EXPECT_THAT(ludus({"pupils", study, "--names"}), HasSubstr("Annc Lee"));
  EXPECT_EQ(fs::status(study + "-names").permissions() & fs::perms::others_read, fs::perms::none);
}

TEST_F(Restoring, RefusesAnythingButASoundBackupOfTheSameStudy) {
  ludus({"pack", study, folder / "pack.ludus", "--class", "7B", "--visit", "one"});
  ludus({"new", folder / "other.ludus"});
  Database(monday).run("DELETE FROM texts");
  const std::string before = contents_of(study);
  for (const auto& [file, cause] :
       std::map<std::string, std::string>{{"pack.ludus", "is a pack"},
                                          {"other.ludus", "another study"},
                                          {"monday.ludus", "is damaged"},
                                          {"list.csv", "not a Ludus study"},
                                          {"lost.ludus", "no such file"},
                                          {"home/trial.ludus", "itself"}})
    EXPECT_THAT(refusal({"restore", study, folder / file}),
                AllOf(HasSubstr(cause), Not(HasSubstr(".part"))));
  EXPECT_EQ(contents_of(study), before);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder / "home"), {}), 2);
}

TEST_F(Restoring, UndoesNoErasureAndNoWithdrawal) {
  ludus({"withdraw", study, "Anna Lee", "--erase"});
  ludus({"withdraw", study, "Annb Lee"});
  EXPECT_THAT(attempt({"restore", study, monday}).messages, HasSubstr("1 pupil has said no"));
  EXPECT_THAT(column(exported("pupils"), "status"),
              UnorderedElementsAre("withdrawn", "withdrawn", "enrolled"));
  expect_nowhere("First thought");
  expect_nowhere("Anna Lee");
}

TEST_F(Restoring, AnErasureReachesKeptCopiesAndSparesTheirOtherWork) {
  write(1, "Second thought");
  ludus({"restore", study, monday});
  const fs::path lesson = study + "-backups/002-lesson-2026-03-01.ludus";
  ludus({"backup", study, lesson, "--names"});
  fs::copy_file(monday, study + ".format-1-backup");
  folder.write("home/trial.ludus-backups/003-replaced-2026-03-01.ludus-wal", "First thought");
  EXPECT_THAT(attempt({"withdraw", study, "Anna Lee", "--erase"}).messages,
              Not(HasSubstr("traces")));
  for (const std::string& secret : {std::string("First thought"), std::string("Anna Lee"), id(0)})
    expect_nowhere(secret);
  for (const fs::path& file : fs::directory_iterator(study + "-backups")) {
    if (file.extension() == ".ludus") ludus({"merge", study, file});
  }
  EXPECT_THAT(texts(), ElementsAre("Second thought"));
}

TEST_F(Restoring, AStaleJournalIsNotRolledBackIntoABackup) {
  write(1, "Second thought");
  crash_after(
      "PRAGMA cache_size = 1; BEGIN; UPDATE runs SET seal = 1; CREATE TABLE filler AS SELECT "
      "zeroblob(1000000)");
  fs::copy_file(monday, study, fs::copy_options::overwrite_existing);
  EXPECT_THAT(attempt({"verify", study}).messages, HasSubstr("does not fit it"));
  EXPECT_EQ(contents_of(study), contents_of(monday));
}

TEST_F(Restoring, AnErasureOnAFullDiskSaysWhatHappened) {
  const std::vector<std::string> erase = {"withdraw", study, "Anna Lee", "--erase"};
  // As a crashed server leaves it. There is room for the log's index, but none to fold the log in.
  crash_after(
      "PRAGMA journal_mode = WAL; UPDATE texts SET text = text || ''; CREATE TABLE t (x); DROP "
      "TABLE t");
  const Ran refused = attempt_with_room(40'000, erase);
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.messages, HasSubstr("the disk is full"));
  EXPECT_THAT(texts(), ElementsAre("First thought"));

  // Room to change the file, but not for the journal of all its pages that rebuilding it takes.
  Database(study).run_script("VACUUM");
  const Ran done = attempt_with_room(fs::file_size(study), erase);
  EXPECT_EQ(done.status, 0);
  EXPECT_THAT(done.out + done.messages,
              AllOf(HasSubstr("is erased"), HasSubstr("the disk is full")));
  expect_nowhere("First thought");
  EXPECT_THAT(attempt(erase).messages, Not(HasSubstr("traces")));
}

}  // namespace
}  // namespace ludus::testing
