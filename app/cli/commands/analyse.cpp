#include <fmt/core.h>

#include "analysis/results/fraction_figures.h"
#include "analysis/results/group_figures.h"
#include "analysis/results/next_questions.h"
#include "analysis/results/transfer.h"
#include "app/cli/layout.h"
#include "app/cli/shared_flags.h"
#include "engine/core/text.h"
#include "storage/study/names_file.h"

namespace ludus::cli {
namespace {

// A few classes still fit a terminal.
constexpr std::size_t most_pupils_listed = 200;
constexpr std::string_view too_many_to_list =
    "\n  For each pupil, see `ludus report` or `ludus export`.\n";

std::string label_of(const PupilResults& pupil, const People& people) {
  const auto person = people.find(pupil.pupil.id);
  return person == people.end() ? pupil.pupil.id : person->second.name;
}

void print_levels(const StepGroup& step, std::ostream& out) {
  const LevelCounts counts = count_levels(step);
  std::vector<std::vector<std::string>> rows;
  for (int level = 4; level >= 0; --level) {
    rows.push_back({fmt::format("{} {}", level, level_name(static_cast<Level>(level))),
                    std::to_string(counts.at_level[level])});
  }
  rows.push_back({"  Partly clear", std::to_string(counts.partly_clear)});
  rows.push_back({"  Not clear", std::to_string(counts.unclear)});
  out << '\n' << aligned(rows, 2);
}

void print_shares(const StepGroup& step, std::ostream& out) {
  const Shares shares = StepFigures(step).shares();
  if (shares.pupils < handful) return;
  const StepResult& any = step.any();
  std::vector<std::vector<std::string>> rows = {
      {"strategy", fmt::format("share of {}", shares.pupils), "95% interval", "the pupil"}};
  for (const auto& [strategy, share] : shares.strategies) {
    const std::size_t index = rows.size() - 1;
    rows.push_back({strategy, percent(share.value),
                    percent(share.low) + " to " + percent(share.high),
                    index < any.library->size() ? any.library->info(*any.game, index).sentence
                                                : "Follows a pattern of their own."});
  }
  out << '\n' << aligned(rows, 2);
}

void print_pupils(const StepGroup& step, const People& people, std::ostream& out) {
  if (step.members.size() > most_pupils_listed) {
    out << too_many_to_list;
    return;
  }
  std::vector<std::vector<std::string>> rows;
  for (const auto& [pupil, result] : step.members) {
    rows.push_back({label_of(*pupil, people), verdict_label(result->found), result->sentence});
  }
  out << '\n' << aligned(rows, 2);
}

void print_fractions(const StudyResults& results, const People& people, std::ostream& out) {
  std::vector<std::vector<std::string>> rows;
  for (const std::string& step : fraction_steps(results)) {
    const FractionAnswers answers = everyones_answers(results, step);
    if (!answers.empty()) rows.push_back({step, AnswerTally::of(answers).in_words()});
  }
  if (rows.empty()) return;
  out << "\nFractions\n" << aligned(rows, 2);
  rows.clear();
  for (const PupilResults& pupil : results.pupils()) {
    const FractionAnswers answers = pupil.fractions->answers_in();
    if (answers.empty()) continue;
    rows.push_back({label_of(pupil, people), AnswerTally::of(answers).in_brief(),
                    join(held_in_words(*pupil.fractions), ", ")});
  }
  if (rows.size() > most_pupils_listed) {
    out << too_many_to_list;
    return;
  }
  rows.insert(rows.begin(), {"pupil", "right", "misconceptions held"});
  out << '\n' << aligned(rows, 2);
}

void print_analysis(const Call& call, const Study& study, const OwnStrategies& own) {
  const People people = call.has("names") ? read_people(study) : People{};
  const StudyResults results(study, call.has("simulated"), {}, TypedNames::masked, own);
  call.out << results.title() << '\n' << join(results.coverage(), "\n") << '\n';
  if (results.steps().empty() && everyones_answers(results, "").empty())
    call.out << "Nobody has played yet.\n";
  for (const StepGroup& step : results.steps()) {
    call.out << fmt::format("\n{}: {}\n  {}\n", step.any().title,
                            counted(std::ssize(step.members), "pupil"), step.tally().in_words());
    print_levels(step, call.out);
    print_shares(step, call.out);
    print_pupils(step, people, call.out);
  }
  print_fractions(results, people, call.out);
  if (const auto lines = transfer_summary(results); !lines.empty()) {
    call.out << "\nThe same game in a new form\n  " << join(lines, "\n  ") << '\n';
  }
}

void run_analyse(const Call& call) {
  with_own_strategies(call, std::bind_front(print_analysis, std::cref(call)));
}

}  // namespace

Command analyse_command() {
  return {"analyse",
          "Say how each pupil is playing",
          {"STUDY"},
          {names_flag, strategies_flag, simulated_flag},
          run_analyse};
}

}  // namespace ludus::cli
