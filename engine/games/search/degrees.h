#pragma once

// What the searches share in describing people who are roughly right.

#include "engine/games/search/mystery.h"

namespace ludus::inline engine::search {

// The score of a move that a degree rules out.
constexpr double ruled_out_score = -1e9;

// Adds a degree for each strength, which scores a move by that times `measure`.
void add_degrees(std::vector<Degree>& degrees, const DegreeInfo& info,
                 const std::vector<double>& strengths, const Types::Measure& measure);

// Rules out each guess that, as the secret, would not have earned the latest answer.
Types::Measure fitting_last_clue(const Mystery& game);

// What a move tells, in bits. One that needs doing tells nothing, but counts as a good question.
double usefulness(const Value& value);

// `roughly-best`, which picks the moves that are well above the average in usefulness.
Habit roughly_best(const Mystery& game, Message sentence, Message next_question);
// Degrees of it, whose strengths are for each bit.
std::vector<Degree> degrees_by_value(const Message& sentence, const std::vector<double>& strengths);

// `is_guess`, `questions` and `guesses`, for a game that has both kinds of move.
std::vector<Feature> progress_features();
// The latest `ask`, or null.
const Clue* last_question(const Clues& clues);

}  // namespace ludus::inline engine::search
