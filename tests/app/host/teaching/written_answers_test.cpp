// What pupils write: who is told of it, and where it may go.

#include "app/host/preview_host.h"
#include "app/staff/lesson_actions.h"
#include "app/staff/view_actions.h"
#include "app/staff/writing/writing_actions.h"
#include "tests/app/host/teaching/teaching.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

const std::string afraid = "I am afraid to go home";

class Writing : public Teaching {
 protected:
  // The first pupil wins a game, and writes.
  void begin_and_write(const std::string& top = "") {
    begin(top, visit_step("game", "play",
                          short_game + "opponent = 'smallest'\nstarts = 'pupil'\nplays = 1") +
                   reflect_step);
    play_and_write(0, afraid);
  }
  void play_and_write(int pupil, const std::string& words) {
    sign_in(pupil);
    move("3");
    move("3");
    press("next");
    answer(words);
    host.reset();
  }

  views::ClassWriting::Answer first_answer() {
    return teacher(staff::ShowWriting{"7B"}).questions.at(0).answers.at(0);
  }
  void mark(const std::string& flag, const std::string& file = "") {
    ludus({"writing", file.empty() ? study : file, "--" + flag, first_answer().id});
  }
  std::vector<std::string> showable() {
    const Study opened(study, Access::read);
    std::vector<std::string> texts;
    for (const auto& one :
         showable_answers(opened, views::overview_of(opened, {}).classes.at(0), "one"))
      texts.push_back(one.text);
    return texts;
  }
  std::string copy_of_study(const std::string& name) {
    ludus({"backup", study, folder / name, "--names"});
    return folder / name;
  }
};

TEST_F(Writing, IsPrintedAndProjectedOnlyWhileReadAndNeitherFlaggedNorWithheld) {
  begin_and_write();
  const auto expect_shown = [&](bool is_shown) {
    EXPECT_EQ(report().find(afraid) != std::string::npos, is_shown);
    EXPECT_EQ(showable().size(), is_shown ? 1U : 0U);
    EXPECT_EQ(teacher(staff::ShowPupil{"7B", id(0)}).steps.at(0).own_words ==
                  std::vector<Message>{afraid},
              is_shown);
  };
  // Listing it is not reading it.
  EXPECT_THAT(ludus({"writing", study}), AllOf(HasSubstr("7B, one: Why?"), HasSubstr(afraid)));
  expect_shown(false);
  EXPECT_THAT(report("index.html"), HasSubstr("1 written answer has not been read"));
  mark("read");
  expect_shown(true);
  for (const auto& [put, lift] :
       {std::pair("flag", "unflag"), {"withhold", "release"}, {"unread", "read"}}) {
    mark(put);
    expect_shown(false);
    mark(lift);
    expect_shown(true);
  }
  std::vector<std::string> actions;
  for (const Cells& row : exported("actions")) {
    if (row.at("detail") == "by the researcher: " + first_answer().id)
      actions.push_back(row.at("action"));
  }
  EXPECT_THAT(actions,
              ElementsAre("read", "flag", "unflag", "withhold", "release", "unread", "read"));
}

TEST_F(Writing, AnOpenConsoleTakesUpAMarkAtOnce) {
  begin_and_write();
  const std::string answer_id = first_answer().id;
  staff::StudyService service(study);
  const auto words = [&] {
    return service.run({}, staff::ShowPupil{"7B", id(0)}).steps.at(0).own_words.at(0);
  };
  EXPECT_EQ(words(), "(not shown until it has been read)");
  service.run({}, staff::MarkAnswers{{answer_id}});
  EXPECT_EQ(words(), afraid);
  service.run({}, staff::MarkAnswers{{answer_id}, AnswerMark::flagged});
  EXPECT_EQ(words(), "(not shown)");
}

