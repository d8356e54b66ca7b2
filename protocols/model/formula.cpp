#include "protocols/model/formula.h"

#include <muParser.h>

#include <algorithm>
#include <cmath>
#include <mutex>

#include "engine/core/error.h"
#include "engine/core/problem.h"

namespace ludus::inline protocols {
namespace {

constexpr std::size_t longest_formula = 1000;

// Never negative for a positive divisor, as in R.
double remainder_of(double number, double divisor) {
  return number - divisor * std::floor(number / divisor);
}

// The parser would take a lone = for an assignment, which is true of nearly every move.
bool has_assignment(std::string text) {
  for (const char* comparison : {"==", "<=", ">=", "!="}) {
    for (std::size_t at; (at = text.find(comparison)) != std::string::npos;)
      text.replace(at, 2, " ");
  }
  return text.find('=') != std::string::npos;
}

}  // namespace

struct Formula::Parts {
  std::mutex mutex;
  std::vector<double> values;  // the parser reads its variables from here
  mu::Parser parser;
};

Formula::Formula(const std::string& text, const std::vector<std::string>& names)
    : parts_(std::make_unique<Parts>()) {
  if (text.size() > longest_formula)
    fail("a rule can have {} characters at most.", longest_formula);
  if (has_assignment(text)) fail("the rule has a single =. To compare two numbers, write ==.");
  if (text.find(',') != std::string::npos)
    fail("the rule has a comma. Write decimals with a point, and join tests with && or ||.");
  mu::Parser& parser = parts_->parser;
  parts_->values.resize(names.size());
  try {
    parser.ClearFun();
    parser.ClearConst();
    parser.DefineFun("abs", +[](double number) { return std::abs(number); });
    parser.DefineOprt("%", remainder_of, mu::prMUL_DIV);
    for (std::size_t i = 0; i < names.size(); ++i) parser.DefineVar(names[i], &parts_->values[i]);
    parser.SetExpr(text);
    for (const auto& [name, value] : parser.GetUsedVar()) {
      if (std::ranges::count(names, name) == 0)
        fail("the game has no feature '{}'. {}", name, suggestion(name, names));
    }
    parser.Eval();
  } catch (const mu::ParserError& error) {
    fail(
        "the rule cannot be read. {} It may have numbers, features, + - * / %, comparisons, &&, || "
        "and brackets.",
        error.GetMsg() + (error.GetMsg().ends_with('.') ? "" : "."));
  }
}

Formula::~Formula() = default;

std::vector<std::size_t> Formula::rows_where_true(const MoveTable& table) const {
  const std::lock_guard lock(parts_->mutex);
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < table.ids.size(); ++row) {
    for (std::size_t i = 0; i < parts_->values.size(); ++i)
      parts_->values[i] = table.column(i)[row];
    if (const double result = parts_->parser.Eval(); result != 0 && std::isfinite(result))
      rows.push_back(row);
  }
  return rows;
}

}  // namespace ludus::inline protocols
