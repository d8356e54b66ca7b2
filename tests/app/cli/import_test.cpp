#include <algorithm>

#include "tests/app/workspace.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::SizeIs;
using ::testing::UnorderedElementsAre;

class Import : public Workspace {
 protected:
  Import() { ludus({"new", study}); }

  std::vector<std::string> command(const std::string& table) const {
    return {"import", "games", study, folder.write("games.csv", table), "--add-pupils"};
  }
};

TEST_F(Import, RealAdultsGamesGradeToThePublishedCounts) {
  const auto file = shared_path("data/noughts-adults/games.csv");
  SKIP_WITHOUT(file);
  const Ran ran = attempt({"import", "games", study, file, "--add-pupils"});
  EXPECT_EQ(ran.out, "Imported 171 plays and added 302 pupils.\n");
  EXPECT_THAT(ran.messages, HasSubstr("games.csv:23: warning: 1 negative time stored as missing"));
  std::map<std::string, int> counts;
  int untimed = 0;
  for (const Cells& move : exported("moves")) {
    ++counts[move.at("step") + " " + move.at("grade")];
    untimed += move.at("think_ms").empty() ? 1 : 0;
  }
  EXPECT_EQ(counts, (std::map<std::string, int>{{"standard best", 584},
                                                {"standard error", 110},
                                                {"standard neutral", 478},
                                                {"misere best", 37},
                                                {"misere error", 68},
                                                {"misere neutral", 39}}));
  EXPECT_EQ(untimed, 5);
}

TEST_F(Import, InPairPlayEachMoveBelongsToItsMaker) {
  ludus(
      command("pupil,opponent,starts,game,moves,think_ms\np1,p2,opponent,noughts-and-crosses,b2 b1 "
              "a1 c3 a2 c2 a3,1 2 3 4 5 6 NA\n"));
  const Rows moves = exported("moves");
  EXPECT_THAT(column(moves, "pupil"), ElementsAre("p2", "p1", "p2", "p1", "p2", "p1", "p2"));
  EXPECT_THAT(column(moves, "think_ms"), ElementsAre("1", "2", "3", "4", "5", "6", ""));
  EXPECT_THAT(column(moves, "grade"),
              ElementsAre("neutral", "error", "best", "neutral", "best", "neutral", "best"));
  const Rows plays = exported("plays");
  EXPECT_THAT(column(plays, "result"), ElementsAre("loss", "win"));
  EXPECT_THAT(column(plays, "seat"), ElementsAre("2", "1"));
  EXPECT_THAT(column(plays, "opponent"), ElementsAre("p2", "p1"));
  EXPECT_THAT(column(exported("scores"), "imported.accuracy"), ElementsAre("0", "1"));
}

// To 20 with 1 to 4, the safe totals are 5, 10 and 15. The pupil is second, and from 1 plays 2 (an
// error); from 5, anything; from 9, 4 (an error); from 14, 1; and from 18, 2.
TEST_F(Import, ThePlayerToMoveResignsAndThatIsNoMove) {
  const std::string table =
      "pupil,opponent,starts,game,options,moves,think_ms\n"
      "p1,p2,,hex,size=13,g7 m13 a12 resign,1 2 3 4\n"
      "p1,,opponent,hex,size=19,s19 Resign,5\n"
      "p1,,,hex,size=2,a1 b1 a2 resign,\n"
      "p1,,,hanoi,,ab resign,\n"
      "p1,,,nim,,resign,\n";
  ludus(command(table));
  Rows plays = exported("plays");
  std::ranges::stable_sort(plays, {}, [](const Cells& play) {
    return std::pair(play.at("pupil"), play.at("play_number"));
  });
  EXPECT_THAT(column(plays, "result"),
              ElementsAre("win", "loss", "win", "unsolved", "loss", "loss"));
  EXPECT_THAT(column(plays, "rank"), ElementsAre("1", "2", "1", "", "2", "2"));
  EXPECT_THAT(column(plays, "resigned"),
              ElementsAre("true", "true", "false", "false", "true", "true"));
  EXPECT_THAT(column(exported("moves"), "move"),
              UnorderedElementsAre("g7", "m13", "a12", "s19", "a1", "b1", "a2", "ab"));
  EXPECT_THAT(ludus(command(table)), HasSubstr("Imported 0 plays"));
  EXPECT_THAT(ludus(command("pupil,game,moves\np1,hanoi,ab\n")), HasSubstr("Imported 1 play"));
  ludus({"verify", study});
}