TEST_F(Writing, AnExportKeepsWhatIsUnreadAndSaysSo) {
  begin_and_write();
  EXPECT_THAT(attempt({"export", study, "--out", folder / "e"}).messages,
              HasSubstr("1 written answer has not been read"));
  const Cells row = row_of("responses", 0);
  EXPECT_EQ(row.at("text"), afraid);
  EXPECT_EQ(row.at("unread"), "true");
  EXPECT_EQ(row.at("withheld"), "false");
}

TEST_F(Writing, AWithheldAnswerAndItsTagAreInNoExportOrSheet) {
  begin_and_write();
  play_and_write(1, "I made three first");
  ludus({"import", "tags", study, "--coder", "A",
         folder.write("t.csv", fmt::format("pupil,step,strategy\n{},why,other\n{},why,other\n",
                                           id(0), id(1)))});
  mark("withhold");
  for (const std::string format : {"csv", "psych-ds", "sav"}) {
    ludus({"export", study, "--format", format, "--out", folder / format});
    EXPECT_THAT(all_in(folder / format), AllOf(Not(HasSubstr("afraid")), HasSubstr("I made t")))
        << format;
  }
  ludus({"export", study, "--pupil", id(0), "--out", folder / "own"});
  EXPECT_THAT(all_in(folder / "own"), Not(HasSubstr("afraid")));
  EXPECT_EQ(row_of("responses", 0).at("withheld"), "true");
  EXPECT_EQ(row_of("responses", 1).at("withheld"), "false");
  EXPECT_THAT(column(exported("tags"), "pupil"), ElementsAre(id(1)));
  ludus({"tags", study, "--out", folder / "sheet.csv"});
  EXPECT_THAT(column(rows_of(folder / "sheet.csv"), "text"), ElementsAre("I made three first"));
}

TEST_F(Writing, TheListOfDoubtfulNamesDoesNotQuoteAWithheldAnswer) {
  begin("", reflect_step, 1);
  ludus({"enrol", study, folder.write("more.csv", "name\nWill Best\n"), "--class", "7B"});
  sign_in(0);
  answer("I am afraid of Will");
  host.reset();
  EXPECT_THAT(ludus({"mask", study}), HasSubstr("afraid of «Will»"));
  mark("withhold");
  EXPECT_THAT(ludus({"mask", study}), AllOf(HasSubstr("«Will»"), Not(HasSubstr("afraid"))));
}

TEST_F(Writing, ClosingSaysHowManyAreUnreadEvenWhereTeachersSeeProgressOnly) {
  begin_and_write("teacher_sees = 'progress'");
  play_and_write(1, "Luck");
  EXPECT_THAT(ludus({"close", study, "one"}), HasSubstr("2 written answers have not been read"));
  EXPECT_EQ(first_answer().text, afraid);
  teacher(staff::MarkAnswers{{first_answer().id}, AnswerMark::flagged});
  EXPECT_EQ(teacher(staff::EndLesson{"7B"}).unread, 1);
  EXPECT_EQ(teacher(staff::CountWriting{"7B"}).flagged, 1);
  EXPECT_THAT(column(exported("actions"), "detail"),
              Contains("by the teacher: " + first_answer().id));
}

TEST_F(Writing, AnUnknownIdMarksNothing) {
  begin_and_write();
  EXPECT_THAT(refusal({"writing", study, "--read", first_answer().id + ",w123"}),
              HasSubstr("no written answer 'w123'"));
  EXPECT_TRUE(first_answer().marks.is_unread);
}

TEST_F(Writing, ACopyLiftsOnlyTheMarksThatItKnewOf) {
  begin_and_write();
  const std::string other = copy_of_study("other.ludus");
  mark("withhold", other);
  mark("release", other);
  mark("withhold");
  const std::string while_withheld = copy_of_study("old.ludus");
  ludus({"merge", study, other});
  EXPECT_TRUE(first_answer().marks.is_withheld);
  mark("release");
  ludus({"merge", study, while_withheld});
  EXPECT_FALSE(first_answer().marks.is_withheld);
  mark("flag", other);
  ludus({"merge", study, other});
  EXPECT_TRUE(first_answer().marks.is_flagged);
  ludus({"verify", study});
}

