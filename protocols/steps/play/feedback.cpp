#include "protocols/steps/play/feedback.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/play/taps.h"
#include "protocols/sitting/sitting.h"

namespace ludus::inline protocols {
namespace {

// What to tap or type, in the board's own words. A move's narration could reveal a secret.
std::string how_to_make(const Play& play, const std::string& move, const Phrases& phrases) {
  const Route route = route_to(play, move).value();
  std::vector<std::string> steps;
  for (const Target& tapped : route.taps) steps.push_back(phrases.from_game(tapped.name));
  // A move built from marks is too long to dictate, so only the tap that hands it in is named.
  const auto is_mark = [](const Target& tapped) { return !tapped.mark.place.empty(); };
  if (std::ranges::any_of(route.taps, is_mark)) return steps.back();
  std::vector<std::string> fields;
  for (const auto& [label, number] : route.typed)
    fields.push_back(fmt::format("{} {}", phrases.from_game(label), number));
  if (!fields.empty()) steps.push_back(join(fields, ", "));
  return join(steps, " → ");
}

}  // namespace

std::string hint_for(const Play& play, const Phrases& phrases, Random& random) {
  const std::string move = play.perfect_move(random);
  const bool is_any_move_as_good =
      play.grade(move).grade == Grade::neutral && !play.grade(move).value.needs_doing;
  if (is_any_move_as_good) return phrases(Phrase::hint_makes_no_difference);
  return phrases(Phrase::hint, {how_to_make(play, move, phrases)});
}

Review review_of(const Board& board, const Phrases& phrases) {
  auto play = start_play(board.start());
  std::unique_ptr<Play> before_error;
  for (const std::string& move : board.moves()) {
    const bool by_pupils = !board.start().seats_of(play->to_move()).empty();
    if (by_pupils && play->grade(move).grade == Grade::error) before_error = play->clone();
    play->apply(move);
  }
  if (!before_error) return {std::move(play), phrases(Phrase::review_of_good_play)};
  Random random(0);
  std::string words =
      phrases(Phrase::review,
              {how_to_make(*before_error, board.moves()[before_error->ply_count()], phrases),
               how_to_make(*before_error, before_error->perfect_move(random), phrases)});
  return {std::move(before_error), std::move(words)};
}

}  // namespace ludus::inline protocols
