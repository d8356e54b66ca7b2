#include "storage/study/codes.h"

#include "protocols/sitting/answers.h"
#include "storage/system/crypto.h"

namespace ludus::inline storage {
namespace {

constexpr std::size_t code_length = 9;
constexpr std::size_t class_code_length = 6;

std::size_t weighted_sum(std::string_view characters) {
  std::size_t sum = 0;
  for (std::size_t place = 0; place < characters.size(); ++place) {
    sum += (place + 1) * code_alphabet.find(characters[place]);
  }
  return sum % code_alphabet.size();
}

std::string printed(const std::string& characters) {
  std::string text = characters.substr(0, 3);
  for (std::size_t at = 3; at < characters.size(); at += 3) text += "-" + characters.substr(at, 3);
  return text;
}

std::string characters_of(std::string_view typed) {
  std::string characters;
  for (char letter : typed) {
    if (letter >= 'a' && letter <= 'z') letter -= 'a' - 'A';
    if ((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9')) characters += letter;
  }
  return characters;
}

std::string random_code(std::size_t length) {
  std::string characters;
  while (characters.size() < length - 1)
    characters += code_alphabet[secure_random() % code_alphabet.size()];
  std::size_t check = 0;
  while (weighted_sum(characters + code_alphabet[check]) != 0) ++check;
  return printed(characters + code_alphabet[check]);
}

std::string hash_of(const Study& study, const std::string& code) {
  return sha256_hex(study.id() + code);
}

}  // namespace

std::string make_code() { return random_code(code_length); }

std::string make_class_code() { return random_code(class_code_length); }

std::optional<TypedClassCode> as_class_code(std::string_view typed) {
  const std::string characters = characters_of(typed);
  if (characters.size() != class_code_length) return std::nullopt;
  return TypedClassCode{printed(characters),
                        characters.find_first_not_of(code_alphabet) != std::string::npos ||
                            weighted_sum(characters) != 0};
}

std::string tidy_code(std::string_view typed, const Phrases& phrases) {
  const std::string characters = characters_of(typed);
  if (const auto at = characters.find_first_not_of(code_alphabet); at != std::string::npos)
    throw Refusal(phrases(Phrase::code_has_wrong_character, {characters.substr(at, 1)}));
  if (characters.size() != code_length) {
    throw Refusal(phrases(Phrase::code_has_wrong_length,
                          {std::to_string(code_length), std::to_string(characters.size())}));
  }
  if (weighted_sum(characters) != 0) {
    throw Refusal(phrases(Phrase::code_is_mistyped));
  }
  return printed(characters);
}

std::string issue_code(Study& study, const std::string& pupil) {
  while (true) {
    std::string code = make_code();
    study.database().run("INSERT OR IGNORE INTO codes (hash, pupil) VALUES (?, ?)",
                         {hash_of(study, code), pupil});
    if (study.database().integer("SELECT changes()") == 1) return code;
  }
}

std::string pupil_with_code(const Study& study, std::string_view typed,
                            const std::string& language) {
  const Phrases& phrases = study.protocol_in(language).phrases;
  Query row = study.database().query("SELECT pupil FROM codes WHERE hash = ?",
                                     {hash_of(study, tidy_code(typed, phrases))});
  if (!row.next()) throw Refusal(phrases(Phrase::code_is_unknown));
  return row.text(0);
}

}  // namespace ludus::inline storage
