// Files that have been through a spreadsheet or Notepad.

#include "tests/app/workspace.h"
#include "tests/support/protocols.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;
using ::testing::UnorderedElementsAre;

class Damage : public Workspace {
 protected:
  void SetUp() override { ludus({"new", study}); }

  Ran import(const std::string& kind, const std::string& text,
             std::vector<std::string> flags = {}) const {
    flags.insert(flags.begin(),
                 {"import", kind, study, folder.write("in.csv", text), "--add-pupils"});
    return attempt(flags);
  }

  static std::string answers(const std::vector<std::string>& cells) {
    std::string text = "pupil,question,answer\n";
    for (const std::string& cell : cells) text += "p1,1/2 + 1/4," + cell + "\n";
    return text;
  }
};

TEST_F(Damage, AFractionThatBecameADateIsRestoredWhereThatIsCertain) {
  const Ran ran = import("answers", answers({"04-Apr", "Mar-20", "2032-03", "03/04/2026", "'3/4",
                                             "=\"2/6\"", "1/2/12", "46085"}));
  EXPECT_THAT(ran.messages,
              AllOf(HasSubstr("4 answers had been made a date"), HasSubstr("count of days")));
  EXPECT_THAT(column(exported("answers"), "answer"),
              ElementsAre("4/4", "3/20", "3/32", "3/4", "3/4", "2/6", "1/2/12", "46085"));
}

TEST_F(Damage, AnyOtherIsNamedUntilTheOrderIsGiven) {
  const std::string file = answers({"03-Apr", "1/2", "2026-06-02", "17. Mrz"});
  EXPECT_THAT(import("answers", file).messages,
              AllOf(HasSubstr("in.csv:2: "), HasSubstr("from 3/4 or 4/3"), HasSubstr("in.csv:4: "),
                    HasSubstr("in.csv:5: "), HasSubstr("--dates")));
  EXPECT_THAT(exported("answers"), IsEmpty());
  import("answers", file, {"--dates", "day-first"});
  import("answers", answers({"5-Mar"}), {"--dates", "month-first"});
  EXPECT_THAT(column(exported("answers"), "answer"),
              UnorderedElementsAre("3/4", "1/2", "2/6", "17/3", "3/5"));
  EXPECT_EQ(import("answers", file, {"--dates", "british"}).status, 2);
}

TEST_F(Damage, ANumberWithoutItsLeadingZerosIsTheSamePupil) {
  enrol("name,student id,class\nSam Lee,00417,7B\n");
  import("scores", "pupil,pre\n007,1\n");
  EXPECT_THAT(import("scores", "pupil,post\n417.0,2\n7,3\n").messages,
              HasSubstr("On lines 2 and 3"));
  EXPECT_THAT(enrol("name,student id,class\nSam Lee,417,7B\n"), SizeIs(1));
  const Rows scores = exported("scores");
  ASSERT_THAT(scores, SizeIs(2));
  EXPECT_EQ(scores[0].at("pupil") + " " + scores[0].at("post") + " " + scores[1].at("post"),
            "007 3 2");

  import("scores", "pupil,later\n007,4\n07,5\n");
  EXPECT_THAT(exported("scores"), SizeIs(3));
  EXPECT_THAT(import("scores", "pupil,last\n7,6\n").messages, HasSubstr("could be 007 or 07"));
}

TEST_F(Damage, AnErasedPupilDoesNotComeBackWithoutTheirZeros) {
  import("scores", "pupil,pre\n007,1\n008,2\n");
  ludus({"withdraw", study, "007", "--erase"});
  import("scores", "pupil,post\n7,55\n8,66\n");
  EXPECT_THAT(column(exported("scores"), "post"), UnorderedElementsAre("", "66"));
}

TEST_F(Damage, WhatCannotBeRestoredIsNamed) {
  EXPECT_THAT(
      import("scores", "pupil;pre\n1,23457E+11;1\n02-Jan;2\np1;12. Mai\np2;#DIV/0!\np3;NaN\n")
          .messages,
      AllOf(HasSubstr(":2: a spreadsheet seems to have made '1,23457E+11' a rounded number"),
            HasSubstr("'02-Jan' a date"), HasSubstr("'12. Mai' a date"),
            HasSubstr("'#DIV/0!' an error")));
  EXPECT_THAT(import("games", "pupil,game,moves\np1,hanoi,01-Mar\n").messages,
              HasSubstr("'01-Mar' a date"));
  EXPECT_THAT(exported("pupils"), IsEmpty());

  const Ran ran = attempt(
      {"enrol", study,
       folder.write(
           "list.csv",
           "name,student id,class\nSam Lee,1.23457E+11,07-Jan\nSam Lee,1.23457E+11,07-Jan\n")});
  EXPECT_THAT(ran.messages, AllOf(HasSubstr("'07-Jan' a date"),
                                  HasSubstr("rounded the pupil's number on lines 2 and 3")));
  EXPECT_THAT(exported("pupils"), SizeIs(2));
}

