#include "analysis/export/r_script.h"

#include "analysis/effect/main_effect.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace ludus::inline analysis {
namespace {

constexpr std::string_view script =
#include "analysis_script.inc"
    ;
constexpr std::string_view settings_mark = "# SETTINGS\n";

// Spelt in ASCII, so that it means the same in any locale.
std::string r_string(std::string_view text) {
  std::string literal = "\"";
  for (std::size_t at = 0; at < text.size();) {
    unsigned code = static_cast<unsigned char>(text[at++]);
    if (code >= 0xC0) code &= code >= 0xF0 ? 0x07 : code >= 0xE0 ? 0x0F : 0x1F;
    for (; at < text.size() && (text[at] & 0xC0) == 0x80; ++at)
      code = code << 6 | (text[at] & 0x3F);
    const bool is_plain = text[at - 1] >= ' ' && code < 0x7F && code != '"' && code != '\\';
    literal +=
        is_plain ? std::string(1, static_cast<char>(code)) : fmt::format("\\U{{{:X}}}", code);
  }
  return literal + "\"";
}

std::string r_vector(const std::vector<std::string>& items, std::string_view separator = ", ") {
  return "c(" + join(items, separator) + ")";
}

std::string model_settings(const Effect& effect, const std::vector<Score>& scores,
                           const WideNames& wide_names) {
  std::vector<std::string> conditions = {r_string(effect.control.condition)};
  std::vector<std::string> differences, errors, numbers, categories;
  for (const Contrast& contrast : effect.contrasts) {
    conditions.push_back(r_string(contrast.arm.condition));
    differences.push_back(fmt::format("{:.9g}", contrast.difference));
    errors.push_back(fmt::format("{:.9g}", contrast.se));
  }
  for (const std::string& name : effect.adjusted_for) {
    const Column& column = wide_names.covariates.contains(name) ? wide_names.covariates.at(name)
                                                                : wide_names.measures.at(name);
    const bool is_category =
        column.type == Column::Type::string ||
        (!wide_names.covariates.contains(name) && !needed_score(scores, name).choices.empty());
    (is_category ? categories : numbers).push_back(r_string(column.name));
  }
  return fmt::format(
      "model <- list(\n  outcome = {},\n  conditions = {},  # the control first\n"
      "  numbers = {},  # columns to adjust for\n  categories = {},\n  is_clustered = {}\n)\n"
      "reported <- list(difference = {}, se = {})\n",
      r_string(wide_names.measures.at(effect.outcome).name), r_vector(conditions),
      r_vector(numbers), r_vector(categories), effect.cluster == Assign::pupil ? "FALSE" : "TRUE",
      r_vector(differences), r_vector(errors));
}

std::string effect_settings(const Cohort& cohort, const std::vector<Score>& scores,
                            const WideNames& wide_names) {
  std::string why_not = "the study has no two conditions with a measure to compare.";
  try {
    const std::vector<EffectQuestion> questions = reported_questions(cohort, scores);
    if (!questions.empty())
      return model_settings(estimate_effect(cohort, scores, questions.front()), scores, wide_names);
  } catch (const Error& error) {
    why_not = error.what();
  }
  return fmt::format("model <- NULL\nwhy_not <- {}\n", r_string(why_not));
}

}  // namespace

std::string r_script(const TableSet& set, const TableWriter& writer, const Cohort& cohort,
                     const std::vector<Score>& scores, const WideNames& wide_names) {
  std::vector<std::string> files;
  for (const OutputTable& table : set.tables())
    files.push_back(fmt::format("\n  {} = {}", table.name, r_string(writer.file_of(table.name))));
  return std::string(script).replace(script.find(settings_mark), settings_mark.size(),
                                     fmt::format("files <- {}\n{}", r_vector(files, ","),
                                                 effect_settings(cohort, scores, wide_names)));
}

}  // namespace ludus::inline analysis
