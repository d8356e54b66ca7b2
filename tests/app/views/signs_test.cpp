#include "app/views/signs.h"

#include <gtest/gtest.h>

#include "analysis/results/fraction_record.h"

namespace ludus::views {
namespace {

// A letter for each answer: r is right, w is wrong, and f is wrong and too fast to have been read.
std::string sign_after(std::string_view answers, const std::string& source = "drill") {
  FractionRecord record;
  for (const char letter : answers) {
    FractionAnswer answer{{.visit = "lesson", .step = "sums"}, source};
    answer.correct = letter == 'r';
    answer.think_ms = letter == 'f' ? 400 : 9000;
    record.answers.push_back(answer);
  }
  PupilAnalysis pupil;
  pupil.fractions = std::make_shared<FractionRecord>(record);
  EXPECT_FALSE(sign_for(pupil, "another"));
  const std::optional<Sign> sign = sign_for(pupil, "lesson");
  return sign ? sign->words : Message();
}

TEST(Signs, RestOnTheLatestAnswersAndNeedEnoughOfThem) {
  EXPECT_EQ(sign_after("wwwww"), "");
  EXPECT_EQ(sign_after("rrwwrwww"), "Missed 5 of the last 6 questions.");
  EXPECT_EQ(sign_after("wwwwwwrr"), "");
  EXPECT_EQ(sign_after("rrffffff"), "6 of the last 6 answers took under a second.");
}

TEST(Signs, CallNoHelpToATest) { EXPECT_EQ(sign_after("wwwwww", "diagnostic"), ""); }

}  // namespace
}  // namespace ludus::views
