#pragma once

// What Sunflower and Bridge share: a trial sets three variables, and is judged by whether it makes
// a controlled comparison.

#include "engine/games/search/mystery.h"

namespace ludus::inline engine::experiments {

using namespace search;

// Every quantity is in hundredths, so that no rounding can differ between computers.
using Trial = std::array<int, 3>;
using Variables = std::array<Entry::Field, 3>;

Move move_of(const Trial& trial);
Trial trial_of(Move move);
// Each `ask` among the clues is a trial.
std::vector<Trial> trials_in(const Clues& clues);

// "12", "0.15"
Message number_text(std::int64_t hundredths);
std::optional<std::vector<int>> parse_numbers(const Entry& entry, std::string_view text);
std::string trial_text(const Variables& variables, const Trial& trial);
std::optional<Trial> parse_trial(const Variables& variables, std::string_view text);

int differences(const Trial& one, const Trial& other);
// The one variable in which two trials differ.
std::optional<int> isolated_variable(const Trial& one, const Trial& other);
// From the nearest earlier trial: 0 for a repeat, and 3 for the first.
int fewest_changes(std::span<const Trial> earlier, const Trial& trial);
// It has a value that is not whole, and that its variable has not had before.
bool brings_decimal(std::span<const Trial> earlier, const Trial& trial);
// 0 for a controlled comparison, 1 for two changes, and 2 for three changes or a repeat.
constexpr int unfairness(int changes) { return changes == 0 ? 2 : changes - 1; }
Value judge_trial(std::span<const Trial> earlier, const Trial& trial);

// The first trial of each kind, among many that are a few changes from an earlier one. They are the
// same for the same clues.
std::vector<Move> one_of_each_kind(const Variables& variables, const Clues& clues,
                                   const std::function<std::uint64_t(const Trial&)>& kind_of);
// With the best moves counted, but `optimal` left for the game to fill.
Survey count_best(const Mystery& game, const Clues& clues);

// The shares of controlled comparisons and of decimals, and then how near the player came.
std::vector<MeasureInfo> trial_measures(std::string nearness_meaning);
std::vector<MeasurePart> measure_trials(const std::vector<Trial>& trials, MeasurePart nearness);

// A player's note of what a variable seems to do, as a button that steps through the findings.
void add_finding(Scene& scene, const Sheet& sheet, const Message& variable,
                 const std::vector<Message>& findings, Box box);

}  // namespace ludus::inline engine::experiments
