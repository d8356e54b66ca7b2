#include <nlohmann/json.hpp>
#include <set>

#include "engine/core/text.h"
#include "tests/app/host/sit_through.h"
#include "tests/app/workspace.h"

namespace ludus::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::Contains;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::SizeIs;
using ::testing::UnorderedElementsAre;

constexpr const char* protocol = R"(format = 1
title = "Pairs"
covariates = ["born"]
design = { conditions = ["a", "b"], assign = "pair" }
[[visit]]
id = "lesson"
group = 2
[[visit.step]]
id = "to-20"
kind = "play"
game = "century"
options = { target = 20, max = 5 }
opponent = "partner"
[[visit.step]]
id = "words"
kind = "questionnaire"
item = [{ id = "fun", kind = "likert", prompt = "Fun?", choices = ["No", "Yes"] },
        { id = "how", kind = "text", prompt = "How?" }]
[[visit.step]]
id = "quiz"
kind = "test"
item = [{ id = "half", kind = "fraction", prompt = "1/4 + 1 1/4", answer = "3/2" }]
)";

class Export : public Workspace {
 protected:
  void SetUp() override {
    ludus({"new", study, "--protocol", folder.write("p.toml", protocol)});
    cards = enrol("name,class,born\nAmira Khan,7B,2013-05-06\nZebedee Quill,7B,2013-07-08\n");
    sit_through(study, {cards[0].at("code"), cards[1].at("code")},
                {"2", "=1+1 \"first\"\n😀", "1", "second thought", "1 2/4", "2/8"});
  }

  fs::path export_to(const std::string& name, std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {"export", study, "--out", folder / name});
    ludus(flags);
    return folder / name;
  }

  const Cells& row_of(const Rows& rows, int card) const {
    return rows.at(rows.at(0).at("pupil") == cards[card].at("pupil") ? 0 : 1);
  }

  Rows cards;
};

TEST_F(Export, FractionsHaveTheirPartsAndTheWideTableHasARowForEachPupil) {
  const Cells answer = row_of(exported("answers"), 0);
  std::vector<std::string> parts;
  for (const std::string whose : {"answer", "left", "right"})
    parts.push_back(answer.at(whose + "_numerator") + ":" + answer.at(whose + "_denominator"));
  EXPECT_THAT(parts, ElementsAre("6:4", "1:4", "5:4"));

  const Rows wide = exported("wide");
  ASSERT_THAT(wide, SizeIs(2));
  for (const auto& [name, cell] : wide[0])
    EXPECT_THAT(name, ::testing::MatchesRegex("[a-z][a-z0-9_]*"));
  // Four moves of 5 reach 20, so the second player wins.
  EXPECT_THAT(column(wide, "to_20_wins"), UnorderedElementsAre("0", "1"));
  EXPECT_EQ(row_of(wide, 0).at("words_fun") + row_of(wide, 0).at("quiz_half") +
                row_of(wide, 1).at("quiz_half"),
            "210");
  EXPECT_THAT(column(wide, "cluster"), Each("1"));
  EXPECT_THAT(column(exported("codebook"), "values"), Contains("1=No|2=Yes"));
}

TEST_F(Export, EachFormatGivesTheSameBytesAgain) {
  for (const std::string format : {"csv", "xlsx", "sav", "psych-ds"}) {
    EXPECT_TRUE(all_in(export_to(format, {"--format", format})) ==
                all_in(export_to(format + "2", {"--format", format})))
        << format;
  }
  EXPECT_EQ(attempt({"export", study, "--out", folder / "x", "--format", "dta"}).status, 2);
}

