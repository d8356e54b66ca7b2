#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/scene.h"
#include "engine/language/language.h"

namespace ludus {

enum class Phrase {
#define LUDUS_PHRASE(key, text) key,
#include "protocols/model/phrases.def"
#undef LUDUS_PHRASE
};

// The words that a pupil sees, with a protocol's own in place of ours.
class Phrases {
 public:
  Phrases();
  explicit Phrases(Language language);

  std::string operator()(Phrase phrase, std::initializer_list<std::string> values = {}) const;

  // A game's own words.
  std::string from_game(const Message& message) const;
  Scene from_game(Scene scene) const;
  // A move's narration, as a whole sentence about whoever made it.
  std::string narrate(const Message& narration, const std::string& player,
                      Message::Person person) const;
  const Language& language() const { return language_; }

  // In the order of Phrase.
  static const std::vector<std::string>& keys();
  std::vector<std::string> texts;  // with {1} and {2}, as protocols and clients know them
  std::map<std::string, std::string> game_texts;  // by game_phrase_keys()

 private:
  std::optional<std::string> reworded(std::string_view english) const;

  Language language_;
};

// [game_phrases] knows each sentence by its English with the numbers taken out:
// "added {1}, making {2}."
std::vector<std::string> game_phrase_keys(std::string_view text);

}  // namespace ludus
