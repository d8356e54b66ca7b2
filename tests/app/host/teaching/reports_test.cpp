// Reports on pupils who run out of time, stop at the bell and miss lessons.

#include "app/staff/view_actions.h"
#include "app/views/step_results.h"
#include "storage/system/clock.h"
#include "tests/app/host/teaching/teaching.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class Reports : public Teaching {
 protected:
  // A step on six types of question. The answer to each is a half.
  std::string halves(const std::string& id, const std::string& kind, const std::string& more) {
    std::string table = "type,question,answer,wrong_1\n";
    for (int row = 0; row < 72; ++row)
      table += fmt::format("type-{:c},Riddle {}?,1/2,1/3\n", 'a' + row % 6, row);
    folder.write("questions.csv", table);
    return visit_step(id, kind, "question_file = 'questions.csv'\nminutes = 5\n" + more);
  }

  void answer_rightly(int questions, std::int64_t think_ms = 100) {
    for (; questions > 0; --questions)
      answer(screen.question->choices[0].ends_with('2') ? "1" : "2", think_ms);
  }
};

TEST_F(Reports, AFractionTestIsOutOfAllItsQuestions) {
  begin("", halves("pre", "diagnostic", "each = 4\nform = 'a'"), 3);
  sign_in(0);
  answer_rightly(5);
  press("time-up");
  sign_in(1);
  answer_rightly(24);
  sign_in(2);
  answer_rightly(3);
  // (5 + 24) / 2 = 14.5, and 29 / 48 is 60%. The third pupil has only stopped.
  const auto says_so =
      AllOf(HasSubstr("5 of 24 right (21%); 19 not reached"), Not(HasSubstr("5 of 5 right")),
            HasSubstr("Unfinished: 3 right of the 3 answered; 21 not reached"),
            HasSubstr("Mean score 14.5 of 24 (60%), from 2 pupils."),
            HasSubstr("1 pupil has not finished"));
  EXPECT_THAT(report("index.html"), says_so);
  EXPECT_THAT(ludus({"analyse", study}), says_so);
  const views::StepResults page = lay_out(teacher(staff::ShowResults{"7B"}).results).at(0);
  EXPECT_EQ(page.rows.at(0).accuracy, "5 of 24 right (21%); 19 not reached");
  EXPECT_THAT(teacher(staff::ShowPupil{"7B", id(0)}).other_answers.at(0).second,
              HasSubstr("5 of 24 right"));
  EXPECT_NEAR(std::stod(row_of("scores", 0).at("pre.accuracy")), 5.0 / 24, 1e-5);
  EXPECT_EQ(row_of("scores", 2).at("pre.accuracy"), "");
}

TEST_F(Reports, APupilWhoseTimeRanOutBeforeAnyAnswerScoresNought) {
  begin("", halves("pre", "diagnostic", "each = 4\nform = 'a'"), 1);
  sign_in(0);
  press("time-up");
  EXPECT_THAT(report("index.html"), HasSubstr("0 of 24 right (0%); 24 not reached"));
  EXPECT_EQ(row_of("scores", 0).at("pre.accuracy"), "0");
}

