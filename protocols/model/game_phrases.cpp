#include "protocols/model/game_phrases.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"

namespace ludus::inline protocols {
namespace {

// The arguments only choose the plural forms.
std::string key_for(std::string_view pattern, std::vector<Message> arguments) {
  const ArgumentNames names(pattern);
  arguments.resize(names.size());
  for (std::size_t place = 0; place < arguments.size(); ++place)
    arguments[place].assign(fmt::format("{{{}}}", place + 1));
  return fill_pattern(pattern, names, arguments);
}

struct SentenceMatches {
  std::string text;
  int found = 0;
  int missing = 0;
};

// A released protocol may also key one finished sentence, with {1} and {2} where it has digits:
// "Put a red counter on a{1}." Such a key names no message, so only the English can match it.
SentenceMatches match_sentences(std::string_view english, const GamePhrases& table) {
  SentenceMatches matches;
  while (!english.empty()) {
    const std::size_t stop = english.find(". ");
    std::string_view sentence = english.substr(0, stop == std::string_view::npos ? stop : stop + 1);
    english.remove_prefix(sentence.size());
    std::string key;
    std::vector<std::string> numbers;
    while (!sentence.empty()) {
      const std::string_view number = sentence.substr(0, sentence.find_first_not_of("0123456789"));
      if (!number.empty()) numbers.emplace_back(number);
      key += number.empty() ? std::string(1, sentence[0]) : fmt::format("{{{}}}", numbers.size());
      sentence.remove_prefix(std::max<std::size_t>(1, number.size()));
    }
    const auto own = table.find(key);
    ++(own == table.end() ? matches.missing : matches.found);
    matches.text += fill_numbered(own == table.end() ? key : own->second, numbers);
    if (english.empty()) break;
    matches.text += ' ';
    english.remove_prefix(1);
  }
  return matches;
}

}  // namespace

std::vector<std::string> game_phrase_keys(std::string_view pattern) {
  const std::size_t count = ArgumentNames(pattern).size();
  std::vector<std::string> keys;
  // Each bit says whether an argument is singular.
  for (unsigned singulars = 0; singulars < 1U << count; ++singulars) {
    std::vector<Message> arguments;
    for (std::size_t place = 0; place < count; ++place)
      arguments.push_back(Message::of_number(singulars >> place & 1U));
    std::string key = key_for(pattern, std::move(arguments));
    if (std::ranges::count(keys, key) == 0) keys.push_back(std::move(key));
  }
  return keys;
}

std::string reworded(const Message& message, const GamePhrases& table, const Language& language) {
  if (table.empty()) return language(message);
  const SentenceMatches sentences = match_sentences(message, table);
  if (sentences.missing == 0) return sentences.text;

  // Plain text inside a message, such as a pupil's name, stays as it is.
  std::vector<std::string> parts;
  for (const Message& part : message.parts())
    parts.push_back(part.kind() == Message::Kind::text ? part
                                                       : Message(reworded(part, table, language)));
  if (message.kind() == Message::Kind::pattern) {
    const std::string key = key_for(message.pattern(), message.parts());
    if (const auto own = table.find(key); own != table.end())
      return fill_numbered(own->second, parts);
    if (sentences.found == 0 && language.is_english()) return fill_numbered(key, parts);
  }
  if (message.kind() == Message::Kind::sequence)
    return sentences.found == 0 ? join(parts, "") : match_sentences(join(parts, ""), table).text;
  if (sentences.found > 0) return sentences.text;
  if (message.kind() == Message::Kind::changed) return message.change()(parts.front());
  return language(message);
}

// One pass, so that a value which holds "{2}" stays as it is.
std::string fill_numbered(std::string_view text, std::span<const std::string> values) {
  std::string result;
  while (!text.empty()) {
    const auto end = text[0] == '{' ? text.find('}') : std::string_view::npos;
    const int index =
        end == std::string_view::npos ? 0 : parse_int(text.substr(1, end - 1)).value_or(0);
    const bool is_value = index >= 1 && index <= std::ssize(values);
    result += is_value ? std::string_view(values[index - 1]) : text.substr(0, 1);
    text.remove_prefix(is_value ? end + 1 : 1);
  }
  return result;
}

}  // namespace ludus::inline protocols
