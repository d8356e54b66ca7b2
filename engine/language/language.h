#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/message.h"
#include "engine/core/scene.h"

namespace ludus::inline engine {

// Words messages. It is cheap to copy, and may be shared between threads.
class Language {
 public:
  // English, which needs no catalogue.
  Language() = default;
  // From the text of a .po file, which `file` names in errors. A message that it has not translated
  // stays in English.
  static Language from_po(std::string_view text, const std::string& file);
  // One of locale/*.po, or "en".
  static Language shipped(std::string_view code);
  static std::vector<std::string> shipped_codes();

  bool is_english() const { return catalogue_ == nullptr; }
  // "en", "pt-BR"
  std::string code() const;
  // The text of its .po file. Empty for one that Ludus ships.
  std::string_view own_catalogue() const;
  std::string operator()(const Message& message) const;
  Scene operator()(Scene scene) const;
  // The message's own pattern if it has no translation.
  std::string_view pattern_for(const Message& message) const;
  // Each translated pattern by its English, for a client that words messages itself.
  std::map<std::string, std::string> patterns() const;

 private:
  struct Catalogue;
  static Language parse(std::string_view text, const std::string& file);
  std::string word_pattern(const Message& message) const;

  std::shared_ptr<Catalogue> catalogue_;  // unchanged once the language is given out
};

// For the terminal, which is in English.
inline std::vector<std::string> in_english(const std::vector<Message>& messages) {
  return {messages.begin(), messages.end()};
}

}  // namespace ludus::inline engine
