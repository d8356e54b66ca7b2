#include <fmt/core.h>

#include <algorithm>

#include "app/pages/quiz_sections.h"
#include "engine/core/text.h"

namespace ludus::pages {
namespace {

using Responses = std::vector<const Response*>;

Message median_answer(const Item& item, const Responses& responses) {
  std::vector<double> values;
  for (const Response* given : responses) values.push_back(given->value.value_or(0));
  return sentences(
      {msg("Median {median}, from {answers, plural, one {# answer} other {# answers}}.",
           *quantile(values, 0.5), values.size()),
       item.true_value ? msg("The true figure is {figure}.", *item.true_value) : ""});
}

Html choice_counts(const Item& item, const Responses& responses) {
  std::vector<std::string> counts;
  for (const std::string& choice : item.choices) {
    const int number = static_cast<int>(counts.size()) + 1;
    const auto count = std::ranges::count_if(responses, [&](const Response* given) {
      return std::ranges::count(given->chosen, number) > 0;
    });
    counts.push_back(fmt::format("{}: {}", choice, count));
  }
  if (item.kind != Item::Kind::multiple) return join(counts, " · ");
  return Html(join(counts, " · ")) +
         Html::tag(
             "p",
             msg("{pupils, plural, one {# pupil} other {# pupils}} answered, and could choose "
                 "several.",
                 responses.size()),
             "ask");
}

Html answer_counts(const Step& step, const Item& item,
                   const std::vector<const PupilResults*>& pupils) {
  Responses responses;
  for (const PupilResults* pupil : pupils) {
    for (const Response& given : pupil->responses) {
      const bool is_skipped = !given.value && given.chosen.empty();
      if (given.counted && !is_skipped && given.step == step.id && given.item->id == item.id)
        responses.push_back(&given);
    }
  }
  if (responses.empty()) return msg("No answers yet.");
  return item.choices.empty() ? Html(median_answer(item, responses))
                              : choice_counts(item, responses);
}

// Of every condition.
std::vector<const Item*> countable_items(const Step& step) {
  std::vector<const Step*> forms = {&step};
  for (const auto& [condition, variant] : step.variants) forms.push_back(variant.get());
  std::vector<const Item*> items;
  for (const Step* form : forms) {
    if (form->questions() == nullptr || form->facts().is_test) continue;
    for (const Item& item : form->questions()->items) {
      const bool is_countable = !item.choices.empty() || item.kind == Item::Kind::number;
      if (is_countable && std::ranges::count(items, item.id, &Item::id) == 0)
        items.push_back(&item);
    }
  }
  return items;
}

}  // namespace

// One for each step, since the same questions may be asked before and after.
Html questionnaires(const Protocol& protocol, const std::vector<const PupilResults*>& pupils) {
  Html sections;
  for (const Step* step : protocol.steps()) {
    std::vector<std::vector<Html>> rows;
    for (const Item* item : countable_items(*step))
      rows.push_back({item->prompt, answer_counts(*step, *item, pupils)});
    if (rows.empty()) continue;
    sections += Html::tag("h2", msg("Questionnaire ({step})", step->id)) +
                Html::table({msg("Question"), msg("Answers")}, rows);
  }
  return sections;
}

}  // namespace ludus::pages
