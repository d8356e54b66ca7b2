#include "engine/fractions/sum.h"

#include <algorithm>
#include <numeric>

#include "engine/core/text.h"

namespace ludus::inline engine::fractions {
namespace {

// A faulty method may be followed by simplifying, or by writing a mixed number or a decimal. But
// nobody scales a result up, and to allow that would explain too many answers by accident.
bool could_come_from(Fraction result, std::optional<Fraction> written,
                     std::optional<Rational> size) {
  if (written == result) return true;
  if (result.bottom == 0 || size != result.value()) return false;
  return !written || result.bottom % written->bottom == 0;
}

// "1.3/5" or "1 r 1/5" for 4/5 ÷ 3/5: each row is a quotient, or the bottom is one that was given.
bool divides_across(const Sum& sum, std::string answer) {
  std::erase(answer, ' ');
  const std::vector<std::string> rows = split(lower_ascii(answer), '/');
  if (sum.operation != Operation::divide || rows.size() < 2) return false;
  const auto whole_of = [](const std::string& row) {
    return parse_int(row.starts_with('.') ? "0" : row.substr(0, row.find_first_of(".,r")));
  };
  const auto is_quotient = [&](const std::string& row, std::int64_t one, std::int64_t other) {
    return one > 0 && (whole_of(row) == one / other || whole_of(row) == other / one);
  };
  const Fraction left = sum.left.improper();
  const Fraction right = sum.right.improper();
  const std::int64_t common = std::lcm(left.bottom, right.bottom);
  const bool has_top = is_quotient(rows.front(), left.top, right.top) ||
                       is_quotient(rows.front(), left.top * (common / left.bottom),
                                   right.top * (common / right.bottom));
  const std::optional<int> bottom = parse_int(rows.back());
  return has_top && (is_quotient(rows.back(), left.bottom, right.bottom) || bottom == common ||
                     bottom == left.bottom || bottom == right.bottom);
}

void add_once(std::vector<std::string>& ids, Misconception cause) {
  if (std::ranges::count(ids, id_of(cause)) == 0) ids.push_back(id_of(cause));
}

}  // namespace

Fraction Sum::result() const {
  const Fraction a = left.improper();
  const Fraction b = right.improper();
  if (operation == Operation::multiply) return {a.top * b.top, a.bottom * b.bottom};
  if (operation == Operation::divide) return {a.top * b.bottom, a.bottom * b.top};
  const std::int64_t common = std::lcm(a.bottom, b.bottom);
  const int sign = operation == Operation::add ? 1 : -1;
  return {a.top * (common / a.bottom) + sign * b.top * (common / b.bottom), common};
}

std::string Sum::text() const {
  constexpr const char* signs[] = {" + ", " − ", " × ", " ÷ "};
  return left.text() + signs[static_cast<int>(operation)] + right.text();
}

std::string Sum::type() const {
  constexpr const char* names[] = {"add", "subtract", "multiply", "divide"};
  const std::string name = names[static_cast<int>(operation)];
  const bool has_whole_number = left.bottom == 1 || right.bottom == 1;
  if (operation == Operation::multiply || operation == Operation::divide)
    return has_whole_number ? name + "-whole" : name;
  if (has_whole_number || left.whole > 0 || right.whole > 0) return name + "-mixed";
  return name + (left.bottom == right.bottom ? "-like" : "-unlike");
}

std::optional<Sum> parse_sum(std::string_view text) {
  using enum Operation;
  constexpr std::pair<std::string_view, Operation> signs[] = {
      {"+", add},      {"-", subtract}, {"*", multiply}, {"×", multiply}, {"x", multiply},
      {"·", multiply}, {"⋅", multiply}, {":", divide},   {"÷", divide},   {" / ", divide}};
  std::string plain = lower_ascii(plain_signs(text));
  std::erase_if(plain, [](char letter) { return letter == '(' || letter == ')'; });
  plain.erase(plain.find_last_not_of("=? ") + 1);
  for (const auto& [sign, operation] : signs) {
    const std::size_t at = plain.find(sign);
    if (at == plain.npos) continue;
    const auto left = parse_fraction(plain.substr(0, at), 3);
    const auto right = parse_fraction(plain.substr(at + sign.size()), 3);
    if (!left || !right || left->bottom == 0 || right->bottom == 0) return std::nullopt;
    if (operation == divide && right->improper().top == 0) return std::nullopt;
    return Sum{*left, operation, *right};
  }
  return std::nullopt;
}

Marking mark_written_answer(const Sum& sum, std::string_view answer) {
  std::string plain = plain_signs(answer);
  if (plain.starts_with('=')) plain.erase(0, 1);
  const std::optional<Rational> value = parse_rational(plain);
  // A faulty subtraction gives the same digits with or without minus signs.
  if (sum.operation == Operation::subtract) {
    if (const auto bar = plain.find("/-"); bar != plain.npos) plain.erase(bar + 1, 1);
    if (plain.starts_with('-')) plain.erase(0, 1);
  }
  const std::optional<Fraction> written = parse_fraction(plain);
  Marking marking{value || written, value == sum.result().value()};
  const auto weigh = [&](const FaultyResult& faulty, bool may_show) {
    add_once(marking.possible, faulty.cause);
    if (may_show && could_come_from(faulty.written, written, parse_rational(plain)))
      add_once(marking.shown, faulty.cause);
  };
  const std::vector<FaultyResult> common = faulty_results(sum);
  for (const FaultyResult& faulty : common) weigh(faulty, !marking.correct);
  const bool is_unexplained = !marking.correct && marking.shown.empty();
  for (const FaultyResult& faulty : further_results(sum)) {
    const auto gives_it = [&](const FaultyResult& one) { return one.written == faulty.written; };
    if (std::ranges::none_of(common, gives_it)) weigh(faulty, is_unexplained);
  }
  if (!marking.readable && divides_across(sum, plain))
    add_once(marking.shown, Misconception::divide_across);
  return marking;
}

}  // namespace ludus::inline engine::fractions
