#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "engine/core/scene.h"
#include "engine/language/language.h"
#include "protocols/model/game_phrases.h"

namespace ludus::inline protocols {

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

  // The words of a game or of the question bank.
  std::string from_game(const Message& message) const;
  Scene from_game(Scene scene) const;
  // A move's narration, as a whole sentence about whoever made it.
  std::string narrate(const Message& narration, const std::string& player,
                      Message::Person person) const;
  const Language& language() const { return language_; }

  // In the order of Phrase.
  static const std::vector<std::string>& keys();
  std::vector<std::string> texts;  // with {1} and {2}, as protocols and clients know them
  GamePhrases game_texts;

 private:
  Language language_;
};

}  // namespace ludus::inline protocols
