#include "engine/games/experiments/sunflower/sunflower.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace ludus::inline engine::sunflower {
namespace {

// Which chemical does what, and the nutrients' best doses in hundredths.
struct Model {
  int main;
  int trace;
  int poison;
  int best_main;
  int best_trace;
};

constexpr Model models[model_count] = {{0, 1, 2, 800, 15},  {0, 2, 1, 1200, 10},
                                       {1, 0, 2, 600, 20},  {1, 2, 0, 1000, 12},
                                       {2, 0, 1, 1400, 18}, {2, 1, 0, 700, 14}};

// 0 with no dose, 1 at the best, and falling away slowly after it. It uses no library function,
// so that a logged trial grows the same flower on every computer.
double benefit(double dose, double best) { return 2 * dose * best / (dose * dose + best * best); }

Moves trials_where(const Sunflower& game, const Clues& clues,
                   const std::function<bool(Kind)>& test) {
  const std::vector<Trial> earlier = trials_in(clues);
  return moves_where(game.legal_moves(clues).listed,
                     [&](Move move) { return test(kind_among(clues, earlier, trial_of(move))); });
}

}  // namespace

Kind kind_among(const Clues& clues, const std::vector<Trial>& earlier, const Trial& trial) {
  Kind kind{fewest_changes(earlier, trial), false, brings_decimal(earlier, trial)};
  for (std::size_t index = 0; index < earlier.size() && kind.changes == 1; ++index) {
    kind.from_tallest |=
        differences(earlier[index], trial) == 1 && clues[index].answer == tallest_in(clues);
  }
  return kind;
}

const Variables& doses() {
  static const Variables variables = {
      {{"A", "a", 0, 20, 2}, {"B", "b", 0, 20, 2}, {"C", "c", 0, 20, 2}}};
  return variables;
}

int height_cm(int model_number, const Trial& trial) {
  const Model& model = models[model_number - 1];
  const double main = 0.3 + 0.7 * benefit(trial[model.main], model.best_main);
  const double trace = 0.5 + 0.5 * benefit(trial[model.trace], model.best_trace);
  const double poison = 800.0 / (800 + trial[model.poison]);
  return static_cast<int>(std::lround(tallest_cm * main * trace * poison));
}

int tallest_in(const Clues& clues) {
  return clues.empty() ? 0 : std::ranges::max(clues, {}, &Clue::answer).answer;
}

Sunflower::Sunflower(const Options& options)
    : Mystery({.secret_name = msg("the recipe"), .is_race = false}),
      fixed_model(options.integer("model")),
      most_trials(options.integer("trials")) {}

Moves Sunflower::secrets() const {
  Moves drawn;
  for (int model = 1; model <= model_count && fixed_model == 0; ++model)
    drawn.listed.push_back(guess(model));
  return drawn;
}

int Sunflower::answer(Code secret, Move move) const {
  return height_cm(fixed_model != 0 ? fixed_model : static_cast<int>(secret), trial_of(move));
}

Standing Sunflower::standing(const Clues& clues) const {
  const bool has_prize = tallest_in(clues) >= prize_cm;
  return {has_prize || std::ssize(clues) >= most_trials, has_prize,
          static_cast<double>(tallest_in(clues))};
}

Moves Sunflower::legal_moves(const Clues& clues) const {
  const std::vector<Trial> earlier = trials_in(clues);
  return {one_of_each_kind(
      doses(), clues, [&](const Trial& trial) { return kind_among(clues, earlier, trial).id(); })};
}

std::optional<std::uint64_t> Sunflower::kind_of(const Clues& clues, Move move) const {
  if (!move.is_ask()) return std::nullopt;
  return kind_among(clues, trials_in(clues), trial_of(move)).id();
}

std::string Sunflower::move_text(Move move) const {
  return move.is_ask() ? trial_text(doses(), trial_of(move)) : fmt::format("m{}", move.code);
}

