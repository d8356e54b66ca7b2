#include <atomic>
#include <csignal>
#include <cstdlib>
#include <numeric>
#include <thread>

#include "app/cli/progress_bar.h"
#include "storage/system/interruption.h"
#include "storage/system/output.h"
#include "storage/system/parallel.h"
#include "storage/system/progress.h"
#include "tests/app/workspace.h"
#include "tests/support/errors.h"

namespace ludus::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::KilledBySignal;

class LongWork : public Workspace {
 protected:
  ~LongWork() override { unsetenv("LUDUS_THREADS"); }

  static void use_threads(const char* count) { setenv("LUDUS_THREADS", count, 1); }

  void simulate(const std::string& protocol, const std::string& pupils) {
    ludus({"new", study, "--protocol", protocol, "--seed", "1"});
    ludus({"simulate", study, "--pupils", pupils});
  }
};

TEST_F(LongWork, AnyNumberOfThreadsGivesTheSameBytes) {
  simulate("century-transfer", "40");
  for (const char* threads : {"1", "5"}) {
    use_threads(threads);
    ludus({"export", study, "--out", folder / threads / "export"});
    ludus({"report", study, "--out", folder / threads / "report"});
  }
  EXPECT_EQ(rows_of(folder / "5/export/pupils.csv").size(), 40U);
  EXPECT_TRUE(files_in(folder / "1") == files_in(folder / "5"));
}

TEST_F(LongWork, ABadNumberOfThreadsIsRefused) {
  simulate("century", "2");
  use_threads("0");
  EXPECT_THAT(refusal({"analyse", study}), HasSubstr("LUDUS_THREADS is '0'"));
}

TEST_F(LongWork, ConclusionsComeInOrderAndFewWait) {
  use_threads("4");
  std::vector<std::size_t> concluded;
  std::atomic<int> begun = 0;
  int begun_during_first = 0;
  parallel_in_order(1000, [&](std::size_t index) -> Conclusion {
    ++begun;
    if (index == 0) {
      while (begun < 2) std::this_thread::yield();
      std::this_thread::sleep_for(std::chrono::milliseconds(30));
      begun_during_first = begun;
    }
    return [&, index] { concluded.push_back(index); };
  });
  std::vector<std::size_t> in_order(1000);
  std::iota(in_order.begin(), in_order.end(), 0);
  EXPECT_EQ(concluded, in_order);
  EXPECT_LT(begun_during_first, 100);
}

TEST_F(LongWork, TheFirstFailureInOrderIsPassedOn) {
  use_threads("4");
  const auto work = [](std::size_t index) {
    if (index == 7) std::this_thread::sleep_for(std::chrono::milliseconds(30));
    if (index >= 7) fail("at {}", index);
  };
  EXPECT_EQ(error_from([&] { parallel_for(500, work); }), "at 7");
}

TEST_F(LongWork, CancellingLeavesEveryFileAsItWas) {
  simulate("century", "20");
  ludus({"export", study, "--out", folder / "earlier"});
  const auto before = files_in(folder.path());
  use_threads("1");
  const ProgressListener listener([](double share) {
    if (share >= 0.5) throw Cancelled();
  });
  const std::vector<std::string> calls[] = {{"export", study, "--out", folder / "earlier"},
                                            {"export", study, "--out", folder / "new/export"},
                                            {"report", study, "--out", folder / "report"},
                                            {"simulate", study, "--pupils", "10"}};
  for (const auto& call : calls) {
    EXPECT_THAT(refusal(call), HasSubstr("stopped before the end"));
    EXPECT_TRUE(files_in(folder.path()) == before) << call[0];
  }
}

TEST_F(LongWork, AnInterruptionWaitsOnlyForWhatIsHalfWritten) {
  const auto interrupt = [&](bool while_writing, int times) {
    std::signal(SIGINT, SIG_DFL);
    catch_interruptions();
    std::optional<StagedFile> file(std::in_place, folder / "file", Readers::anyone);
    if (!while_writing) file.reset();
    for (int time = 0; time < times; ++time) std::raise(SIGINT);
    std::_Exit(is_interrupted() ? 7 : 8);
  };
  EXPECT_EXIT(interrupt(false, 1), KilledBySignal(SIGINT), "");
  EXPECT_EXIT(interrupt(true, 1), ::testing::ExitedWithCode(7), "");
  EXPECT_EXIT(interrupt(true, 2), KilledBySignal(SIGINT), "");
}

TEST(ProgressBar, IsWipedBeforeAnythingIsWritten) {
  std::stringbuf terminal;
  std::ostream out(&terminal);
  std::ostream messages(&terminal);
  cli::ProgressBar bar(out, messages, {});
  bar.show(0.2);
  out << "result\n";
  bar.show(0.2);
  messages << "note\n";
  const std::string drawn_and_wiped =
      "\r[#####                    ] 20%  Ctrl+C stops\r" + std::string(47, ' ') + "\r";
  EXPECT_EQ(terminal.str(), drawn_and_wiped + "result\n" + drawn_and_wiped + "note\n");
}

}  // namespace
}  // namespace ludus::testing
