#pragma once

#include "engine/fractions/bank/draft.h"

namespace ludus::inline engine::fractions {

// In the order in which they are usually taught.
const std::vector<QuestionType>& question_types();
// Null if there is none.
const QuestionType* find_question_type(std::string_view id);

// The same on every computer. Each list is made when it is first asked for, by any thread.
const std::vector<BankQuestion>& bank_questions(const QuestionType& type, int level);

// The question with the same type, level, prompt and figure, or null if the bank has none.
const BankQuestion* find_in_bank(const BankQuestion& logged);
// Null if there is none.
const BankQuestion* find_question(std::string_view type, std::string_view id);
// One of a type and level in which an option stands for the misconception, or else null. Tests take
// the first of their pools, so this looks from the last.
const BankQuestion* question_showing(const std::string& misconception, std::string_view type,
                                     int level);

// The log keeps a question's English. This gives it back as a message, if the bank still asks it
// so.
Message prompt_message(const BankQuestion& logged);

}  // namespace ludus::inline engine::fractions
