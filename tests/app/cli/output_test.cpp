// Files that must be the same, and whole, whatever the computer's settings or its fate.

#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <clocale>
#include <functional>
#include <set>

#include "tests/app/workspace.h"

namespace {

std::function<void(int descriptor)> before_sync;
std::function<void(const char* from, const char* to)> before_rename;

}  // namespace

// These stand in front of the C library's, so that a test can watch them.
extern "C" int fsync(int descriptor) {
  if (before_sync) before_sync(descriptor);
  return static_cast<int>(syscall(SYS_fsync, descriptor));
}

extern "C" int rename(const char* from, const char* to) noexcept {
  if (before_rename) before_rename(from, to);
  return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

namespace ludus::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::IsEmpty;

class Output : public Workspace {
 protected:
  void SetUp() override {
    ludus({"new", study, "--protocol", "century", "--seed", "1"});
    ludus({"simulate", study, "--pupils", "3", "--seed", "1"});
  }

  ~Output() override {
    before_sync = nullptr;
    before_rename = nullptr;
    for (const char* name : {"TZ", "LOCPATH", "TMPDIR"}) unsetenv(name);
    tzset();
    std::setlocale(LC_ALL, "C");
  }

  Files export_to(const std::string& name, const std::string& format = "csv") const {
    ludus({"export", study, "--out", folder / name, "--format", format});
    return files_in(folder / name);
  }
};

TEST_F(Output, IsSyncedBeforeItTakesItsNameAndItsFolderAfter) {
  enrol("name,class\nSam Lee,7B\n");
  std::set<fs::path> synced, unsynced;
  int published = 0;
  before_sync = [&](int descriptor) {
    const fs::path file = fs::read_symlink("/proc/self/fd/" + std::to_string(descriptor));
    synced.insert(file);
    unsynced.erase(file);
  };
  before_rename = [&](const char* from, const char* to) {
    ++published;
    EXPECT_TRUE(synced.contains(fs::canonical(from))) << to;
    unsynced.insert(fs::weakly_canonical(to).parent_path());
  };
  const std::vector<std::string> calls[] = {
      {"backup", study, folder / "copy.ludus", "--names"},
      {"export", study, "--out", folder / "export", "--format", "psych-ds"},
      {"pack", study, folder / "pack.ludus", "--class", "7B", "--visit", "lesson"}};
  for (const auto& call : calls) {
    published = 0;
    ludus(call);
    EXPECT_GT(published, 0);
    EXPECT_THAT(unsynced, IsEmpty()) << call[0];
  }
}

TEST_F(Output, AKilledExportNeverMixesTablesAndTheNextClearsUp) {
  fs::create_directory(folder / "tmp");
  setenv("TMPDIR", (folder / "tmp").c_str(), 1);
  const Files old_files = export_to("old");
  ludus({"simulate", study, "--pupils", "2", "--seed", "2"});
  const Files new_files = export_to("new");
  int kills = 0;
  for (int renames = 0;; renames += 5, ++kills) {
    fs::remove_all(folder / "out");
    fs::copy(folder / "old", folder / "out");
    const pid_t child = fork();
    if (child == 0) {
      before_rename = [left = renames](const char*, const char*) mutable {
        if (left-- == 0) _exit(9);
      };
      _exit(attempt({"export", study, "--out", folder / "out"}).status);
    }
    int status = 0;
    waitpid(child, &status, 0);
    if (WEXITSTATUS(status) != 9) break;
    Files left = files_in(folder / "out");
    std::erase_if(left,
                  [](const auto& file) { return file.first.find(".part") != std::string::npos; });
    EXPECT_TRUE(std::ranges::includes(old_files, left) || std::ranges::includes(new_files, left))
        << renames;
    EXPECT_TRUE(export_to("out") == new_files) << renames;
    EXPECT_THAT(files_in(folder / "tmp"), IsEmpty());
  }
  EXPECT_GT(kills, 3);
}

TEST_F(Output, AMergePutsNoNamesAmongTemporaryFiles) {
  enrol("name,class\nSam Lee,7B\n");
  ludus({"backup", study, folder / "copy.ludus", "--names"});
  setenv("TMPDIR", (folder / "no such folder").c_str(), 1);
  const std::size_t before = files_in(folder.path()).size();
  ludus({"merge", study, folder / "copy.ludus"});
  EXPECT_EQ(files_in(folder.path()).size(), before);
}

TEST_F(Output, IsTheSameInAnyLocaleAndTimeZone) {
  const auto everything = [&](const std::string& name) {
    ludus({"report", study, "--out", folder / name});
    std::map<std::string, Files> all = {{"report", files_in(folder / name)}};
    for (const char* format : {"csv", "xlsx", "sav"})
      all[format] = export_to(name + format, format);
    return all;
  };
  setenv("TZ", "UTC0", 1);
  tzset();
  const auto plain = everything("plain");
  ASSERT_EQ(std::system(
                ("localedef -i sv_SE -f ISO-8859-1 '" + (folder / "comma").string() + "'").c_str()),
            0);
  setenv("LOCPATH", folder.path().c_str(), 1);
  // As Qt does when it starts.
  ASSERT_NE(std::setlocale(LC_ALL, "comma"), nullptr);
  ASSERT_STREQ(std::localeconv()->decimal_point, ",");
  setenv("TZ", "NZDT-13", 1);
  tzset();
  for (const auto& [format, files] : everything("abroad"))
    EXPECT_TRUE(files == plain.at(format)) << format;
}

TEST_F(Output, PupilsSimulatedInTwoCopiesAllSurviveAMerge) {
  const std::string other = folder / "other.ludus";
  fs::copy_file(study, other);
  ludus({"simulate", study, "--pupils", "7", "--seed", "2"});
  ludus({"simulate", other, "--pupils", "7", "--seed", "3"});
  for (const std::string& copy : {study, other}) ludus({"simulate", copy, "--pupils", "2"});
  ludus({"merge", study, other});
  EXPECT_EQ(exported("pupils").size(), 3U + 14 + 4);
  EXPECT_EQ(exported("plays").size(), 21U * 6);
  ludus({"verify", study});
}

}  // namespace
}  // namespace ludus::testing
