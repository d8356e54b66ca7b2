// What may befall a study's files, and the server's port, during a lesson and after a crash.

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sqlite3.h>
#include <unistd.h>

#include <csignal>
#include <numeric>

#include "app/server/server.h"
#include "tests/classroom/client.h"
#include "tests/classroom/served_class.h"
#include "tests/support/errors.h"

namespace ludus::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class Saving : public ::testing::Test {
 protected:
  static bool eventually(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 1500; ++tries) {
      if (condition()) return true;
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return false;
  }

  void start() {
    room.start();
    if (client) return;
    client.emplace(room.port);
    ASSERT_EQ(client->sign_in(room.codes[0]).status, 200);
  }

  // Sends a request again until it is acknowledged, as a pupil's device does.
  void insist(const std::string& route, const Json& body) {
    if (!eventually([&] { return client->post(route, body).status == 200; })) fail("no reply");
  }

  void wait_for_own_turn() {
    while (client->must_wait()) insist("advance", {{"screen", client->screen()["id"]}});
  }

  void play(int inputs) {
    for (int i = 0; i < inputs; ++i) {
      wait_for_own_turn();
      insist("input", client->any_input(i));
    }
  }

  void expect_inputs(int count) const {
    std::vector<std::int64_t> expected(count);
    std::iota(expected.begin(), expected.end(), 1);
    EXPECT_THAT(room.ludus("verify"), HasSubstr("is sound"));
    EXPECT_EQ(room.logged_inputs(0), expected);
  }

  bool is_told(const std::string& words) const {
    return eventually([&] { return room.messages().find(words) != std::string::npos; });
  }

  static void overwrite(const fs::path& from, const fs::path& to) {
    fs::copy_file(from, to, fs::copy_options::overwrite_existing);
  }

  // As a sync program does.
  void replace_with(const fs::path& from) const {
    fs::copy_file(from, room.folder / "incoming");
    fs::rename(room.folder / "incoming", room.study);
  }

  // By the part of their names between the number and the date, oldest first.
  std::vector<fs::path> copies(const std::string& kind) const {
    std::vector<fs::path> files;
    std::error_code missing;
    for (const fs::path& file : fs::directory_iterator(room.study + "-backups", missing)) {
      if (file.extension() == ".ludus" && file.filename().string().substr(4).starts_with(kind))
        files.push_back(file);
    }
    std::ranges::sort(files);
    return files;
  }

  ServedClass room{2};
  std::optional<Client> client;
  fs::path older = room.folder / "older.ludus";
};

