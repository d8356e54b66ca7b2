#include "analysis/results/reliability.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "analysis/results/arms.h"
#include "engine/core/text.h"
#include "storage/table/names.h"

namespace ludus::inline analysis {
namespace {

// With two pupils every correlation is 1 or -1.
constexpr int fewest_pupils = 3;

struct ItemAnswers {
  std::string item;
  std::vector<std::optional<double>> values;  // one for each pupil
};

double variance(const std::vector<double>& values) {
  return std::pow(standard_deviation(values).value_or(0), 2);
}

// Totals of decimals that should be equal can differ by rounding, which is no variance.
bool totals_vary(double total_variance, double item_variances) {
  return item_variances > 0 && total_variance > 1e-12 * item_variances;
}

std::optional<double> alpha_of(double items, double item_variances, double total_variance) {
  if (items < 2 || !totals_vary(total_variance, item_variances)) return std::nullopt;
  return items / (items - 1) * (1 - item_variances / total_variance);
}

void add_figures(Reliability& found, const std::vector<std::vector<double>>& columns) {
  const auto count = static_cast<double>(columns.size());
  std::vector<double> totals(found.pupils);
  double item_variances = 0;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    std::ranges::transform(totals, columns[i], totals.begin(), std::plus());
    item_variances += variance(columns[i]);
    found.items[i].mean = mean(columns[i]);
  }
  found.mean_total = mean(totals);
  found.sd_total = standard_deviation(totals);
  if (found.pupils < fewest_pupils) return;
  const double total_variance = variance(totals);
  found.alpha = alpha_of(count, item_variances, total_variance);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    std::vector<double> rest(totals.size());
    std::ranges::transform(totals, columns[i], rest.begin(), std::minus());
    const double own = variance(columns[i]);
    const double others = variance(rest);
    if (!totals_vary(others, item_variances)) continue;
    found.items[i].alpha_without = alpha_of(count - 1, item_variances - own, others);
    found.items[i].item_total = ratio(total_variance - own - others, 2 * std::sqrt(own * others));
  }
}

Reliability measure(const StudyResults& results, std::string instrument, std::string form,
                    const std::vector<ItemAnswers>& items) {
  Reliability found{std::move(instrument), std::move(form)};
  for (const ItemAnswers& answers : items) found.items.push_back({answers.item});
  std::vector<std::vector<double>> columns(items.size());
  for (std::size_t pupil = 0; pupil < results.pupils().size(); ++pupil) {
    const auto answered = std::ranges::count_if(
        items, [&](const ItemAnswers& answers) { return answers.values[pupil].has_value(); });
    if (answered == 0 || !takes_part(results.pupils()[pupil])) continue;
    if (answered < std::ssize(items)) {
      ++found.incomplete;
      continue;
    }
    ++found.pupils;
    for (std::size_t i = 0; i < items.size(); ++i) columns[i].push_back(*items[i].values[pupil]);
  }
  add_figures(found, columns);
  if (items.size() < 2) {
    found.why_no_alpha = "it takes two items or more";
  } else if (found.pupils < fewest_pupils) {
    found.why_no_alpha = fmt::format("it takes {} pupils with every item, and there {} {}",
                                     fewest_pupils, found.pupils == 1 ? "is" : "are", found.pupils);
  } else if (!found.alpha) {
    found.why_no_alpha = "every pupil has the same total";
  }
  return found;
}

std::map<std::string, std::vector<ItemAnswers>> answers_by_form(const StudyResults& results,
                                                                const std::string& name) {
  std::map<std::string, std::vector<ItemAnswers>> forms;
  const std::vector<PupilResults>& pupils = results.pupils();
  for (std::size_t pupil = 0; pupil < pupils.size(); ++pupil) {
    const auto taken =
        std::ranges::find(pupils[pupil].instruments, name, &InstrumentResult::measure);
    if (taken == pupils[pupil].instruments.end()) continue;
    std::vector<ItemAnswers>& items = forms[taken->form];
    for (const auto& [item, value] : taken->items) {
      auto answers = std::ranges::find(items, item, &ItemAnswers::item);
      if (answers == items.end()) answers = items.insert(answers, {item});
      answers->values.resize(pupils.size());
      answers->values[pupil] = value;
    }
  }
  return forms;
}

}  // namespace

std::string Reliability::title() const {
  return form.empty() ? instrument : instrument + ", form " + form;
}

std::string Reliability::in_words() const {
  std::string text =
      alpha
          ? fmt::format("Cronbach's alpha is {:.4f}, from {} and {}. The mean total is {} (SD {}).",
                        *alpha, counted(std::ssize(items), "item"), counted(pupils, "pupil"),
                        figure_text(mean_total), figure_text(sd_total))
          : fmt::format("There is no alpha: {}.", why_no_alpha);
  if (incomplete == 0) return text;
  return text + fmt::format(" {} left out for a missing item.",
                            counted(incomplete, "pupil is", "pupils are"));
}

std::vector<std::vector<std::string>> Reliability::item_table() const {
  const auto text = [](std::optional<double> value) {
    return value ? fmt::format("{:.4f}", *value) : "–";
  };
  std::vector<std::vector<std::string>> rows = {
      {"Item", "Mean", "Corrected item-total correlation", "Alpha without it"}};
  for (const ItemFigures& one : items)
    rows.push_back({one.item, text(one.mean), text(one.item_total), text(one.alpha_without)});
  return rows;
}

std::vector<std::vector<const Score*>> imported_instruments(const std::vector<Score>& scores) {
  std::map<std::string, std::size_t> place_of_stem;
  std::vector<std::vector<const Score*>> instruments;
  for (const Score& score : scores) {
    const std::size_t stem_size = score.name.find_last_not_of("0123456789") + 1;
    if (score.source != Score::Source::imported || stem_size == score.name.size()) continue;
    const auto [place, is_new] =
        place_of_stem.emplace(name_key(score.name.substr(0, stem_size)), instruments.size());
    if (is_new) instruments.emplace_back();
    instruments[place->second].push_back(&score);
  }
  std::erase_if(instruments, [](const auto& items) { return items.size() < 2; });
  return instruments;
}

Reliability reliability_of(const StudyResults& results, const std::vector<const Score*>& items) {
  std::vector<ItemAnswers> answers;
  for (const Score* item : items) answers.push_back({item->name, item->values});
  return measure(results, items.front()->name + " to " + items.back()->name, "", answers);
}

std::vector<Reliability> reliabilities_of(const StudyResults& results,
                                          const std::vector<Score>& scores) {
  std::vector<Reliability> all;
  for (const std::string& name : instrument_measures(results)) {
    for (const auto& [form, items] : answers_by_form(results, name))
      all.push_back(measure(results, name, form, items));
  }
  for (const auto& items : imported_instruments(scores))
    all.push_back(reliability_of(results, items));
  return all;
}

}  // namespace ludus::inline analysis
