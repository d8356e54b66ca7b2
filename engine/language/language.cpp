#include "engine/language/language.h"

#include <unicode/messagepattern.h>
#include <unicode/msgfmt.h>
#include <unicode/numberformatter.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "engine/language/po_file.h"

namespace ludus::inline engine {
namespace {

const std::map<std::string_view, std::string_view>& shipped_catalogues() {
  static const std::map<std::string_view, std::string_view> texts{
#include "shipped_catalogues.inc"
  };
  return texts;
}

icu::UnicodeString to_icu(std::string_view text) { return icu::UnicodeString::fromUTF8(text); }

std::string from_icu(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

// Every name that a translation of this pattern may use, in the order of a message's parts.
std::vector<std::string> names_for(std::string_view pattern) {
  const ArgumentNames own(pattern);
  std::vector<std::string> names;
  for (std::size_t index = 0; index < own.size(); ++index) names.emplace_back(own[index]);
  if (pattern.find("{player}") != std::string_view::npos)
    names.insert(names.end(), {std::string(player_argument), "person"});
  return names;
}

// Better now, to the translator, than as a hole in a pupil's sentence.
void check_translation(const PoEntry& entry, const std::string& file) {
  const icu::UnicodeString text = to_icu(entry.translation);
  if (from_icu(text) != entry.translation)
    fail_at(file, entry.line, "this is not UTF-8.", "Save the file as UTF-8.");
  UErrorCode status = U_ZERO_ERROR;
  const icu::MessagePattern parsed(text, nullptr, status);
  if (U_FAILURE(status)) {
    fail_at(file, entry.line, "the braces of this translation cannot be read.",
            "Close each one, and give each plural or select a form called other.");
  }
  const std::vector<std::string> known = names_for(entry.english);
  for (int index = 0; index < parsed.countParts(); ++index) {
    if (parsed.getPartType(index) != UMSGPAT_PART_TYPE_ARG_START) continue;
    const std::string name = from_icu(parsed.getSubstring(parsed.getPart(index + 1)));
    if (std::ranges::count(known, name) > 0) continue;
    fail_at(file, entry.line, fmt::format("there is no {{{}}} to fill in here.", name),
            suggestion(name, known));
  }
}

icu::Locale locale_in(const std::vector<PoEntry>& entries, const std::string& file) {
  constexpr std::string_view heading = "Language:";
  for (const PoEntry& entry : entries) {
    if (!entry.english.empty()) continue;
    for (const std::string& line : split(entry.translation, '\n')) {
      if (!line.starts_with(heading)) continue;
      const std::string code(trim(line.substr(heading.size())));
      if (!code.empty()) return {code.c_str()};
    }
  }
  fail_at(file, 0, "it does not say which language it is in, and plurals depend on that.",
          "Give its header a line such as \"Language: sv\\n\".");
}

}  // namespace

struct Language::Catalogue {
  struct Translation {
    std::string pattern;
    mutable std::unique_ptr<icu::MessageFormat> format;  // made when first needed
  };

  const Translation* find(const Message& message) const {
    const auto found = translations.find({message.context(), message.pattern()});
    return found == translations.end() ? nullptr : &found->second;
  }

