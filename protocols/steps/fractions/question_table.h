#pragma once

#include <map>

#include "engine/fractions/bank/question.h"
#include "protocols/model/named_files.h"

namespace ludus::inline protocols {

constexpr int most_wrong_options = 5;

// A teacher's own questions and help.
struct QuestionTable {
  std::vector<fractions::BankQuestion> questions;
  std::map<std::string, std::string> help;  // by type
};

// Throws a ProblemError with a problem for each bad row.
QuestionTable parse_question_table(const NamedTable& source, const std::string& file_name);

}  // namespace ludus::inline protocols
