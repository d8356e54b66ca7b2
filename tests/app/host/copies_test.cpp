#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <random>

#include "app/host/local_host.h"
#include "storage/study/study.h"
#include "tests/app/host/sit_through.h"
#include "tests/app/workspace.h"

namespace ludus::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

std::string two_visits(int plays) {
  return R"(format = 1
title = "Two weeks"
design = { conditions = ["a", "b"], assign = "pupil" }
[[visit]]
id = "first"
step = [{ id = "words", kind = "reflect", prompt = "What do you think?" }]
[[visit]]
id = "second"
[[visit.step]]
id = "game"
kind = "play"
game = "century"
options = { target = 20, max = 5 }
plays = )" +
         std::to_string(plays);
}

class Copies : public Workspace {
 protected:
  void begin(int pupils) {
    ludus({"new", study, "--protocol", folder.write("p.toml", two_visits(1)), "--seed", "1"});
    std::string list = "name,class\nZoe Fox,8C\n";
    for (int i = 0; i < pupils; ++i) list += "Child Number" + std::to_string(10 + i) + ",7B\n";
    cards = enrol(list);
  }

  std::string pack(const std::string& name, const std::string& visit = "second") const {
    return ludus({"pack", study, folder / name, "--class", "7B", "--visit", visit});
  }

  static void sit(const fs::path& file, const std::string& code, int screens = 1000) {
    sit_through(file, {code}, {"Secret opinion"}, screens);
  }

  // Leaves a file with half a transaction in it, and the journal that undoes that.
  static void crash_in(const fs::path& file) {
    const pid_t child = fork();
    if (child == 0) {
      Study dying(file, Access::write);
      dying.database().run_script(
          "PRAGMA cache_size = 1; BEGIN; UPDATE events SET value = 'torn';"
          "CREATE TABLE filler AS SELECT zeroblob(1000000)");
      _exit(0);
    }
    waitpid(child, nullptr, 0);
  }

  static void tamper(const fs::path& file, const std::string& sql) {
    Study(file, Access::write).database().run_script("PRAGMA foreign_keys = OFF;" + sql);
  }

  static Files export_of(const fs::path& file) {
    const fs::path out = file.string() + "-export";
    ludus({"export", file, "--out", out});
    return files_in(out);
  }

  const std::string& code(int card) const { return cards.at(card).at("code"); }

  Rows cards;
};

TEST_F(Copies, APackHasOneClassAndItsProgressButNoNamesOrAnswers) {
  begin(2);
  sit(study, code(0));
  const std::string said = pack("pack.ludus", "first");
  const std::string bytes = contents_of(folder / "pack.ludus");
  for (const std::string& secret :
       {cards[0].at("name"), cards[2].at("pupil"), std::string("Secret opinion"), code(0)})
    EXPECT_EQ(bytes.find(secret), std::string::npos) << secret;
  EXPECT_FALSE(fs::exists(folder / "pack.ludus-names"));
  EXPECT_THROW(open_local_host(folder / "pack.ludus")->sign_in(code(0)), Refusal);
  EXPECT_THROW(open_local_host(folder / "pack.ludus")->sign_in(code(2)), Refusal);
  EXPECT_THAT(refusal({"enrol", folder / "pack.ludus", folder / "list.csv"}), HasSubstr("master"));

  sit(folder / "pack.ludus", said.substr(said.find("Spare 1") + 9, 11));
  const std::string merged = ludus({"merge", study, folder / "pack.ludus"});
  EXPECT_THAT(merged, AllOf(HasSubstr("1 new sitting"), HasSubstr(cards[1].at("name")),
                            Not(HasSubstr(cards[0].at("name"))), Not(HasSubstr("Zoe")),
                            Not(HasSubstr("Spare"))));
  const Rows pupils = exported("pupils");
  EXPECT_EQ(pupils.size(), 4U) << "Spare cards count once they are used";
  EXPECT_THAT(column(pupils, "condition"), Each(Not("")));
}

TEST_F(Copies, AVisitBegunOnTheMasterIsFinishedInAPack) {
  ludus({"new", study, "--protocol", "century"});
  cards = enrol("name,class\nSam Lee,7B\n");
  const auto host = open_local_host(study);
  Screen screen = host->submit({host->sign_in(code(0)).id, Input::Kind::button, "next"});
  while (screen.question) screen = host->submit({screen.id, Input::Kind::answer, "2"});
  host->sign_out();
  pack("pack.ludus", "lesson");
  sit(folder / "pack.ludus", code(0));
  ludus({"merge", study, folder / "pack.ludus"});
  EXPECT_THAT(column(exported("sittings"), "completed"), ElementsAre("true"));
  EXPECT_THAT(column(exported("responses"), "value"), ElementsAre("2", "2", "2", ""));
  EXPECT_EQ(exported("plays").size(), 6U);
  ludus({"verify", study});
}

