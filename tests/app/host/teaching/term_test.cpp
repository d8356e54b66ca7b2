// The markbook, and the sheets that go home.

#include "app/staff/research/actions.h"
#include "app/staff/term/term_actions.h"
#include "app/staff/view_actions.h"
#include "storage/system/clock.h"
#include "tests/app/host/teaching/teaching.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::ThrowsMessage;
using CellState = views::Markbook::Cell::State;

class Term : public Teaching {
 protected:
  // Anna does it all. Annb runs out of time, and stops in her second game. Annc is away.
  void teach() {
    begin("",
          sums("before", 10) + "[[visit]]\nid = 'two'\n" +
              visit_step("game", "play",
                         short_game + "opponent = 'smallest'\nstarts = 'pupil'\nplays = 2") +
              reflect_step + visit_step("after", "test", "items_from = 'before'") +
              sums("other", 3) + "[[visit]]\nid = 'never'\n" + text_step,
          3);
    sign_in(0);
    do_sums(4, 6);
    sign_in(1);
    do_sums(3);
    press("time-up");
    host.reset();
    ludus({"open", study, "two"});
    sign_in(0);
    for (const char* second_move : {"3", "1"}) {
      move("3");
      move(second_move);
      while (screen.buttons.empty()) move("1");
      press("next");
    }
    answer("My secret");
    do_sums(9, 1);
    do_sums(3);
    sign_in(1);
    move("3");
    move("3");
    press("next");
    move("3");
  }

  std::string sheets(const std::string& pupil = "") {
    host.reset();
    staff::StudyService service(study);
    return service.pages()
        .find(service.run({}, staff::PrintParentSheets{"7B", pupil}).address)
        .value();
  }
  std::string comment_on(int pupil) {
    return teacher(staff::ShowMarkbook{"7B"}).rows.at(pupil).comment;
  }
};

TEST_F(Term, TheMarkbookSaysWhatEachPupilDidInEachLesson) {
  teach();
  const views::Markbook book = teacher(staff::ShowMarkbook{"7B"});
  ASSERT_EQ(book.lessons.size(), 2U);
  EXPECT_EQ(book.lessons[1].date, local_date(wall_clock_ms()));
  const auto &anna = book.rows.at(0), &annb = book.rows.at(1), &annc = book.rows.at(2);
  EXPECT_EQ(anna.cells[1].state, CellState::finished);
  EXPECT_EQ(anna.cells[1].marks.at(0).figure, "won 1 of 2");
  // Four moves are too few to tell a level.
  EXPECT_EQ(anna.cells[1].marks.at(0).badge->level, std::nullopt);
  EXPECT_EQ(annb.cells[0].marks.at(0).figure, "3 of 10 right (30%); 7 not reached");
  EXPECT_EQ(annb.cells[1].state, CellState::unfinished);
  EXPECT_EQ(annb.cells[1].marks.at(0).figure, "won 1 of 1");
  EXPECT_EQ(annc.cells[0].state, CellState::absent);
  // The third test asks other questions, so it is set beside neither.
  EXPECT_THAT(anna.scores, ElementsAre(ElementsAre("4 of 10", "9 of 10")));
  EXPECT_THAT(annb.scores, ElementsAre(ElementsAre("3 of 10", "not taken")));
}

TEST_F(Term, AnExclusionShowsWithoutARestart) {
  teach();
  host.reset();
  staff::StudyService service(study);
  const auto steps = [&] {
    return service.run({}, staff::ShowResults{"7B"}).pupils.at(id(0))->analysis->steps.size();
  };
  EXPECT_EQ(steps(), 1U);
  service.run({staff::Role::researcher},
              staff::Exclude{.pupil = id(0), .visit = "two", .reason = "Helped"});
  EXPECT_EQ(steps(), 0U);
}

TEST_F(Term, APupilWhoHasWithdrawnIsNotCalledAbsent) {
  teach();
  host.reset();
  ludus({"withdraw", study, id(1)});
  EXPECT_EQ(teacher(staff::ShowMarkbook{"7B"}).rows.at(1).cells.at(0).state,
            CellState::not_recorded);
}

