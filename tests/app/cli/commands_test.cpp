#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/core/text.h"
#include "storage/sqlite/database.h"
#include "tests/app/workspace.h"

namespace ludus::testing {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;
using ::testing::AllOf;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::SizeIs;
using ::testing::StartsWith;

using Commands = Workspace;

TEST_F(Commands, AWrongCallExitsWithTwoAndNamesTheMend) {
  const std::pair<std::vector<std::string>, std::string> calls[] = {
      {{}, "Usage"},
      {{"analyze"}, "Did you mean 'analyse'?"},
      {{"new"}, "STUDY is missing"},
      {{"export", study}, "--out DIR is missing"},
      {{"solve", "pig", "--jsn"}, "Did you mean '--json'?"},
      {{"solve", "pig", "roll"}, "one argument too many"},
      {{"simulate", study, "--pupils", "ten"}, "a whole number"}};
  for (const auto& [arguments, advice] : calls) {
    const Ran ran = attempt(arguments);
    EXPECT_EQ(ran.status, 2) << advice;
    EXPECT_THAT(ran.messages, HasSubstr(advice));
    EXPECT_EQ(ran.out, "");
  }
  EXPECT_THAT(ludus({"enrol", "--help"}), StartsWith("Usage: ludus enrol STUDY ROSTER"));
  EXPECT_THAT(ludus({"--help"}), HasSubstr("\n\nGet results\n  analyse "));
}

TEST_F(Commands, SolveAndGamesWriteTheAgreedJson) {
  const Json solved = Json::parse(ludus({"solve", "century", "--moves", "1 7", "--json"}));
  const Json expected = {{"game", "century"}, {"over", false}, {"to_move", 1},
                         {"unit", "outcome"}, {"value", 1},    {"exact", true}};
  for (const auto& [key, value] : expected.items()) EXPECT_EQ(solved[key], value) << key;
  EXPECT_EQ(solved["moves"][3],
            (Json{{"move", "4"}, {"value", 1}, {"best", true}, {"moves_to_end", 17}}));
  EXPECT_EQ(Json::parse(ludus({"solve", "century", "--options", "target=3", "--moves", "1 2",
                               "--json"}))["winner"],
            2);
  EXPECT_EQ(Json::parse(ludus({"solve", "pig", "--moves", "roll", "--json"}))["to_move"], 0);
  EXPECT_EQ(Json::parse(ludus({"solve", "hurkle", "--options", "preset=largest", "--moves", "x1y1",
                               "--json"}))["complete"],
            false);
  EXPECT_EQ(Json::parse(ludus({"games", "--json"}))[0]["id"], "century");
  EXPECT_THAT(refusal({"solve", "century", "--moves", "11"}), HasSubstr("not a legal move"));
}

TEST_F(Commands, ABadProtocolMakesNoFile) {
  EXPECT_THAT(
      refusal({"new", study, "--protocol", folder.write("p.toml", "format = 1\ntitel = 'x'\n")}),
      HasSubstr("p.toml:2: unknown key 'titel'"));
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST_F(Commands, EnrollingAgainAddsOnlyNewcomersAndKeepsCodes) {
  ludus({"new", study, "--protocol", "century"});
  // Without the byte-order mark, a lone accent is misread.
  const Rows first = enrol("\uFEFFname,class\nSam Lee,7B\nSam Lee,7B\nZoë O'Neill,7B\n");
  const Rows second =
      enrol("Vorname;Nachname;Klasse\nZOË;O’Neill;7b\nSam;Lee;7b\nAnn;Ash;7b\nSam;Lee;7b\n");
  EXPECT_THAT(column(second, "name"), ElementsAre("Ann Ash", "Sam Lee", "Sam Lee", "Zoë O'Neill"));
  EXPECT_EQ(Rows(second.begin() + 1, second.end()), first);
  ludus({"enrol", study, folder.write("other.txt", "Sam Lee\nBo Day\n"), "--class", "7B",
         "--school", "Hill"});
  EXPECT_THAT(words(ludus({"pupils", study})), SizeIs(7));
}

TEST_F(Commands, NamesAndCodesLiveOnlyInThePrivateNamesFile) {
  ludus({"new", study, "--protocol", "century"});
  const Cells card = enrol("name,class,date of birth\n<b>Jürgen Müller,7B,2013-03-03\n").at(0);
  EXPECT_THAT(contents_of(study), AllOf(Not(HasSubstr("Müller")), Not(HasSubstr(card.at("code")))));
  EXPECT_THAT(contents_of(study + "-names"), Not(HasSubstr("2013-03-03")));
  EXPECT_EQ(fs::status(study + "-names").permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(ludus({"pupils", study, "--names"}), "pupil,school,class,condition,status,name\n" +
                                                     card.at("pupil") +
                                                     ",,7B,,enrolled,<b>Jürgen Müller\n");
  ludus({"cards", study, "--out", folder / "cards.html"});
  EXPECT_THAT(contents_of(folder / "cards.html"),
              AllOf(HasSubstr("&lt;b&gt;Jürgen"), HasSubstr(card.at("code"))));
  EXPECT_THAT(refusal({"cards", study, "--out", study}), HasSubstr("would be lost"));

  ludus({"report", study, "--out", folder / "report"});
  EXPECT_THAT(contents_of(folder / "report/index.html"), Not(HasSubstr("Müller")));
  ludus({"report", study, "--out", folder / "report", "--names"});
  EXPECT_THAT(contents_of(folder / "report/index.html"), HasSubstr("&lt;b&gt;Jürgen Müller"));

  fs::remove(study + "-names");
  EXPECT_THAT(exported("pupils"), SizeIs(1));
  EXPECT_THAT(refusal({"enrol", study, folder / "list.csv"}), HasSubstr("-names is missing"));
}

class Simulated : public Workspace {
 protected:
  Simulated() {
    ludus({"new", study, "--protocol", "century"});
    ludus({"simulate", study, "--pupils", "11", "--seed", "4", "--slip", "0"});
  }
};

TEST_F(Simulated, PupilsAreMarkedAndGiveWayToRealOnes) {
  EXPECT_THAT(column(exported("pupils"), "simulated"), AllOf(SizeIs(11), Each("true")));
  EXPECT_THAT(ludus({"analyse", study}),
              AllOf(HasSubstr("are simulated"), HasSubstr("Goes to 89 ("),
                    HasSubstr("Has not found 78 (")));
  enrol("name,class\nSam Lee,7B\n");
  EXPECT_THAT(column(exported("pupils"), "simulated"), ElementsAre("false"));
  EXPECT_THAT(exported("moves"), SizeIs(0));
  EXPECT_THAT(ludus({"analyse", study, "--simulated"}),
              HasSubstr("11 simulated pupils: 11 finished"));
}

TEST_F(Simulated, TheSameSeedAndTheSameStudyGiveTheSameBytes) {
  const std::string twin = folder / "twin.ludus";
  ludus({"new", twin, "--protocol", "century"});
  ludus({"simulate", twin, "--pupils", "11", "--seed", "4", "--slip", "0"});
  for (const auto& [from, to] :
       {std::pair(study, "a"), std::pair(study, "b"), std::pair(twin, "c")}) {
    ludus({"export", from, "--out", folder / to});
  }
  EXPECT_TRUE(files_in(folder / "a") == files_in(folder / "b"));
  EXPECT_EQ(contents_of(folder / "a/moves.csv"), contents_of(folder / "c/moves.csv"));
}

TEST_F(Simulated, TablesStartWithTheAgreedColumnsAndTheCodebookCoversThem) {
  const Cells headers = {
      {"pupils", "pupil,school,class,condition,status,simulated"},
      {"sittings", "sitting,pupil,visit,started,completed,counted,protocol_version,device"},
      {"plays", "play,sitting,pupil,seat,step,play_number,game,options,opponent,result,score,rank"},
      {"moves",
       "play,ply,seat,pupil,step,game,move,think_ms,grade,loss,unit,exact,random_accuracy"},
      {"classifications",
       "pupil,step,game,verdict,strategy,probability,level,informative_moves,changed_from,changed_"
       "at_play"},
      {"strategies", "pupil,step,game,strategy,probability"},
      {"responses", "pupil,step,item,value,text,think_ms"},
      {"answers", "pupil,step,question,answer,correct,misconception,help_used,think_ms"},
      {"scores", "pupil,school,class,condition,century."}};
  const Rows codebook = exported("codebook");
  for (const auto& [table, start] : headers) {
    const std::string header =
        split(contents_of(folder / "export" / (table + ".csv")), '\r').front();
    EXPECT_THAT(header, StartsWith(start));
    std::vector<std::string> explained;
    for (const Cells& row : codebook) {
      if (row.at("table") == table && row.at("about").empty() && !row.at("meaning").empty())
        explained.push_back(row.at("column"));
    }
    EXPECT_EQ(join(explained, ","), header);
  }
}

TEST_F(Simulated, TheSqlViewsAgreeWithTheExport) {
  const Rows moves = exported("moves");
  const Database database(study);
  EXPECT_EQ(database.integer("SELECT count(*) FROM v_moves"), std::ssize(moves));
  EXPECT_EQ(database.integer("SELECT count(*) FROM v_plays"), 66);
  EXPECT_EQ(database.integer("SELECT count(*) FROM v_responses"), 44);
  const Cells& move = moves.at(2);
  Query row = database.query("SELECT move, pupil, think_ms FROM v_moves WHERE play = ? AND ply = 3",
                             {move.at("play")});
  ASSERT_TRUE(row.next());
  EXPECT_THAT((std::vector{row.text(0), row.text(1), row.text(2)}),
              ElementsAre(move.at("move"), move.at("pupil"), move.at("think_ms")));
}

TEST_F(Simulated, TheStudysOwnListOfStrategiesIsUsed) {
  Database(study).run("DELETE FROM strategy_lists WHERE strategy = 'copy'");
  EXPECT_THAT(column(exported("strategies"), "strategy"),
              AllOf(SizeIs(11 * 11), Each(Not("copy"))));
}

TEST_F(Simulated, AFailedExportLeavesTheLastOneWhole) {
  const Rows before = exported("moves");
  const auto files = std::distance(fs::directory_iterator(folder / "export"), {});
  Database(study).run("UPDATE events SET value = '77' WHERE kind = 'move' AND number = 20");
  EXPECT_THAT(refusal({"export", study, "--out", folder / "export"}),
              HasSubstr("the log is damaged"));
  EXPECT_EQ(rows_of(folder / "export/moves.csv"), before);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder / "export"), {}), files);
}

