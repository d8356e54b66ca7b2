#include "protocols/library_words.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/fractions/run/course_file.h"
#include "protocols/lessons/lesson.h"
#include "protocols/model/setting.h"
#include "protocols/model/toml_string.h"

namespace ludus::inline protocols {
namespace {

constexpr std::string_view library_context = "shipped lesson";

const LessonPlan* plan_of(const ShippedProtocol& shipped) {
  const auto plan = std::ranges::find_if(
      lesson_plans(), [&](const LessonPlan& one) { return lesson_name(one.game) == shipped.name; });
  return plan == lesson_plans().end() ? nullptr : &*plan;
}

void add_read_texts(const Setting& setting, bool is_read, std::set<std::string>& texts) {
  is_read = is_read || is_read_by_pupils(setting.key);
  if (is_read && setting.type == Setting::Type::text) texts.insert(setting.written);
  for (const Setting& child : setting.children) add_read_texts(child, is_read, texts);
}

const std::set<std::string>& library_texts() {
  static const std::set<std::string> all = [] {
    std::set<std::string> texts;
    for (const ShippedProtocol& one : shipped_protocols()) {
      if (plan_of(one) == nullptr)
        add_read_texts(Setting::parse_toml(one.source, one.name), false, texts);
    }
    for (const auto& [name, source] : shipped_courses())
      texts.insert(fractions::parse_course(source, name).title);
    return texts;
  }();
  return all;
}

// Quoted texts are replaced where they stand, which keeps the file's order and comments, and keeps
// a `show_if` true to the choice that it quotes.
std::string with_texts_in(const Language& language, std::string source) {
  for (const std::string& english : library_texts()) {
    const std::string written =
        english.ends_with('\n') ? "\"\"\"\n" + english + "\"\"\"" : toml_string(english);
    const std::string own = toml_string(language(library_text(english)));
    for (auto at = source.find(written); at != std::string::npos;
         at = source.find(written, at + own.size()))
      source.replace(at, written.size(), own);
  }
  return source;
}

}  // namespace

std::string name_in_protocols(const Language& language) {
  return language.code() + (language.own_catalogue().empty() ? "" : ".po");
}

bool is_read_by_pupils(std::string_view key) {
  constexpr std::string_view keys[] = {"title", "pupil_title", "summary",
                                       "text",  "prompt",      "choices"};
  return std::ranges::count(keys, key) > 0;
}

std::string source_in(const Language& language, const ShippedProtocol& shipped) {
  std::string source(shipped.source);
  if (language.is_english()) return source;
  const LessonPlan* plan = plan_of(shipped);
  source = plan != nullptr ? lesson_source(*plan, language) : with_texts_in(language, source);
  return source.insert(source.find('\n') + 1,
                       fmt::format("language = {}\n", toml_string(name_in_protocols(language))));
}

Message library_text(const std::string& english) {
  const auto found = library_texts().find(english);
  if (found == library_texts().end()) return english;
  return Message(*found, {}).in_context(library_context);
}

std::string library_template() {
  std::string entries;
  for (const std::string& english : library_texts()) {
    entries += fmt::format("\n#: protocols/library\nmsgctxt \"{}\"\nmsgid {}\nmsgstr \"\"\n",
                           library_context, toml_string(english));
  }
  return entries;
}

}  // namespace ludus::inline protocols