TEST_F(Import, AResignationOutlastsItsMakerAndIsTold) {
  ludus(command("pupil,opponent,game,options,moves\np1,p2,hex,size=4,b3 resign\n"));
  ludus({"withdraw", study, "p2", "--erase"});
  EXPECT_THAT(column(exported("plays"), "result"), ElementsAre("win"));
  ludus({"report", study, "--out", folder / "report"});
  EXPECT_THAT(all_in(folder / "report"), HasSubstr("resigned"));
}

TEST_F(Import, AResignationThatCannotBeReadIsRefused) {
  EXPECT_THAT(refusal(command("pupil,game,options,moves\n"
                              "p1,hex,,f6 resign g5\n"
                              "p1,nim,heaps=1 misere=true,a1 resign\n"
                              "p1,pig,,roll resign\n"
                              "p1,pig,players=3,resign\n")),
              AllOf(HasSubstr(":2: move 2 is 'resign', but more moves follow"),
                    HasSubstr(":3: the moves end in 'resign', but the game was already over"),
                    HasSubstr(":4: the moves end in 'resign', but chance moves next"),
                    HasSubstr(":5: the moves end in 'resign', but with 3 players")));
}

TEST_F(Import, MeasuresMatchAGameWorkedByHand) {
  ludus(command(
      "pupil,game,options,starts,moves,think_ms\n"
      "p1,century,target=20 max=4,opponent,1 2 2 1 3 4 1 1 3 2,0 100 0 7000 0 200 0 400 0 900\n"));
  const Cells scores = exported("scores").at(0);
  const Cells expected = {{"plays", "1"},
                          {"wins", "1"},
                          {"best", "2"},
                          {"errors", "2"},
                          {"accuracy", "0.5"},
                          {"chance_accuracy", "0.3125"},
                          {"mean_loss", "1"},
                          {"first_error_play", "1"},
                          {"first_error_move", "1"},
                          {"reliable_from_end", "2"},
                          {"think_critical_ms", "300"},
                          {"think_neutral_ms", "7000"},
                          {"level", ""}};
  for (const auto& [measure, value] : expected)
    EXPECT_EQ(scores.at("imported." + measure), value) << measure;
}

TEST_F(Import, AFileSavedAgainOrExtendedAddsOnlyWhatIsNew) {
  ludus(command("pupil,game,moves\np1,century,1 2\np1,century,1 2\n"));
  EXPECT_EQ(
      ludus(command(
          "\xEF\xBB\xBFMoves;Game;Pupil;Options\r\n1  2;Century;P1;target=100\r\n5;century;p1;\r\n"
          "1 2;century;p1;\r\n1 2;century;p1;\r\n")),
      "Imported 2 plays; 2 already imported.\n");
  EXPECT_THAT(column(exported("plays"), "play_number"), ElementsAre("1", "2", "3", "4"));
  EXPECT_THAT(column(exported("plays"), "result"), Each("unfinished"));
}

TEST_F(Import, AStepsLabelIsTheSameInAnyCase) {
  ludus(command("pupil,step,game,moves\np1,Pre,century,1\np1,pre,century,2\n"));
  ludus(command("pupil,step,game,moves\np1,PRE,century,1\np1,PRE,century,3\n"));
  EXPECT_THAT(column(exported("plays"), "step"), ElementsAre("Pre", "Pre", "Pre"));
}

TEST_F(Import, PlaysKeepTheirOrderAcrossPartners) {
  ludus(
      command("pupil,opponent,game,moves\np1,p2,century,1\np1,,century,2\np3,p1,century,3\np1,p2,"
              "century,4\n"));
  std::vector<std::string> opponents;
  for (const Cells& play : exported("plays")) {
    if (play.at("pupil") == "p1") opponents.push_back(play.at("play_number") + play.at("opponent"));
  }
  EXPECT_THAT(opponents, ElementsAre("1p2", "2computer", "3p3", "4p2"));
}

