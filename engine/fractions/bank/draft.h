#pragma once

// What a type of question makes, before its options are chosen.

#include <array>
#include <optional>

#include "engine/core/random.h"
#include "engine/fractions/bank/question.h"
#include "engine/fractions/fraction.h"
#include "engine/fractions/misconceptions.h"

namespace ludus::inline engine::fractions {

// All of a question's options are written alike, so that looks do not mark out the answer.
enum class Form { as_written, lowest, mixed, whole, decimal, percent };

struct Candidate : Option {
  std::optional<Fraction> number;
};

class Draft {
 public:
  Draft(Message wording, Fraction answer, Form form);
  // For options that are statements.
  Draft(Message wording, std::string answer);

  // Each passes over an option that is right, or that its form cannot show.
  void add(Misconception cause, Fraction number);
  void add_statement(Misconception cause, const std::string& statement);
  void add_near_statement(const std::string& statement);
  void add_near_miss(Fraction number);
  // Numbers a little way from the answer, unless the type has given its own.
  void add_near_misses();
  // Equal to the answer in value, where form is the question.
  void add_other_form(Misconception cause, Fraction number);

  Message prompt;
  std::string figure;
  Candidate right;
  std::vector<Candidate> named;  // the commoner first
  std::vector<Candidate> near_misses;

 private:
  std::optional<Candidate> written(Fraction number) const;
  void add_candidate(std::string_view label, Candidate candidate);

  Form form_ = Form::as_written;
};

// "0.35". Empty if it needs more than three places.
std::string decimal_of(Fraction number);

// A proper fraction in lowest terms, with a bottom in this range.
Fraction draw_proper(Random& random, int least_bottom, int most_bottom);

struct QuestionType {
  std::string id;
  std::string topic;
  std::array<Message, level_count> levels;  // what each holds, in words
  Message method;
  Message example;
  // Gives nothing if the numbers drawn do not suit the level.
  std::optional<Draft> (*draw)(int level, Random& random);
};

std::vector<QuestionType> meaning_types();
std::vector<QuestionType> size_types();
std::vector<QuestionType> operation_types();
std::vector<QuestionType> conversion_types();

}  // namespace ludus::inline engine::fractions
