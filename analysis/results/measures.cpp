#include "analysis/results/measures.h"

#include <fmt/core.h>

#include <cmath>
#include <map>

#include "analysis/stats/summary.h"
#include "engine/core/text.h"

namespace ludus::inline analysis {
namespace {

bool is_critical(const Grading& grading) {
  return grading.grade == Grade::best || grading.grade == Grade::error;
}

// How many of the pupil's own moves were left, counting this one: with best play where the judge
// knows that, and otherwise as the play in fact went.
std::optional<int> moves_from_end(const GradedPlay& play, std::size_t move) {
  const int players = play.end->game().players();
  const int plies = play.gradings[move]->best_plies_to_end;
  if (plies > 0) return (plies + players - 1) / players;
  if (!play.end->over()) return std::nullopt;
  int own_moves = 0;
  for (; move < play.moves.size(); ++move) own_moves += play.is_own(move) ? 1 : 0;
  return own_moves;
}

struct AtDistance {
  double log_ratio = 0;
  Count best;
};

// The distance that best fits "best moves, but for slips, up to here; chance beyond". It is zero
// only for a pupil who erred on a last move.
void find_reliable_distance(const std::map<int, AtDistance>& by_distance, Measures& measures) {
  double most = 0;
  AtDistance so_far;
  for (const auto& [distance, here] : by_distance) {
    so_far = {so_far.log_ratio + here.log_ratio,
              {so_far.best.hits + here.best.hits, so_far.best.chances + here.best.chances}};
    const bool erred_on_last = distance == 1 && here.best.hits < here.best.chances;
    if (so_far.log_ratio <= most && !erred_on_last) continue;
    measures.reliable_from_end = so_far.log_ratio > most ? distance : 0;
    measures.near_end = so_far.best;
    most = std::max(most, so_far.log_ratio);
  }
}

// One for each of measures_for(the game).
std::vector<MeasurePart> parts_of(const GradedPlay& play) {
  MeasurePart answered;
  MeasurePart contradicting;
  for (std::size_t move = 0; move < play.moves.size(); ++move) {
    if (!play.counts(move)) continue;
    const Value& value = play.gradings[move]->value;
    // Only guesses and trials count. Setting a secret or giving up seeks no information.
    const bool asks = value.worth > 0 || value.already_answered || value.needs_doing ||
                      play.end->game().info().unit == Unit::controlled;
    if (!asks) continue;
    answered = {answered.total + value.already_answered, answered.count + 1};
    contradicting = {contradicting.total + value.contradicts_clues, contradicting.count + 1};
  }
  const Unit unit = play.end->game().info().unit;
  std::vector<MeasurePart> parts = play.end->measures(play.player_in(play.seat));
  if (unit == Unit::bits) parts.insert(parts.begin(), contradicting);
  if (is_inquiry(unit)) parts.insert(parts.begin(), answered);
  return parts;
}

std::vector<std::optional<double>> particular_measures(std::span<const GradedPlay* const> plays) {
  std::vector<MeasurePart> sums;
  for (const GradedPlay* play : plays) {
    const std::vector<MeasurePart> parts = parts_of(*play);
    sums.resize(parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i)
      sums[i] = {sums[i].total + parts[i].total, sums[i].count + parts[i].count};
  }
  std::vector<std::optional<double>> figures;
  for (const MeasurePart& sum : sums) figures.push_back(ratio(sum.total, sum.count));
  return figures;
}

}  // namespace

bool is_inquiry(Unit unit) { return unit == Unit::bits || unit == Unit::controlled; }

std::vector<MeasureInfo> measures_for(const GameInfo& game) {
  std::vector<MeasureInfo> measures;
  if (is_inquiry(game.unit)) {
    measures.push_back(
        {"already_answered",
         "The share of questions and guesses whose answer could have been worked out.", "0 to 1"});
  }
  if (game.unit == Unit::bits) {
    measures.push_back(
        {"contradicts_clues",
         "The share of questions and guesses that were guesses which the clues ruled out.",
         "0 to 1"});
  }
  measures.insert(measures.end(), game.measures.begin(), game.measures.end());
  return measures;
}

Tally Tally::of(const GradedPlay& play) {
  Tally tally;
  for (std::size_t move = 0; move < play.moves.size(); ++move) {
    if (!play.counts(move)) continue;
    const Grading& grading = *play.gradings[move];
    switch (grading.grade) {
      case Grade::best: ++tally.best; break;
      case Grade::error: ++tally.errors; break;
      case Grade::neutral: ++tally.neutral; break;
      case Grade::ungraded: ++tally.ungraded;
    }
    if (is_critical(grading)) tally.best_by_chance += grading.random_accuracy;
    tally.loss += grading.loss;
  }
  return tally;
}

Tally& Tally::operator+=(const Tally& other) {
  best += other.best;
  errors += other.errors;
  neutral += other.neutral;
  ungraded += other.ungraded;
  best_by_chance += other.best_by_chance;
  loss += other.loss;
  return *this;
}

// Where few moves could be judged, those few are the obvious ones, so accuracy would be too high.
std::optional<double> Tally::accuracy() const {
  return judged() < handful && ungraded > judged() ? std::nullopt : ratio(best, judged());
}

std::optional<double> Tally::chance_accuracy() const {
  return accuracy() ? ratio(best_by_chance, judged()) : std::nullopt;
}

Message Tally::in_words() const {
  Message text =
      ungraded == 0
          ? msg("Moves: {best} best, {errors} error, {neutral} neutral.", best, errors, neutral)
          : msg("Moves: {best} best, {errors} error, {neutral} neutral, {ungraded} ungraded.", best,
                errors, neutral, ungraded);
  if (judged() < handful)
    return sentences({text, msg("Too few were best or errors to give an accuracy.")});
  text.add_sentence(msg("Accuracy {accuracy} ({best} of {judged}), against {chance} by chance.",
                        percent(accuracy()), best, judged(), percent(chance_accuracy())));
  if (ungraded > 0) text.add_sentence(msg("It says nothing of the ungraded moves."));
  return text;
}

Message Tally::in_brief(std::string_view between) const {
  Message text = judged() == 0 ? "–" : msg("{count} of {total}", best, judged());
  if (judged() >= handful)
    text = joined({text, msg("{accuracy} (chance {chance})", percent(accuracy()),
                             percent(chance_accuracy()))},
                  between);
  return ungraded > judged() ? joined({text, msg("{moves} ungraded", ungraded)}, "; ") : text;
}

std::vector<Message> Measures::in_words() const {
  std::vector<Message> lines = {tally.in_words()};
  if (hints > 0) {
    lines.push_back(
        msg("Won or solved {wins} of {plays, plural, one {# game} other {# games}}, and {unaided} "
            "of those without a hint.",
            wins, plays, unaided_wins));
  }
  if (reliable_from_end) {
    const auto [hits, chances] = near_end;
    lines.push_back(*reliable_from_end <= 1
                        ? msg("On the last move, played a best move at {hits} of {chances, plural, "
                              "one {# chance} other {# chances}}.",
                              hits, chances)
                        : msg("Within {moves} moves of the end, played a best move at {hits} of "
                              "{chances, plural, one {# chance} other {# chances}}.",
                              *reliable_from_end, hits, chances));
  }
  if (std::min(timed_critical, timed_neutral) >= handful) {
    const auto seconds = [](double ms) {
      Message number = Message::of_number(ms / 1000, 1);
      number.assign(fmt::format("{:.1f}", ms / 1000));  // English keeps the 0 of 2.0
      return number;
    };
    lines.push_back(msg(
        "Thinks for {critical} s when the choice matters, and {neutral} s when it does not "
        "(medians of {critical_moves} and {neutral_moves} moves).",
        seconds(*think_critical_ms), seconds(*think_neutral_ms), timed_critical, timed_neutral));
  }
  return lines;
}

Measures Measures::of(std::span<const GradedPlay* const> plays) {
  Measures measures{.plays = static_cast<int>(plays.size())};
  std::vector<double> critical_ms;
  std::vector<double> neutral_ms;
  std::map<int, AtDistance> by_distance;
  int unaided_moves = 0;
  for (const GradedPlay* play : plays) {
    measures.tally += Tally::of(*play);
    const int earlier_hints = measures.hints;
    for (std::size_t move = 0; move < play->moves.size(); ++move) {
      measures.own_moves += play->is_own(move) ? 1 : 0;
      measures.hints += play->is_own(move) && play->was_hinted(move) ? 1 : 0;
      if (!play->counts(move)) continue;
      ++unaided_moves;
      const Grading& grading = *play->gradings[move];
      if (grading.grade == Grade::ungraded) continue;
      if (const auto ms = play->moves[move]->think_ms()) {
        (is_critical(grading) ? critical_ms : neutral_ms).push_back(static_cast<double>(*ms));
      }
      measures.against_clues += grading.grade == Grade::error && grading.value.contradicts_clues;
      if (grading.grade == Grade::error && !measures.first_error_play) {
        measures.first_error_play = play->number;
        measures.first_error_move = unaided_moves;
      }
      const auto distance = is_critical(grading) ? moves_from_end(*play, move) : std::nullopt;
      if (!distance) continue;
      const Evidence::Support best_moves{grading.random_accuracy, grading.grade == Grade::best};
      by_distance[*distance].log_ratio += std::log(move_ratio(best_moves, 1, typical_slip));
      by_distance[*distance].best.add(best_moves.chosen);
    }
    if (play->result() != PlayResult::win && play->result() != PlayResult::solved) continue;
    ++measures.wins;
    measures.unaided_wins += measures.hints == earlier_hints ? 1 : 0;
  }
  find_reliable_distance(by_distance, measures);
  measures.timed_critical = static_cast<int>(critical_ms.size());
  measures.timed_neutral = static_cast<int>(neutral_ms.size());
  measures.particular = particular_measures(plays);
  measures.think_critical_ms = quantile(std::move(critical_ms), 0.5);
  measures.think_neutral_ms = quantile(std::move(neutral_ms), 0.5);
  return measures;
}

}  // namespace ludus::inline analysis
