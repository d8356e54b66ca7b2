#include "storage/table/names.h"

#include <unicode/coll.h>
#include <unicode/normalizer2.h>
#include <unicode/translit.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "engine/core/text.h"

namespace ludus::inline storage {
namespace {

constexpr UChar32 removed = -1;

// Such text needs nothing of ICU, which is slow over a million cells.
bool is_plain(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; });
}

void check(UErrorCode status) {
  if (U_FAILURE(status)) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
}

icu::UnicodeString normalised(const icu::UnicodeString& text,
                              const icu::Normalizer2* (*form)(UErrorCode&)) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normaliser = form(status);
  check(status);
  return normaliser->normalize(text, status);
}

// Replaces each character, and gives the result in NFC.
std::string mapped(const icu::UnicodeString& text, UChar32 (*replacement)(UChar32)) {
  icu::UnicodeString result;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    if (const UChar32 letter = replacement(text.char32At(at)); letter != removed) {
      result.append(letter);
    }
  }
  std::string utf8;
  return normalised(result, icu::Normalizer2::getNFCInstance).toUTF8String(utf8);
}

UChar32 plain_character(UChar32 letter) {
  // Joiners stay: they are part of the spelling in Persian and in Indian scripts.
  constexpr std::u32string_view invisible = U"\u00AD\u200B\u2060\uFEFF";
  if (letter == 0 || invisible.find(letter) != std::u32string_view::npos) return removed;
  if (letter != '\n' && letter != '\t' && u_isUWhiteSpace(letter)) return ' ';
  // A terminal would act on these characters when a name is printed.
  const bool is_control_mark = (letter > 0x7F && u_charType(letter) == U_CONTROL_CHAR) ||
                               u_hasBinaryProperty(letter, UCHAR_BIDI_CONTROL);
  return is_control_mark ? removed : letter;
}

UChar32 plain_punctuation(UChar32 letter) {
  if (std::u32string_view(U"‘’ʼ´`′").find(letter) != std::u32string_view::npos) return '\'';
  return u_charType(letter) == U_DASH_PUNCTUATION ? '-' : plain_character(letter);
}

std::unique_ptr<icu::Collator> make_collator() {
  UErrorCode status = U_ZERO_ERROR;
  std::unique_ptr<icu::Collator> collator(
      icu::Collator::createInstance(icu::Locale::getRoot(), status));
  check(status);
  // So that class 7B comes before 10A.
  collator->setAttribute(UCOL_NUMERIC_COLLATION, UCOL_ON, status);
  return collator;
}

}  // namespace

std::string tidy_text(std::string_view text) {
  if (is_plain(text)) return std::string(trim(text));
  return std::string(trim(mapped(icu::UnicodeString::fromUTF8(text), plain_character)));
}

std::string name_key(std::string_view name) {
  auto text = normalised(icu::UnicodeString::fromUTF8(name), icu::Normalizer2::getNFDInstance);
  return join(words(mapped(text.foldCase(), plain_punctuation)), " ");
}

std::string letters_key(std::string_view text) {
  if (is_plain(text)) {
    std::string key = lower_ascii(text);
    std::erase_if(key, [](char letter) { return !u_isalnum(letter); });
    return key;
  }
  auto letters = normalised(icu::UnicodeString::fromUTF8(text), icu::Normalizer2::getNFKDInstance);
  return mapped(letters.foldCase(),
                [](UChar32 letter) { return u_isalnum(letter) ? letter : removed; });
}

std::string in_ascii_letters(const std::string& text) {
  if (character_count(text) == text.size()) return text;
  static const auto transliterator = [] {
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::Transliterator> made(
        icu::Transliterator::createInstance("Latin-ASCII", UTRANS_FORWARD, status));
    check(status);
    return made;
  }();
  auto letters = icu::UnicodeString::fromUTF8(text);
  transliterator->transliterate(letters);
  std::string utf8;
  return letters.toUTF8String(utf8);
}

std::string given_name_first(std::string_view name, bool is_family_first) {
  std::vector<std::string> parts = split(name, ',');
  if (parts.size() == 1 && is_family_first && words(name).size() == 2) parts = words(name);
  const auto suffixes = std::stable_partition(parts.begin(), parts.end(), [](const auto& part) {
    const std::string key = letters_key(part);
    return key != "jr" && key != "sr" && key != "ii" && key != "iii" && key != "iv";
  });
  if (suffixes != parts.begin()) std::rotate(parts.begin(), parts.begin() + 1, suffixes);
  return join(words(join(parts, " ")), " ");
}

bool name_before(std::string_view a, std::string_view b) {
  static const auto collator = make_collator();
  UErrorCode status = U_ZERO_ERROR;
  return collator->compareUTF8(a, b, status) == UCOL_LESS;
}

}  // namespace ludus::inline storage