TEST_F(Term, APupilWhoseConditionHasNoStepsInALessonIsNotCalledAbsent) {
  ludus({"new", study, "--protocol",
         protocol(two_arms + "from_list = true",
                  visit_step("extra", "text", "text = 'More'\nonly = ['b']"))});
  cards = enrol("name,class,condition\nAl Ash,7B,a\nBo Day,7B,b\nCy Ray,7B,b\n");
  sign_in(1);
  press("next");
  const views::Markbook book = teacher(staff::ShowMarkbook{"7B"});
  EXPECT_EQ(book.rows.at(0).cells.at(0).state, CellState::not_recorded);
  EXPECT_EQ(book.rows.at(2).cells.at(0).state, CellState::absent);
  const Study opened(study, Access::read);
  const StudyResults results(opened, false);
  EXPECT_EQ(views::lesson_counts(opened.protocol(), views::pupils_of(results)).at(0).absent, 1);
}

TEST_F(Term, AParentsSheetHasOneChildAndTheComment) {
  teach();
  teacher(staff::SaveComment{id(0), "Anna <b>tries</b>\nhard."});
  EXPECT_THAT(sheets(id(0)), AllOf(HasSubstr("Anna &lt;b&gt;tries&lt;/b&gt; hard."),
                                   HasSubstr("Before: 4 of 10. After: 9 of 10."),
                                   HasSubstr("did not show a method clearly. Won 1 of 2."),
                                   Not(HasSubstr("Annb")), Not(HasSubstr("My secret"))));
  EXPECT_THAT(sheets(), AllOf(HasSubstr("Annb Lee"), HasSubstr("Did not finish the lesson."),
                              HasSubstr("Did not do this lesson.")));
}

TEST_F(Term, ACommentIsKeptWithTheNamesAndErasedWithThem) {
  begin("", text_step);
  teacher(staff::SaveComment{id(0), "Quick with quokkas"});
  teacher(staff::SaveComment{id(1), "Patient"});
  EXPECT_THAT(contents_of(study), Not(HasSubstr("quokkas")));
  EXPECT_THAT(contents_of(study + "-names"), HasSubstr("quokkas"));
  ludus({"backup", study, folder / "copy.ludus", "--names"});
  ludus({"withdraw", study, id(0), "--erase"});
  ludus({"merge", study, folder / "copy.ludus"});
  EXPECT_THAT(contents_of(study + "-names"), Not(HasSubstr("quokkas")));
  EXPECT_EQ(comment_on(0), "Patient");
}

TEST_F(Term, AMergeKeepsTheLaterComment) {
  begin("", text_step);
  teacher(staff::SaveComment{id(0), "First"});
  const std::string copy = folder / "copy.ludus";
  ludus({"backup", study, copy, "--names"});
  staff::StudyService(copy).run({}, staff::SaveComment{id(1), "From home"});
  teacher(staff::SaveComment{id(0), "Second"});
  ludus({"merge", study, copy});
  EXPECT_EQ(comment_on(0), "Second");
  EXPECT_EQ(comment_on(1), "From home");
}

TEST_F(Term, ACommentThatCannotBeKeptIsRefused) {
  begin("", text_step);
  teacher(staff::SaveComment{id(0), "Kept"});
  EXPECT_THAT([&] { teacher(staff::SaveComment{id(0), std::string(701, 'x')}); },
              ThrowsMessage<Error>(HasSubstr("701 characters")));
  EXPECT_EQ(comment_on(0), "Kept");
  std::filesystem::remove(study + "-names");
  EXPECT_THAT([&] { teacher(staff::SaveComment{id(0), "Lost"}); },
              ThrowsMessage<Error>(HasSubstr("is missing")));
  EXPECT_FALSE(std::filesystem::exists(study + "-names"));
}

TEST_F(Term, IsShutWhereTeachersSeeProgressOnly) {
  begin("teacher_sees = 'progress'", text_step);
  EXPECT_THROW(teacher(staff::ShowMarkbook{"7B"}), staff::NotAllowed);
  EXPECT_THROW(sheets(), staff::NotAllowed);
}

}  // namespace
}  // namespace ludus::testing
