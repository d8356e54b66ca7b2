#include "locale/template.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "engine/language/po_file.h"
#include "engine/play/taps.h"

namespace ludus {
namespace {

using Path = std::filesystem::path;

void add_patterns(const Message& message, std::set<std::string_view>& patterns) {
  patterns.insert(message.pattern());
  for (const Message& part : message.parts()) add_patterns(part, patterns);
}

// A game can be built on another, so its folders are those that word its title, rules and board,
// and the ones above them.
std::set<Path> folders_of(const Game& game, const std::vector<PoEntry>& entries) {
  std::set<std::string_view> own;
  const auto add = [&](const Message& message) { add_patterns(message, own); };
  add(game.info().title);
  std::ranges::for_each(game.rule_messages(), add);
  Scene board = game.start()->scene(1, numbered_players(game));
  for_each_text(board, add);

  std::set<Path> folders = {"engine/core"};
  for (const PoEntry& entry : entries) {
    if (entry.files.size() != 1 || !own.contains(entry.english)) continue;
    for (Path folder = Path(entry.files.front()).parent_path(); !folder.empty();
         folder = folder.parent_path())
      folders.insert(folder);
  }
  return folders;
}

bool is_for_teachers(const Path& file) {
  constexpr std::string_view stems[] = {"entry", "features", "strategies", "degrees"};
  return std::ranges::count(stems, file.stem().string()) > 0;
}

}  // namespace

std::string_view message_template() {
  return
#include "ludus.pot.inc"
      ;
}

std::vector<std::string> patterns_shown_by(const Game& game) {
  static const std::vector<PoEntry> entries = parse_po(message_template(), "ludus.pot");
  const std::set<Path> folders = folders_of(game, entries);
  const auto is_shown = [&](const Path& file) {
    return folders.contains(file.parent_path()) && !is_for_teachers(file);
  };
  std::vector<std::string> patterns;
  for (const PoEntry& entry : entries) {
    if (std::ranges::any_of(entry.files, is_shown)) patterns.push_back(entry.english);
  }
  return patterns;
}

}  // namespace ludus
