#include "engine/fractions/bank/help.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "engine/core/text.h"
#include "engine/fractions/bank/bank.h"
#include "engine/fractions/bank/bridge.h"
#include "engine/fractions/sum.h"

namespace ludus::inline engine::fractions {
namespace {

// A question's figure, or else the fractions and whole numbers of its prompt; and its answer.
struct Given {
  std::vector<Fraction> numbers;
  std::string answer;

  Fraction first() const { return numbers.front(); }
  Fraction result() const { return parse_fraction(answer).value(); }
};

// The log keeps a question as its English, so that is where its numbers are.
Given given_in(const BankQuestion& question) {
  Given given{.answer = question.answer()};
  for (std::string word : words(question.figure.empty() ? question.prompt : question.figure)) {
    word.erase(word.find_last_not_of(".,?") + 1);
    if (const auto number = parse_fraction(word)) given.numbers.push_back(*number);
  }
  return given;
}

Fraction with_bottom(Fraction number, std::int64_t bottom) {
  return {number.top * (bottom / number.bottom), bottom, number.whole};
}

// "a = b = c.", with no step twice running.
Message chain(std::vector<std::string> steps) {
  steps.erase(std::ranges::unique(steps).begin(), steps.end());
  return join(steps, " = ") + ".";
}

Message same_as(const std::string& easier) { return msg("This one is the same as {sum}.", easier); }

Help adding_help(const Sum& sum, const std::string& answer) {
  const bool adds = sum.operation == Operation::add;
  const std::int64_t bottom = std::lcm(sum.left.bottom, sum.right.bottom);
  Sum easier{with_bottom(sum.left, bottom), sum.operation, with_bottom(sum.right, bottom)};
  auto& [left, operation, right] = easier;
  if (!adds && left.top < right.top && left.whole > 0)
    left = {left.top + bottom, bottom, left.whole - 1};
  // In 3 − 1 1/2 the wholes and the parts cannot each be subtracted, even after borrowing.
  if (!adds && (left.top < right.top || left.whole < right.whole)) {
    left = left.improper();
    right = right.improper();
  }
  const int sign = adds ? 1 : -1;
  const Fraction result{left.top + sign * right.top, bottom, left.whole + sign * right.whole};
  const std::string tops = Sum{{left.top}, operation, {right.top}}.text();
  return {easier.text() != sum.text()
              ? same_as(easier.text())
              : msg("The bottom stays {bottom}. For the top, work out {sum}.", bottom, tops),
          chain({sum.text(), easier.text(), result.text(), answer})};
}

Help multiplying_help(const Sum& sum, const std::string& answer) {
  const Fraction left = sum.left.improper();
  Fraction right = sum.right.improper();
  if (sum.operation == Operation::divide) std::swap(right.top, right.bottom);
  const std::string easier =
      fmt::format("{}/{} × {}/{}", left.top, left.bottom, right.top, right.bottom);
  return {easier != sum.text() ? same_as(easier)
                               : msg("The top is {a} × {c}, and the bottom is {b} × {d}.", left.top,
                                     right.top, left.bottom, right.bottom),
          chain({sum.text(), easier, sum.result().text(), answer})};
}

Help shape_help(const Given& given) {
  const auto [shaded, parts, whole] = given.first();
  return {msg("Here one whole has {parts} equal parts. How many parts are shaded in all?", parts),
          msg("One whole has {parts} equal parts, and {shaded, plural, one {# is} other {# are}} "
              "shaded. That is {answer}.",
              parts, shaded, given.answer)};
}

Help set_help(const Given& given) {
  const auto [shaded, all, whole] = given.first();
  return {msg("There are {all} counters in all. How many of them are shaded?", all),
          msg("Of the {all} counters, {shaded, plural, one {# is} other {# are}} shaded. That is "
              "{answer}",
              all, shaded, chain({given.first().text(), given.answer}))};
}

Help line_help(const Given& given) {
  const auto [along, spaces, whole] = given.first();
  return {msg("Here there are {spaces} spaces from 0 to 1. How many spaces is the arrow from 0?",
              spaces),
          msg("There are {spaces} spaces from 0 to 1, and the arrow is {along} along. That is "
              "{answer}.",
              spaces, along, given.answer)};
}

Help bridge_help(Fraction goal) {
  const std::string space = Fraction{1, goal.bottom}.text();
  return {msg("Each space of the bridge is {space}. How many of those make {goal}?", space,
              goal.text()),
          msg("Each space is {space}, so {goal} is {along, plural, one {# space} other {# spaces}} "
              "from 0.",
              space, goal.text(), goal.top)};
}

Help amount_help(const Given& given) {
  const auto [top, bottom, whole] = given.first();
  const std::int64_t amount = given.numbers[1].top;
  const Message one_part =
      msg("One part is {amount} ÷ {parts} = {part}.", amount, bottom, amount / bottom);
  return {
      msg("Share {amount} into {bottom} equal parts. You need {top} of them.", amount, bottom, top),
      top == 1 ? one_part
               : sentences({one_part, msg("So {parts} parts are {parts} × {part} = {answer}.", top,
                                          amount / bottom, given.answer)})};
}

Help whole_help(const Given& given) {
  const auto [top, bottom, whole] = given.first();
  const std::int64_t amount = given.numbers[1].top;
  return {msg("{amount} is {top} of the {bottom} equal parts. How much are all {bottom} parts?",
              amount, top, bottom),
          sentences({top == 1 ? msg("One part is {part}.", amount)
                              : msg("One part is {amount} ÷ {parts} = {part}.", amount, top,
                                    amount / top),
                     msg("So {parts} parts are {parts} × {part} = {answer}.", bottom, amount / top,
                         given.answer)})};
}

// From one form of a number to another, through the simplest.
Message scaling(Fraction from, Fraction to) {
  const Fraction base = from.lowest();
  const std::int64_t down = from.bottom / base.bottom;
  const std::int64_t up = to.bottom / base.bottom;
  std::vector<Message> steps;
  if (down > 1) {
    steps.push_back(msg("Divide the top and the bottom by {factor}: {from} = {to}.", down,
                        from.text(), base.text()));
  }
  if (up > 1) {
    steps.push_back(msg("Multiply the top and the bottom by {factor}: {from} = {to}.", up,
                        base.text(), to.text()));
  }
  return sentences(steps);
}

Help equivalent_help(const Given& given) {
  return {
      msg("Simplify each answer. Which one comes to {simplest}?", given.first().lowest().text()),
      scaling(given.first(), given.result())};
}

Help missing_number_help(const Given& given) {
  const Fraction base = given.first().lowest();
  const std::int64_t known = given.numbers[1].top;
  const std::int64_t found = given.result().top;
  const bool asks_top = base.top * known == found * base.bottom;
  return {
      msg("Start from {simplest}. What do you multiply {number} by to get {known}? Do the same "
          "to {other}.",
          base.text(), asks_top ? base.bottom : base.top, known, asks_top ? base.top : base.bottom),
      scaling(given.first(), asks_top ? Fraction{found, known} : Fraction{known, found})};
}

Help simplify_help(const Given& given) {
  const auto [top, bottom, whole] = given.first();
  return {msg("What is the biggest number that divides both {top} and {bottom}?", top, bottom),
          scaling(given.first(), given.result())};
}

std::int64_t common_bottom(const std::vector<Fraction>& numbers) {
  std::int64_t bottom = 1;
  for (const Fraction number : numbers) bottom = std::lcm(bottom, number.bottom);
  return bottom;
}

Message with_one_bottom(const std::vector<Fraction>& numbers) {
  const std::int64_t bottom = common_bottom(numbers);
  std::vector<Message> steps;
  for (const Fraction number : numbers) {
    if (number.bottom != bottom)
      steps.emplace_back(number.text() + " = " + with_bottom(number, bottom).text());
  }
  return with_full_stop(and_list(steps));
}

Message why_less(Fraction less, Fraction more) {
  const std::string claim = less.text() + " < " + more.text();
  if (less.bottom == more.bottom) return claim + ".";
  const std::int64_t bottom = common_bottom({less, more});
  return msg("{claim}, because {reason}.", claim,
             with_bottom(less, bottom).text() + " < " + with_bottom(more, bottom).text());
}

Help size_help(const Given& given) {
  const Fraction first = given.first();
  constexpr int handy_bottom = 60;
  const std::int64_t bottom = common_bottom(given.numbers);
  const auto all_share = [&](std::int64_t Fraction::* part) {
    return std::ranges::count(given.numbers, first.*part, part) == std::ssize(given.numbers);
  };
  const Message end = msg("So the answer is {answer}.", given.answer);
  if (all_share(&Fraction::top)) {
    return {
        msg("Each has {top} on top. Which has the biggest parts?", first.top),
        sentences({msg("The tops are the same, and a bigger bottom means smaller parts."), end})};
  }
  if (all_share(&Fraction::bottom)) {
    return {msg("Each has {bottom} on the bottom. Which has the most parts?", bottom),
            sentences({msg("The parts are the same size, so a bigger top means more."), end})};
  }
  if (given.numbers.size() == 2 || bottom <= handy_bottom) {
    return {msg("Write each with {bottom} on the bottom.", bottom),
            sentences({with_one_bottom(given.numbers), end})};
  }
  std::vector<Fraction> rising = given.numbers;
  std::ranges::sort(rising, is_less);
  const Fraction second = given.numbers[1];
  return {
      msg("Take two at a time. Start with {first} and {second}, and write both with {bottom} on "
          "the bottom.",
          first.text(), second.text(), common_bottom({first, second})),
      sentences({why_less(rising[0], rising[1]), why_less(rising[1], rising[2]), end})};
}

Help improper_help(const Given& given) {
  const std::int64_t whole = given.first().top;
  const auto [top, bottom, none] = given.numbers[1];
  return {msg("One whole is {one}. How many of those parts are in {wholes, plural, one {# whole} "
              "other {# wholes}} and {top} more?",
              Fraction{bottom, bottom}.text(), whole, top),
          msg("{whole} × {bottom} + {top} = {all}, so it is {answer}.", whole, bottom, top,
              given.result().top, given.answer)};
}

Help mixed_help(const Given& given) {
  const auto [top, bottom, whole] = given.first();
  return {msg("How many times does {bottom} go into {top}? What is left over?", bottom, top),
          msg("{top} ÷ {bottom} is {wholes}, with {left} left over. So it is {answer}.", top,
              bottom, top / bottom, top % bottom, given.answer)};
}

Help to_hundredths_help(const Given& given) {
  const Fraction number = given.first();
  return {number.bottom == 100
              ? msg("{fraction} is {top, plural, one {# hundredth} other {# hundredths}}.",
                    number.text(), number.top)
              : msg("{bottom} × {factor} = 100. So multiply {top} by {factor} too, to get "
                    "hundredths.",
                    number.bottom, 100 / number.bottom, number.top),
          chain({number.text(), with_bottom(number, 100).text(), given.answer})};
}

Help from_hundredths_help(const Given& given) {
  const Fraction hundredths = with_bottom(given.result(), 100);
  return {msg("It is {count, plural, one {# hundredth} other {# hundredths}}. Does any number "
              "divide both {count} and 100?",
              hundredths.top),
          sentences(
              {msg("It is {fraction}.", hundredths.text()), scaling(hundredths, given.result())})};
}

}  // namespace

std::optional<Help> help_on(const BankQuestion& question) {
  static const std::map<std::string, Help (*)(const Given&)> by_type = {
      {"name-bar", shape_help},
      {"name-pie", shape_help},
      {"name-set", set_help},
      {"number-line", line_help},
      {"of-amount", amount_help},
      {"find-whole", whole_help},
      {"equivalent", equivalent_help},
      {"missing-number", missing_number_help},
      {"simplify", simplify_help},
      {"compare", size_help},
      {"order", size_help},
      {"to-improper", improper_help},
      {"to-mixed", mixed_help},
      {"to-decimal", to_hundredths_help},
      {"to-percent", to_hundredths_help},
      {"from-decimal", from_hundredths_help},
      {"from-percent", from_hundredths_help}};
  if (const auto goal = bridge_goal(question)) return bridge_help(*goal);
  const BankQuestion* known = find_in_bank(question);
  if (const auto make = by_type.find(question.type); make != by_type.end() && known != nullptr)
    return make->second(given_in(*known));
  const std::optional<Sum> sum = parse_sum(question.prompt);
  if (!sum || sum->result().top < 0) return std::nullopt;
  const bool scales = sum->operation == Operation::multiply || sum->operation == Operation::divide;
  return (scales ? multiplying_help : adding_help)(*sum, question.answer());
}

}  // namespace ludus::inline engine::fractions
