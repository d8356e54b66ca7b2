#include "analysis/results/reliability.h"

#include <algorithm>

#include "app/cli/json.h"
#include "app/cli/layout.h"
#include "app/cli/shared_flags.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace ludus::cli {
namespace {

Json reliability_json(const Reliability& one) {
  Json items = Json::array();
  for (const ItemFigures& item : one.items) {
    items.push_back({{"item", item.item},
                     {"mean", json_or_null(item.mean)},
                     {"item_total", json_or_null(item.item_total)},
                     {"alpha_without", json_or_null(item.alpha_without)}});
  }
  return {{"instrument", one.instrument},
          {"form", one.form.empty() ? Json() : Json(one.form)},
          {"n", one.pupils},
          {"incomplete", one.incomplete},
          {"alpha", json_or_null(one.alpha)},
          {"mean_total", json_or_null(one.mean_total)},
          {"sd_total", json_or_null(one.sd_total)},
          {"items", items}};
}

Reliability of_listed_items(const StudyResults& results, const std::vector<Score>& scores,
                            const std::string& list) {
  std::vector<const Score*> items;
  std::vector<std::string> names;
  for (const std::string& name : split(list, ',')) {
    const Score* item = &needed_score(scores, trim(name));
    if (std::ranges::count(items, item) > 0)
      throw UsageError(fmt::format("--items names '{}' twice.", item->name));
    items.push_back(item);
    names.push_back(item->name);
  }
  Reliability found = reliability_of(results, items);
  found.instrument = join(names, ", ");
  return found;
}

void run_reliability(const Call& call) {
  const Study study(call.text("STUDY"), Access::read);
  const StudyResults results(study, call.has("simulated"));
  const std::vector<Score> scores = scores_of(results);
  const std::vector<Reliability> all =
      call.has("items") ? std::vector{of_listed_items(results, scores, call.text("items"))}
                        : reliabilities_of(results, scores);
  if (all.empty()) {
    fail(
        "nobody has answered a test or a scale, and no imported scores are numbered like Item01 "
        "and Item02. Name the measures with --items.");
  }
  if (std::ranges::none_of(all, [](const Reliability& one) { return one.alpha.has_value(); }))
    fail("there is no alpha for {}: {}.", all[0].title(), all[0].why_no_alpha);

  if (const auto coverage = results.coverage(); coverage.size() > 1) call.note({coverage.back()});
  if (call.has("json")) {
    Json listed = Json::array();
    for (const Reliability& one : all) listed.push_back(reliability_json(one));
    call.out << indented(listed);
    return;
  }
  for (const Reliability& one : all) {
    call.out << (&one == all.data() ? "" : "\n") << wrapped(one.title())
             << wrapped(one.in_words(), 2);
    if (one.pupils > 0) call.out << '\n' << aligned(one.item_table(), 2);
  }
}

}  // namespace

Command reliability_command() {
  return {"reliability",
          "Give Cronbach's alpha and item statistics for each instrument",
          {"STUDY"},
          {{"items", "M,M,...", "take these measures as one instrument"},
           {"json", "", "write JSON"},
           simulated_flag},
          run_reliability};
}

}  // namespace ludus::cli
