#include "engine/fractions/bank/draft.h"

#include <algorithm>
#include <numeric>

namespace ludus::inline engine::fractions {

std::string decimal_of(Fraction number) {
  const Fraction plain = number.lowest();
  if (1000 % plain.bottom != 0) return "";
  const std::int64_t thousandths = plain.top * (1000 / plain.bottom);
  std::string places = std::to_string(1000 + thousandths % 1000).substr(1);
  places.erase(places.find_last_not_of('0') + 1);
  return std::to_string(thousandths / 1000) + (places.empty() ? "" : "." + places);
}

Fraction draw_proper(Random& random, int least_bottom, int most_bottom) {
  const int bottom = random.between(least_bottom, most_bottom);
  while (true) {
    const int top = random.between(1, bottom - 1);
    if (std::gcd(top, bottom) == 1) return {top, bottom};
  }
}

Draft::Draft(Message wording, Fraction answer, Form form)
    : prompt(std::move(wording)), form_(form) {
  right = written(answer).value();
}

Draft::Draft(Message wording, std::string answer)
    : prompt(std::move(wording)), right{{std::move(answer)}} {}

std::optional<Candidate> Draft::written(Fraction number) const {
  if (number.bottom <= 0 || number.top < 0 || number.whole < 0 || number.improper().top == 0)
    return std::nullopt;
  if (form_ != Form::as_written) number = form_ == Form::mixed ? number.mixed() : number.lowest();
  if (form_ == Form::whole && number.bottom != 1) return std::nullopt;
  if (form_ != Form::decimal && form_ != Form::percent) return Candidate{{number.text()}, number};
  const bool is_percent = form_ == Form::percent;
  const std::string digits = decimal_of({number.top * (is_percent ? 100 : 1), number.bottom});
  if (digits.empty()) return std::nullopt;
  return Candidate{{is_percent ? digits + "%" : digits}, number};
}

void Draft::add_candidate(std::string_view label, Candidate candidate) {
  const auto is_same = [&](const Candidate& other) {
    return candidate.number ? candidate.number->value() == other.number->value()
                            : candidate.text == other.text;
  };
  if (is_same(right) || std::ranges::any_of(near_misses, is_same)) return;
  if (const auto twin = std::ranges::find_if(named, is_same); twin != named.end()) {
    if (label != near_miss && std::ranges::count(twin->labels, label) == 0)
      twin->labels.emplace_back(label);
    return;
  }
  candidate.labels.emplace_back(label);
  (label == near_miss ? near_misses : named).push_back(std::move(candidate));
}

void Draft::add(Misconception cause, Fraction number) {
  if (auto candidate = written(number)) add_candidate(id_of(cause), std::move(*candidate));
}

void Draft::add_statement(Misconception cause, const std::string& statement) {
  add_candidate(id_of(cause), {{statement}});
}

void Draft::add_near_statement(const std::string& statement) {
  add_candidate(near_miss, {{statement}});
}

void Draft::add_near_miss(Fraction number) {
  const auto candidate = written(number);
  // Among fractions, a whole number is too easily ruled out.
  if (candidate && (candidate->number->lowest().bottom > 1 || form_ >= Form::whole))
    add_candidate(near_miss, *candidate);
}

void Draft::add_other_form(Misconception cause, Fraction number) {
  named.push_back({{number.text(), {id_of(cause)}}, number});
}

void Draft::add_near_misses() {
  if (!right.number || !near_misses.empty()) return;
  const auto [top, bottom, whole] = *right.number;
  for (const int sign : {1, -1}) {
    if (form_ == Form::whole) {
      for (const int by : {1, 2, 3, 4, 10}) add_near_miss({top + sign * by});
    } else if (form_ == Form::decimal || form_ == Form::percent) {
      const int unit = 10 % bottom == 0 && form_ == Form::decimal ? 100 : 10;
      for (const int by : {1, 2, 5, 10, 20})
        add_near_miss({top * 1000 / bottom + sign * by * unit, 1000});
    } else {
      constexpr int shifts[][2] = {{1, 0}, {2, 0}, {3, 0},  {0, 1}, {0, 2},
                                   {1, 1}, {2, 1}, {-1, 1}, {1, 2}, {1, 3}};
      for (const auto& [up, down] : shifts)
        add_near_miss({top + sign * up, bottom + sign * down, whole});
      if (whole == 0) continue;
      for (const int up : {0, 1, -1}) add_near_miss({top + up, bottom, whole + sign});
    }
  }
}

}  // namespace ludus::inline engine::fractions
