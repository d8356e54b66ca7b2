#include "protocols/steps/play/play_step.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"
#include "protocols/steps/play/match.h"

namespace ludus::inline protocols {

// A play takes about as long as four questions.
StepFacts PlayStep::facts() const {
  return {.length = 4.0 * std::min(plays, 10),
          .game = &game,
          .plays = plays,
          .points = points,
          .reads_own_log = is_coached() || until_clear,
          .adapts = is_coached() || until_clear,
          .needs_partner = against_partner};
}

std::string PlayStep::outline() const {
  const std::string length =
      time_limit_ms ? decimal_text(static_cast<double>(*time_limit_ms) / 60'000) + " minutes"
                    : counted(plays, "play");
  std::string words = fmt::format("{} of {}{}", length, game.id, endings ? " endings" : "");
  if (game.first()->players() > 1)
    words += " against " + (against_partner ? "a partner" : opponent.name);
  return until_clear ? "up to " + words + ", until the level is clear" : words;
}

std::shared_ptr<StepState> PlayStep::start(int seats) const {
  return std::make_shared<Match>(*this, seats);
}

}  // namespace ludus::inline protocols
