#include "analysis/simulate/simulate_class.h"
#include "app/cli/command.h"
#include "engine/core/text.h"
#include "storage/system/crypto.h"

namespace ludus::cli {
namespace {

void run_simulate(const Call& call) {
  SimulationPlan plan{.pupils = static_cast<int>(call.integer("pupils", 0, 1, 1'000'000)),
                      .seed = call.seed(0),
                      .strategy = call.text("strategy"),
                      .misconception = call.text("misconception"),
                      .gain = call.decimal("gain", 0, 0, 0.3)};
  plan.slip = call.decimal("slip", plan.slip, 0, 1);
  Study study(call.text("STUDY"), Access::write);
  if (!call.has("seed")) {
    plan.seed = study.seed();
    plan.batch = secure_random();
  }
  simulate_class(study, plan);
  call.out << "Added " << counted(plan.pupils, "simulated pupil") << ".\n";
}

}  // namespace

Command simulate_command() {
  return {
      "simulate",
      "Add simulated pupils, each with a known strategy",
      {"STUDY"},
      {{"pupils", "N", "how many", true},
       {"seed", "N", "the same seed gives the same plays (default: the study's)"},
       {"strategy", "ID", "everyone's, from first to last (default: each of the game's in turn)"},
       {"slip", "RATE", "how often they miss the move that they meant (default: 0.1)"},
       {"misconception", "ID", "everyone's, or none (default: every other pupil has one)"},
       {"gain", "RATE", "an effect to plant in diagnostic tests, as a share of questions"}},
      run_simulate};
}

}  // namespace ludus::cli
