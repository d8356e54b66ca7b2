#include "protocols/sitting/event.h"

#include <algorithm>

#include "engine/core/error.h"

namespace ludus::inline protocols {
namespace {

constexpr std::string_view kind_names[] = {
    "sign-in", "plan",   "read", "turn",    "time-up",  "feedback", "answer", "play",
    "setup",   "move",   "mark", "give-up", "step-end", "finish",   "staff",  "ask",
    "help",    "course", "keys", "extra",   "hold",     "partner"};

}  // namespace

std::string id_text(char prefix, Id id) { return fmt::format("{}{:016x}", prefix, id); }

std::string_view event_kind_name(EventKind kind) { return kind_names[static_cast<int>(kind)]; }

EventKind parse_event_kind(std::string_view name) {
  for (std::size_t index = 0; index < std::size(kind_names); ++index) {
    if (kind_names[index] == name) return static_cast<EventKind>(index);
  }
  fail("the study holds an event of kind '{}', which needs a newer Ludus.", name);
}

std::vector<int> PlayStart::seats_of(int player) const {
  std::vector<int> seats;
  for (const Side& side : sides) {
    if (side.player == player) seats.push_back(side.seat);
  }
  return seats;
}

int PlayStart::first_player_in(Seats seats) const {
  const auto side =
      std::ranges::find_if(sides, [&](const Side& one) { return seats.has(one.seat); });
  return side == sides.end() ? 0 : side->player;
}

bool PlayStart::is_one_side(Seats seats) const {
  const int player = first_player_in(seats);
  return std::ranges::none_of(
      sides, [&](const Side& side) { return seats.has(side.seat) && side.player != player; });
}

std::optional<std::int64_t> Event::think_ms() const {
  if (!shown_ms || !acted_ms || *acted_ms < *shown_ms) return std::nullopt;
  return *acted_ms - *shown_ms;
}

}  // namespace ludus::inline protocols
