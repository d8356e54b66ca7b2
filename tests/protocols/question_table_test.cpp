#include "protocols/steps/fractions/question_table.h"

#include <gmock/gmock.h>

#include "engine/core/problem.h"

namespace ludus::testing {
namespace {

std::vector<Problem> problems_in(const NamedTable& table) {
  try {
    parse_question_table(table, "q.csv");
  } catch (const ProblemError& error) {
    return error.problems();
  }
  return {};
}

TEST(QuestionTable, AMisspeltColumnIsRefusedAndAColumnOfNotesIsNot) {
  const auto with_column = [](const std::string& column) {
    return problems_in({{"type", "question", "answer", "wrong_1", column},
                        {{2, {"pizzas", "Half?", "1/2", "1/3", ""}}}});
  };
  const std::pair<std::string, std::string> slips[] = {
      {"wrong2", "wrong_2"}, {"levle", "level"}, {"miscon", "misconception_1"}, {"hep", "help"}};
  for (const auto& [written, meant] : slips) {
    EXPECT_EQ(with_column(written),
              (std::vector<Problem>{{"q.csv", 0, "there is a column '" + written + "'.",
                                     "Did you mean '" + meant + "'? If not, remove it."}}));
  }
  for (const char* column : {"notes", "page", "line", "wrong_2"})
    EXPECT_THAT(with_column(column), ::testing::IsEmpty()) << column;
}

TEST(QuestionTable, EachBadRowIsAProblemWithItsLine) {
  EXPECT_EQ(problems_in({{"type", "question", "answer", "wrong_1"},
                         {{3, {"a", "Half?", "1/2", "2/4"}},
                          {4, {"a", "Half?", "1/2", "1/3"}},
                          {9, {"a", "Half?", "", "1/3"}}}}),
            (std::vector<Problem>{{"q.csv", 3, "the options 1/2 and 2/4 are equal.", "Change one."},
                                  {"q.csv", 9, "the answer is empty.", "Give the right option."}}));
}

}  // namespace
}  // namespace ludus::testing
