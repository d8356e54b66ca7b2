#include "app/staff/roster.h"

#include <gmock/gmock.h>

#include "tests/support/errors.h"

namespace ludus::staff {
namespace {

TEST(PastedList, ThatOnlyAFlagCouldMendSaysWhatATeacherCanDo) {
  EXPECT_THAT(testing::error_from([] { read_roster({.pasted = "12,34\n56,78\n"}, {}); }),
              ::testing::StartsWith("Copy just the names"));
}

}  // namespace
}  // namespace ludus::staff
