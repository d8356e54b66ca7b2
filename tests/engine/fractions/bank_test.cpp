// Reads every question as a pupil would, from its words, and works it out with Boost's rationals.

#include "engine/fractions/bank/bank.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <boost/rational.hpp>
#include <cstdio>
#include <functional>
#include <map>
#include <numeric>
#include <set>

#include "engine/core/text.h"
#include "engine/fractions/bank/bridge.h"
#include "engine/fractions/bank/figure.h"
#include "engine/fractions/bank/help.h"

namespace ludus::inline engine::fractions {
namespace {

using Exact = boost::rational<long>;

struct Written {
  Exact value;
  long top = 0;
  long bottom = 1;
  long whole = 0;

  bool is_lowest() const { return std::gcd(top, bottom) == 1; }
};

std::vector<Written> numbers_in(const std::string& text) {
  std::vector<Written> numbers;
  for (const char* at = text.c_str(); *at != 0;) {
    if (*at < '0' || *at > '9') {
      ++at;
      continue;
    }
    Written number;
    int used = 0;
    if (std::sscanf(at, "%ld %ld/%ld%n", &number.whole, &number.top, &number.bottom, &used) != 3) {
      number = {};
      if (std::sscanf(at, "%ld/%ld%n", &number.top, &number.bottom, &used) != 2)
        std::sscanf(at, "%ld%n", &number.top, &used);
    }
    at += used;
    if (at[0] == '.' && at[1] >= '0' && at[1] <= '9') {
      for (++at; *at >= '0' && *at <= '9'; ++at, number.bottom *= 10)
        number.top = number.top * 10 + (*at - '0');
    }
    number.value = (number.whole + Exact(number.top, number.bottom)) / (*at == '%' ? 100 : 1);
    numbers.push_back(number);
  }
  return numbers;
}

// From the shapes that are drawn, and not from the figure's name.
Exact pictured(const BankQuestion& question) {
  const Scene scene = draw_figure(question.figure);
  std::map<std::string, double> x_of;
  std::vector<double> marks;
  long shaded = 0;
  for (const Shape& shape : scene.shapes) {
    shaded += shape.style.fill == palette::orange ? 1 : 0;
    if (shape.id == "arrow") x_of["arrow"] = shape.points.front().x;
    if (shape.id.starts_with("mark")) marks.push_back(shape.points.front().x);
    if (!shape.text.empty()) x_of[shape.text] = shape.box.centre().x;
  }
  const auto spaces_to = [&](double x) {
    return std::ranges::count_if(marks, [&](double mark) { return mark < x - 0.01; });
  };
  if (!marks.empty()) return {spaces_to(x_of.at("arrow")), spaces_to(x_of.at("1"))};
  const long wholes = question.type == "name-set" ? 1 : std::stol(scene.description);
  return {shaded * wholes, std::ssize(scene.shapes)};
}

bool has(const std::string& text, const char* part) { return text.find(part) != text.npos; }

Exact value_asked_for(const BankQuestion& question) {
  if (!question.figure.empty()) return pictured(question);
  const std::string& prompt = question.prompt;
  const std::vector<Written> given = numbers_in(prompt);
  const Exact first = given.at(0).value;
  if (given.size() == 1) return first;
  const Exact second = given.at(1).value;
  if (has(prompt, "+")) return first + second;
  if (has(prompt, "−")) return first - second;
  if (has(prompt, "÷")) return first / second;
  if (has(prompt, "What is the number") || has(prompt, "goes on the bottom")) return second / first;
  EXPECT_TRUE(has(prompt, "×") || has(prompt, " of ") || has(prompt, "goes on top")) << prompt;
  return first * second;
}

bool is_right(const BankQuestion& question, Exact asked_for, const std::string& option) {
  const std::string& prompt = question.prompt;
  const std::vector<Written> numbers = numbers_in(option);
  if (numbers.size() == 2) {
    const Exact lead = numbers[0].value - numbers[1].value;
    return has(option, lead < 0 ? "<" : lead > 0 ? ">" : "=");
  }
  if (numbers.size() == 3) {
    const int way = has(prompt, "smallest first") ? 1 : -1;
    return way * numbers[0].value < way * numbers[1].value &&
           way * numbers[1].value < way * numbers[2].value;
  }
  const Written& number = numbers.at(0);
  return number.value == asked_for && (!has(prompt, "simplest form") || number.is_lowest()) &&
         (!has(prompt, "mixed number") || (number.whole > 0 && number.top < number.bottom)) &&
         (!has(prompt, "as one fraction") || number.whole == 0) &&
         has(prompt, "percentage") == has(option, "%");
}

std::vector<BankQuestion> questions_of(const QuestionType& type) {
  std::vector<BankQuestion> all;
  for (int level = 1; level <= level_count; ++level)
    std::ranges::copy(bank_questions(type, level), std::back_inserter(all));
  return all;
}

std::multiset<Exact> values_in(const std::string& text) {
  std::multiset<Exact> values;
  for (const Written& number : numbers_in(text)) values.insert(number.value);
  return values;
}

void check(const BankQuestion& question) {
  const bool has_statements = numbers_in(question.answer()).size() > 1;
  const Exact asked_for = has_statements ? 0 : value_asked_for(question);
  std::set<std::string> texts;
  std::set<Exact> values;
  for (const Option& option : question.options) {
    const bool is_key = option.text == question.answer();
    ASSERT_EQ(is_right(question, asked_for, option.text), is_key) << option.text;
    ASSERT_EQ(option.labels.empty(), is_key) << option.text;
    ASSERT_TRUE(texts.insert(option.text).second) << option.text;
    if (has_statements) {
      ASSERT_EQ(values_in(option.text), values_in(question.prompt));
    } else if (question.type != "simplify") {
      ASSERT_TRUE(values.insert(numbers_in(option.text)[0].value).second) << option.text;
    }
  }
  ASSERT_EQ(question.options.size(), question.type == "compare" ? 3 : 4);
}

// A rule scores each option, and guesses among those that score most.
using Scores = std::vector<double>;

std::map<std::string, Scores> blind_rules(const BankQuestion& question) {
  std::vector<Written> numbers;
  for (const Option& option : question.options) numbers.push_back(numbers_in(option.text)[0]);
  std::map<std::string, Scores> rules;
  for (std::size_t place = 0; place < numbers.size(); ++place) {
    const std::string& text = question.options[place].text;
    rules["longest"].push_back(static_cast<double>(text.size()));
    for (std::size_t chosen = 0; chosen < numbers.size(); ++chosen)
      rules["place " + std::to_string(chosen + 1)].push_back(place == chosen);
    if (question.type == "compare") {
      for (const char* sign : {"<", ">", "="}) rules[sign].push_back(has(text, sign));
    }
    if (numbers_in(text).size() > 1) continue;
    const Written& number = numbers[place];
    const auto below = std::ranges::count_if(
        numbers, [&](const Written& other) { return other.value < number.value; });
    rules["smallest"].push_back(static_cast<double>(-below));
    rules["largest"].push_back(static_cast<double>(below));
    rules["second smallest"].push_back(below == 1);
    rules["second largest"].push_back(below == 2);
    rules["middle value"].push_back(below == 1 || below == 2);
    rules["biggest numerator"].push_back(static_cast<double>(number.top));
    rules["commonest denominator"].push_back(
        static_cast<double>(std::ranges::count(numbers, number.bottom, &Written::bottom)));
  }
  return rules;
}

// One test, since each test is a process that would make the bank afresh.
TEST(Bank, EveryQuestionIsRightAndNoBlindRuleGivesItAway) {
  std::set<std::string> distinct;
  std::set<std::string> labels;
  std::pair<double, std::string> best_rule;
  for (const QuestionType& type : question_types()) {
    EXPECT_FALSE(type.method.empty() || numbers_in(type.example).empty()) << type.id;
    for (int level = 1; level <= level_count; ++level)
      EXPECT_GE(bank_questions(type, level).size(), 12) << type.id << " at level " << level;

    const std::vector<BankQuestion> questions = questions_of(type);
    std::map<std::string, double> lead_over_chance;
    for (const BankQuestion& question : questions) {
      ASSERT_NO_FATAL_FAILURE(check(question)) << question.wording();
      ASSERT_TRUE(distinct.insert(question.wording()).second) << question.wording();
      for (const std::string& label : question.misconceptions()) labels.insert(label);
      for (const auto& [rule, scores] : blind_rules(question)) {
        const double most = std::ranges::max(scores);
        const auto tied = static_cast<double>(std::ranges::count(scores, most));
        lead_over_chance[rule] +=
            ((scores[question.right] == most ? 1 / tied : 0) - 1.0 / std::ssize(scores)) /
            static_cast<double>(questions.size());
      }
    }
    for (const auto& [rule, lead] : lead_over_chance) {
      EXPECT_LE(lead, 0.15) << rule << " in " << type.id;
      best_rule = std::max(best_rule, {lead, rule + " in " + type.id});
    }
  }
  std::printf("%zu questions; the best blind rule is %s, %.1f points over chance\n",
              distinct.size(), best_rule.second.c_str(), 100 * best_rule.first);
  EXPECT_GE(question_types().size(), 20);
  EXPECT_GE(distinct.size(), 20'000);
  EXPECT_THAT(labels,
              ::testing::IsSupersetOf({"add-tops-and-bottoms", "keep-one-denominator",
                                       "keep-common-denominator", "cross-multiply", "no-inversion",
                                       "invert-wrong-one", "wrong-operation", "smaller-from-larger",
                                       "bigger-denominator-is-bigger", "gap-thinking",
                                       "part-to-part", "bar-as-decimal-point"}));
}

TEST(Bank, AnOptionIsWhatItsMisconceptionGives) {
  const std::map<std::string, std::function<Exact(Written, Written)>> methods = {
      {"no-inversion", [](Written a, Written b) { return a.value * b.value; }},
      {"invert-wrong-one", [](Written a, Written b) { return b.value / a.value; }},
      {"add-tops-and-bottoms",
       [](Written a, Written b) { return Exact(a.top + b.top, a.bottom + b.bottom); }}};
  int checked = 0;
  for (const char* type : {"add-like", "divide"}) {
    for (const BankQuestion& question : questions_of(*find_question_type(type))) {
      const std::vector<Written> given = numbers_in(question.prompt);
      for (const Option& option : question.options) {
        for (const std::string& label : option.labels) {
          if (!methods.contains(label)) continue;
          ASSERT_EQ(numbers_in(option.text)[0].value, methods.at(label)(given[0], given[1]))
              << label << " in " << question.prompt;
          ++checked;
        }
      }
    }
  }
  EXPECT_GT(checked, 1000);
}

// Of a number or one operation, at the start or the end of some words.
Exact worked_out(const std::string& side, bool is_at_end) {
  const std::string allowed = "0123456789/.% +−×÷";
  const std::string sum =
      is_at_end ? side.substr(side.find_last_not_of(allowed) + 1)
                : side.substr(0, std::min(side.find_first_not_of(allowed), side.find(". ")));
  const std::vector<Written> numbers = numbers_in(sum);
  const auto has = [&](const char* sign) { return sum.find(sign) != sum.npos; };
  const Exact first = numbers.at(0).value;
  if (has("×")) return first * numbers.at(1).value + (has("+") ? numbers.at(2).value : 0);
  if (has("÷")) return first / numbers.at(1).value;
  if (has("−")) return first - numbers.at(1).value;
  return has("+") ? first + numbers.at(1).value : first;
}

TEST(Bank, HelpIsInEachQuestionsOwnNumbersAndEveryEquationInItIsTrue) {
  int equations = 0;
  for (const QuestionType& type : question_types()) {
    for (int level = 1; level <= level_count; ++level) {
      for (const BankQuestion& question : bank_questions(type, level)) {
        const Help help = help_on(question).value();
        ASSERT_THAT(help.working, ::testing::HasSubstr(question.answer())) << question.wording();
        ASSERT_FALSE(numbers_in(help.hint).empty()) << question.wording();
        const std::string text = help.working;
        for (std::size_t at = text.find(" = "); at != text.npos;
             at = text.find(" = ", at + 1), ++equations)
          ASSERT_EQ(worked_out(text.substr(0, at), true), worked_out(text.substr(at + 3), false))
              << text;
      }
    }
  }
  EXPECT_GT(equations, 20'000);
}

TEST(Bank, HelpOnATeachersSubtractionHasNoNegativePart) {
  const char* const cases[][3] = {{"3 - 1 1/2", "1 1/2", "3 − 1 1/2 = 6/2 − 3/2 = 3/2 = 1 1/2."},
                                  {"3 1/2 - 2", "1 1/2", "3 1/2 − 2 = 7/2 − 4/2 = 3/2 = 1 1/2."},
                                  {"2 1/4 - 7/4", "1/2", "2 1/4 − 7/4 = 9/4 − 7/4 = 2/4 = 1/2."}};
  for (const auto& [prompt, answer, working] : cases)
    EXPECT_EQ(help_on({"x", "own", 1, prompt, "", {{answer}}}).value().working, working);
}

TEST(Bank, HelpOnAPieIsAboutThatPie) {
  const auto& pies = bank_questions(*find_question_type("name-pie"), 1);
  const Help help = help_on(*std::ranges::find(pies, "pie 2/3", &BankQuestion::figure)).value();
  EXPECT_EQ(help.hint, "Here one whole has 3 equal parts. How many parts are shaded in all?");
  EXPECT_EQ(help.working, "One whole has 3 equal parts, and 2 are shaded. That is 2/3.");
}

TEST(Bank, ABridgeHasAnOptionAtEachMark) {
  const auto& lines = bank_questions(*find_question_type("number-line"), 1);
  const BankQuestion bridge =
      as_bridge(*std::ranges::find(lines, "line 3/4", &BankQuestion::figure));
  EXPECT_EQ(bridge.prompt, "Go to 3/4 on the bridge.");
  std::vector<std::string> marks;
  for (const Option& option : bridge.options)
    marks.push_back(option.text + ":" + join(option.labels, "|"));
  EXPECT_THAT(marks, ::testing::ElementsAre("0:near-miss", "1/4:other-part", "2/4:count-the-marks",
                                            "3/4:", "1:near-miss", "5/4:near-miss",
                                            "6/4:wrong-whole", "7/4:near-miss", "2:near-miss"));
  EXPECT_EQ(bridge.answer(), "3/4");
}

}  // namespace
}  // namespace ludus::inline engine::fractions
