#include "analysis/stats/power.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/cli/command.h"
#include "app/cli/json.h"
#include "app/cli/layout.h"
#include "app/views/charts.h"
#include "engine/core/error.h"
#include "engine/core/svg.h"
#include "engine/core/text.h"
#include "storage/system/output.h"

namespace ludus::cli {
namespace {

struct Sizing {
  TrialSize trial;
  std::string unit = "cluster";  // what --clusters counts
  std::string assigned = "cluster";

  std::string units() const { return plural_of_unit(unit); }
};

void take_design(const Call& call, Sizing& sizing) {
  TrialSize& trial = sizing.trial;
  bool knows_clusters = true;
  if (call.has("PROTOCOL")) {
    const Protocol protocol = protocol_in(call.text("PROTOCOL"));
    const AnalysisPlan& plan = protocol.analysis;
    if (protocol.design.conditions.empty())
      fail("{} has no conditions to compare.", call.text("PROTOCOL"));
    trial.arms = static_cast<int>(protocol.design.conditions.size());
    sizing.assigned = assign_names[static_cast<int>(protocol.design.assign)];
    knows_clusters =
        !planned_levels(&protocol).empty() || std::ranges::count(plan.covariates, "class") > 0;
  }
  trial.arms = static_cast<int>(call.integer("arms", trial.arms, 2, 100));
  if (call.has("assign") && std::ranges::count(assign_names, call.text("assign")) == 0)
    throw UsageError("--assign takes pupil, pair, class or school.");
  sizing.assigned =
      call.text("assign", trial.size == 1 && !call.has("PROTOCOL") ? "pupil" : sizing.assigned);
  if (sizing.assigned != "pupil" && !call.has("size"))
    throw UsageError(
        fmt::format("each {} is assigned whole, so give its pupils with --size.", sizing.assigned));
  sizing.unit = sizing.assigned == "pupil" && trial.size > 1 ? "class" : sizing.assigned;
  if (sizing.unit != sizing.assigned)
    trial.kind =
        knows_clusters ? TrialSize::Kind::within_known_clusters : TrialSize::Kind::within_clusters;
}

Sizing sizing_from(const Call& call) {
  Sizing sizing{{.clusters = static_cast<double>(call.integer("clusters", 0, 1, 1'000'000)),
                 .size = call.decimal("size", 1, 1, 100'000),
                 .icc = call.decimal("icc", 0, 0, 0.99),
                 .classes = static_cast<int>(call.integer("classes", 1, 1, 1000)),
                 .icc_class = call.decimal("icc-class", 0, 0, 0.99),
                 .r2_pupil = call.decimal("r2-pupil", 0, 0, 0.99),
                 .r2_cluster = call.decimal("r2-cluster", 0, 0, 0.99),
                 .attrition = call.decimal("attrition", 0, 0, 0.99),
                 .alpha = call.decimal("alpha", 0.05, 1e-6, 0.5),
                 .wanted_power = call.decimal("power", 0.8, 0.5, 0.999)}};
  const TrialSize& trial = sizing.trial;
  if (!call.has("clusters") && !call.has("effect"))
    throw UsageError(
        "give --clusters for the detectable effect, --effect for the clusters needed, or both for "
        "the power.");
  if (trial.size > 1 && !call.has("icc"))
    throw UsageError(
        "give --icc, the share of the outcome's variance between clusters. It is often 0.1 to "
        "0.2.");
  if (trial.icc + trial.icc_class >= 1)
    throw UsageError("the two ICCs must add up to less than 1.");
  take_design(call, sizing);
  return sizing;
}

void run_power(const Call& call) {
  Sizing sizing = sizing_from(call);
  TrialSize& trial = sizing.trial;
  const double effect = call.decimal("effect", 0, -10, 10);
  const int needed = trial.clusters_needed(effect).value_or(0);
  if (!call.has("clusters") && needed == 0)
    fail("a million {} would not find an effect of {}.", sizing.units(), effect);
  if (!call.has("clusters")) trial.clusters = needed;
  if (trial.df() < 1)
    fail("{} {} in {} conditions leave no degrees of freedom for a test.", trial.clusters,
         sizing.units(), trial.arms);
  const double mdes = trial.detectable_effect();

  Json figures = {{"mdes", mdes}};
  std::vector<std::string> lines = {
      fmt::format("{} {}{} in {} equal conditions{} can detect an effect of {:.3f} SD between two "
                  "of them, with power {} in a two-sided test at {}.",
                  trial.clusters, sizing.units(),
                  trial.size > 1 ? fmt::format(" of {} pupils", trial.size) : "", trial.arms,
                  sizing.unit == sizing.assigned ? "" : ", assigned by pupil,", mdes,
                  percent(trial.wanted_power), trial.alpha)};
  if (call.has("effect")) {
    figures["power"] = trial.power(effect);
    figures["clusters_needed"] = needed > 0 ? Json(needed) : nullptr;
    lines.push_back(
        fmt::format("The power to find {} is {:.1f}%.", effect, 100 * trial.power(effect)));
    if (needed > 0)
      lines.back() += fmt::format(" For {} it takes {} {}.", percent(trial.wanted_power), needed,
                                  sizing.units());
  }
  figures.update({{"clusters", static_cast<int>(trial.clusters)},
                  {"arms", trial.arms},
                  {"assign", sizing.assigned},
                  {"df", trial.df()}});
  if (trial.kind == TrialSize::Kind::whole_clusters &&
      static_cast<int>(trial.clusters) % trial.arms != 0)
    call.note(
        {fmt::format("Warning: {} {} do not divide into {} equal conditions, so the true power is "
                     "a little less.",
                     trial.clusters, sizing.units(), trial.arms)});
  if (trial.arms > 2 && !call.has("alpha"))
    call.note({fmt::format(
        "With Holm's correction over {} comparisons, --alpha {:.3g} gives the cautious figure.",
        trial.arms - 1, 0.05 / (trial.arms - 1))});
  if (call.has("chart")) {
    StagedFile chart(call.text("chart"), Readers::anyone);
    chart.write(to_svg(views::power_chart(trial, effect == 0 ? mdes : effect, sizing.units())));
    chart.publish();
  }
  if (call.has("json")) lines.clear();
  if (call.has("json")) call.out << indented(figures);
  for (const std::string& line : lines) call.out << wrapped(line);
}

}  // namespace

Command power_command() {
  return {
      "power",
      "Size a trial: the detectable effect, the power or the clusters needed",
      {"[PROTOCOL]"},
      {{"clusters", "J", "classes or schools, in all conditions; or pupils, if there is no --size"},
       {"size", "N", "pupils in each"},
       {"icc", "R", "the share of the outcome's variance between clusters"},
       {"effect", "G", "the effect to find, in SDs"},
       {"r2-pupil", "R", "what a baseline explains of the variance within clusters"},
       {"r2-cluster", "R", "and of that between them"},
       {"attrition", "R", "the share of pupils who will have no outcome"},
       {"classes", "N", "classes in each school, where schools are assigned"},
       {"icc-class", "R", "a further share of variance between those classes"},
       {"assign", "UNIT", "pupil, pair, class or school, in place of the protocol's"},
       {"arms", "N", "equal conditions, in place of the protocol's (default: 2)"},
       {"alpha", "P", "of the two-sided test (default: 0.05)"},
       {"power", "P", "that is wanted (default: 0.8)"},
       {"chart", "FILE", "draw power against clusters, as SVG"},
       {"json", "", "write JSON"}},
      run_power};
}

}  // namespace ludus::cli
