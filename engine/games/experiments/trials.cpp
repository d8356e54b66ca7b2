#include "engine/games/experiments/trials.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/core/text.h"
#include "engine/games/search/notebook.h"
#include "engine/play/taps.h"

namespace ludus::inline engine::experiments {
namespace {

bool is_whole(int hundredths) { return hundredths % 100 == 0; }

// The smallest step that the field takes.
int step_of(const Entry::Field& field) {
  return field.decimals == 0 ? 100 : field.decimals == 1 ? 10 : 1;
}

int random_value(const Entry::Field& field, bool whole, Random& random) {
  const int step = whole ? 100 : step_of(field);
  return step * random.between(100 * field.low / step, 100 * field.high / step);
}

}  // namespace

Move move_of(const Trial& trial) {
  Code code = 0;
  for (const int value : trial) code = code << 16 | static_cast<Code>(value);
  return ask(code);
}

Trial trial_of(Move move) {
  const auto part = [&](int shift) { return static_cast<int>(move.code >> shift & 0xFFFF); };
  return {part(32), part(16), part(0)};
}

std::vector<Trial> trials_in(const Clues& clues) {
  std::vector<Trial> trials;
  for (const Clue& clue : clues) {
    if (clue.move.is_ask()) trials.push_back(trial_of(clue.move));
  }
  return trials;
}

Message number_text(std::int64_t hundredths) {
  return Message::of_number(static_cast<double>(hundredths) / 100, 2);
}

std::optional<std::vector<int>> parse_numbers(const Entry& entry, std::string_view text) {
  const auto typed = numbers_for_move(entry, text);
  if (!typed) return std::nullopt;
  std::vector<int> numbers;
  for (const std::string& number : *typed)
    numbers.push_back(static_cast<int>(std::lround(100 * *parse_decimal(number))));
  return numbers;
}

std::string trial_text(const Variables& variables, const Trial& trial) {
  std::string text;
  for (int i = 0; i < 3; ++i) text += variables[i].prefix + number_text(trial[i]);
  return text;
}

std::optional<Trial> parse_trial(const Variables& variables, std::string_view text) {
  const auto numbers = parse_numbers({{variables.begin(), variables.end()}}, text);
  if (!numbers) return std::nullopt;
  return Trial{(*numbers)[0], (*numbers)[1], (*numbers)[2]};
}

int differences(const Trial& one, const Trial& other) {
  return (one[0] != other[0]) + (one[1] != other[1]) + (one[2] != other[2]);
}

std::optional<int> isolated_variable(const Trial& one, const Trial& other) {
  if (differences(one, other) != 1) return std::nullopt;
  return static_cast<int>(std::ranges::mismatch(one, other).in1 - one.begin());
}

int fewest_changes(std::span<const Trial> earlier, const Trial& trial) {
  int fewest = 3;
  for (const Trial& other : earlier) fewest = std::min(fewest, differences(other, trial));
  return fewest;
}

bool brings_decimal(std::span<const Trial> earlier, const Trial& trial) {
  for (int i = 0; i < 3; ++i) {
    const auto has_it = [&](const Trial& other) { return other[i] == trial[i]; };
    if (!is_whole(trial[i]) && std::ranges::none_of(earlier, has_it)) return true;
  }
  return false;
}

Value judge_trial(std::span<const Trial> earlier, const Trial& trial) {
  const int changes = fewest_changes(earlier, trial);
  return {.worth = changes == 1 ? 1.0 : 0.0, .already_answered = changes == 0};
}

std::vector<Move> one_of_each_kind(const Variables& variables, const Clues& clues,
                                   const std::function<std::uint64_t(const Trial&)>& kind_of) {
  Random random(key_of(clues));
  std::vector<Trial> bases = trials_in(clues);
  random.shuffle(bases);
  // Each has a bit for each variable to change.
  std::vector<int> changes = {0, 1, 2, 3, 4, 5, 6, 7};
  random.shuffle(changes);
  if (bases.empty()) {
    bases.emplace_back();
    changes = {7};
  }
  std::set<std::uint64_t> kinds;
  std::vector<Move> examples;
  for (int round = 0; round < 6; ++round) {
    for (const Trial& base : bases) {
      for (const int changed : changes) {
        Trial trial = base;
        for (int i = 0; i < 3; ++i) {
          if ((changed >> i & 1) != 0)
            trial[i] = random_value(variables[i], round % 2 == 0, random);
        }
        if (kinds.insert(kind_of(trial)).second) examples.push_back(move_of(trial));
      }
    }
  }
  return examples;
}

Survey count_best(const Mystery& game, const Clues& clues) {
  Survey survey;
  for (const Move move : game.legal_moves(clues).listed) {
    const double worth = game.judge(clues, move).worth;
    if (worth > survey.best_value.worth) survey = {{worth}};
    survey.best_count += worth == survey.best_value.worth ? 1 : 0;
  }
  return survey;
}

std::vector<MeasureInfo> trial_measures(std::string nearness_meaning) {
  return {{"controlled",
           "The share of trials, after each play's first, that differed from an earlier one in one "
           "variable only and repeated none; or of the pairs picked from a table.",
           "0 to 1"},
          {"decimals", "The share of trials with a value that was not whole.", "0 to 1"},
          {"nearness", std::move(nearness_meaning), "0 to 1"}};
}

std::vector<MeasurePart> measure_trials(const std::vector<Trial>& trials, MeasurePart nearness) {
  MeasurePart controlled;
  MeasurePart decimals;
  for (std::size_t index = 0; index < trials.size(); ++index) {
    controlled.total += judge_trial({trials.data(), index}, trials[index]).worth;
    controlled.count += index > 0 ? 1 : 0;
    decimals.total += std::ranges::all_of(trials[index], is_whole) ? 0 : 1;
    ++decimals.count;
  }
  return {controlled, decimals, nearness};
}

void add_finding(Scene& scene, const Sheet& sheet, const Message& variable,
                 const std::vector<Message>& findings, Box box) {
  const std::string place = lower_ascii(variable);
  const std::string mark = mark_at(sheet.marks, place);
  scene.rect("finding-" + place, box, {palette::white, palette::purple, 2}, 10);
  scene.label("finding-text-" + place, Box::around(box.centre(), box.width - 12, 23),
              mark.empty() ? msg("{variable}: my note", variable)
                           : msg("{variable}: {note}", variable, mark_words(mark, findings)),
              {.colour = mark.empty() ? palette::muted : palette::purple, .bold = !mark.empty()});
  scene.target(cycling_mark(sheet.marks, place, findings, msg("Note on {subject}", variable), box));
}

}  // namespace ludus::inline engine::experiments