// Pupils 3 to 6 play largest, smallest, copy and complement. Three of four agree, and by chance
// 4/16 would, so kappa is (12 - 4) / (16 - 4).
TEST_F(Simulated, TagsGoOutAndComeBackAndGiveKappa) {
  EXPECT_THAT(ludus({"tags", study, "--out", folder / "my sheet.csv"}),
              HasSubstr("/my sheet.csv' --coder NAME"));
  const Rows sheet = rows_of(folder / "my sheet.csv");
  EXPECT_THAT(column(sheet, "strategy"), AllOf(SizeIs(11), Each("")));
  const auto tags = [&](const std::vector<std::string>& strategies, const std::string& coder) {
    std::string table = "pupil,step,strategy\n";
    for (std::size_t i = 0; i < strategies.size(); ++i)
      table += sheet[i + 2].at("pupil") + ",your-method," + strategies[i] + "\n";
    return std::vector<std::string>{"import",  "tags", study, folder.write("tags.csv", table),
                                    "--coder", coder};
  };
  EXPECT_THAT(refusal(tags({"largest", "smalest"}, "a")), HasSubstr("tags.csv:3: 'smalest'"));
  ludus(tags({"largest", "smallest", "copy", "Copy", "unclear", ""}, "a"));
  ludus(tags({"largest", "smallest", "copy", "copy", "unclear"}, "b"));
  EXPECT_THAT(refusal(tags({"copy"}, "a")), HasSubstr("--replace"));

  const Json rows = Json::parse(ludus({"agreement", study, "--json"}));
  ASSERT_EQ(rows.size(), 3U);
  EXPECT_EQ(rows[0]["n"], 4);
  EXPECT_EQ(rows[0]["left_out"], 1);
  EXPECT_DOUBLE_EQ(rows[0]["kappa"], 8.0 / 12);
  EXPECT_EQ(rows[2]["n"], 5);
  EXPECT_EQ(rows[2]["kappa"], 1);
  EXPECT_THAT(exported("tags"), SizeIs(10));
}

