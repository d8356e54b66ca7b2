// Pupils who have no consent, or who take it back.

#include "tests/app/host/sit_through.h"
#include "tests/app/host/trial.h"
#include "tests/support/errors.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

TEST_F(Trial, WithoutBothConsentsASittingLeavesNoTraceOfAnyoneInIt) {
  begin("", "group = 2\n" + consent_step + reflect_step, 5);
  EXPECT_THAT(error_from([&] { sign_in(0); }), HasSubstr("not open"));
  host.reset();
  ludus({"import", "consent", study,
         folder.write("c.csv",
                      "pupil;permission;date\nAnna Lee;Yes;1.3.2026\nAnnb Lee;yes;2026-03-02\nAnnc "
                      "Lee;no;\nAnne Lee;ja;\n")});
  EXPECT_THAT(ludus({"open", study, "one"}),
              AllOf(HasSubstr("recorded for 1 pupil"), HasSubstr("Annd Lee")));
  const auto sit = [&](int pupil, std::optional<int> partner, const char* assent,
                       const std::string& words) {
    sign_in(pupil);
    partner ? add_partner(*partner) : press("next");
    while (screen.buttons.size() == 2) press(assent);
    while (!is_finished()) screen.question ? answer(words) : press("next");
  };
  sit(0, std::nullopt, "agree", "kept words");
  sit(1, std::nullopt, "decline", "lost words");
  sit(3, std::nullopt, "agree", "lost words");
  sit(4, 2, "agree", "lost words");
  for (const auto& file : std::filesystem::directory_iterator(folder.path()))
    EXPECT_THAT(contents_of(file), Not(HasSubstr("lost words"))) << file;
  EXPECT_THAT(contents_of(study), HasSubstr("kept words"));
  EXPECT_THAT(column(exported("sittings"), "pupil"), ElementsAre(id(0)));
  std::vector<std::string> statuses;
  for (int pupil = 0; pupil < 5; ++pupil) statuses.push_back(row_of("pupils", pupil).at("status"));
  EXPECT_THAT(statuses,
              ElementsAre("finished", "no-consent", "no-consent", "no-consent", "enrolled"));
  EXPECT_EQ(row_of("consent", 0).at("date"), "2026-03-01");
  EXPECT_THAT(
      refusal(
          {"import", "consent", study,
           folder.write("c.csv", "pupil,permission,date\nAnnc Lee,yes,\nAnnd Lee,yes,3/4/2026\n")}),
      AllOf(HasSubstr("c.csv:2: a no was recorded"), HasSubstr("c.csv:3: the date")));
}

TEST_F(Trial, APupilWhoStopsLeavesEveryResultButThePartnersGameStillReplays) {
  begin("", "group = 2\n" + consent_step +
                visit_step("game", "play", short_game + "opponent = 'partner'"));
  ludus({"import", "consent", study,
         folder.write("c.csv", "pupil,permission,assent\nAnna Lee,yes,yes\nAnnb Lee,yes,yes\n")});
  ludus({"open", study, "one"});
  sign_in(0);
  add_partner(1);
  move("3");
  press("stop");
  press("carry-on");
  move("1");
  press("stop");
  choose("Leave the study");
  choose("Annb");
  EXPECT_TRUE(is_finished());
  EXPECT_THAT(screen.paragraphs, ElementsAre(HasSubstr("will start again")));
  EXPECT_TRUE(screen.asks_code);
  EXPECT_EQ(row_of("pupils", 1).at("status"), "withdrawn");
  EXPECT_THAT(row_of("plays", 1), IsEmpty());
  EXPECT_THAT(column(exported("moves"), "pupil"), ElementsAre(id(0), ""));
  EXPECT_THAT(column(exported("moves"), "think_ms"), ElementsAre("100", ""));
  sign_in(0);
  choose("Nobody else today");
  EXPECT_THAT(screen.paragraphs, ElementsAre(HasSubstr("starts again from the beginning")));
  choose("Next");
  EXPECT_EQ(screen.kind, Screen::Kind::board);
}

class Consenting : public Trial {
 protected:
  void begin_with(const std::string& visit, const std::string& consents) {
    begin("", visit + consent_step + reflect_step + visit_step("how", "reflect", "prompt = 'How?'"),
          3);
    record(consents);
    ludus({"open", study, "one"});
  }
  void record(const std::string& rows) {
    ludus({"import", "consent", study, folder.write("c.csv", "pupil,permission,assent\n" + rows),
           "--replace"});
  }
  void make_pack() {
    ludus({"pack", study, pack, "--class", "7B", "--visit", "one", "--spares", "0"});
  }
  std::string status(int pupil) const { return row_of("pupils", pupil).at("status"); }

  const std::string both_say_yes = "Anna Lee,yes,yes\nAnnb Lee,yes,yes\n";
  const std::string pack = folder / "pack.ludus";
};

