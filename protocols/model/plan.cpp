#include "protocols/model/plan.h"

#include <fmt/core.h>

#include <algorithm>

namespace ludus::inline protocols {
namespace {

// A row of Williams's Latin square, in which each step also follows each other equally often. An
// odd size needs every row reversed as well.
std::vector<int> latin_row(int size, int row) {
  std::vector<int> order;
  for (int place = 0; place < size; ++place) {
    const int in_first_row = place % 2 == 1 ? (place + 1) / 2 : size - place / 2;
    order.push_back((in_first_row + row) % size);
  }
  if (size % 2 == 1 && row / size % 2 == 1) std::ranges::reverse(order);
  return order;
}

}  // namespace

bool differs_by_condition(const Step& step) {
  const auto is_limited = [](const Item& item) { return !item.only.empty(); };
  return !step.only.empty() || !step.variants.empty() ||
         (step.questions() && std::ranges::any_of(step.questions()->items, is_limited));
}

const std::string& condition_at(const Design& design, std::uint64_t seed, std::string_view stratum,
                                int place) {
  std::vector<std::size_t> block;
  while (std::ssize(block) < design.block) block.push_back(block.size() % design.conditions.size());
  Random(mix(mix(seed, hash_text(stratum)), place / design.block)).shuffle(block);
  return design.conditions[block[place % design.block]];
}

std::vector<std::string> step_order(const Visit& visit, const Design& design,
                                    std::string_view condition, int turn) {
  std::vector<std::string> order;
  std::vector<std::size_t> moving;
  for (const Step& step : visit.steps) {
    if (!admits(step.only, condition)) continue;
    if (std::ranges::count(visit.counterbalance, step.id) > 0) moving.push_back(order.size());
    order.push_back(step.id);
  }
  if (moving.empty()) return order;
  // Forms alternate first, so that each order meets both.
  const std::vector<int> row =
      latin_row(static_cast<int>(moving.size()), design.swap_forms ? turn / 2 : turn);
  const std::vector<std::string> as_written = order;
  for (std::size_t i = 0; i < moving.size(); ++i) order[moving[i]] = as_written[moving[row[i]]];
  return order;
}

std::string form_for(const Step& step, const Design& design, int turn) {
  const std::string& form = step.facts().form;
  if (!design.swap_forms || turn % 2 == 0) return form;
  return form == "a" ? "b" : form == "b" ? "a" : form;
}

std::vector<std::string> design_warnings(const Protocol& protocol) {
  const Design& design = protocol.design;
  std::vector<std::string> warnings;
  const auto warn_if = [&](bool is_so, std::string warning) {
    if (is_so) warnings.push_back(std::move(warning));
  };
  for (const Step* step : protocol.steps_and_variants()) {
    for (std::string& warning : step->settings.warnings(step->id))
      warnings.push_back(std::move(warning));
    warn_if(!form_for(*step, design, 0).empty() && !design.swap_forms,
            fmt::format("In step {} everyone takes the same form, so a harder form would look like "
                        "a change. Set swap_forms.",
                        step->id));
  }
  if (design.conditions.empty()) return warnings;

  for (const Step* step : protocol.steps_and_variants()) {
    warn_if(step->facts().adapts,
            fmt::format("Step {} adapts to each pupil: the coach, or until_clear, gives them "
                        "different positions or numbers of plays. Do not compare their accuracy or "
                        "wins there. Compare levels, or add a step that is the same for everyone.",
                        step->id));
  }

  const std::vector<const Step*> steps = protocol.steps();
  const auto first_difference =
      std::ranges::find_if(steps, [](const Step* step) { return differs_by_condition(*step); });
  const auto is_common_measure = [](const Step* step) {
    return !differs_by_condition(*step) && step->facts().measures;
  };
  warn_if(first_difference == steps.end(),
          "No step differs between conditions. That is right only if the treatment happens outside "
          "Ludus.");
  warn_if(
      first_difference != steps.end() &&
          std::none_of(first_difference, steps.end(), is_common_measure),
      "No step after the treatment is the same for everyone, so Ludus measures no fair outcome.");
  warn_if(design.from_list,
          "Conditions come from the class list. Unless they were drawn at random, a difference may "
          "not be an effect.");
  const std::optional<std::vector<Assign>>& levels = protocol.analysis.clusters;
  warn_if(levels && design.assign > (levels->empty() ? Assign::pupil : levels->front()),
          fmt::format("The design assigns by {}, and the analysis plan ignores that, so its "
                      "intervals may be too narrow.",
                      assign_names[static_cast<int>(design.assign)]));
  warn_if(design.assign == Assign::pupil && !design.from_list &&
              std::ranges::count(design.stratify, "class") == 0,
          "Conditions may be uneven within a class. Add \"class\" to stratify.");
  warn_if(
      design.assign == Assign::pupil &&
          std::ranges::any_of(protocol.visits, [](const Visit& visit) { return visit.group > 1; }),
      "Pupils are assigned singly but work in groups, so their results are not independent. Assign "
      "by pair.");
  return warnings;
}

}  // namespace ludus::inline protocols