TEST_F(Commands, TheDemoCanBeRunAgainButNeverReplacesARealStudy) {
  ludus({"demo", "--out", folder.path()});
  EXPECT_THAT(ludus({"demo", "--out", folder.path()}), HasSubstr("ludus serve"));
  EXPECT_THAT(contents_of(folder / "report/index.html"), HasSubstr("30 simulated pupils"));
  EXPECT_THAT(rows_of(folder / "export/classifications.csv"), SizeIs(30));
  ludus({"enrol", folder / "study.ludus", folder.write("list.csv", "name,class\nSam Lee,7B\n")});
  EXPECT_THAT(refusal({"demo", "--out", folder.path()}), HasSubstr("it is kept"));
}

TEST_F(Commands, PilotGivesRecoveryAndLength) {
  EXPECT_THAT(ludus({"pilot", "century", "--pupils", "5"}),
              AllOf(HasSubstr("round-numbers  100%"),
                    ::testing::ContainsRegex("takes about [0-9]+ minutes")));
}

TEST_F(Commands, AGameThatOnlyTheLastPupilPlayedRenamesTheColumnsForEveryone) {
  ludus({"new", study});
  ludus({"import", "games", study,
         folder.write("g.csv", "pupil,game,moves\na1,century,1 2\na1,century,1\nb2,nim,a1\n"),
         "--add-pupils"});
  using Texts = std::vector<std::string>;
  EXPECT_EQ(column(exported("scores"), "imported.century.plays"), (Texts{"2", ""}));
  EXPECT_EQ(column(exported("wide"), "imported_nim_plays"), (Texts{"", "1"}));
}