TEST_F(Consenting, StoppingForTodayKeepsThePupilInTheStudyAndInTheirPlace) {
  begin_with("", both_say_yes);
  sign_in(0);
  answer("At the bell");
  press("stop");
  EXPECT_THAT(screen.paragraphs,
              ::testing::IsSupersetOf({HasSubstr("Stop for today: You stay in the study"),
                                       HasSubstr("Leave the study: We will not use")}));
  choose("Stop for today");
  EXPECT_TRUE(is_finished());
  EXPECT_EQ(status(0), "started");
  EXPECT_EQ(row_of("responses", 0).at("text"), "At the bell");
  sign_in(0);
  EXPECT_EQ(screen.question->prompt, "How?");
  press("stop");
  choose("Leave the study");
  EXPECT_EQ(screen.title, "You have left the study.");
  EXPECT_EQ(status(0), "withdrawn");
}

TEST_F(Consenting, FormatOnesStopButtonStillWithdraws) {
  begin_with("", both_say_yes);
  sign_in(0);
  press("stop");
  press("stop-1");
  EXPECT_EQ(status(0), "withdrawn");
}

TEST_F(Consenting, OneWhoNeverTookPartIsNotCountedAsWithdrawnNorChasedInAReport) {
  begin_with("", "Anna Lee,yes,no\nAnnb Lee,no,yes\nAnnc Lee,yes,yes\n");
  for (const int pupil : {0, 1}) {
    sign_in(pupil);
    press("stop");
    EXPECT_THAT(screen.paragraphs.at(1), HasSubstr("starts from the beginning"));
    choose("Leave the study");
    EXPECT_EQ(status(pupil), "no-consent");
  }
  ludus({"report", study, "--out", folder / "report", "--names"});
  EXPECT_THAT(contents_of(folder / "report/index.html"),
              AllOf(HasSubstr("No plays yet"), HasSubstr("Annc"), Not(HasSubstr("Anna")),
                    Not(HasSubstr("Annb"))));
  ludus({"withdraw", study, "Anna Lee"});
  ludus({"withdraw", study, "Annb Lee", "--erase"});
  EXPECT_THAT(column(exported("pupils"), "status"),
              ::testing::UnorderedElementsAre("no-consent", "no-consent", "enrolled"));
}

TEST_F(Consenting, NoFormIsMissedFromAPupilWhoSaidNoOrWasErased) {
  begin_with("", "Anna Lee,,no\n");
  ludus({"withdraw", study, "Annb Lee", "--erase"});
  EXPECT_THAT(ludus({"open", study, "one"}),
              AllOf(HasSubstr("recorded for 1 pupil:"), HasSubstr("Annc")));
}

TEST_F(Consenting, AMergePassesOverThoseWhoseNoCameAfterThePackWasMade) {
  begin_with("", both_say_yes + "Annc Lee,yes,yes\n");
  make_pack();
  record("Anna Lee,no,\n");
  ludus({"withdraw", study, "Annb Lee"});
  for (const int pupil : {0, 1, 2}) {
    const std::string words = pupil == 2 ? "kept words" : "refused words";
    sit_through(pack, {cards[pupil].at("code")}, {words, words});
  }
  const Ran merged = attempt({"merge", study, pack});
  EXPECT_THAT(merged.messages, AllOf(HasSubstr("Passed over the work of 2 pupils"),
                                     HasSubstr(id(0)), HasSubstr(id(1))));
  EXPECT_THAT(merged.out, HasSubstr("1 new sitting "));
  EXPECT_THAT(contents_of(study), AllOf(HasSubstr("kept words"), Not(HasSubstr("refused words"))));

  record("Anna Lee,yes,\n");
  EXPECT_THAT(ludus({"merge", study, pack}), HasSubstr("1 new sitting "));
  EXPECT_EQ(status(0), "finished");
}

TEST_F(Consenting, AMergeKeepsThePartnersHalfOfAPassedOverSitting) {
  begin_with("group = 2\n", both_say_yes);
  const std::string whole = folder / "whole.ludus";
  make_pack();
  ludus({"backup", study, whole});
  sit_through(pack, {cards[0].at("code"), cards[1].at("code")},
              {"refused words", "one", "refused words", "two"});
  ludus({"merge", whole, pack});
  record("Anna Lee,no,\n");
  ludus({"merge", study, pack});
  EXPECT_THAT(ludus({"merge", study, pack, whole}), HasSubstr("0 new sittings"));
  ludus({"merge", whole, study});
  ludus({"verify", study});
  EXPECT_THAT(contents_of(study), Not(HasSubstr("refused words")));
  EXPECT_THAT(column(exported("responses"), "text"), ElementsAre("one", "two"));
}

TEST_F(Consenting, AMergeAddsNothingToASittingThatBeganBeforeTheNo) {
  begin_with("", both_say_yes);
  sit_through(study, {cards[0].at("code")}, {"earlier words"}, 1);
  make_pack();
  record("Anna Lee,no,\n");
  EXPECT_THAT(attempt({"merge", study, pack}).messages, Not(HasSubstr("Passed over")));
  sit_through(pack, {cards[0].at("code")}, {"refused words"});
  EXPECT_THAT(attempt({"merge", study, pack}).messages, HasSubstr("Passed over"));
  ludus({"verify", study});
  EXPECT_THAT(contents_of(study),
              AllOf(HasSubstr("earlier words"), Not(HasSubstr("refused words"))));
}

}  // namespace
}  // namespace ludus::testing
