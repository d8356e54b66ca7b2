// The shipped protocols, on simulated pupils.

#include <nlohmann/json.hpp>

#include "protocols/library.h"
#include "tests/app/host/trial.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::Each;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::SizeIs;

TEST_F(Trial, EveryShippedProtocolRunsToTheEndOnSimulatedPupils) {
  for (const ShippedProtocol& shipped : shipped_protocols()) {
    // These have no game with moves to grade, and tests of their own.
    if (shipped.name.starts_with("fraction")) continue;
    const bool is_of_one_game = shipped.name.starts_with("lesson-");
    const int pupils = is_of_one_game ? 1 : 8;
    study = folder / (std::string(shipped.name) + ".ludus");
    EXPECT_EQ(attempt({"check", std::string(shipped.name)}).messages, "") << shipped.name;
    ludus({"new", study, "--protocol", std::string(shipped.name), "--seed", "1"});
    ludus({"simulate", study, "--pupils", std::to_string(pupils), "--strategy", "optimal", "--slip",
           "0"});
    EXPECT_THAT(column(exported("pupils"), "status"), AllOf(SizeIs(pupils), Each("finished")))
        << shipped.name;
    EXPECT_THAT(column(exported("moves"), "grade"), AllOf(Not(IsEmpty()), Each(Not("error"))))
        << shipped.name;
    ludus({"report", study, "--out", folder / "report"});
  }
}

TEST_F(Trial, TheReflectionTrialGivesAnEffectAndAnAlpha) {
  ludus({"new", study, "--protocol", "reflection-trial", "--seed", "1"});
  ludus({"simulate", study, "--pupils", "44"});
  EXPECT_THAT(column(exported("scores"), "before.chance_accuracy"), Each(Not("")));
  const auto effect = nlohmann::json::parse(ludus(
      {"effect", study, "--outcome", "after.accuracy", "--baseline", "before.accuracy", "--json"}));
  EXPECT_EQ(effect[0]["condition"], "reflect");
  EXPECT_EQ(effect[0]["n"], 44);
  // Simulated pupils do not learn, so there is no effect to find.
  EXPECT_LT(effect[0]["ci_low"], 0);
  EXPECT_GT(effect[0]["ci_high"], 0);
  EXPECT_THAT(ludus({"reliability", study}), HasSubstr("opinion.enjoyment"));
}

}  // namespace
}  // namespace ludus::testing
