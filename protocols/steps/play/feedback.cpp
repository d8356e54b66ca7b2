#include "protocols/steps/play/feedback.h"

#include <optional>

#include "engine/core/text.h"
#include "engine/play/longest_defence.h"
#include "engine/play/taps.h"
#include "protocols/sitting/sitting.h"

namespace ludus::inline protocols {
namespace {

// What to tap or type, in the board's own words. Several taps are clearer on the board than in a
// list, so those are only pointed to.
std::string name_of_move(const Route& route, Phrase pointer, const Phrases& phrases) {
  std::vector<std::string> fields;
  for (const auto& [label, number] : route.typed)
    fields.push_back(phrases.from_game(label) + " " + number);
  if (!fields.empty()) return join(fields, ", ");
  if (!route.keyed().empty())
    return phrases.from_game(route.taps.back().name) + " " + route.keyed();
  return route.taps.size() == 1 ? phrases.from_game(route.taps[0].name) : phrases(pointer);
}

// What is proved of a best move.
Phrase reason_for(const Value& value, Unit unit) {
  switch (unit) {
    case Unit::outcome:
      if (value.worth == 0) return Phrase::because_draws;
      return value.plies_to_end == 1 ? Phrase::because_wins_now : Phrase::because_wins;
    case Unit::boxes:
    case Unit::beads: return Phrase::because_best_score;
    case Unit::win_chance: return Phrase::because_best_chance;
    case Unit::expected_answer: return Phrase::because_best_average;
    case Unit::moves: return Phrase::because_shortest;
    case Unit::bits: return value.needs_doing ? Phrase::because_fits : Phrase::because_tells_most;
    case Unit::controlled: break;
  }
  return Phrase::because_fair_test;
}

// In a search or an experiment, working out the answer is the pupil's part.
bool is_an_answer(const Play& play, const std::string& move) {
  return play.game().keeps_secrets() &&
         (play.grade(move).value.needs_doing || route_to(play, move).value().is_painted());
}

std::optional<std::string> best_but_no_answer(const Play& play, Random& random) {
  for (int draw = 0; draw < 10; ++draw) {
    if (std::string move = play.perfect_move(random); !is_an_answer(play, move)) return move;
  }
  return std::nullopt;
}

// A perfect player may also make a move that is only no error, such as a prediction.
std::string graded_best(const Play& play) {
  Random random(0);
  std::string move = play.perfect_move(random);
  if (play.grade(move).grade == Grade::best) return move;
  for (const ValuedMove& other : play.solve().moves) {
    if (other.best) return other.move;
  }
  return move;
}

Review review_of_error(std::unique_ptr<Play> play, const std::string& chosen,
                       const Phrases& phrases) {
  std::string better = graded_best(*play);
  const Route to_chosen = route_to(*play, chosen).value();
  const Route to_better = route_to(*play, better).value();
  const Phrase reason = play->grade(chosen).value.already_answered
                            ? Phrase::because_already_known
                            : reason_for(play->grade(better).value, play->game().info().unit);
  const std::string chosen_name = to_chosen.is_painted()
                                      ? phrases(Phrase::painted_answer)
                                      : name_of_move(to_chosen, Phrase::crossed_move, phrases);
  const std::string better_name = to_better.is_painted()
                                      ? phrases(Phrase::fitting_answer)
                                      : name_of_move(to_better, Phrase::ticked_move, phrases);
  std::string words = phrases(Phrase::review, {chosen_name, better_name}) + " " + phrases(reason);
  for (const Target& tap : to_chosen.taps) {
    if (!tap.mark.place.empty()) play->set_mark(tap.mark);
  }
  return {std::move(play), std::move(words), to_chosen.is_painted() ? "" : chosen,
          std::move(better)};
}

// A player's moves that had an alternative.
struct Tally {
  int choices = 0;
  int checked = 0;
  int lost = 0;  // made where every move was proved to lose

  void add(const Grading& grading, Unit unit) {
    // An experiment's judge does not look at the prediction.
    const bool is_prediction = unit == Unit::controlled && grading.value.needs_doing;
    ++choices;
    checked += grading.exact && !is_prediction ? 1 : 0;
    lost += grading.exact && unit == Unit::outcome && grading.value.worth < 0 ? 1 : 0;
  }
};

std::string words_for_no_error(const Tally& tally, const Play& end, const Phrases& phrases) {
  if (tally.checked == 0) return phrases(Phrase::review_of_unchecked_play);
  if (tally.lost == tally.choices) return phrases(Phrase::review_of_lost_play);
  // A fair test need not be the best one, and a play that was given up could have gone on.
  if (tally.checked == tally.choices && end.over() && end.game().info().unit != Unit::controlled)
    return phrases(Phrase::review_of_good_play);
  return phrases(Phrase::review_of_checked_moves,
                 {std::to_string(tally.checked), std::to_string(tally.choices)});
}

}  // namespace

bool is_proved_error(const Grading& grading) {
  return grading.grade == Grade::error && (grading.exact || grading.value.already_answered);
}

Hint hint_for(const Play& play, const Phrases& phrases, Random& random) {
  const auto name = [&](const std::string& move, Phrase reason) {
    const std::string named =
        name_of_move(route_to(play, move).value(), Phrase::ticked_move, phrases);
    return Hint{phrases(Phrase::hint, {named}) + " " + phrases(reason), move};
  };
  const std::optional<std::string> move = best_but_no_answer(play, random);
  if (!move) return {phrases(Phrase::hint_to_answer)};
  const Unit unit = play.game().info().unit;
  const Grading grading = play.grade(*move);
  const Value& value = grading.value;
  // One move can be proved to win while the others are unknown.
  const bool wins = unit == Unit::outcome && value.certainty == Certainty::exact && value.worth > 0;
  if (!grading.exact && !wins) return name(*move, Phrase::because_unsure);
  if (unit == Unit::outcome && value.worth < 0) {
    const Defence defence = longest_defence(play, random);
    return name(defence.move,
                defence.is_longest ? Phrase::because_holds_out : Phrase::because_hard);
  }
  if ((unit == Unit::boxes || unit == Unit::beads) && value.worth < 0)
    return name(*move, Phrase::because_loses_least);
  if (grading.grade != Grade::neutral || wins) return name(*move, reason_for(value, unit));
  return {phrases(unit == Unit::controlled ? Phrase::hint_for_first_test
                                           : Phrase::hint_makes_no_difference)};
}

Review review_of(const Board& board, int player, const Phrases& phrases) {
  auto play = start_play(board.start());
  std::unique_ptr<Play> before_error;
  Tally tally;
  for (const auto& [move, attachment] : board.moves()) {
    const bool is_own = play->to_move() == player && play->ply_count() >= board.set_moves();
    if (is_own && play->move_count() > 1) {
      const Grading grading = play->grade(move);
      tally.add(grading, play->game().info().unit);
      if (is_proved_error(grading)) before_error = play->clone();
    }
    play->apply(move, attachment);
  }
  if (before_error) {
    const std::string& chosen = board.moves()[before_error->ply_count()].text;
    return review_of_error(std::move(before_error), chosen, phrases);
  }
  std::string words = words_for_no_error(tally, *play, phrases);
  return {board.play().clone(), std::move(words)};
}

}  // namespace ludus::inline protocols
