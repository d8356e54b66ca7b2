#include "engine/core/message.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <cmath>

#include "engine/core/text.h"

namespace ludus::inline engine {
namespace {

template <UChar32 (*Recase)(UChar32)>
std::string with_first_letter(std::string text) {
  if (text.empty()) return text;
  icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
  letters.replace(0, letters.moveIndex32(0, 1), Recase(letters.char32At(0)));
  text.clear();
  return letters.toUTF8String(text);
}

Message all_but_last(const std::vector<Message>& pieces) {
  return joined({pieces.begin(), pieces.end() - 1}, ", ");
}

}  // namespace

Message::Message() = default;
Message::Message(std::string text) : std::string(std::move(text)) {}
Message::Message(const char* text) : std::string(text) {}
Message::Message(const Message&) = default;
Message::Message(Message&&) noexcept = default;
Message& Message::operator=(const Message&) = default;
Message& Message::operator=(Message&&) noexcept = default;
Message::~Message() = default;

Message::Message(std::string_view pattern, std::span<const Message> arguments)
    : std::string(
          fill_pattern(pattern, ArgumentNames(arguments.empty() ? "" : pattern), arguments)),
      kind_(Kind::pattern),
      pattern_(pattern),
      parts_(arguments.begin(), arguments.end()) {}

Message Message::of_number(double number, int places) {
  Message made(decimal_text(number, places));
  made.kind_ = Kind::number;
  made.number_ = number == std::trunc(number) ? number : parse_decimal(made).value_or(number);
  return made;
}

Message& Message::operator+=(Message more) {
  if (empty()) return *this = std::move(more);
  const bool is_all_text = kind_ == Kind::text && more.kind_ == Kind::text;
  if (!is_all_text && kind_ != Kind::sequence) {
    parts_ = {*this};
    kind_ = Kind::sequence;
  }
  append(more);
  if (!is_all_text) parts_.push_back(std::move(more));
  return *this;
}

void Message::add_sentence(Message sentence) {
  if (sentence.empty()) return;
  if (!empty()) *this += " ";
  *this += std::move(sentence);
}

Message Message::changed(Change change) const {
  Message made(change(*this));
  made.kind_ = Kind::changed;
  made.parts_ = {*this};
  made.change_ = change;
  return made;
}

Message Message::by(std::string player, Person person) const {
  if (kind_ == Kind::sequence) {
    Message made;
    for (const Message& part : parts_) made += part.by(player, person);
    return made;
  }
  if (pattern_.find("{player}") == std::string_view::npos) return *this;
  const ArgumentNames names(pattern_);
  Message made = *this;
  made.parts_.resize(names.size());
  made.assign(fill_pattern(pattern_, names, made.parts_, player));
  made.parts_.emplace_back(std::move(player));
  made.parts_.emplace_back(person == Person::you       ? "you"
                           : person == Person::several ? "several"
                                                       : "other");
  return made;
}

Message Message::in_context(std::string_view context) && {
  context_ = context;
  return std::move(*this);
}

Message joined(const std::vector<Message>& pieces, std::string_view separator) {
  Message whole;
  for (const Message& piece : pieces) {
    if (piece.empty()) continue;
    if (!whole.empty()) whole += std::string(separator);
    whole += piece;
  }
  return whole;
}

Message sentences(const std::vector<Message>& pieces) { return joined(pieces, " "); }

Message and_list(const std::vector<Message>& pieces) {
  if (pieces.size() < 2) return joined(pieces, "");
  // TRANSLATORS: The end of a list. {others} is one thing, or several with commas between.
  return msg("{others} and {last}", all_but_last(pieces), pieces.back());
}

Message or_list(const std::vector<Message>& pieces) {
  if (pieces.size() < 2) return joined(pieces, "");
  return msg("{others} or {last}", all_but_last(pieces), pieces.back());
}

Message capitalised(const Message& message) {
  return message.changed(with_first_letter<u_totitle>);
}

Message uncapitalised(const Message& message) {
  return message.changed(with_first_letter<u_tolower>);
}

Message with_full_stop(Message message) {
  message += ".";
  return message;
}

Message without_full_stop(const Message& message) {
  return message.changed([](std::string text) {
    if (text.ends_with('.')) text.pop_back();
    return text;
  });
}

}  // namespace ludus::inline engine