  std::string own_text;
  std::vector<PoEntry> entries;  // which the keys point into
  std::map<std::pair<std::string_view, std::string_view>, Translation> translations;
  icu::Locale locale;
  mutable std::mutex formatting;  // a MessageFormat is not safe to share
};

Language Language::from_po(std::string_view text, const std::string& file) {
  Language language = parse(text, file);
  language.catalogue_->own_text = text;
  return language;
}

Language Language::parse(std::string_view text, const std::string& file) {
  auto catalogue = std::make_shared<Catalogue>();
  catalogue->entries = parse_po(text, file);
  catalogue->locale = locale_in(catalogue->entries, file);
  for (PoEntry& entry : catalogue->entries) {
    if (entry.english.empty() || entry.translation.empty() || entry.is_fuzzy) continue;
    check_translation(entry, file);
    catalogue->translations[{entry.context, entry.english}].pattern = std::move(entry.translation);
  }
  Language language;
  language.catalogue_ = std::move(catalogue);
  return language;
}

std::vector<std::string> Language::shipped_codes() {
  std::vector<std::string> codes = {"en"};
  for (const auto& [code, text] : shipped_catalogues()) codes.emplace_back(code);
  return codes;
}

Language Language::shipped(std::string_view code) {
  if (code == "en") return {};
  const auto found = shipped_catalogues().find(code);
  if (found == shipped_catalogues().end())
    fail("there is no language '{}'. {}", code, suggestion(code, shipped_codes()));
  static std::mutex mutex;
  static std::map<std::string_view, Language> parsed;
  const std::lock_guard lock(mutex);
  Language& language = parsed[found->first];
  if (language.is_english()) language = parse(found->second, fmt::format("locale/{}.po", code));
  return language;
}

std::string Language::code() const {
  UErrorCode status = U_ZERO_ERROR;
  return is_english() ? "en" : catalogue_->locale.toLanguageTag<std::string>(status);
}

std::string_view Language::own_catalogue() const {
  return is_english() ? std::string_view() : catalogue_->own_text;
}

std::string_view Language::pattern_for(const Message& message) const {
  const auto* translation = is_english() ? nullptr : catalogue_->find(message);
  return translation != nullptr ? translation->pattern : message.pattern();
}

std::map<std::string, std::string> Language::patterns() const {
  std::map<std::string, std::string> all;
  if (is_english()) return all;
  for (const auto& [key, translation] : catalogue_->translations) {
    if (key.first.empty()) all.emplace(key.second, translation.pattern);
  }
  return all;
}

std::string Language::word_pattern(const Message& message) const {
  const std::vector<std::string> names = names_for(message.pattern());
  std::vector<Message> parts(names.size());
  std::vector<icu::UnicodeString> keys;
  std::vector<icu::Formattable> values;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index < message.parts().size()) parts[index] = message.parts()[index];
    const bool is_number = parts[index].kind() == Message::Kind::number;
    if (!is_number) parts[index] = (*this)(parts[index]);
    keys.push_back(to_icu(names[index]));
    values.push_back(is_number ? icu::Formattable(parts[index].number()) : to_icu(parts[index]));
  }

  const ArgumentNames own(message.pattern());
  const std::string player = names.size() > own.size() ? parts[own.size()] : Message();
  if (const auto* translation = catalogue_->find(message)) {
    const std::lock_guard lock(catalogue_->formatting);
    UErrorCode status = U_ZERO_ERROR;
    if (!translation->format) {
      translation->format = std::make_unique<icu::MessageFormat>(to_icu(translation->pattern),
                                                                 catalogue_->locale, status);
    }
    icu::UnicodeString text;
    translation->format->format(keys.data(), values.data(), static_cast<int>(keys.size()), text,
                                status);
    if (names.size() > own.size() && player.empty()) text.trim();
    // It fails where a translation counts something that is not a number.
    if (U_SUCCESS(status)) return from_icu(text);
  }
  return fill_pattern(message.pattern(), own, std::span(parts).first(own.size()), player);
}

std::string Language::operator()(const Message& message) const {
  if (is_english()) return message;
  switch (message.kind()) {
    case Message::Kind::text: return message;
    case Message::Kind::pattern: return word_pattern(message);
    case Message::Kind::changed: return message.change()((*this)(message.parts().front()));
    case Message::Kind::number: {
      UErrorCode status = U_ZERO_ERROR;
      return from_icu(icu::number::NumberFormatter::withLocale(catalogue_->locale)
                          .formatDouble(message.number(), status)
                          .toString(status));
    }
    case Message::Kind::sequence: break;
  }
  std::string text;
  for (const Message& part : message.parts()) text += (*this)(part);
  return text;
}

Scene Language::operator()(Scene scene) const {
  if (!is_english()) for_each_text(scene, [this](Message& text) { text = (*this)(text); });
  return scene;
}

}  // namespace ludus::inline engine
