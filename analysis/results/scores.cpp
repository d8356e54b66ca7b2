#include "analysis/results/scores.h"

#include <algorithm>
#include <set>
#include <utility>

#include "analysis/results/fraction_scores.h"
#include "engine/core/error.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "engine/games/catalogue.h"
#include "storage/study/scores.h"
#include "storage/table/records.h"

namespace ludus::inline analysis {
namespace {

using Value = std::optional<double>;

struct GameMeasure {
  std::string_view name;
  bool is_whole;
  std::string_view meaning;
  std::string_view unit;
  Value (*of)(const StepResult&);
};

#define FROM_STEP(expression) [](const StepResult& step) -> Value { return expression; }

constexpr GameMeasure game_measures[] = {
    {"plays", true, "Plays begun, or probes shown.", "", FROM_STEP(step.measures.plays)},
    {"wins", true, "Plays won or solved.", "", FROM_STEP(step.measures.wins)},
    {"points", true, "Match points, where the step gives them.", "",
     FROM_STEP(step.measures.points)},
    {"best", true, "Moves graded best.", "", FROM_STEP(step.measures.tally.best)},
    {"errors", true, "Moves graded error.", "", FROM_STEP(step.measures.tally.errors)},
    {"accuracy", false,
     "The step's best moves as a share of its best moves and errors. Empty if those are fewer than "
     "10, and fewer than the ungraded.",
     "0 to 1", FROM_STEP(step.measures.tally.accuracy())},
    {"chance_accuracy", false, "The accuracy of random play at the step's positions.", "0 to 1",
     FROM_STEP(step.measures.tally.chance_accuracy())},
    {"mean_loss", false, "The mean loss of best moves and errors.", "the game's unit",
     FROM_STEP(ratio(step.measures.tally.loss, step.measures.tally.judged()))},
    {"first_error_play", true, "The play_number of the first error. Empty if there was none.", "",
     FROM_STEP(step.measures.first_error_play)},
    {"first_error_move", true,
     "The first error's place among the pupil's own unhinted moves in the step, from 1.", "",
     FROM_STEP(step.measures.first_error_move)},
    {"reliable_from_end", true,
     "How far from the end play fits best moves rather than chance: 1 is the last move alone, 0 "
     "not even that. Empty unless it is above 0 or there was an error on a last move.",
     "own moves", FROM_STEP(step.measures.reliable_from_end)},
    {"think_critical_ms", false, "Median think time on best moves and errors.", "ms",
     FROM_STEP(step.measures.think_critical_ms)},
    {"think_neutral_ms", false, "Median think time on neutral moves.", "ms",
     FROM_STEP(step.measures.think_neutral_ms)},
    {"level", true, "The strategy's level from 0 to 4, as in the classifications table.", "",
     FROM_STEP(step.found.level ? Value(static_cast<int>(*step.found.level)) : std::nullopt)},
    {"unaided_wins", true, "Plays won or solved with no hint.", "",
     FROM_STEP(step.measures.unaided_wins)},
    {"hints", true, "Moves made after a hint. No measure of moves counts them.", "",
     FROM_STEP(step.measures.hints)},
    {"ungraded", true, "Moves that could not be judged, and so are in no accuracy.", "",
     FROM_STEP(step.measures.tally.ungraded)}};

#undef FROM_STEP

// Used as a game's id, to mean whichever game the pupil played first in the step.
constexpr std::string_view any_game = "";

void read_game(const StepResult& result, Readings& readings) {
  for (const GameMeasure& measure : game_measures) {
    for (const std::string_view game : {std::string_view(result.game_id()), any_game})
      readings.emplace(reading_key("game", result.step, game, measure.name), measure.of(result));
  }
  const std::vector<Value>& particular = result.measures.particular;
  for (std::size_t index = 0; index < particular.size(); ++index) {
    readings.emplace(
        reading_key("particular", result.step, result.game_id(), std::to_string(index)),
        particular[index]);
  }
}

class ScoreList {
 public:
  explicit ScoreList(const Cohort& cohort) : cohort_(cohort), protocol_(cohort.study().protocol()) {
    if (protocol_ != nullptr) steps_ = protocol_->steps();
  }

