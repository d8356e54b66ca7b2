#pragma once

// Words for a pupil or a teacher, kept in a form that can still be translated: see
// docs/messages.md.

#include <concepts>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/pattern.h"

namespace ludus::inline engine {

// A message is its English text, which logs and exports use as it is, together with the pattern and
// the arguments from which a Language words it again. A copy into a std::string keeps only the
// English.
class Message : public std::string {
 public:
  enum class Kind : char {
    text,      // the same in every language: a name, a symbol, a researcher's own words
    number,    // written as the language writes numbers
    pattern,   // the parts are its arguments, then any player and person
    sequence,  // the parts stand one after another
    changed,   // its one part, after change()
  };
  // Who a narration is about, for languages whose verbs change with that.
  enum class Person { you, several, other };
  using Change = std::string (*)(std::string);

  Message();
  Message(std::string text);
  Message(const char* text);
  // `pattern` must outlive the message. Prefer msg(), which the catalogue is extracted from.
  Message(std::string_view pattern, std::span<const Message> arguments);
  static Message of_number(double number, int places = 6);

  // Defined once, to spare every game the code.
  Message(const Message&);
  Message(Message&&) noexcept;
  Message& operator=(const Message&);
  Message& operator=(Message&&) noexcept;
  ~Message();

  Message& operator+=(Message more);
  // Puts a space between.
  void add_sentence(Message sentence);
  void clear() { *this = {}; }
  // For what must be done to the words in whichever language, such as giving them a capital.
  Message changed(Change change) const;
  // A narration, with its {player} filled in.
  Message by(std::string player, Person person = Person::other) const;
  // Set apart in the catalogue from the same English with another meaning.
  Message in_context(std::string_view context) &&;

  Kind kind() const { return kind_; }
  std::string_view pattern() const { return pattern_; }
  std::string_view context() const { return context_; }
  const std::vector<Message>& parts() const { return parts_; }
  double number() const { return number_; }
  Change change() const { return change_; }

 private:
  Kind kind_ = Kind::text;
  std::string_view pattern_;
  std::string_view context_;
  std::vector<Message> parts_;
  double number_ = 0;
  Change change_ = nullptr;
};

template <class Value>
Message as_argument(const Value& value) {
  if constexpr (std::same_as<Value, Message>) {
    return value;
  } else if constexpr (std::same_as<Value, char>) {
    return std::string(1, value);
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return Message::of_number(static_cast<double>(value));
  } else {
    return std::string(value);
  }
}

// msg("Take {count, plural, one {# stone} other {# stones}} from {heap}.", 3, "A"). The values go
// to the names in the order in which those first appear.
template <class... Values>
Message msg(Pattern<sizeof...(Values)> pattern, const Values&... values) {
  if constexpr (sizeof...(Values) == 0) {
    return {pattern.text, {}};
  } else {
    const Message arguments[] = {as_argument(values)...};
    return {pattern.text, arguments};
  }
}

// For a word too short to translate by itself: msg_in("initial of blue", "B").
inline Message msg_in(const char* context, Pattern<0> pattern) {
  return msg(pattern).in_context(context);
}

// These leave out empty pieces.
Message joined(const std::vector<Message>& pieces, std::string_view separator);
Message sentences(const std::vector<Message>& pieces);
// "a, b and c"; "a, b or c"
Message and_list(const std::vector<Message>& pieces);
Message or_list(const std::vector<Message>& pieces);

Message capitalised(const Message& message);
Message uncapitalised(const Message& message);
Message with_full_stop(Message message);
Message without_full_stop(const Message& message);

}  // namespace ludus::inline engine
