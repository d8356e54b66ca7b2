#include "engine/games/experiments/bridge/bridge.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace ludus::inline engine::bridge {
namespace {

// A pair of rows is its own kind, so the predictions come after the last.
constexpr std::uint64_t first_prediction_kind = 256;

double nearness(double predicted, double load) {
  return std::min(predicted, load) / std::max(predicted, load);
}

bool is_near(Code predicted, int load) {
  return nearness(static_cast<double>(predicted), load) >= 0.98;
}

}  // namespace

const Variables& sizes() {
  static const Variables variables = {{{msg("Length"), "l", 1, 10, 1},
                                       {msg("Breadth"), "b", 1, 10, 1},
                                       {msg("Thickness"), "t", 1, 5, 1}}};
  return variables;
}

const Entry& prediction_entry() {
  static const Entry entry{{{msg("Load"), "w", 0, 9999, 2}}, msg("Predict")};
  return entry;
}

// Each variable is isolated by two of the 28 pairs, and no two neighbours are such a pair.
const std::vector<Trial>& table_planks() {
  static const std::vector<Trial> planks = {{100, 200, 200}, {200, 300, 400}, {200, 200, 200},
                                            {400, 300, 400}, {100, 400, 200}, {200, 200, 400},
                                            {500, 500, 200}, {100, 200, 300}};
  return planks;
}

int load_of(const Trial& plank) {
  const auto [length, breadth, thickness] = plank;
  return static_cast<int>(std::lround(1.0 * breadth * thickness * thickness / (200.0 * length)));
}

Bridge::Bridge(const Options& options)
    : Mystery({.secret_name = msg("the rule"), .is_race = false}),
      by_table(options.text("planks") == "table"),
      most_trials(options.integer("trials")),
      target{100 * options.integer("length"), 100 * options.integer("breadth"),
             100 * options.integer("thickness")} {}

int Bridge::answer(Code, Move move) const {
  if (move.is_guess()) return load_of(target);
  return by_table ? 0 : load_of(trial_of(move));
}

Standing Bridge::standing(const Clues& clues) const {
  if (clues.empty() || !clues.back().move.is_guess()) return {};
  const auto [predicted, load] = clues.back();
  return {true, is_near(predicted.code, load),
          std::round(100 * nearness(static_cast<double>(predicted.code), load))};
}

std::vector<int> Bridge::linear_loads(const Clues& clues) const {
  std::vector<int> loads;
  for (const Trial& plank : by_table ? table_planks() : trials_in(clues))
    loads.push_back(static_cast<int>(std::lround(1.0 * load_of(target) * plank[2] / target[2])));
  return loads;
}

Bridge::Prediction Bridge::prediction_kind(const Clues& clues, Code load) const {
  if (is_near(load, load_of(target))) return Prediction::right;
  const bool is_linear =
      std::ranges::any_of(linear_loads(clues), [&](int linear) { return is_near(load, linear); });
  return is_linear ? Prediction::linear : Prediction::other;
}

int Bridge::changes(const Clues& clues, Move move) const {
  if (!by_table) return fewest_changes(trials_in(clues), trial_of(move));
  return differences(table_planks()[rows_of(move)[0]], table_planks()[rows_of(move)[1]]);
}

unsigned Bridge::isolated_by(std::span<const Clue> earlier, Move move) const {
  const auto bit = [](const Trial& one, const Trial& other) {
    const auto variable = isolated_variable(one, other);
    return variable ? 1U << *variable : 0;
  };
  if (by_table) return bit(table_planks()[rows_of(move)[0]], table_planks()[rows_of(move)[1]]);
  unsigned variables = 0;
  for (const Clue& clue : earlier) variables |= bit(trial_of(clue.move), trial_of(move));
  return variables;
}

unsigned Bridge::isolated_in(const Clues& clues) const {
  unsigned variables = 0;
  for (std::size_t index = 0; index < clues.size(); ++index)
    variables |= isolated_by({clues.data(), index}, clues[index].move);
  return variables;
}

// A trial's kind is how many sizes it changes, and if one, whether that is tested for the first
// time.
std::optional<std::uint64_t> Bridge::kind_of(const Clues& clues, Move move) const {
  if (move.is_guess())
    return first_prediction_kind + static_cast<std::uint64_t>(prediction_kind(clues, move.code));
  if (!may_ask(clues) || (by_table && has_made(clues, move))) return std::nullopt;
  if (by_table) return move.code;
  const int changed = changes(clues, move);
  return changed == 1 && (isolated_by(clues, move) & ~isolated_in(clues)) != 0 ? 4 : changed;
}

Moves Bridge::legal_moves(const Clues& clues) const {
  Moves moves;
  if (by_table) {
    for (int upper = 0; upper < std::ssize(table_planks()); ++upper) {
      for (int lower = upper + 1; lower < std::ssize(table_planks()); ++lower) {
        if (kind_of(clues, compare(upper, lower))) moves.listed.push_back(compare(upper, lower));
      }
    }
  } else if (may_ask(clues)) {
    moves.listed = one_of_each_kind(
        sizes(), clues, [&](const Trial& trial) { return *kind_of(clues, move_of(trial)); });
  }
  moves.listed.push_back(guess(load_of(target)));
  if (const auto linear = linear_loads(clues); !linear.empty())
    moves.listed.push_back(guess(linear.back()));
  moves.listed.push_back(guess(2 * load_of(target)));
  return moves;
}

std::string Bridge::move_text(Move move) const {
  if (move.is_guess()) return "w" + number_text(static_cast<std::int64_t>(move.code));
  if (by_table) return fmt::format("r{}r{}", rows_of(move)[0] + 1, rows_of(move)[1] + 1);
  return trial_text(sizes(), trial_of(move));
}