TEST_F(Damage, AnIdInPartsIsNotTakenForADate) {
  import("scores", "pupil,pre\n01-02-15,1\n2025-01,2\n");
  EXPECT_THAT(column(exported("pupils"), "pupil"), ElementsAre("01-02-15", "2025-01"));
}

TEST_F(Damage, ConsentIsDatedAsPeopleWriteDates) {
  study = folder / "consent.ludus";
  ludus({"new", study, "--protocol", "reflection-trial"});
  enrol("name,class\nAnn Lee,7B\nBen Lee,7B\nCat Lee,7B\nDan Lee,7B\nEve Lee,7B\n");
  EXPECT_THAT(import("consent", "pupil,permission,date\nAnn Lee,yes,3/2/2026\n").messages,
              HasSubstr("its day or its month first"));
  EXPECT_THAT(import("consent", "pupil,permission,date\nAnn Lee,yes,31.02.2026\n").messages,
              HasSubstr("not a date"));
  import("consent",
         "pupil;permission;date\nAnn Lee;yes;3/2/26 9:30\nBen Lee;yes;3/14/2026\nCat Lee;yes;5. "
         "März 2026\nDan Lee;yes;46023\nEve Lee;yes;April 6, 2026\n");
  EXPECT_THAT(
      column(exported("consent"), "date"),
      UnorderedElementsAre("2026-03-02", "2026-03-14", "2026-03-05", "2026-01-01", "2026-04-06"));
}

TEST_F(Damage, AProtocolFromNotepadWorksOrIsToldWhatIsWrong) {
  const auto checked = [&](const std::string& bytes) {
    return attempt({"check", folder.write("p.toml", bytes)});
  };
  std::string utf8 = "\xEF\xBB\xBF", utf16 = "\xFF\xFE", ansi;
  for (const char letter : one_step_protocol("kind = 'text'\ntext = 'Hello'")) {
    const bool is_accented = letter == 'T';
    if (letter == '\n') utf8 += '\r', ansi += '\r', utf16 += std::string{'\r', '\0'};
    utf8 += is_accented ? "É" : std::string{letter};
    ansi += is_accented ? '\xC9' : letter;
    utf16 += std::string{ansi.back(), '\0'};
  }
  for (const std::string& bytes : {utf8, utf16, ansi})
    EXPECT_THAT(checked(bytes).out, HasSubstr("Érial"));
  EXPECT_THAT(checked(one_step_protocol("kind = “text”")).messages,
              AllOf(HasSubstr("p.toml:7: "), HasSubstr("curly quotes")));
}

TEST_F(Damage, AProtocolKeepsALoneAccentOrEmoji) {
  for (const std::string title : {"Nästa", "6 ÷ 2", "Games 🎲", "Pupil’s games"}) {
    std::string protocol = one_step_protocol("kind = 'text'\ntext = 'Hello'");
    protocol.replace(protocol.find("Trial"), 5, title);
    EXPECT_THAT(ludus({"check", folder.write("p.toml", protocol)}), HasSubstr(title));
  }
}

TEST_F(Damage, AProtocolNestedPastTheLimitIsRefused) {
  std::string key = "a";
  for (int level = 0; level < 200'000; ++level) key += ".a";
  for (const std::string& line :
       {key + " = 1", "[" + key + "]", "a = " + std::string(100'000, '[')}) {
    EXPECT_THAT(refusal({"check", folder.write("p.toml", "format = 1\n" + line)}),
                AllOf(HasSubstr("p.toml:2: "), HasSubstr("limit of 32 levels")));
  }
  const std::string prose = key.substr(0, 200) + std::string(50, '[');
  ludus({"check",
         folder.write("p.toml", one_step_protocol("kind = 'text' # " + prose +
                                                  "\ntext = \"\"\"\n\\\"" + prose + "\"\"\"\""))});
}

}  // namespace
}  // namespace ludus::testing