// The places are from SQLite's documents: the shared range of the lock-byte page, and the byte that
// says that the log's index is in use.
TEST_F(Saving, LocksOutliveAStrayClose) {
  SharedStudy shared(room.study);
  const server::Server server(shared, "127.0.0.1", 0);
  client.emplace(server.port());
  client->sign_in(room.codes[0]);
  play(3);
  for (const auto& [file, place] :
       {std::pair(room.study, 0x4000'0002), {room.study + "-shm", 128}}) {
    contents_of(file);
    const int descriptor = open(file.c_str(), O_RDWR);
    struct flock lock{.l_type = F_WRLCK, .l_start = place, .l_len = 1};
    fcntl(descriptor, F_OFD_GETLK, &lock);
    close(descriptor);
    EXPECT_EQ(lock.l_type, F_RDLCK) << file;
  }
  ServedClass::run_program({"backup", room.study, older});
  EXPECT_TRUE(fs::exists(room.study + "-wal"));
  play(3);
  expect_inputs(6);
}

TEST_F(Saving, AFileThatLosesItsNameIsPutBackAndTheTeacherIsTold) {
  const std::map<std::string, std::function<void()>> mishaps = {
      {"a copy of itself", [&] { replace_with(room.study); }},
      {"an older copy", [&] { replace_with(older); }},
      {"overwritten", [&] { overwrite(older, room.study); }},
      {"emptied", [&] { fs::resize_file(room.study, 0); }},
      {"deleted", [&] { fs::remove(room.study); }},
      {"renamed", [&] { fs::rename(room.study, room.folder / "renamed.ludus"); }},
      {"its log deleted", [&] { fs::remove(room.study + "-wal"); }}};
  room.ludus("backup", {older});
  for (const auto& [name, mishap] : mishaps) {
    SCOPED_TRACE(name);
    start();
    play(4);
    mishap();
    play(4);
    ASSERT_TRUE(is_told("Ludus has put it back"));
    room.stop(SIGKILL);
    expect_inputs(client->inputs_made);
  }
  EXPECT_EQ(contents_of(copies("replaced").at(0)), contents_of(older));
}

TEST_F(Saving, NobodyElseWritesOrSettlesAReplacedFile) {
  start();
  play(5);
  room.send_signal(SIGSTOP);
  replace_with(room.study);
  EXPECT_THAT(error_from([&] { room.ludus("allocate"); }), HasSubstr("another Ludus program"));
  room.send_signal(SIGCONT);
  expect_inputs(5);
  play(5);
  room.stop(SIGKILL);
  expect_inputs(10);
}

TEST_F(Saving, NothingIsAcknowledgedUntilTheFileCanBePutBack) {
  start();
  play(5);
  wait_for_own_turn();
  room.set_disk_full(true);
  fs::remove(room.study);
  const Json input = client->any_input();
  EXPECT_THAT(client->post("input", input).body,
              AllOf(HasSubstr("cannot be put back"), HasSubstr("disk is full")));
  room.set_disk_full(false);
  insist("input", input);
  room.stop(SIGKILL);
  expect_inputs(6);
}

// SQLite's hook runs in the middle of the commit. A folder in the study's place cannot be replaced.
TEST_F(Saving, AnInputThatMeetsTheMishapAsItIsCommittedIsHeldBackAndCountsOnce) {
  static std::string place;
  static std::atomic<bool> is_due;
  place = room.study;
  const auto add_hook = +[](sqlite3* database, char**, const void*) {
    sqlite3_commit_hook(
        database,
        [](void*) {
          if (is_due.exchange(false)) fs::remove(place), fs::create_directory(place);
          return 0;
        },
        nullptr);
    return SQLITE_OK;
  };
  sqlite3_auto_extension(reinterpret_cast<void (*)()>(add_hook));
  SharedStudy shared(room.study);
  sqlite3_reset_auto_extension();
  std::optional<server::Server> server(std::in_place, shared, "127.0.0.1", 0);
  client.emplace(server->port());
  client->sign_in(room.codes[0]);
  play(3);
  wait_for_own_turn();
  const Json input = client->any_input();
  // So that no checkpoint is due, whose commit would meet it first.
  shared.tidy();
  is_due = true;
  for (int tries = 0; tries < 2; ++tries) EXPECT_EQ(client->post("input", input).status, 500);
  fs::remove(room.study);
  insist("input", input);
  play(2);
  server.reset();
  expect_inputs(6);
}

TEST_F(Saving, AServerThatIsKilledBeforeItNoticesLeavesItsWorkToRestore) {
  room.ludus("backup", {older});
  start();
  play(9);
  room.send_signal(SIGSTOP);
  replace_with(older);
  room.stop(SIGKILL);
  EXPECT_THAT(room.ludus("verify"), HasSubstr("is safe in"));
  expect_inputs(0);
  room.ludus("restore", {copies("replaced").at(0)});
  expect_inputs(9);
}

TEST_F(Saving, SoDoesOneThatIsKilledJustAsItBeginsItsLogAfresh) {
  room.ludus("backup", {older});
  start();
  play(9);
  room.stop(SIGKILL);
  Database(room.study).run_script("PRAGMA wal_checkpoint(FULL)");
  constexpr int header_alone = 32;
  fs::resize_file(room.study + "-wal", header_alone);
  replace_with(older);
  EXPECT_THAT(room.ludus("verify"), HasSubstr("is safe in"));
  room.ludus("restore", {copies("replaced").at(0)});
  expect_inputs(9);
}

TEST_F(Saving, AStaleLogIsNotAppliedToABackupCopiedOverTheStudy) {
  start();
  play(5);
  room.ludus("backup", {older});
  play(30);
  room.stop(SIGKILL);
  overwrite(older, room.study);
  EXPECT_THAT(room.ludus("verify"), HasSubstr("does not fit it"));
  EXPECT_EQ(contents_of(room.study), contents_of(older));
  expect_inputs(5);
}

TEST_F(Saving, NorToACopyMadeByHandEarlierInTheLesson) {
  start();
  room.send_signal(SIGSTOP);
  fs::copy_file(room.study, older);
  room.send_signal(SIGCONT);
  for (int checkpoints = 0; checkpoints < 3; ++checkpoints) {
    const std::string before = contents_of(room.study);
    play(5);
    ASSERT_TRUE(eventually([&] { return contents_of(room.study) != before; }));
  }
  play(5);
  room.stop(SIGKILL);
  overwrite(older, room.study);
  EXPECT_THAT(room.ludus("verify"), HasSubstr("does not fit it"));
  expect_inputs(0);
}

TEST_F(Saving, AfterAPlainCrashTheStudyIsWholeEvenInACopyOfItsFolder) {
  start();
  play(12);
  room.stop(SIGKILL);
  const TempFolder stick;
  fs::copy(room.folder.path(), stick.path(), fs::copy_options::recursive);
  for (const std::string& place : {room.study, (stick / "trial.ludus").string()}) {
    room.study = place;
    EXPECT_THAT(room.ludus("verify"), Not(HasSubstr("Warning")));
    expect_inputs(12);
    EXPECT_FALSE(fs::exists(place + "-wal"));
    EXPECT_TRUE(fs::is_empty(place + "-backups"));
  }
}

TEST_F(Saving, RestoreKeepsACrashedStudyWithItsLogAndWaitsForTheServer) {
  start();
  play(5);
  room.ludus("backup", {older});
  // Enough to begin another play, which the merge must bring too.
  play(55);
  EXPECT_THAT(error_from([&] { room.ludus("restore", {older}); }), HasSubstr("another Ludus"));
  room.stop(SIGKILL);
  room.ludus("restore", {older});
  expect_inputs(5);
  room.ludus("merge", {copies("replaced").at(0)});
  expect_inputs(60);
}

TEST_F(Saving, TheLastFiveLessonsAreBackedUpAndAnIdleOnePushesNoneOut) {
  for (const int inputs : {1, 1, 1, 1, 1, 1, 1, 0}) {
    start();
    play(inputs);
    room.stop(SIGTERM);
  }
  const std::vector<fs::path> backups = copies("lesson");
  ASSERT_EQ(backups.size(), 5U);
  for (int i = 0; i < 5; ++i) {
    room.study = backups[i];
    expect_inputs(3 + i);
    EXPECT_THAT(room.ludus("pupils", {"--names"}), HasSubstr("Pupil 1"));
  }
}

TEST_F(Saving, AFullDiskIsToldToTheTeacherAndSoIsItsEnd) {
  start();
  play(3);
  wait_for_own_turn();
  room.set_disk_full(true);
  const Json input = client->any_input();
  const HttpReply refused = client->post("input", input);
  EXPECT_EQ(refused.status, 500);
  EXPECT_THAT(refused.body, AllOf(HasSubstr("the disk is full"), ::testing::Not(HasSubstr("/"))));
  ASSERT_TRUE(is_told("the disk is full"));
  room.set_disk_full(false);
  insist("input", input);
  EXPECT_TRUE(is_told("Saving works again"));
  expect_inputs(4);
}

TEST_F(Saving, AProgramThatTheServerStartsDoesNotKeepItsPort) {
  std::FILE* browser = nullptr;
  {
    SharedStudy shared(room.study);
    const server::Server server(shared, "127.0.0.1", 0);
    room.port = server.port();
    browser = popen("cat", "we");
  }
  EXPECT_NO_THROW(room.start());
  pclose(browser);
}

// With a stand-in for systemd's program, which notes how it was called and runs the command.
TEST_F(Saving, TheComputerIsKeptAwakeUntilTheServerDiesOrTheTeacherIsWarned) {
  const std::string usual_path = std::getenv("PATH");
  const auto start_with = [&](const std::string& script) {
    fs::permissions(
        room.folder.write("systemd-inhibit", "#!/bin/sh\nPATH=" + usual_path + "\n" + script),
        fs::perms::owner_all);
    setenv("PATH", room.folder.path().c_str(), 1);
    room.start();
    setenv("PATH", usual_path.c_str(), 1);
  };
  const fs::path note = room.folder.write("systemd-inhibit.note", "");
  start_with("echo \"$@\" > $0.note; for last; do :; done; $last; echo released >> $0.note");
  ASSERT_TRUE(eventually([&] { return !contents_of(note).empty(); }));
  EXPECT_THAT(contents_of(note), AllOf(HasSubstr("--what=idle:sleep"), Not(HasSubstr("released"))));
  room.stop(SIGKILL);
  EXPECT_THAT(room.messages(), Not(HasSubstr("awake")));
  EXPECT_TRUE(eventually([&] { return contents_of(note).ends_with("released\n"); }));

  start_with("exit 1");
  EXPECT_TRUE(is_told("cannot keep this computer awake"));
}

}  // namespace
}  // namespace ludus::testing