std::optional<Move> Bridge::parse_move(std::string_view text) const {
  if (const auto load = parse_numbers(prediction_entry(), text)) return guess(load->front());
  if (!by_table) {
    const auto plank = parse_trial(sizes(), text);
    return plank ? std::optional(move_of(*plank)) : std::nullopt;
  }
  const Entry::Field row{"", "r", 1, static_cast<int>(table_planks().size())};
  const auto rows = parse_numbers({{row, row}}, text);
  if (!rows || rows->front() == rows->back()) return std::nullopt;
  const auto [upper, lower] = std::ranges::minmax(*rows);
  return compare(upper / 100 - 1, lower / 100 - 1);
}

// A prediction is not graded, since it compares nothing. Its accuracy is a measure instead.
Value Bridge::judge(const Clues& clues, Move move) const {
  if (move.is_guess()) return {.needs_doing = true};
  if (by_table) return {changes(clues, move) == 1 ? 1.0 : 0.0};
  return judge_trial(trials_in(clues), trial_of(move));
}

Survey Bridge::survey(const Clues& clues) const {
  Survey survey = count_best(*this, clues);
  const unsigned tested = isolated_in(clues);
  survey.optimal = moves_where(legal_moves(clues).listed, [&](Move move) {
    if (move.is_guess()) return false;
    if (!by_table && clues.empty()) return true;
    return changes(clues, move) == 1 && (isolated_by(clues, move) & ~tested) != 0;
  });
  if (survey.optimal.empty()) survey.optimal = {{guess(load_of(target))}};
  return survey;
}

// Controlled comparisons, until each size has had one. Then more of them, or a prediction.
Moves Bridge::compare_then_predict(const Clues& clues, std::optional<Prediction> prediction) const {
  const bool may_predict = is_ready(clues);
  return moves_where(legal_moves(clues).listed, [&](Move move) {
    if (move.is_ask()) return changes(clues, move) == 1 || (!by_table && clues.empty());
    return may_predict && (!prediction || prediction_kind(clues, move.code) == prediction);
  });
}

std::vector<Habit> Bridge::habits() const {
  return {
      {{"all-at-once", Level::habit,
        msg("Compares planks that differ in several ways, and then predicts."),
        msg("This plank is stronger than that one. Is it the length, the breadth or the "
            "thickness?")},
       [this](const Clues& clues) {
         return moves_where(legal_moves(clues).listed, [&](Move move) {
           return move.is_ask() ? changes(clues, move) > 1 : clues.size() > 3 || !may_ask(clues);
         });
       }},
      {{"linear", Level::sees_ending,
        msg("Makes fair comparisons, and then predicts as if twice as thick were twice as strong."),
        msg("Find two planks where only the thickness doubles. What happens to the load?")},
       [this](const Clues& clues) { return compare_then_predict(clues, Prediction::linear); }},
      {{"one-at-a-time", Level::part_of_pattern,
        msg("Compares planks that differ in one way, and then predicts."),
        msg("Can you put your three findings together in one rule?"), false,
        msg("the plan of changing one size at a time")},
       [this](const Clues& clues) { return compare_then_predict(clues, std::nullopt); }},
      {{"optimal", Level::full_strategy,
        msg("Tests each size once on its own, and predicts rightly."),
        msg("Why are the joists of a floor laid on edge, and not flat?")}}};
}

std::vector<MeasurePart> Bridge::measures(const Clues& clues, std::optional<Code>) const {
  MeasurePart near;
  MeasurePart linear;
  MeasurePart pairs;
  for (const Clue& clue : clues) {
    if (clue.move.is_guess()) {
      near = {nearness(static_cast<double>(clue.move.code), clue.answer), 1};
      linear = {prediction_kind(clues, clue.move.code) == Prediction::linear ? 1.0 : 0.0, 1};
    } else if (by_table) {
      pairs = {pairs.total + judge(clues, clue.move).worth, pairs.count + 1};
    }
  }
  std::vector<MeasurePart> parts =
      by_table ? std::vector{pairs, MeasurePart{}, near} : measure_trials(trials_in(clues), near);
  parts.push_back(linear);
  return parts;
}

std::vector<Message> Bridge::rules() const {
  return {msg("A plank lies across a gap. The load that it holds depends on its length, its "
              "breadth and its thickness."),
          by_table ? msg("The table shows some planks. Pick two to compare them, up to {times, "
                         "plural, one {# time} other {# times}}.",
                         most_trials)
                   : msg("Test up to {planks, plural, one {# plank} other {# planks}} of your own. "
                         "None can be thicker than 5.",
                         most_trials),
          msg("Find the rule. Then predict the load for a plank {length} long, {breadth} broad and "
              "{thickness} thick.",
              number_text(target[0]), number_text(target[1]), number_text(target[2])),
          msg("You have one prediction. The nearer it is, the more you score.")};
}

Message Bridge::narrate(const Clue& clue) const {
  if (clue.move.is_guess()) {
    return msg("{player} predicted {prediction}. The plank holds {load}.",
               number_text(static_cast<std::int64_t>(clue.move.code)), number_text(clue.answer));
  }
  if (by_table)
    return msg("{player} compared planks {first} and {second}.", rows_of(clue.move)[0] + 1,
               rows_of(clue.move)[1] + 1);
  return msg("{player} tested a plank. It held {load}.", number_text(clue.answer));
}

Message Bridge::ending(const Clues& clues) const {
  return msg("{player} scored {score} out of {most}.", standing(clues).score, 100);
}

}  // namespace ludus::inline engine::bridge
