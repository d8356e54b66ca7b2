#include "protocols/sitting/answers.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <cmath>
#include <set>

#include "engine/core/text.h"
#include "engine/fractions/rational.h"

namespace ludus::inline protocols {
namespace {

std::string checked_number(const Item& item, std::string_view answer, const Phrases& phrases) {
  const auto number = parse_decimal(answer);
  if (!number || std::abs(*number) >= 1e15 || (item.whole && *number != std::trunc(*number))) {
    throw Refusal(phrases(item.whole ? Phrase::type_whole_number : Phrase::type_number));
  }
  if (item.min && *number < *item.min)
    throw Refusal(phrases(Phrase::at_least, {decimal_text(*item.min)}));
  if (item.max && *number > *item.max)
    throw Refusal(phrases(Phrase::at_most, {decimal_text(*item.max)}));
  return decimal_text(*number, 9);
}

// It is kept as written, since 2/4 and 1/2 say different things about a pupil.
std::string checked_fraction(std::string_view answer, const Phrases& phrases) {
  if (!parse_rational(answer)) throw Refusal(phrases(Phrase::type_fraction));
  std::vector<std::string> sides = split(answer, '/');
  for (std::string& side : sides) side = join(words(side), " ");
  return join(sides, "/");
}

std::string checked_text(std::string_view answer, const Phrases& phrases) {
  if (character_count(answer) > most_answer_characters) {
    throw Refusal(phrases(Phrase::too_long, {std::to_string(most_answer_characters)}));
  }
  const auto typed = icu::UnicodeString::fromUTF8(answer);
  icu::UnicodeString kept;
  bool is_blank = true;
  for (int at = 0; at < typed.length(); at = typed.moveIndex32(at, 1)) {
    const UChar32 letter = typed.char32At(at);
    // Control characters come only from pasting, and a NUL would cut the text short in R.
    if (u_charType(letter) == U_CONTROL_CHAR && letter != '\n' && letter != '\t') continue;
    kept.append(letter);
    is_blank &=
        u_isUWhiteSpace(letter) || u_hasBinaryProperty(letter, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
  }
  if (is_blank) throw Refusal(phrases(Phrase::write_something));
  std::string text;
  return std::string(trim(kept.toUTF8String(text)));
}

std::string checked_choices(const Item& item, std::string_view answer, const Phrases& phrases) {
  std::set<int> chosen;
  for (const std::string& word : words(answer)) chosen.insert(parse_int(word).value_or(0));
  if (chosen.empty() || *chosen.begin() < 1 || *chosen.rbegin() > std::ssize(item.choices) ||
      (chosen.size() > 1 && item.kind != Item::Kind::multiple)) {
    throw Refusal(phrases(Phrase::choose_something));
  }
  std::vector<std::string> numbers;
  for (const int choice : chosen) numbers.push_back(std::to_string(choice));
  return join(numbers, " ");
}

}  // namespace

std::string which_number(std::string_view typed, const Phrases& phrases) {
  const std::optional<double> number = parse_decimal(typed);
  if (!number || !may_mark_thousands(typed)) return "";
  // 3.142 is taken as a decimal without asking, or a pupil could never give that answer.
  if (typed.find('.') != std::string_view::npos && !typed.ends_with('0')) return "";
  return phrases(Phrase::which_number,
                 {decimal_text(std::round(*number * 1000)), decimal_text(*number)});
}

void record_answer(const Item& item, std::string_view answer, const Phrases& phrases,
                   Event& event) {
  answer = trim(answer);
  if (item.kind == Item::Kind::number || item.kind == Item::Kind::fraction) {
    if (const std::string question = which_number(answer, phrases); !question.empty())
      throw Refusal(question);
  }
  switch (item.kind) {
    case Item::Kind::text: event.text = checked_text(answer, phrases); break;
    case Item::Kind::number: event.value = checked_number(item, answer, phrases); break;
    case Item::Kind::fraction: event.value = checked_fraction(answer, phrases); break;
    default: event.value = checked_choices(item, answer, phrases);
  }
}

bool is_correct(const Item& item, std::string_view recorded) {
  return item.exact ? recorded == item.answer
                    : parse_rational(recorded) == parse_rational(item.answer);
}

}  // namespace ludus::inline protocols