TEST_F(Commands, TheNextCommandCanBeTypedAsItIsShown) {
  EXPECT_THAT(attempt({"new", folder / "Ann's 7B.ludus", "--protocol", "century"}).messages,
              HasSubstr("ludus enrol '" + folder.path().string() + R"(/Ann'\''s 7B.ludus' CLASS)"));
}

TEST_F(Commands, PupilsWithNoClassHaveAReportPageOfTheirOwn) {
  ludus({"new", study});
  ludus({"import", "games", study,
         folder.write("g.csv", "pupil,class,game,moves\na1,,century,1 2\nb2,7B,century,3 4\n"),
         "--add-pupils"});
  ludus({"report", study, "--out", folder / "report"});
  EXPECT_THAT(contents_of(folder / "report" / "index.html"),
              HasSubstr(R"(<a href="class-1.html">No class</a>)"));
  EXPECT_THAT(contents_of(folder / "report" / "class-1.html"), HasSubstr("<p>1 pupil."));
}

TEST_F(Commands, CardsForOneClassLeaveOutItsNamesakeAtAnotherSchool) {
  ludus({"new", study, "--protocol", "century"});
  enrol("name,class,school\nSam Lee,7B,Hill\nAna Cruz,7B,Dale\nBo Berg,7C,Dale\n");
  const std::string file = folder / "one.csv";
  EXPECT_THAT(refusal({"cards", study, "--class", "7b", "--out", file}),
              HasSubstr("'7B, Dale' or '7B, Hill'"));
  ludus({"cards", study, "--class", "7B, Hill", "--out", file});
  EXPECT_EQ(column(rows_of(file), "name"), std::vector<std::string>{"Sam Lee"});
  ludus({"cards", study, "--class", "7c", "--out", file});
  EXPECT_EQ(column(rows_of(file), "name"), std::vector<std::string>{"Bo Berg"});
}

}  // namespace
}  // namespace ludus::testing
