#include "analysis/export/codebook_notes.h"

#include <fmt/core.h>

#include "analysis/results/fraction_record.h"
#include "engine/core/text.h"

namespace ludus::inline analysis {
namespace {

void note_items(const Step& step, const std::string& suffix, std::vector<CodebookNote>& notes) {
  for (const Item& item : step.questions()->items) {
    std::string meaning = item.prompt;
    if (!item.answer.empty()) meaning += fmt::format(" [answer: {}]", item.answer);
    if (!item.scale.empty())
      meaning += fmt::format(" [{}in scale {}]", item.reversed ? "reversed " : "", item.scale);
    notes.push_back({step.facts().is_test ? "answers" : "responses", "item",
                     step.id + "." + item.id + suffix, meaning, numbered_choices(item.choices)});
  }
}

// An amendment can reword an item, so every version's wording is given.
void note_protocols(const Study& study, std::vector<CodebookNote>& notes) {
  for (int version = study.protocol_version(); version >= 1; --version) {
    const std::string suffix =
        version == study.protocol_version() ? "" : fmt::format(" (version {})", version);
    for (const Step* step : study.protocol_at(version).protocol.steps()) {
      if (step->questions() == nullptr) continue;
      note_items(*step, suffix, notes);
      for (const auto& [condition, variant] : step->variants)
        note_items(*variant, " under " + condition + suffix, notes);
    }
  }
}

}  // namespace

void add_questions_asked(const PupilResults& pupil, QuestionsAsked& asked) {
  for (const FractionAnswer& answer : pupil.fractions->answers) {
    if (!answer.id.empty()) asked.emplace(answer.id, answer.question);
  }
}

std::vector<CodebookNote> codebook_notes(const Cohort& cohort, const QuestionsAsked& asked) {
  std::vector<CodebookNote> notes;
  for (const Unit unit : all_units()) {
    notes.push_back({"moves", "unit", std::string(unit_name(unit)),
                     fmt::format("{} Tolerance: a move within {} of the best value is best.",
                                 unit_meaning(unit), decimal_text(best_tolerance(unit), 12))});
  }
  note_protocols(cohort.study(), notes);
  for (const auto& [id, wording] : asked) notes.push_back({"answers", "item", id, wording});
  for (const auto& [key, any] : cohort.outline().steps) {
    for (std::size_t i = 0; i < any.library->size(); ++i) {
      const StrategyInfo& info = any.library->info(*any.game, i);
      notes.push_back({"classifications", "strategy",
                       fmt::format("{}.{}.{}", any.step, any.game_id(), info.id),
                       fmt::format("Level {}. {}", static_cast<int>(info.level), info.sentence)});
    }
  }
  return notes;
}

}  // namespace ludus::inline analysis