TEST_F(Writing, ARestoreDoesNotBringWithheldWordsBack) {
  begin_and_write();
  const std::string monday = copy_of_study("monday.ludus");
  mark("withhold");
  ludus({"restore", study, monday});
  EXPECT_EQ(row_of("responses", 0).at("text"), "");
  ludus({"verify", study});
}

TEST_F(Writing, ErasureTakesTheMarksAndAMergeDoesNotReturnThem) {
  begin_and_write();
  mark("flag");
  const std::string before = copy_of_study("before.ludus");
  ludus({"withdraw", study, id(0), "--erase"});
  ludus({"merge", study, before});
  EXPECT_EQ(Database(study).integer("SELECT count(*) FROM answer_marks"), 0);
  ludus({"verify", study});
}

TEST_F(Writing, TheTeacherStillSeesWhatAPupilWroteBeforeLeaving) {
  begin_and_write();
  ludus({"withdraw", study, id(0)});
  EXPECT_EQ(first_answer().text, afraid);
  mark("read");
  EXPECT_THAT(showable(), IsEmpty());
}

TEST_F(Writing, PartnersAnswersAreKeptApartAndProjectedWithoutNames) {
  begin("", "group = 2\n" + reflect_step);
  sign_in(0);
  add_partner(1);
  for (const std::string& words : {std::string("Annb Lee helped me"), afraid}) {
    while (!screen.question) press("next");
    answer(words);
  }
  const auto answers = teacher(staff::ShowWriting{"7B"}).questions.at(0).answers;
  ASSERT_EQ(answers.size(), 2U);
  for (const auto& one : answers)
    teacher(
        staff::MarkAnswers{{one.id}, one.text == afraid ? AnswerMark::withheld : AnswerMark::read});
  EXPECT_THAT(showable(), ElementsAre("[name] helped me"));
  EXPECT_THAT(column(exported("responses"), "text"),
              ::testing::UnorderedElementsAre("[name] helped me", ""));
}

TEST_F(Writing, NoSimulatedAnswerWaitsToBeRead) {
  ludus({"new", study, "--protocol", "century"});
  ludus({"simulate", study, "--pupils", "2"});
  EXPECT_THAT(attempt({"writing", study}).messages, HasSubstr("No written answer is unread"));
  EXPECT_THAT(ludus({"writing", study, "--all"}), HasSubstr("  read\n"));
}

TEST_F(Writing, PupilsAreToldWhoCanReadIt) {
  begin("", visit_step("q", "questionnaire",
                       "item = [{ id = 'n', prompt = 'Age?', kind = 'number' }, { id = 't', prompt "
                       "= 'More?', kind = 'text' }]"));
  sign_in(0);
  EXPECT_THAT(screen.paragraphs, IsEmpty());
  answer("12");
  EXPECT_THAT(screen.paragraphs, ElementsAre(AllOf(HasSubstr("Your teacher can read"),
                                                   Not(HasSubstr("Researchers")))));
  host = open_preview_host(protocol("", reflect_step), "", "");
  EXPECT_THAT(host->sign_in("").paragraphs,
              ElementsAre(HasSubstr("This is a preview, so nobody will read this")));
}

TEST_F(Writing, InATrialOnlyThoseWhoAreRecordedAreToldOfReaders) {
  begin("", consent_step + reflect_step);
  ludus({"import", "consent", study,
         folder.write("c.csv", "pupil,permission\n" + id(0) + ",yes\n" + id(1) + ",yes\n")});
  ludus({"open", study, "one"});
  sign_in(0);
  press("agree");
  EXPECT_THAT(screen.paragraphs, ElementsAre(HasSubstr("Researchers can read it too")));
  sign_in(1);
  press("decline");
  EXPECT_THAT(screen.paragraphs, ElementsAre(HasSubstr("not saved, so nobody will read it")));
}

}  // namespace
}  // namespace ludus::testing
