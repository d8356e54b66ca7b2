#include "protocols/model/parse_tables.h"

#include <fmt/core.h>

#include <algorithm>

namespace ludus::inline protocols {
namespace {

// Every pupil of a class or school that is assigned as one must be in the same stratum.
std::vector<std::string> possible_strata(Assign assign, std::vector<std::string> covariates) {
  if (assign != Assign::school) covariates.emplace_back("school");
  if (assign == Assign::pupil || assign == Assign::pair) covariates.emplace_back("class");
  return covariates;
}

void check_placeholders(const Setting& own, const std::string& original) {
  for (int number = 1; number <= 9; ++number) {
    const std::string placeholder = fmt::format("{{{}}}", number);
    if (own.text().find(placeholder) != std::string::npos &&
        original.find(placeholder) == std::string::npos) {
      own.refuse(
          fmt::format("there is no {} to fill in here. The phrase is: {}", placeholder, original));
    }
  }
}

Language parse_language(const Setting& setting, const NamedFiles& files) {
  const std::string& name = setting.text();
  const std::vector<std::string> codes = Language::shipped_codes();
  if (!name.ends_with(".po")) return Language::shipped(codes[setting.one_of(codes)]);
  if (!files.text) setting.refuse("a protocol with a .po file must be read from a file.");
  Language language;
  setting.blame([&] { language = Language::from_po(files.text(name), name); });
  return language;
}

}  // namespace

Design parse_design(const Setting& table, const std::vector<std::string>& covariates) {
  table.table().allow_only({"conditions", "assign", "stratify", "block", "from_list", "swap_forms"},
                           "the design");
  Design design{.from_list = table.flag_or("from_list", false),
                .swap_forms = table.flag_or("swap_forms", false)};
  if (table.children.size() == 1 && table.find("swap_forms") != nullptr) return design;

  const Setting& conditions = table.need("conditions", R"(conditions = ["control", "treatment"])");
  design.conditions = conditions.identifiers();
  const int count = static_cast<int>(design.conditions.size());
  if (count < 2 || count > 20) conditions.refuse("give from 2 to 20 conditions.");
  if (const Setting* assign = table.find("assign"))
    design.assign = static_cast<Assign>(assign->one_of(assign_names));
  if (const Setting* stratify = table.find("stratify"))
    design.stratify = stratify->some_of(possible_strata(design.assign, covariates));
  // Classes and schools are few, so their blocks are as small as can be.
  design.block = design.assign == Assign::pupil ? 2 * count : count;
  if (const Setting* block = table.find("block")) {
    design.block = block->integer(count, 100);
    if (design.block % count != 0)
      block->refuse(
          fmt::format("'block' must be a multiple of {}, the number of conditions.", count));
  }
  for (const char* key : {"stratify", "block"}) {
    if (design.from_list && table.find(key))
      table.find(key)->refuse("with from_list nothing is drawn.", fmt::format("Remove '{}'.", key));
  }
  return design;
}

Phrases parse_phrases(const Setting& root, const NamedFiles& files) {
  const Setting* language = root.find("language");
  Phrases phrases(language != nullptr ? parse_language(*language, files) : Language());
  if (const Setting* table = root.find("phrases")) {
    table->table().allow_only(Phrases::keys(), "the phrases, which `ludus phrases` lists");
    for (const Setting& own : table->children) {
      std::string& text =
          phrases.texts[std::ranges::find(Phrases::keys(), own.key) - Phrases::keys().begin()];
      check_placeholders(own, text);
      text = own.text();
    }
  }
  if (const Setting* table = root.find("game_phrases")) {
    for (const Setting& own : table->table().children) {
      check_placeholders(own, own.key);
      phrases.game_texts[own.key] = own.text();
    }
  }
  return phrases;
}

}  // namespace ludus::inline protocols
