#include "protocols/model/phrases.h"

#include <fmt/core.h>

#include <span>

#include "engine/core/text.h"

namespace ludus::inline protocols {
namespace {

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
  return is_ours ? language_(phrase_message(index, values)) : fill_numbered(texts[index], values);
}

std::string Phrases::from_game(const Message& message) const {
  return reworded(message, game_texts, language_);
}

Scene Phrases::from_game(Scene scene) const {
  if (game_texts.empty()) return language_(std::move(scene));
  for_each_text(scene, [&](Message& text) { text = from_game(text); });
  return scene;
}

std::string Phrases::narrate(const Message& narration, const std::string& player,
                             Message::Person person) const {
  // The protocol's own words are what follows the player's name.
  const std::string own = from_game(narration);
  if (own != language_(narration)) return player + " " + own;
  return language_(narration.by(player, person));
}

}  // namespace ludus::inline protocols