TEST_F(Import, EveryBadRowIsReportedAndNothingIsKept) {
  const std::string before = contents_of(study);
  EXPECT_THAT(
      refusal(command("pupil,game,moves,think_ms\nAnn Lee,century,1,\np2,centry,1,\np3,century,1 "
                      "11,\np4,century,1 2,500\n")),
      AllOf(HasSubstr("games.csv:3: there is no game 'centry'"),
            HasSubstr("games.csv:4: move 2: '11'"),
            HasSubstr("games.csv:5: there are 2 moves but 1 time")));
  EXPECT_THAT(refusal(command("pupil,game,moves,option\np1,century,1,max=3\n")),
              HasSubstr("Did you mean 'options'?"));
  EXPECT_THAT(refusal({"import", "games", study,
                       folder.write("g.csv", "pupil,game,moves\np9,century,1\n")}),
              HasSubstr("--add-pupils"));
  EXPECT_EQ(contents_of(study), before);
  EXPECT_FALSE(std::filesystem::exists(study + "-names"));
}

TEST_F(Import, NamesAndSchoolNumbersFindPupilsAndStayOutOfTheStudy) {
  const Rows cards =
      enrol("name,class,id\nÅsa Öberg,7B,S90001\nSam Lee,7B,S90002\nSam Lee,7C,S90003\n");
  EXPECT_THAT(refusal(command("pupil,game,moves\nSam Lee,century,1\n")),
              HasSubstr("Add a class column"));
  ludus(
      command("pupil,class,game,moves\n\"ÖBERG, åsa\",,century,1\nS90002,,century,2\nSam "
              "Lee,7c,century,3\nNew Comer,7C,century,4\n"));
  std::map<std::string, std::string> move_by;
  for (const Cells& move : exported("moves")) move_by[move.at("pupil")] = move.at("move");
  EXPECT_THAT(move_by, SizeIs(4));
  for (int i = 0; i < 3; ++i) EXPECT_EQ(move_by[cards[i].at("pupil")], std::to_string(i + 1));
  EXPECT_THAT(contents_of(study),
              AllOf(Not(HasSubstr("Comer")), Not(HasSubstr("S90002")), Not(HasSubstr("berg"))));
}

TEST_F(Import, ChanceMovesBelongToNobody) {
  ludus(
      command("pupil,game,options,moves\np1,pig,target=10,d64 d45 roll d11 hold\np2,hurkle,,x2y2 "
              "x4y4 x8y8 x2y2\n"));
  const Rows plays = exported("plays");
  EXPECT_THAT(column(plays, "result"), ElementsAre("win", "solved"));
  EXPECT_THAT(column(plays, "score"), ElementsAre("11", "3"));
  const Rows moves = exported("moves");
  EXPECT_THAT(column(moves, "seat"),
              ElementsAre("1", "0", "2", "0", "2", "0", "2", "0", "1", "1", "1"));
  EXPECT_EQ(moves[9].at("contradicts_clues"), "true");
}

std::string rows_for(const std::string& start, const std::string& moves, int count) {
  std::string rows;
  for (int i = 0; i < count; ++i) rows += start + moves + "\n";
  return rows;
}

TEST_F(Import, TransferAndCurvesFollowStepsAndConditions) {
  const std::string ladder_to_100 = "1 3 8 10 1 4 7 2 9 6 5 5 6 9 2 1 10 7 4";
  const std::string ladder_to_65 = "5 1 5 3 3 2 4 5 1 4 2 1 5 2 4 3 3 5 1 4 2";
  const std::string fives_to_65 = "5 1 5 2 5 1 5 3 5 2 5 1 5 4 5 2 5 1 3";
  ludus(command("pupil,condition,step,game,options,moves\n" +
                rows_for("p1,told,a,century,,", ladder_to_100, 2) +
                rows_for("p2,alone,a,century,,", ladder_to_100, 2) +
                rows_for("p1,told,b,century,target=65 max=5,", ladder_to_65, 2) +
                rows_for("p2,alone,b,century,target=65 max=5,", fives_to_65, 2) +
                "p3,,a,noughts-and-crosses,,b2\np3,,b,fifteen,,5\n"));
  const Rows transfer = exported("transfer");
  EXPECT_THAT(column(transfer, "kind"), ElementsAre("options", "options", "disguise"));
  EXPECT_THAT(column(transfer, "to_level"), ElementsAre("4", "1", ""));
  EXPECT_THAT(column(transfer, "outcome"), ElementsAre("kept", "fell", "unknown"));
  std::vector<std::string> points;
  for (const Cells& point : exported("curves")) {
    if (point.at("step") == "b" && point.at("group") == "told")
      points.push_back(point.at("play_number") + " " + point.at("accuracy"));
  }
  EXPECT_THAT(points, UnorderedElementsAre("1 1", "2 1"));
}

}  // namespace
}  // namespace ludus::testing
