#include "protocols/model/phrases.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "engine/core/text.h"

namespace ludus {
namespace {

constexpr std::string_view digits = "0123456789";

// One pass, so that a value which holds "{2}" stays as it is.
std::string filled(std::string_view text, std::span<const std::string> values) {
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

struct Sentence {
  std::string pattern;
  std::vector<std::string> numbers;
};

std::vector<Sentence> sentences_in(std::string_view text) {
  std::vector<Sentence> sentences(1);
  while (!text.empty()) {
    Sentence& sentence = sentences.back();
    const std::size_t run = std::min(text.size(), text.find_first_not_of(digits));
    if (run > 0) {
      sentence.numbers.emplace_back(text.substr(0, run));
      sentence.pattern += fmt::format("{{{}}}", sentence.numbers.size());
    } else if (text[0] == ' ' && sentence.pattern.ends_with('.')) {
      sentences.emplace_back();
    } else {
      sentence.pattern += text[0];
    }
    text.remove_prefix(std::max<std::size_t>(1, run));
  }
  return sentences;
}

constexpr std::string_view phrase_patterns[] = {
#define LUDUS_PHRASE(key, text) text,
#include "protocols/model/phrases.def"
#undef LUDUS_PHRASE
};

// A whole number is passed as one, so that a language can choose a plural form by it.
Message phrase_message(std::size_t index, std::span<const std::string> values) {
  std::vector<Message> arguments;
  for (std::size_t place = 0; place < ArgumentNames(phrase_patterns[index]).size(); ++place) {
    const std::string text =
        place < values.size() ? values[place] : fmt::format("{{{}}}", place + 1);
    const std::optional<int> number = parse_int(text);
    const bool is_number = number && std::to_string(*number) == text;
    arguments.push_back(is_number ? Message::of_number(*number) : Message(text));
  }
  return {phrase_patterns[index], arguments};
}

// With {1} and {2} for its arguments. Clients know no plural rules, so it has the form `other`.
std::string numbered_text(std::size_t index, const Language& language) {
  const Message message = phrase_message(index, {});
  if (message.parts().empty()) return language(message);
  return fill_pattern(language.pattern_for(message), ArgumentNames(message.pattern()),
                      message.parts());
}

}  // namespace

Phrases::Phrases() : Phrases(Language()) {}

Phrases::Phrases(Language language) : language_(std::move(language)) {
  for (std::size_t index = 0; index < std::size(phrase_patterns); ++index)
    texts.push_back(numbered_text(index, language_));
}

const std::vector<std::string>& Phrases::keys() {
#define LUDUS_PHRASE(key, text) #key,
  static const std::vector<std::string> all = {
#include "protocols/model/phrases.def"
  };
#undef LUDUS_PHRASE
  return all;
}

std::string Phrases::operator()(Phrase phrase, std::initializer_list<std::string> values) const {
  const auto index = static_cast<std::size_t>(phrase);
  const bool is_ours = values.size() > 0 && texts[index] == numbered_text(index, language_);
  return is_ours ? language_(phrase_message(index, values)) : filled(texts[index], values);
}

// None unless the protocol has its own words for at least one of the sentences.
std::optional<std::string> Phrases::reworded(std::string_view english) const {
  if (game_texts.empty()) return std::nullopt;
  std::vector<std::string> pieces;
  bool has_own = false;
  for (const auto& [pattern, numbers] : sentences_in(english)) {
    const auto own = game_texts.find(pattern);
    has_own |= own != game_texts.end();
    pieces.push_back(filled(own == game_texts.end() ? pattern : own->second, numbers));
  }
  return has_own ? std::optional(join(pieces, " ")) : std::nullopt;
}

std::string Phrases::from_game(const Message& message) const {
  const std::optional<std::string> own = reworded(message);
  return own ? *own : language_(message);
}

Scene Phrases::from_game(Scene scene) const {
  if (game_texts.empty()) return language_(std::move(scene));
  for_each_text(scene, [&](Message& text) { text = from_game(text); });
  return scene;
}

std::string Phrases::narrate(const Message& narration, const std::string& player,
                             Message::Person person) const {
  const std::optional<std::string> own = reworded(narration);
  return own ? player + " " + *own : language_(narration.by(player, person));
}

std::vector<std::string> game_phrase_keys(std::string_view text) {
  std::vector<std::string> patterns;
  for (Sentence& sentence : sentences_in(text)) patterns.push_back(std::move(sentence.pattern));
  return patterns;
}

}  // namespace ludus
