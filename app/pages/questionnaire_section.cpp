#include <fmt/core.h>

#include <algorithm>

#include "analysis/results/scores.h"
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