  std::vector<Score> gather() {
    add_games();
    for (Score& score : fraction_scores(cohort_)) add(std::move(score));
    add_items();
    const std::set<std::string>& entered = cohort_.outline().entered_measures;
    std::vector<std::string> instruments = instrument_measures(cohort_);
    for (const std::string& name :
         protocol_ ? planned_instruments(*protocol_) : std::vector<std::string>()) {
      if (std::ranges::count(instruments, name) == 0) instruments.push_back(name);
    }
    for (const std::string& name : instruments) {
      add({.name = name,
           .meaning = "The score of a test, or of a questionnaire's scale.",
           .source = Score::Source::instrument,
           .step = name.substr(0, name.find('.')),
           .keys = {reading_key("instrument", name)}});
    }
    for (const std::string& name : imported_measure_names(cohort_.study()))
      add({.name = name, .meaning = "An imported score.", .keys = {reading_key("imported", name)}});
    for (const std::string& name : entered) {
      if (!names_.contains(lower_ascii(name)) && !name.ends_with(".form"))
        add({.name = name, .meaning = "A score that was entered, or simulated."});
    }
    for (const Step* step : steps_) {
      if (step->facts().form.empty()) continue;
      add({.name = measure_name(step->id, "form"),
           .meaning = "The form of the test that the pupil sat. It can be a covariate.",
           .source = Score::Source::form,
           .step = step->id,
           .is_whole = true,
           .choices = {"a", "b", "c"},
           .keys = {reading_key("form", step->id + ".score")}});
    }
    if (protocol_ != nullptr && !protocol_->design.conditions.empty()) add_attendance();
    return std::move(scores_);
  }

 private:
  void add_attendance() {
    for (const Visit& visit : protocol_->visits) {
      add({.name = measure_name(visit.id, "completed"),
           .meaning = "1 if the pupil completed this visit, and else 0.",
           .source = Score::Source::attendance,
           .is_whole = true,
           .keys = {reading_key("visit", visit.id), reading_key("no visit")}});
    }
  }

  void add(Score score) {
    // A step that is added after an import can take an imported measure's name.
    while (!names_.insert(lower_ascii(score.name)).second)
      score.name += score.source == Score::Source::imported ? ".imported" : ".2";
    if (cohort_.outline().entered_measures.contains(score.name))
      score.keys.insert(score.keys.begin(), reading_key("entered", score.name));
    scores_.push_back(std::move(score));
  }

  // With `or_any_game`, a pupil who played another game in the step is measured on that.
  void add_game(const std::string& prefix, const std::string& step, const std::string& game,
                bool or_any_game = false) {
    for (const GameMeasure& measure : game_measures) {
      Score score{measure_name(prefix, measure.name),
                  std::string(measure.meaning),
                  std::string(measure.unit),
                  Score::Source::game,
                  step,
                  measure.is_whole};
      score.keys = {reading_key("game", step, game, measure.name)};
      score.is_ranked = measure.name == "level";
      if (or_any_game) score.keys.push_back(reading_key("game", step, any_game, measure.name));
      add(std::move(score));
    }
    const std::vector<MeasureInfo> particular = measures_for(find_game(game).info);
    for (std::size_t index = 0; index < particular.size(); ++index) {
      const auto& [name, meaning, unit] = particular[index];
      Score score{measure_name(prefix, name), meaning, unit, Score::Source::game, step};
      score.keys = {reading_key("particular", step, game, std::to_string(index))};
      add(std::move(score));
    }
  }

  // A protocol's step has its columns before anyone plays it, so that a script's columns do not
  // come and go. A condition or an import can put a second game in a step, and that game gets
  // columns with its name. In a trial the step's own columns span its games, so that conditions
  // can be compared.
  void add_games() {
    const bool is_trial = protocol_ != nullptr && !protocol_->design.conditions.empty();
    for (const Step* step : steps_) {
      if (step->game() != nullptr) add_game(step->id, step->id, step->game()->id, is_trial);
    }
    for (const auto& [key, played] : cohort_.outline().steps) {
      const std::string& id = played.step;
      const std::string& game = played.game_id();
      const Step* planned = protocol_ ? protocol_->find_step(id) : nullptr;
      const bool shares_step = cohort_.outline().has_several_games(id);
      const bool is_planned = planned && planned->game() && planned->game()->id == game;
      if (is_planned && !(is_trial && shares_step)) continue;
      add_game(planned || shares_step ? id + "." + game : id, id, game);
    }
  }

  void add_items() {
    for (const Step* step : steps_) {
      for (const Item* item : numeric_items(*step)) {
        Score score{step->id + "." + item->id, item->prompt, "", Score::Source::item, step->id};
        if (item->kind == Item::Kind::choice) score.choices = item->choices;
        score.is_ranked = item->kind == Item::Kind::likert;
        score.keys = {reading_key("item", step->id, item->id)};
        add(std::move(score));
      }
    }
  }