std::optional<Move> Sunflower::parse_move(std::string_view text) const {
  for (const Move model : secrets().listed) {
    if (text == move_text(model)) return model;
  }
  const auto trial = parse_trial(doses(), text);
  return trial ? std::optional(move_of(*trial)) : std::nullopt;
}

Value Sunflower::judge(const Clues& clues, Move move) const {
  return judge_trial(trials_in(clues), trial_of(move));
}

Survey Sunflower::survey(const Clues& clues) const {
  Survey survey = count_best(*this, clues);
  survey.optimal =
      trials_where(*this, clues, [&](Kind kind) { return clues.empty() || kind.from_tallest; });
  return survey;
}

std::vector<Habit> Sunflower::habits() const {
  const auto by = [this](bool (*test)(Kind kind, std::size_t trials_made)) {
    return [this, test](const Clues& clues) {
      return trials_where(*this, clues, [&](Kind kind) { return test(kind, clues.size()); });
    };
  };
  return {
      {{"all-at-once", Level::habit, msg("Changes all three doses at once."),
        msg("This flower was taller than the last. Which chemical did that? How do you know?")},
       by([](Kind kind, std::size_t) { return kind.changes == 3; })},
      {{"whole-numbers", Level::habit, msg("Tries a new mix without bringing in a decimal."),
        msg("Is there any dose between 0 and 1?")},
       by([](Kind kind, std::size_t) { return kind.changes > 0 && !kind.brings_decimal; })},
      {{"whole-steps", Level::sees_ending,
        msg("Changes one dose at a time, without bringing in a decimal."),
        msg("With this chemical, 1 beats 0 and 1 beats 2. Must 1 be the best?"), false,
        msg("the plan of changing one dose at a time")},
       by([](Kind kind, std::size_t made) {
         return (made == 0 || kind.changes == 1) && !kind.brings_decimal;
       })},
      {{"one-at-a-time", Level::part_of_pattern, msg("Changes one dose at a time."),
        msg("Which flower so far would be the best one to start from?")},
       by([](Kind kind, std::size_t) { return kind.changes == 1; })},
      {{"narrow-in", Level::full_strategy,
        msg("Tests the chemicals with whole numbers, then narrows in on the best mix by decimals."),
        msg("How would you know that you had found the very best dose?"), false,
        msg("the plan of narrowing in by decimals")},
       by([](Kind kind, std::size_t made) {
         return made < 4 ? (made == 0 || kind.changes == 1) && !kind.brings_decimal
                         : kind.from_tallest && kind.brings_decimal;
       })},
      {{"optimal", Level::full_strategy, msg("Changes one dose of the best mix so far."),
        msg("Would that still work if one chemical changed what another does?")}}};
}

std::vector<MeasurePart> Sunflower::measures(const Clues& clues, std::optional<Code>) const {
  return measure_trials(trials_in(clues),
                        {1.0 * tallest_in(clues) / tallest_cm, clues.empty() ? 0 : 1});
}

std::vector<Message> Sunflower::rules() const {
  return {msg("Grow the tallest sunflower that you can."),
          msg("Give each seed a dose of three chemicals, A, B and C. A dose is any number from 0 "
              "to 20."),
          msg("Nobody knows what the chemicals do. The same doses always give the same height."),
          msg("You have {seeds, plural, one {# seed} other {# seeds}}. A flower of {height} cm "
              "wins the prize.",
              most_trials, prize_cm)};
}

Message Sunflower::narrate(const Clue& clue) const {
  return clue.answer >= prize_cm ? msg("{player} grew a sunflower {height} cm tall!", clue.answer)
                                 : msg("{player} grew a sunflower {height} cm tall.", clue.answer);
}

Message Sunflower::ending(const Clues& clues) const {
  if (standing(clues).is_solved)
    return msg("{player} won the prize, for {height} cm or more.", prize_cm);
  return msg(
      "{player} had no seeds left. The tallest was {tallest} cm, and the prize needs {height} cm.",
      tallest_in(clues), prize_cm);
}

}  // namespace ludus::inline engine::sunflower
