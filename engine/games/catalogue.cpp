#include "engine/games/catalogue.h"

#include <map>
#include <mutex>

#include "engine/core/error.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"

namespace ludus::inline engine {

#define LUDUS_GAME(name) \
  namespace name {       \
  GameEntry entry();     \
  }
#include "engine/games/catalogue.def"
#undef LUDUS_GAME

const std::vector<GameEntry>& catalogue() {
#define LUDUS_GAME(name) name::entry(),
  static const std::vector<GameEntry> entries = {
#include "engine/games/catalogue.def"
  };
#undef LUDUS_GAME
  return entries;
}

const GameEntry& find_game(std::string_view id) {
  std::vector<std::string> ids;
  for (const GameEntry& entry : catalogue()) {
    if (entry.info.id == id) return entry;
    ids.push_back(entry.info.id);
  }
  fail(msg("there is no game {id}. {suggestion}", in_quotes(id), suggestion(id, ids)));
}

namespace {

Options resolve_options(const GameInfo& info, std::string_view text) {
  try {
    Options options(info.options, info.presets, text);
    if (info.complete_options != nullptr) info.complete_options(options);
    return options;
  } catch (const Error& error) {
    fail(joined({info.id, message_of(error)}, ": "));
  }
}

}  // namespace

std::shared_ptr<const Game> open_game(std::string_view id, std::string_view options) {
  constexpr std::size_t most_remembered = 512;
  static std::mutex mutex;
  static std::map<std::pair<std::string, std::string>, std::shared_ptr<const Game>> opened;

  std::unique_lock lock(mutex);
  const std::pair<std::string, std::string> as_written(id, options);
  if (const auto known = opened.find(as_written); known != opened.end()) return known->second;

  // Setting a game up may take a search, which must not keep anyone from another game.
  lock.unlock();
  const GameEntry& entry = find_game(id);
  const Options resolved = resolve_options(entry.info, options);
  const std::shared_ptr<const Game> made = entry.make(entry.info, resolved);
  lock.lock();
  if (opened.size() >= most_remembered) opened.clear();
  const auto& first_made =
      opened.try_emplace({std::string(id), made->options()}, made).first->second;
  return opened[as_written] = first_made;
}

}  // namespace ludus::inline engine
