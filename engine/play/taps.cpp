#include "engine/play/taps.h"

#include <algorithm>
#include <deque>
#include <set>

#include "engine/core/text.h"

namespace ludus::inline engine {

std::vector<std::string> numbered_players(const Game& game, const Language& language) {
  std::vector<std::string> names;
  for (int player = 1; player <= game.players(); ++player) {
    names.push_back(language(msg("Player {number}", player)));
  }
  return names;
}

std::map<std::string, std::vector<std::string>> taps_for_moves(const Play& play) {
  const auto names = numbered_players(play.game());
  std::map<std::string, std::vector<std::string>> taps_by_move;
  std::set<std::string> seen = {""};
  std::deque<std::pair<std::string, std::vector<std::string>>> drafts(1);
  for (; !drafts.empty(); drafts.pop_front()) {
    const auto& [draft, earlier_taps] = drafts.front();
    for (const Target& target : play.scene(play.to_move(), names, draft).targets) {
      std::vector<std::string> taps = earlier_taps;
      taps.push_back(target.id);
      if (!target.move.empty()) {
        taps_by_move.emplace(target.move, std::move(taps));
      } else if (target.mark.place.empty() && seen.insert(target.draft).second) {
        drafts.emplace_back(target.draft, std::move(taps));
      }
    }
  }
  return taps_by_move;
}

std::optional<std::string> entry_number(const Entry::Field& field, std::string_view typed) {
  const auto number = parse_decimal(typed);
  if (!number || *number < field.low || *number > field.high) return std::nullopt;
  // In a field of whole numbers, 1,000 is more likely a thousand than one.
  const auto point = typed.find_first_of(".,");
  if (point != std::string_view::npos && std::ssize(typed.substr(point + 1)) > field.decimals)
    return std::nullopt;
  const std::string text = decimal_text(*number, field.decimals);
  return parse_decimal(text) == number ? std::optional(text) : std::nullopt;
}

std::optional<std::vector<std::string>> numbers_for_move(const Entry& entry,
                                                         std::string_view move) {
  std::vector<std::string> numbers;
  for (const Entry::Field& field : entry.fields) {
    if (!move.starts_with(field.prefix)) return std::nullopt;
    move.remove_prefix(field.prefix.size());
    const std::string_view digits = move.substr(0, move.find_first_not_of("0123456789.,"));
    const auto number = entry_number(field, digits);
    if (!number) return std::nullopt;
    numbers.push_back(*number);
    move.remove_prefix(digits.size());
  }
  return move.empty() ? std::optional(numbers) : std::nullopt;
}

namespace {

// Makes the taps on a copy of the play, and types the move if they have not made it.
std::optional<Route> follow(const Play& play, const std::vector<std::string>& ids,
                            const std::string& move) {
  const auto names = numbered_players(play.game());
  const auto copy = play.clone();
  Route route;
  std::string draft;
  for (const std::string& id : ids) {
    const std::vector<Target> targets = copy->scene(play.to_move(), names, draft).targets;
    const auto tapped = std::ranges::find(targets, id, &Target::id);
    if (tapped == targets.end()) return std::nullopt;
    route.taps.push_back(*tapped);
    if (!tapped->move.empty())
      return play.legal_text(tapped->move) == move ? std::optional(route) : std::nullopt;
    if (tapped->mark.place.empty()) {
      draft = tapped->draft;
    } else {
      copy->set_mark(tapped->mark);
    }
  }
  const std::optional<Entry> entry = copy->scene(play.to_move(), names, draft).entry;
  const auto numbers = entry ? numbers_for_move(*entry, move) : std::nullopt;
  if (!numbers) return std::nullopt;
  for (const std::string& number : *numbers)
    route.typed.push_back({entry->fields[route.typed.size()].label, number});
  return route;
}

}  // namespace

bool Route::is_painted() const {
  return std::ranges::any_of(taps, [](const Target& tap) { return !tap.mark.place.empty(); });
}

std::string Route::keyed() const {
  std::string spelt;
  for (const Target& tap : taps) {
    if (!tap.move.empty()) break;
    if (tap.draft != (spelt += tap.key)) return "";
  }
  // One key alone may only pick a piece up.
  return spelt.size() > 1 ? spelt : "";
}

std::optional<Route> route_to(const Play& play, const std::string& move) {
  const std::vector<std::string> spelt = play.spelt_taps(move);
  if (auto route = follow(play, spelt, move); route || !spelt.empty()) return route;
  const auto taps = taps_for_moves(play);
  return taps.contains(move) ? follow(play, taps.at(move), move) : std::nullopt;
}

}  // namespace ludus::inline engine