TEST_F(Export, AWorkbookKeepsTextAsTextAndTimesAsTimes) {
  const fs::path workbook = export_to("x", {"--format", "xlsx"}) / "tables.xlsx";
  const auto cells_of = [&](const std::string& sheet) {
    std::vector<std::string> cells;
    for (const TableRow& row : read_table(workbook, {.sheet = sheet}).rows)
      cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    return cells;
  };
  EXPECT_THAT(cells_of("responses"), Contains("=1+1 \"first\"\n😀"));
  EXPECT_THAT(cells_of("answers"), Contains("2/8"));
  EXPECT_THAT(cells_of("sittings"),
              Contains(::testing::StartsWith(exported("sittings")[0].at("started").substr(0, 8))));
}

TEST_F(Export, PsychDsNamesItsFilesAndListsEveryHeader) {
  const fs::path out = export_to("ds", {"--format", "psych-ds"});
  std::set<std::string> headers;
  for (const auto& entry : fs::directory_iterator(out / "data")) {
    const fs::path& file = entry.path();
    EXPECT_THAT(file.filename(),
                ::testing::MatchesRegex("study-trial_description-[a-zA-Z0-9]+_data\\.csv"));
    const std::string text = contents_of(file);
    EXPECT_GE(text[0], 'a');
    for (const std::string& name : split(text.substr(0, text.find('\r')), ','))
      headers.insert(name);
  }
  const auto description = nlohmann::json::parse(contents_of(out / "dataset_description.json"));
  EXPECT_EQ(description["@context"], "https://schema.org/");
  EXPECT_EQ(description["@type"], "Dataset");
  EXPECT_EQ(description["name"], "Pairs");
  EXPECT_THAT(headers, Contains("think_ms"));
  EXPECT_EQ(description["variableMeasured"], nlohmann::json(headers));
}

TEST_F(Export, ForSharingItHasNoFreeTextAndNoDate) {
  ludus({"import", "answers", study,
         folder.write("a.csv", "pupil,question,answer\nAmira Khan,1/2 + 1/2,third thought\n")});
  const std::string this_year = exported("sittings")[0].at("started").substr(0, 5);
  const std::string whole = all_in(folder / "export");
  const fs::path out = export_to("public", {"--no-text", "--no-dates"});
  const std::string shared = all_in(out);
  for (const std::string& secret :
       std::vector<std::string>{"second thought", "third thought", "2013-05-06", "," + this_year}) {
    EXPECT_NE(whole.find(secret), std::string::npos) << secret;
    EXPECT_EQ(shared.find(secret), std::string::npos) << secret;
  }
  EXPECT_THAT(column(rows_of(out / "responses.csv"), "text"),
              UnorderedElementsAre("Yes", "No", "", ""));
  EXPECT_THAT(column(rows_of(out / "answers.csv"), "answer"),
              UnorderedElementsAre("1 2/4", "2/8", ""));

  const auto again = [&](const std::string& format) {
    return attempt({"export", study, "--out", out, "--no-text", "--format", format}).messages;
  };
  EXPECT_THAT(again("csv"), Not(HasSubstr("Warning")));
  EXPECT_THAT(again("xlsx"), HasSubstr("also holds other files"));
}

TEST_F(Export, ForAParentItHasOnePupilsGamesAndNothingOfThePartner) {
  const fs::path out = export_to("parent", {"--pupil", "Zebedee Quill"});
  const std::string bytes = all_in(out);
  EXPECT_NE(bytes.find("second thought"), std::string::npos);
  for (const std::string& other :
       std::vector<std::string>{cards[0].at("pupil"), "=1+1", "2013-05-06"})
    EXPECT_EQ(bytes.find(other), std::string::npos) << other;
  const std::string own = cards[1].at("pupil");
  EXPECT_THAT(column(rows_of(out / "moves.csv"), "pupil"),
              UnorderedElementsAre(own, own, "partner", "partner"));
  EXPECT_THAT(refusal({"export", study, "--out", folder / "none", "--pupil", "Nobody Here"}),
              HasSubstr("Nobody Here"));
  EXPECT_FALSE(fs::exists(folder / "none"));
}

}  // namespace
}  // namespace ludus::testing