TEST_F(Reports, EachStepAndEachClassHasItsOwnFigures) {
  begin("",
        halves("pre", "diagnostic", "each = 1\nform = 'a'") +
            halves("drill", "drill", "questions = 20") +
            halves("post", "diagnostic", "each = 1\nform = 'b'"),
        1);
  cards = enrol("name,class\nZed Fox,7C\n");
  sign_in(0);
  answer_rightly(1);
  press("time-up");
  EXPECT_THAT(screen.news, HasSubstr("Time is up"));
  answer_rightly(5);
  // A drill ends with the answer that uses up its time.
  answer_rightly(1, 300'000);
  EXPECT_THAT(screen.paragraphs, ::testing::Contains("Time is up!"));
  press("next");
  answer_rightly(6);
  sign_in(1);
  answer_rightly(2);
  press("time-up");
  EXPECT_THAT(report("class-1.html"),
              AllOf(HasSubstr("Test (pre)</h2>\n<p>Mean score 1 of 6, from 1 pupil."),
                    HasSubstr("6 right of the 6 answered; 14 not reached"),
                    HasSubstr("Test (post)</h2>\n<p>Mean score 6 of 6"), Not(HasSubstr("Zed"))));
  EXPECT_THAT(report("class-2.html"), HasSubstr("Test (pre)</h2>\n<p>Mean score 2 of 6"));
  EXPECT_THAT(report("index.html"), HasSubstr("Mean score 1.5 of 6 (25%), from 2 pupils."));
  // A browser prints nothing of what a closed one holds.
  EXPECT_THAT(report(), AllOf(HasSubstr("By type and level"), Not(HasSubstr("<details"))));
}

TEST_F(Reports, WrittenOutTestsAndTickBoxesAreReported) {
  begin("", sums("quiz", 10) + visit_step("q", "questionnaire",
                                          "item = [{ id = 'pets', prompt = 'Pets?', kind = "
                                          "'multiple', choices = ['Cat', 'Dog', 'Fish'] }]"));
  sign_in(0);
  do_sums(7, 3);
  answer("1 3");
  sign_in(1);
  do_sums(2);
  press("time-up");
  answer("1");
  const auto has_scores =
      AllOf(HasSubstr("7 of 10 right (70%)"), HasSubstr("2 of 10 right (20%); 8 not reached"),
            HasSubstr("Mean score 4.5 of 10 (45%)"));
  EXPECT_THAT(ludus({"analyse", study}), has_scores);
  EXPECT_THAT(report("index.html"),
              AllOf(has_scores, HasSubstr("Cat: 2 · Dog: 0 · Fish: 1"),
                    HasSubstr("0 + 8</td>\n<td>0 of 1"), Not(HasSubstr("No plays yet"))));
  EXPECT_THAT(report("pupils/1.html") + report("pupils/2.html"),
              AllOf(HasSubstr("7 of 10 right"), HasSubstr("Cat; Fish")));
}

TEST_F(Reports, ATermIsTitledAndCountedByAllItsLessons) {
  begin("", text_step, 3);
  for (const int pupil : {0, 1, 2}) {
    sign_in(pupil);
    if (pupil < 2) press("next");
  }
  host.reset();
  ludus({"amend", study,
         protocol("", text_step + "[[visit]]\nid = 'two'\n" + reflect_step +
                          "[[visit]]\nid = 'three'\n" + sums("s", 1))});
  EXPECT_THAT(report("index.html"),
              AllOf(HasSubstr("<h1>Maths games: 3 lessons"), Not(HasSubstr("Secret aim")),
                    HasSubstr("3 pupils: 3 took part."),
                    HasSubstr("1. One</td>\n<td>" + local_date(wall_clock_ms()) +
                              "</td>\n<td>2</td>\n<td>1</td>\n<td>0"),
                    HasSubstr("3. Three</td>\n<td>–</td>\n<td>0</td>\n<td>0</td>\n<td>3")));
}

TEST_F(Reports, NoChartHasTwoGames) {
  ludus({"new", study, "--protocol",
         protocol("", visit_step("a", "play", "game = 'century'\nplays = 8") +
                          visit_step("b", "play", "game = 'higher-or-lower'\nplays = 8"))});
  ludus({"simulate", study, "--pupils", "1", "--strategy", "optimal"});
  const Cells pupil = exported("pupils").at(0);
  const views::PupilView view = teacher(staff::ShowPupil{pupil.at("class"), pupil.at("pupil")});
  ASSERT_TRUE(view.steps.at(0).progress && view.steps.at(1).progress);
  EXPECT_THAT(view.steps[0].progress->description,
              AllOf(HasSubstr("Higher or Lower"), Not(HasSubstr("Century"))));
  EXPECT_THAT(view.steps[1].progress->description,
              AllOf(HasSubstr("Century"), Not(HasSubstr("Higher"))));
}

}  // namespace
}  // namespace ludus::testing
