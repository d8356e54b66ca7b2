#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "analysis/results/reliability.h"
#include "app/pages/pages.h"
#include "app/pages/trial_sections.h"
#include "app/views/charts.h"
#include "engine/core/text.h"

namespace ludus::pages {
namespace {

using TextRow = std::vector<std::string>;
using Groups = std::vector<std::vector<double>>;

// Beyond this a covariate is more like an id, and its rows would single pupils out.
constexpr std::size_t most_categories = 12;

// The first row is the header.
Html table_of(const std::vector<TextRow>& rows) {
  std::vector<std::vector<Html>> body;
  for (std::size_t i = 1; i < rows.size(); ++i) body.emplace_back(rows[i].begin(), rows[i].end());
  return Html::tag("div", Html::table({rows[0].begin(), rows[0].end()}, body), "numbers");
}

std::string count_and_share(double count, double whole) {
  return whole == 0 ? "–" : fmt::format("{} ({})", count, percent(count / whole));
}

Html attrition(const Flow& flow) {
  std::vector<TextRow> rows = {{"Pupils"}, {"Allocated"}};
  for (const FlowGroup& arm : flow.arms) {
    rows[0].push_back(arm.condition);
    rows[1].push_back(std::to_string(arm.pupils));
  }
  const auto add = [&](std::string name, const std::function<int(const FlowGroup&)>& count) {
    rows.push_back({std::move(name)});
    for (const FlowGroup& arm : flow.arms)
      rows.back().push_back(count_and_share(count(arm), arm.pupils));
  };
  add("No consent", &FlowGroup::no_consent);
  add("Withdrawn", &FlowGroup::withdrawn);
  for (std::size_t i = 0; i < flow.visits.size(); ++i) {
    add("Did not complete " + flow.visits[i],
        [&](const FlowGroup& arm) { return arm.pupils - arm.completed[i]; });
  }
  for (std::size_t i = 0; i < flow.outcomes.size(); ++i) {
    add("Without " + flow.outcomes[i],
        [&](const FlowGroup& arm) { return arm.pupils - arm.measured[i]; });
  }
  return Html::tag("h2", "Attrition") + table_of(rows) +
         Html::tag("p",
                   "Shares are of those allocated. A pupil who has no consent or has withdrawn "
                   "also counts in every row below those two.",
                   "method");
}

std::string mean_and_spread(const std::vector<double>& values) {
  if (values.empty()) return "–";
  return fmt::format("{} (SD {}), n = {}", figure_text(mean(values)),
                     figure_text(standard_deviation(values)), values.size());
}

std::string share_of_ones(const std::vector<double>& values) {
  return count_and_share(static_cast<double>(std::ranges::count(values, 1.0)),
                         static_cast<double>(values.size()));
}

Html comparison(const StudyResults& results, const std::vector<std::string>& conditions,
                const std::vector<Covariate>& covariates, bool with_differences) {
  std::vector<TextRow> rows = {{"Measure"}};
  for (const std::string& name : conditions) rows[0].push_back(name.empty() ? "Everyone" : name);
  const std::size_t compared = with_differences ? conditions.size() : 0;
  for (std::size_t arm = 1; arm < compared; ++arm)
    rows[0].push_back(fmt::format("{} − {}, in SDs", conditions[arm], conditions[0]));

  const auto add = [&](std::string name, const Groups& groups, const auto& describe) {
    rows.push_back({std::move(name)});
    for (const std::vector<double>& values : groups) rows.back().push_back(describe(values));
    for (std::size_t arm = 1; arm < compared; ++arm) {
      const auto difference = standardised_difference(groups[arm], groups[0]);
      rows.back().push_back(difference ? fmt::format("{:.2f}", *difference) : "–");
    }
  };
  for (const Covariate& covariate : covariates) {
    const Groups groups = values_by_condition(results, covariate, conditions);
    if (covariate.categories.empty()) add(covariate.name, groups, mean_and_spread);
    if (covariate.categories.size() > most_categories) {
      rows.push_back({fmt::format("{}: too many categories to list", covariate.name)});
      rows.back().resize(rows[0].size(), "–");
      continue;
    }
    for (std::size_t place = 0; place < covariate.categories.size(); ++place) {
      Groups is_in = groups;
      for (std::vector<double>& values : is_in) {
        for (double& value : values) value = value == static_cast<double>(place) ? 1 : 0;
      }
      add(covariate.name + ": " + covariate.categories[place], is_in, share_of_ones);
    }
  }
  return table_of(rows);
}

std::vector<Covariate> as_covariates(const std::vector<const Score*>& scores) {
  std::vector<Covariate> covariates;
  for (const Score* score : scores) covariates.push_back(Covariate::of(*score));
  return covariates;
}

Html balance(const StudyResults& results, const std::vector<std::string>& conditions,
             const std::vector<const Score*>& baseline) {
  std::vector<Covariate> covariates = as_covariates(baseline);
  for (const std::string& name : class_list_covariates(results))
    covariates.push_back(Covariate::listed(results, name));
  return Html::tag("h2", "Baseline balance") +
         (covariates.empty() ? Html::tag("p", "There is nothing from baseline to compare.")
                             : comparison(results, conditions, covariates, true)) +
         Html::tag("p",
                   "Baseline is the class list's covariates, the first visit's steps before any "
                   "play or treatment, and imported scores with pre, pretest, baseline or before "
                   "in their names. Differences are in pooled SDs.",
                   "method");
}

Html instruments(const std::vector<Reliability>& reliabilities) {
  Html section = Html::tag("h2", "Instruments");
  for (const Reliability& one : reliabilities) {
    section += Html::tag("h3", one.title()) + Html::tag("p", one.in_words());
    if (one.pupils > 0) section += table_of(one.item_table());
  }
  return section;
}

}  // namespace

Html trial_page(const StudyResults& results) {
  const std::vector<Score> scores = scores_of(results);
  const std::vector<std::string> conditions = conditions_of(results);
  const std::vector<Reliability> reliabilities = reliabilities_of(results, scores);

  Html page = Html::tag("nav", Html::link("index.html", "← " + results.title())) +
              Html::tag("h1", "For researchers");
  const std::vector<Message> coverage = results.coverage();
  if (results.pupils().empty()) return page + Html::tag("p", coverage.front());
  if (coverage.size() > 1) page += Html::tag("p", coverage.back(), "notice");

  MainScores main = main_scores(results, scores);
  if (conditions.empty()) {
    main.later.insert(main.later.begin(), main.baseline.begin(), main.baseline.end());
    if (!main.later.empty())
      page +=
          Html::tag("h2", "Scores") + comparison(results, {""}, as_covariates(main.later), false);
  } else {
    const Flow flow = flow_of(results, main.later);
    page += Html::tag("h2", "Flow of pupils") +
            Html::tag("div",
                      Html::figure(views::flow_chart(flow),
                                   "A CONSORT diagram of the study as it stands."),
                      "flow") +
            attrition(flow) + balance(results, conditions, main.baseline) +
            effects_section(results, scores);
    if (!main.later.empty()) {
      page += Html::tag("h2", "Means by condition") +
              comparison(results, conditions, as_covariates(main.later), false) +
              Html::tag("p", "These means are not adjusted.", "method");
    }
  }
  const views::ClassResults everyone = views::class_results(
      results.study().protocol(), views::pupils_of(results), {}, views::WithShares::yes);
  for (const views::GameSummary& game : everyone.games)
    page += Html::tag("h2", game.title) + game_figures(game);
  if (!reliabilities.empty()) page += instruments(reliabilities);
  return page + methods_section(results);
}

}  // namespace ludus::pages