  const Cohort& cohort_;
  const Protocol* protocol_;
  std::vector<const Step*> steps_;
  std::set<std::string> names_;
  std::vector<Score> scores_;
};

}  // namespace

std::optional<double> Score::value_in(const Readings& readings) const {
  for (const std::string& key : keys) {
    if (const auto found = readings.find(key); found != readings.end()) return found->second;
  }
  return std::nullopt;
}

Readings readings_of(const PupilResults& pupil) {
  if (!pupil.pupil.takes_part() || pupil.why_excluded) return {};
  Readings readings = fraction_readings(pupil);
  for (const StepResult& result : pupil.steps) read_game(result, readings);
  for (const Response& given : pupil.responses) {
    if (given.counted)
      readings.emplace(reading_key("item", given.step, given.item->id), given.value);
  }
  for (const InstrumentResult& result : pupil.instruments) {
    readings.emplace(reading_key("instrument", result.measure), result.score);
    if (!result.form.empty())
      readings.emplace(reading_key("form", result.measure), result.form.front() - 'a' + 1);
  }
  for (const auto& [name, value] : pupil.imported_scores)
    readings.emplace(reading_key("imported", name), value);
  for (const auto& [name, value] : pupil.entered_scores)
    readings.emplace(reading_key("entered", name), value);
  for (const std::string& visit : pupil.visits_completed)
    readings.emplace(reading_key("visit", visit), 1);
  readings.emplace(reading_key("no visit"), 0);
  return readings;
}

// A header must match its schema, so it cannot be given the apostrophe that stops a spreadsheet
// from running it as a formula.
std::string measure_name(std::string_view step, std::string_view measure) {
  return fmt::format("{}{}.{}", step.find_first_of("=+-@") == 0 ? "step" : "", step, measure);
}

std::vector<Score> empty_scores(const Cohort& cohort) { return ScoreList(cohort).gather(); }

std::vector<Score> scores_of(const StudyResults& results) {
  std::vector<Score> scores = empty_scores(results);
  for (const PupilResults& pupil : results.pupils()) {
    const Readings readings = readings_of(pupil);
    for (Score& score : scores) score.values.push_back(score.value_in(readings));
  }
  return scores;
}

const Score* find_score(const std::vector<Score>& scores, std::string_view name) {
  auto found = std::ranges::find(scores, name, &Score::name);
  if (found == scores.end()) {
    found = std::ranges::find(scores, column_key(name),
                              [](const Score& score) { return column_key(score.name); });
  }
  return found == scores.end() ? nullptr : &*found;
}

const Score& needed_score(const std::vector<Score>& scores, std::string_view name,
                          std::vector<std::string> other_names) {
  if (const Score* score = find_score(scores, name)) return *score;
  if (scores.empty()) fail("the study has no measures yet. Add some with `ludus import scores`.");
  for (const Score& score : scores) other_names.push_back(score.name);
  fail("there is no measure '{}'. {}", name, suggestion(name, other_names));
}

std::vector<std::string> planned_instruments(const Protocol& protocol) {
  std::vector<std::string> names;
  const auto add = [&](const Step& step, const std::string& measure) {
    const std::string name = step.id + "." + measure;
    if (!measure.empty() && std::ranges::count(names, name) == 0) names.push_back(name);
  };
  for (const Step* step : protocol.steps_and_variants()) {
    if (step->facts().is_test) add(*step, "score");
    if (step->questions() == nullptr) continue;
    for (const Item& item : step->questions()->items) add(*step, item.scale);
  }
  return names;
}

std::vector<std::string> protocol_measures(const Protocol& protocol) {
  std::vector<std::string> names = planned_instruments(protocol);
  for (const Step* step : protocol.steps_and_variants()) {
    const auto add = [&](std::string_view measure) {
      names.push_back(measure_name(step->id, measure));
    };
    for (const Item* item : numeric_items(*step)) add(item->id);
    for (const Score& score : scores_of_fraction_step(step->id, step)) {
      if (step->facts().asks_fractions) names.push_back(score.name);
    }
    if (!step->facts().form.empty()) add("form");
    if (step->game() == nullptr) continue;
    for (const GameMeasure& measure : game_measures) add(measure.name);
    for (const MeasureInfo& measure : measures_for(find_game(step->game()->id).info))
      add(measure.name);
  }
  for (const Visit& visit : protocol.visits) names.push_back(measure_name(visit.id, "completed"));
  return names;
}

std::vector<std::string> instrument_measures(const Cohort& cohort) {
  std::set<std::pair<std::ptrdiff_t, std::string>> placed;
  for (const auto& [name, items] : cohort.outline().instrument_items)
    placed.emplace(place_of_step(cohort.study().protocol(), name.substr(0, name.find('.'))), name);
  std::vector<std::string> names;
  for (const auto& [place, name] : placed) names.push_back(name);
  return names;
}

std::vector<const Item*> countable_items(const Step& step) {
  std::vector<const Step*> forms = {&step};
  for (const auto& [condition, variant] : step.variants) forms.push_back(variant.get());
  std::vector<const Item*> items;
  for (const Step* form : forms) {
    if (form->questions() == nullptr || form->facts().is_test) continue;
    for (const Item& item : form->questions()->items) {
      const bool is_countable = !item.choices.empty() || item.kind == Item::Kind::number;
      if (is_countable && std::ranges::count(items, item.id, &Item::id) == 0)
        items.push_back(&item);
    }
  }
  return items;
}

std::vector<const Item*> numeric_items(const Step& step) {
  std::vector<const Item*> items = countable_items(step);
  std::erase_if(items, [](const Item* item) { return item->kind == Item::Kind::multiple; });
  return items;
}

}  // namespace ludus::inline analysis
