// What is said of a pupil must be true of the moves, wherever it is said.

#include <fmt/core.h>

#include "engine/core/text.h"
#include "tests/app/workspace.h"
#include "tests/support/untidy_century.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

class Statements : public Workspace {
 protected:
  void import(const std::string& table) {
    if (!std::filesystem::exists(study)) ludus({"new", study});
    ludus({"import", "games", study, folder.write("games.csv", table), "--add-pupils"});
  }
  void import_plays(const std::string& game, const std::string& options,
                    const std::vector<std::string>& plays) {
    std::string table = "pupil,step,game,options,moves\n";
    for (const std::string& moves : plays)
      table += fmt::format("p1,play,{},{},{}\n", game, options, moves);
    import(table);
  }
  std::string sentence() const { return exported("classifications").at(0).at("sentence"); }
  std::string pupils_page() const {
    ludus({"report", study, "--out", folder / "report"});
    return contents_of(folder / "report/pupils/1.html");
  }
};

TEST_F(Statements, TheHurrierWhoKnowsTwoRungsIsToldAsBoth) {
  const auto games = play_century({.rungs = 2, .habit = CenturyChild::tens}, 8, 1);
  import(century_header + century_rows("p1", games));
  int chances[3] = {};  // at 78 or 89; at 67; and elsewhere below 90
  int hits[3] = {};
  for (const CenturyGame& game : games) {
    for (int move = 0, total = 0; move < std::ssize(game.moves); total += game.moves[move++]) {
      if (!game.is_childs(move) || total >= 90) continue;
      const int after = total + game.moves[move];
      const auto count = [&](int kind, bool is_hit) { ++chances[kind], hits[kind] += is_hit; };
      const bool has_rung = total >= 68 && total != 78 && total != 89;
      has_rung ? count(0, after == 78 || after == 89) : count(2, game.moves[move] == 10);
      if (total >= 57 && total < 67) count(1, after == 67);
    }
  }
  const Cells row = exported("classifications").at(0);
  EXPECT_EQ(row.at("strategy"), "last-2");
  EXPECT_EQ(row.at("habit"), "largest");
  EXPECT_EQ(row.at("level"), "3");
  EXPECT_GE(std::stod(row.at("level_probability")), 0.9);
  EXPECT_THAT(
      row.at("sentence"),
      AllOf(HasSubstr(fmt::format("oes to 78 and 89 ({} of {} chances).", hits[0], chances[0])),
            HasSubstr(fmt::format("hurries with the largest number ({} of {} chances).", hits[2],
                                  chances[2])),
            HasSubstr(fmt::format("Has not found 67 ({} of {} chances).", hits[1], chances[1]))));
}

TEST_F(Statements, AHabitOutsideTheLibraryIsPutIntoWords) {
  import(century_header +
         century_rows("p1", play_century({.habit = CenturyChild::fives, .slip = 0}, 6, 1)));
  EXPECT_EQ(exported("classifications").at(0).at("verdict"), "none-fits");
  EXPECT_THAT(sentence(), ContainsRegex("[Nn]early always adds 5 \\([0-9]+ of [0-9]+ chances\\)"));
}

TEST_F(Statements, BoredomIsNamedAndIsNotForgetting) {
  import(century_header +
         century_rows("p1", play_century({.rungs = 9, .bored_from_game = 4}, 6, 1)));
  const Cells row = exported("classifications").at(0);
  EXPECT_EQ(row.at("level"), "4");
  EXPECT_EQ(row.at("changed_from"), "");
  EXPECT_THAT(row.at("sentence"), HasSubstr("Stopped trying in games 4 to 6"));
}

// The other player keeps to the ladder, so 89 is never in reach.
TEST_F(Statements, WhatThereWasNoChanceToShowIsSaidToBeSo) {
  std::string table = "pupil,step,game,starts,moves\n";
  for (int play = 0; play < 3; ++play)
    table += "p1,play,century,opponent,1 10 1 10 1 10 1 10 1 10 1 10 1 10 1 10 1 10 1\n";
  import(table);
  EXPECT_THAT(sentence(),
              AllOf(HasSubstr("Had no chance to show 89."), Not(HasSubstr("not found"))));
  EXPECT_EQ(exported("classifications").at(0).at("level"), "");
}

TEST_F(Statements, GuessesAgainstTheCluesAreErrorsAndTheTeacherIsTold) {
  import_plays("hurkle", "across=2 up=2", {"x0y0 x1y1 x2y2 x2y1 x1y2 x0y2 x2y0 x0y0"});
  EXPECT_EQ(exported("scores").at(0).at("play.errors"), "5");
  EXPECT_THAT(
      ludus({"analyse", study}),
      AllOf(HasSubstr("Made 5 guesses that the clues had ruled out."), Not(HasSubstr("%"))));
}

