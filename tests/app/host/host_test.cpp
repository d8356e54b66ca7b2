#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "app/host/local_host.h"
#include "engine/core/random.h"
#include "tests/app/workspace.h"
#include "tests/support/errors.h"
#include "tests/support/protocols.h"

namespace ludus::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class LocalHost : public Workspace {
 protected:
  void begin(const std::string& protocol) {
    ludus({"new", study, "--protocol", folder.write("p.toml", protocol)});
    code = enrol("name,class\nSam Lee,7B\n").at(0).at("code");
  }

  static Screen go_on(Host& host, const Screen& screen) {
    if (screen.wait_ms > 0) return host.advance(screen.id);
    if (!screen.buttons.empty()) return host.submit({screen.id, Input::Kind::button, "next"});
    return host.submit({screen.id, Input::Kind::tap, screen.scene->targets.front().id});
  }

  const std::string many_plays = one_step_protocol("kind = 'play'\ngame = 'century'\nplays = 1000");
  std::string code;
};

TEST_F(LocalHost, APupilsMarksOutliveTheProgramAndAreNoMoves) {
  begin(one_step_protocol("kind = 'play'\ngame = 'black-box'\nshow_rules = false"));
  {
    const auto host = open_local_host(study);
    Screen screen = go_on(*host, host->sign_in(code));
    for (const char* target : {"mark-c3", "p1", "mark-f6"})
      screen = host->submit({screen.id, Input::Kind::tap, target});
  }
  EXPECT_THAT(open_local_host(study)->sign_in(code).scene->description,
              HasSubstr("Marked at c3. Marked at f6."));
  EXPECT_THAT(column(exported("moves"), "made_by"), ElementsAre("chance", "pupil"));
  ludus({"verify", study});
}

TEST_F(LocalHost, KilledAtAnyMomentItKeepsEveryAcknowledgedScreen) {
  begin(many_plays);
  Random random(1);
  int resumed_at = 0;
  for (int round = 0; round < 25; ++round) {
    int pipe_ends[2];
    ASSERT_EQ(pipe(pipe_ends), 0);
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
      alarm(30);
      const auto host = open_local_host(study);
      for (Screen screen = host->sign_in(code);; screen = go_on(*host, screen)) {
        if (write(pipe_ends[1], &screen.id, sizeof screen.id) < 0) _exit(1);
      }
    }
    close(pipe_ends[1]);
    int acknowledged = -1;
    for (int screens = 0; screens < 2; ++screens)
      ASSERT_GT(read(pipe_ends[0], &acknowledged, sizeof acknowledged), 0);
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(15'000)));
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    while (read(pipe_ends[0], &acknowledged, sizeof acknowledged) > 0) {
    }
    close(pipe_ends[0]);

    // A reader may come first, and must get past a journal left behind.
    if (round % 2 == 0) ludus({"analyse", study});
    EXPECT_GT(acknowledged, resumed_at);
    resumed_at = open_local_host(study)->sign_in(code).id;
    // One more input may be saved but not yet acknowledged, and an input makes two events at most.
    EXPECT_GE(resumed_at, acknowledged);
    EXPECT_LE(resumed_at, acknowledged + 2);
  }
  EXPECT_EQ(exported("sittings").size(), 1U);
  EXPECT_FALSE(fs::exists(study + "-journal"));
}

TEST_F(LocalHost, AFullDiskLosesNothingAndTheSameInputWorksLater) {
  begin(many_plays);
  const auto host = open_local_host(study);
  Screen screen = host->sign_in(code);
  for (int i = 0; i < 3; ++i) screen = go_on(*host, screen);

  rlimit roomy{};
  getrlimit(RLIMIT_FSIZE, &roomy);
  const rlimit full{100, roomy.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full);
  const std::string message = error_from([&] { go_on(*host, screen); });
  setrlimit(RLIMIT_FSIZE, &roomy);
  std::signal(SIGXFSZ, handler);

  EXPECT_THAT(message, HasSubstr("the disk is full"));
  EXPECT_EQ(go_on(*host, screen).id, screen.id + 1);
  host->sign_out();
  EXPECT_THAT(column(exported("moves"), "made_by"), ElementsAre("pupil", "computer", "pupil"));
}

TEST_F(LocalHost, AReadOnlyFolderIsNamedBeforeTheLessonButCanStillBeRead) {
  begin(many_plays);
  fs::permissions(study, fs::perms(0666));
  fs::permissions(folder.path(), fs::perms(0555));
  // Permissions do not bind root.
  const bool is_root = geteuid() == 0;
  ASSERT_TRUE(!is_root || seteuid(65534) == 0);
  const std::string message = error_from([&] { open_local_host(study); });
  const Ran analysed = attempt({"analyse", study});
  ASSERT_TRUE(!is_root || seteuid(0) == 0);
  fs::permissions(folder.path(), fs::perms::owner_all);
  EXPECT_THAT(message, HasSubstr("read-only"));
  EXPECT_THAT(analysed.out, HasSubstr("1 pupil"));
}

TEST_F(LocalHost, TheStudyIsHeldOnlyWhileAPupilIsAtWork) {
  begin(one_step_protocol("kind = 'text'\ntext = 'One'"));
  const auto host = open_local_host(study);
  EXPECT_THROW(host->sign_in("AAA-AAA-AAA"), Refusal);
  const Screen screen = host->sign_in(code);
  EXPECT_THAT(refusal({"enrol", study, folder / "list.csv"}), HasSubstr("another Ludus program"));
  EXPECT_THAT(column(exported("pupils"), "status"), ElementsAre("started"));
  EXPECT_EQ(go_on(*host, screen).kind, Screen::Kind::finished);
  ludus({"enrol", study, folder / "list.csv"});
  EXPECT_THAT(error_from([&] { host->sign_in(code); }), HasSubstr("already finished"));
}

TEST_F(LocalHost, APupilsWordsStayText) {
  begin(one_step_protocol("kind = 'reflect'\nprompt = 'Why?'"));
  auto host = open_local_host(study);
  host->submit({host->sign_in(code).id, Input::Kind::answer,
                "=1+1, \"so\"\n<script>'); DROP TABLE texts; 🙂", 10, 2510});
  EXPECT_EQ(exported("responses").at(0).at("think_ms"), "2500");
  EXPECT_THAT(contents_of(folder / "export/responses.csv"),
              HasSubstr(",\"'=1+1, \"\"so\"\"\n<script>'); DROP TABLE texts; 🙂\","));
  host.reset();
  read_all_writing();
  ludus({"report", study, "--out", folder / "report"});
  EXPECT_THAT(contents_of(folder / "report/pupils/1.html"),
              ::testing::AllOf(HasSubstr("&lt;script&gt;"), Not(HasSubstr("<script>"))));
}

}  // namespace
}  // namespace ludus::testing