TEST_F(Copies, ThirtyMergedInAnyOrderExportTheSameBytes) {
  begin(29);
  pack("before.ludus");
  ludus({"amend", study, folder.write("p.toml", two_visits(2))});
  pack("after.ludus");
  std::vector<std::string> copies;
  for (int i = 0; i < 30; ++i) {
    copies.push_back(folder / ("pc" + std::to_string(i) + ".ludus"));
    fs::copy_file(folder / (i < 15 ? "before.ludus" : "after.ludus"), copies[i]);
    // The first pupil's computer crashes, and so that pupil does the visit again on the last.
    sit(copies[i], code(i % 29), i == 0 ? 3 : 1000);
  }
  crash_in(copies[0]);
  const std::string crashed = contents_of(copies[0]);
  ASSERT_THAT(crashed, HasSubstr("torn"));

  std::vector<Files> exports;
  for (int order = 0; order < 3; ++order) {
    const std::string master = folder / ("master" + std::to_string(order) + ".ludus");
    ludus({"backup", study, master, "--names"});
    std::ranges::shuffle(copies, std::mt19937(order));
    std::vector<std::string> all_at_once = {"merge", master};
    all_at_once.insert(all_at_once.end(), copies.begin(), copies.end());
    for (const std::string& copy : order == 0 ? copies : std::vector<std::string>())
      ludus({"merge", master, copy});
    EXPECT_THAT(ludus(all_at_once), HasSubstr(order == 0 ? " 0 new events" : " 30 new sittings"));
    ludus({"verify", master});
    exports.push_back(export_of(master));
  }
  EXPECT_EQ(exports[0], exports[1]);
  EXPECT_EQ(exports[0], exports[2]);
  const Rows sittings = rows_of(folder / "master0.ludus-export" / "sittings.csv");
  EXPECT_EQ(std::ranges::count(column(sittings, "counted"), "true"), 29);
  EXPECT_EQ(std::ranges::count(column(sittings, "protocol_version"), "2"), 15);
  EXPECT_EQ(contents_of(folder / "pc0.ludus"), crashed);
  EXPECT_TRUE(fs::exists(folder / "pc0.ludus-journal"));
}

TEST_F(Copies, AMergeThatMeetsABadCopyChangesNothing) {
  begin(2);
  pack("good.ludus");
  fs::copy_file(folder / "good.ludus", folder / "swapped.ludus");
  sit(folder / "good.ludus", code(0));
  tamper(folder / "swapped.ludus",
         "UPDATE allocations SET condition = iif(condition = 'a', 'b', 'a')");
  ludus({"new", folder / "other.ludus", "--protocol", "century"});
  const auto merge_with = [&](const fs::path& bad) {
    return refusal({"merge", study, folder / "good.ludus", bad});
  };
  EXPECT_THAT(merge_with(folder / "other.ludus"), HasSubstr("another study"));
  EXPECT_THAT(merge_with(folder / "swapped.ludus"), HasSubstr("allocation conflicts"));
  EXPECT_THAT(merge_with(folder / "list.csv"),
              AllOf(HasSubstr("list.csv"), HasSubstr("not a Ludus study")));
  EXPECT_THAT(merge_with(folder / "lost.ludus"), HasSubstr("no such file"));
  EXPECT_TRUE(exported("sittings").empty());
}

TEST_F(Copies, VerifyTellsMissingFromAlteredFromIllegal) {
  begin(1);
  pack("pack.ludus");
  sit(folder / "pack.ludus", code(0));
  ludus({"merge", study, folder / "pack.ludus"});
  int copies = 0;
  const auto found_after = [&](const std::string& sql) {
    const fs::path copy = folder / (std::to_string(++copies) + ".ludus");
    fs::copy_file(study, copy);
    tamper(copy, sql);
    const Ran ran = attempt({"verify", copy});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(refusal({"merge", study, copy}), HasSubstr("damaged"));
    return ran.out;
  };
  EXPECT_THAT(found_after("DELETE FROM events WHERE kind = 'finish'"), HasSubstr("Missing: 1 of"));
  EXPECT_THAT(found_after("UPDATE events SET acted_ms = 5 WHERE kind = 'move'"),
              AllOf(HasSubstr("Altered"), Not(HasSubstr("Illegal"))));
  EXPECT_THAT(found_after("UPDATE events SET value = '6' WHERE kind = 'move'"),
              HasSubstr("Illegal"));
}

}  // namespace
}  // namespace ludus::testing
