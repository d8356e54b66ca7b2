#include "protocols/retelling.h"

#include <toml++/toml.h>

#include <functional>
#include <map>
#include <sstream>
#include <vector>

#include "protocols/library_words.h"

namespace ludus::inline protocols {
namespace {

using TextVisitor = std::function<void(std::string&)>;

void visit_read_texts(toml::node& node, const TextVisitor& visit, bool is_read = false) {
  if (auto* text = node.as_string(); text != nullptr && is_read) visit(text->get());
  if (auto* list = node.as_array()) {
    for (toml::node& one : *list) visit_read_texts(one, visit, is_read);
  }
  if (auto* table = node.as_table()) {
    // A `show_if` quotes choices under "is".
    for (auto&& [key, one] : *table)
      visit_read_texts(one, visit, is_read_by_pupils(key.str()) || key == "is");
  }
}

// The same texts in the same order, whatever the language.
std::vector<std::string> shipped_texts(const Language& language) {
  std::vector<std::string> texts = {language(msg("Maths games")), language(msg("Fraction Run"))};
  for (const ShippedProtocol& shipped : shipped_protocols()) {
    toml::table root = toml::parse(source_in(language, shipped));
    visit_read_texts(root, [&](const std::string& text) { texts.push_back(text); });
  }
  return texts;
}

}  // namespace

std::string retold(const std::string& source, const Language& from, const Language& to) {
  std::map<std::string, std::string> translations;
  const std::vector<std::string> wanted = shipped_texts(to);
  auto next = wanted.begin();
  for (const std::string& text : shipped_texts(from)) translations.emplace(text, *next++);

  toml::table root = toml::parse(source);
  root.insert_or_assign("language", to.code());
  // These reword the other language.
  root.erase("phrases");
  root.erase("game_phrases");
  visit_read_texts(root, [&](std::string& text) {
    if (const auto found = translations.find(text); found != translations.end())
      text = found->second;
  });
  std::ostringstream written;
  written << root;
  return written.str();
}

}  // namespace ludus::inline protocols
