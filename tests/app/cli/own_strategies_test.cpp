#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "storage/sqlite/database.h"
#include "storage/study/study.h"
#include "storage/system/crypto.h"
#include "tests/app/workspace.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::Each;
using ::testing::HasSubstr;

std::string defined_as(const std::string& plays, const std::string& id = "make-ten",
                       int level = 1) {
  return fmt::format(
      "[[strategy]]\nid = '{}'\ngame = 'century'\nlevel = {}\n"
      "says = \"Makes ten with the other player's number.\"\nplays = '{}'\n",
      id, level, plays);
}

const std::string make_ten = defined_as("move + opponent_last == 10");

class ResearchersRules : public Workspace {
 protected:
  // The other player starts each game. The pupil makes ten with each number after the first.
  void import_plays() {
    std::string table = "pupil,step,game,starts,moves\n";
    for (int play = 1; play <= 3; ++play) {
      // A first round of more than ten tells this from going to the next multiple of ten.
      std::string moves = fmt::format("10 {} ", 2 * play);
      for (int round = 0; round < 8; ++round) {
        const int theirs = 1 + (play * 4 + round * round) % 9;
        moves += fmt::format("{} {} ", theirs, 10 - theirs);
        // From 90 there is a win to take, which is no chance to show a habit.
        chances += 10 + 2 * play + 10 * round + theirs < 90 ? 1 : 0;
      }
      table += fmt::format("p1,play,century,opponent,{}{} {}\n", moves, play, 10 - 3 * play);
    }
    ludus({"new", study});
    ludus({"import", "games", study, folder.write("games.csv", table), "--add-pupils"});
  }

  Cells classified_with(const std::string& definitions) {
    ludus({"export", study, "--out", folder / "out", "--strategies",
           folder.write("own.toml", definitions)});
    return rows_of(folder / "out/classifications.csv").at(0);
  }

  int chances = 0;

  std::int64_t kept() const {
    return Database(study).integer("SELECT count(*) FROM own_strategies");
  }
};

TEST_F(ResearchersRules, WorkOnDataAlreadyCollectedAndAreKeptWithTheirHash) {
  import_plays();
  const Cells row = classified_with(make_ten);
  EXPECT_EQ(row.at("strategy"), "make-ten");
  EXPECT_EQ(row.at("verdict"), "identified");
  EXPECT_THAT(row.at("sentence"),
              HasSubstr(fmt::format("akes ten with the other player's number ({0} of {0} chances).",
                                    chances)));
  const std::string hash = sha256_hex(
      "century\nmake-ten\n1\nMakes ten with the other player's number.\nmove + opponent_last == "
      "10\n");
  EXPECT_EQ(rows_of(folder / "out/own_strategies.csv").at(0).at("sha256"), hash);
  EXPECT_EQ(Database(study).integer("SELECT count(*) FROM own_strategies WHERE sha256 = ?", {hash}),
            1);
  EXPECT_EQ(exported("classifications").at(0).at("verdict"), "none-fits");

  // The same rule, if a remainder is never negative.
  EXPECT_EQ(classified_with(defined_as("-opponent_last % 10 == move && (move < 10 || move < 0)"))
                .at("strategy"),
            "make-ten");
  EXPECT_EQ(kept(), 2);
}

TEST_F(ResearchersRules, AStudyThatIsInUseStillGivesResultsAndSaysThatItKeptNothing) {
  import_plays();
  const Study in_use(study, Access::write);
  const Ran ran = attempt({"analyse", study, "--strategies", folder.write("own.toml", make_ten)});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, HasSubstr("akes ten"));
  EXPECT_THAT(ran.messages, HasSubstr("has not kept the definitions"));
}

TEST_F(ResearchersRules, AFaultNamesItsLineAndMendAndChangesNothing) {
  import_plays();
  const std::pair<std::string, std::string> faults[] = {
      {defined_as("move + oponent_last == 10"),
       "own.toml:6: the game has no feature 'oponent_last'. Did you mean 'opponent_last'?"},
      {defined_as("move = 5"), "own.toml:6: the rule has a single =."},
      {defined_as("move > 2,5"), "own.toml:6: the rule has a comma."},
      {defined_as("(move > 2"), "own.toml:6: the rule cannot be read."},
      {defined_as(""), "own.toml:6: 'plays' is empty."},
      {defined_as("move == 1", "copy"), "own.toml:2: century already has a strategy 'copy'."},
      {defined_as("move == 1", "one", 5), "own.toml:4:"},
      {make_ten + defined_as("move == 1"), "own.toml:8: 'make-ten' is already defined otherwise"},
      {"title = 'Nothing'", "[[strategy]]"}};
  for (const auto& [text, message] : faults) {
    EXPECT_THAT(refusal({"analyse", study, "--strategies", folder.write("own.toml", text)}),
                HasSubstr(message));
  }
  EXPECT_EQ(kept(), 0);
}

TEST_F(ResearchersRules, AProtocolsOwnAreSimulatedProbedForAndPiloted) {
  const std::string protocol =
      folder.write("p.toml", "format = 1\ntitle = 'T'\n" + make_ten +
                                 "[[visit]]\nid = 'v'\n[[visit.step]]\nid = 's'\nkind = "
                                 "'probe'\ngame = 'century'\nprobes = 40\n");
  ludus({"new", study, "--protocol", protocol});
  EXPECT_EQ(kept(), 1);
  ludus({"simulate", study, "--pupils", "3", "--strategy", "make-ten", "--slip", "0"});
  EXPECT_THAT(column(exported("classifications"), "strategy"), Each("make-ten"));
  EXPECT_LT(exported("plays").size(), 3U * 20);
  EXPECT_THAT(ludus({"pilot", "century", "--pupils", "2", "--strategies", protocol}),
              ::testing::ContainsRegex("make-ten +[1-9][0-9]+%"));
}

TEST_F(ResearchersRules, EveryFeatureThatAGameListsCanBeUsed) {
  EXPECT_THAT(ludus({"games", "century"}), AllOf(HasSubstr("total_after"), HasSubstr("own_last")));
  std::string definitions;
  for (const auto& game : nlohmann::json::parse(ludus({"games", "--json"}))) {
    std::string sum = "0";
    for (const auto& feature : game.at("features"))
      sum += " + " + feature.at("name").get<std::string>();
    definitions += fmt::format(
        "[[strategy]]\nid = 'all'\ngame = '{}'\nlevel = 1\nsays = 'Adds.'\nplays = '{} > 0'\n",
        game.at("id").get<std::string>(), sum);
  }
  import_plays();
  classified_with(definitions);
  EXPECT_THAT(column(rows_of(folder / "out/own_strategies.csv"), "game"),
              AllOf(Contains("hex"), Contains("bridge")));
}

}  // namespace
}  // namespace ludus::testing
