#include "protocols/sitting/news.h"

#include <ranges>

namespace ludus::inline protocols {

std::optional<Phrase> news_in(std::span<const Event> log) {
  for (const Event& event : std::views::reverse(log)) {
    if (event.kind == EventKind::time_up) return Phrase::time_ran_out;
    if (event.kind == EventKind::step_end && event.item == "moved-on") return Phrase::moved_on;
    if (event.acted_ms) break;
  }
  return std::nullopt;
}

}  // namespace ludus::inline protocols