TEST_F(Statements, ARuleThatWasBrokenIsNotSaidToHoldAlways) {
  // Out to four discs and back, again and again. Each turning back moves one disc twice.
  std::string moves;
  for (int round = 0; round < 4; ++round)
    moves +=
        "ab ac bc ab ca cb ab ac bc ba ca bc ab ac bc cb ca ba cb ac ab cb ca ba bc ac ba cb ca "
        "ba ";
  import_plays("hanoi", "discs=5", {moves});
  EXPECT_THAT(sentence(), AllOf(Not(HasSubstr("ever moves")), ContainsRegex(" of [0-9]+ chances"),
                                Not(HasSubstr("no chance"))));
}

// The pupil errs at the start, and so never has a winning last move to find.
TEST_F(Statements, NothingIsSaidOfALastMoveThatWasNeverMissed) {
  import_plays("century", "target=20", {"1 8 1 10", "2 7 2 9", "3 6 3 8"});
  EXPECT_EQ(exported("scores").at(0).at("play.reliable_from_end"), "");
  EXPECT_THAT(pupils_page(), Not(HasSubstr("last move,")));
}

// Each player builds a straight line on a large board, and only the end can be judged.
TEST_F(Statements, AGameThatIsHardlyJudgedGivesNoAccuracyAndNoTopLevel) {
  std::string moves;
  for (int row = 1; row <= 11; ++row)
    moves += fmt::format("f{}", row) + (row < 11 ? fmt::format(" a{} ", row) : "");
  import_plays("hex", "size=11", {moves});
  const Cells scores = exported("scores").at(0);
  EXPECT_GT(std::stoi(scores.at("play.ungraded")), 5);
  EXPECT_EQ(scores.at("play.accuracy"), "");
  EXPECT_NE(scores.at("play.level"), "4");
  EXPECT_THAT(ludus({"analyse", study}), Not(HasSubstr("%")));
}

TEST_F(Statements, AnUnprovedMoveIsNotPlainlyAWinOrALoss) {
  EXPECT_THAT(ludus({"solve", "hex", "--options", "size=13"}),
              ::testing::ContainsRegex("g7 +(win|loss) \\(estimated\\)"));
  EXPECT_THAT(ludus({"solve", "hex", "--options", "size=3"}), Not(HasSubstr("estimated")));
}

TEST_F(Statements, NoIdOrNotationReachesATeacherOrParent) {
  import_plays("pico-centro", "",
               {"n620 n123 n456 n789 n260 n620", "n731 n123 n456 n789 n137 n731"});
  import(century_header + century_rows("p1", play_century({.rungs = 1}, 6, 1), "later"));
  const std::string page = pupils_page();
  EXPECT_THAT(page, AllOf(HasSubstr("tried 123"), Not(HasSubstr("n620")), Not(HasSubstr("n123"))));
  for (const std::string& text : {page, contents_of(folder / "report/index.html")})
    EXPECT_THAT(text, Not(ContainsRegex("last-[123]|all-clues|round-numbers|'finish'")));
}

class Lessons : public Statements {
 protected:
  void begin(const std::vector<std::string>& steps) {
    std::string protocol = "format = 1\ntitle = 'T'\n[[visit]]\nid = 'v'\n";
    for (const std::string& step : steps)
      protocol += "[[visit.step]]\ngame = 'century'\n" + step + "\n";
    ludus({"new", study, "--protocol", folder.write("p.toml", protocol)});
    ludus({"simulate", study, "--pupils", "1", "--strategy", "optimal", "--slip", "0"});
  }
};

TEST_F(Lessons, EvidenceIsPooledForwardsOverOneFormOfAGame) {
  begin({"id = 'century'\nkind = 'play'\nplays = 1", "id = 'century-2'\nkind = 'play'\nplays = 1",
         "id = 'short'\nkind = 'play'\nplays = 1\noptions = { target = 65 }",
         "id = 'set'\nkind = 'probe'\nprobes = 3"});
  std::map<std::string, int> made;
  for (const Cells& move : exported("moves"))
    made[move.at("step")] += move.at("pupil").empty() ? 0 : 1;
  std::map<std::string, int> used;
  for (const Cells& row : exported("classifications"))
    used[row.at("step")] = std::stoi(row.at("informative_moves"));
  EXPECT_LE(used["century"], made["century"]);
  EXPECT_GT(used["century-2"], made["century-2"]);
  EXPECT_LE(used["short"], made["short"]);
  EXPECT_EQ(used["set"], used["century-2"] + 3);
  EXPECT_THAT(ludus({"analyse", study}),
              AllOf(HasSubstr("Century, part 2:"), HasSubstr("Century: set positions:"),
                    Not(HasSubstr("century-2"))));
}

}  // namespace
}  // namespace ludus::testing
