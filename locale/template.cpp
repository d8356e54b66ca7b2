#include "locale/template.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "engine/core/message.h"
#include "engine/language/po_file.h"
#include "engine/play/taps.h"

namespace ludus {
namespace {

using Path = std::filesystem::path;

void add_patterns(const Message& message, std::set<std::string_view>& patterns) {
  patterns.insert(message.pattern());
  for (const Message& part : message.parts()) add_patterns(part, patterns);
}

std::set<std::string_view> patterns_at_start(const Game& game) {
  std::set<std::string_view> patterns;
  const auto add = [&](const Message& message) { add_patterns(message, patterns); };
  add(game.info().title);
  std::ranges::for_each(game.rule_messages(), add);
  const auto play = game.start();
  Scene board = play->scene(1, numbered_players(game));
  for_each_text(board, add);
  Random random(0);
  if (!play->over()) {
    play->apply(play->random_move(random));
    add(play->narration(0));
  }
  patterns.erase("");
  return patterns;
}

// A game can be built on another. So its folders are wherever its own patterns stand, and those
// above them.
std::set<Path> folders_of(const std::set<std::string_view>& own,
                          const std::vector<PoEntry>& entries) {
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
  constexpr std::string_view stems[] = {"entry",     "features", "strategies", "degrees",
                                        "catalogue", "options",  "problem"};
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
  const std::set<std::string_view> own = patterns_at_start(game);
  const std::set<Path> folders = folders_of(own, entries);
  const auto is_shown = [&](const Path& file) {
    return folders.contains(file.parent_path()) && !is_for_teachers(file);
  };
  std::vector<std::string> patterns;
  for (const PoEntry& entry : entries) {
    if (own.contains(entry.english) || std::ranges::any_of(entry.files, is_shown))
      patterns.push_back(entry.english);
  }
  return patterns;
}

}  // namespace ludus
