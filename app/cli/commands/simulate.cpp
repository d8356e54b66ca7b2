#include "app/cli/command.h"
#include "app/staff/send.h"
#include "engine/core/text.h"

namespace ludus::cli {
namespace {

void run_simulate(const Call& call) {
  staff::Simulate plan{
      .pupils = static_cast<int>(call.integer("pupils", 0, 1, staff::Simulate::most_pupils)),
      .strategy = call.text("strategy"),
      .misconception = call.text("misconception"),
      .gain = call.decimal("gain", 0, 0, staff::Simulate::most_gain)};
  if (call.has("seed")) plan.seed = call.seed(0);
  if (call.has("slip")) plan.slip = call.decimal("slip", 0, 0, 1);
  staff::send(call.text("STUDY"), plan);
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
