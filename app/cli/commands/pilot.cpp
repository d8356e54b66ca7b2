#include "analysis/simulate/pilot.h"

#include <fmt/core.h>

#include "app/cli/layout.h"
#include "app/cli/shared_flags.h"
#include "app/staff/study_actions.h"
#include "engine/core/text.h"

namespace ludus::cli {
namespace {

// Above this share rightly identified, a step needs no remedy.
constexpr double good_enough = 0.95;

void pilot_step(const Step& step, const std::string& label, const Trial& trial, std::ostream& out) {
  const std::vector<Recovery> recoveries = recover_strategies(step, trial);
  out << fmt::format("\nStep {} ({})\n\n", label, step.game()->id)
      << aligned(recovery_rows(recoveries), 2) << '\n';
  const auto confused = confused_groups(recoveries);
  for (const auto& group : confused)
    out << wrapped("Warning: this step cannot tell apart " + join_prose(group) + ".", 2);
  if (confused.empty()) out << "  No strategy is often taken for another.\n";
  out.flush();

  const Recovery overall = mean_recovery(recoveries);
  if (confused.empty() && overall.identified_right >= good_enough) return;
  const std::vector<Remedy> remedies = find_remedies(step, overall, trial);
  out << fmt::format(
      "  {} of pupils are rightly identified. {}\n", percent(overall.identified_right),
      remedies.empty() ? "None of the usual changes helps; try other options for the game."
                       : "What would help:");
  for (const Remedy& remedy : remedies) {
    out << fmt::format("    {} with {}\n", percent(remedy.recovery.identified_right),
                       remedy.change);
  }
}

void run_pilot(const Call& call) {
  Trial trial{.pupils = static_cast<int>(call.integer("pupils", 50, 1, 100'000)),
              .seed = call.seed(1)};
  trial.slip = call.decimal("slip", trial.slip, 0, 1);
  const Protocol protocol = protocol_in(call.text("PROTOCOL"));
  trial.own_strategies = protocol.strategies;
  if (call.has("strategies"))
    staff::KeepStrategies::load(call.text("strategies")).add_to(trial.own_strategies);
  call.out << fmt::format(
      "{}\n{} for each strategy, with slip {}.\nSome have habits beside their knowledge, learn as "
      "they go, or get bored.\n",
      protocol.title, counted(trial.pupils, "simulated pupil"), trial.slip);
  for (const Visit& visit : protocol.visits) {
    for (const Step& step : visit.steps) {
      if (step.game() == nullptr) continue;
      pilot_step(step, step.id, trial, call.out);
      for (const auto& [condition, variant] : step.variants)
        pilot_step(*variant, step.id + " under " + condition, trial, call.out);
    }
    for (const std::string& condition : protocol.design.conditions.empty()
                                            ? std::vector<std::string>(1)
                                            : protocol.design.conditions) {
      const VisitLength length = visit_length(visit, condition, trial);
      call.out << fmt::format(
          "\nVisit {}{} takes about {:.0f} minutes; nine in ten finish within {:.0f}.\n", visit.id,
          condition.empty() ? "" : " under " + condition, length.median_minutes,
          length.slow_minutes);
    }
  }
  call.out << wrapped(
      "Times are assumed, not measured: 3 s a move, 8 s a probe, 15 s a test or fraction question "
      "and 90 s a reflection. Allow more for handing out cards and signing in.");
}

}  // namespace

Command pilot_command() {
  return {"pilot",
          "Try a protocol on simulated pupils: can it tell their strategies apart?",
          {"PROTOCOL"},
          {{"pupils", "N", "how many for each strategy (default: 50)"},
           {"slip", "RATE", "how often they miss the move that they meant (default: 0.1)"},
           {"seed", "N", "the same seed gives the same figures (default: 1)"},
           strategies_flag},
          run_pilot};
}

}  // namespace ludus::cli
