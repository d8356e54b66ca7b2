#include "analysis/simulate/pilot.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "app/cli/json.h"
#include "app/cli/layout.h"
#include "app/cli/shared_flags.h"
#include "app/staff/study_actions.h"
#include "engine/core/text.h"

namespace ludus::cli {
namespace {

// Above this share rightly identified, a step needs no remedy.
constexpr double good_enough = 0.95;

std::string label_of(const GameSteps& steps) {
  std::vector<std::string> ids;
  for (const Step* step : steps) ids.push_back(step->id);
  return (steps.size() == 1 ? "step " : "steps ") + join_prose(ids);
}

std::string levels_in_words(const std::vector<Recovery>& recoveries) {
  const Recovery mean = mean_recovery(recoveries);
  return fmt::format("{} of pupils get the right level, and {:.1f}% a wrong one",
                     percent(mean.level_right), 100 * mean.level_wrong);
}

class Piloting {
 public:
  Piloting(const Protocol& protocol, Trial trial, std::ostream& out)
      : protocol_(protocol), trial_(std::move(trial)), out_(out) {}

  void write_text() {
    out_ << fmt::format(
        "{}\n{} for each strategy, with slip {}.\nSome have habits beside their knowledge, learn "
        "as they go, or get bored.\n",
        protocol_.title, counted(trial_.pupils, "simulated pupil"), trial_.slip);
    const std::vector<std::string>& conditions = protocol_.design.conditions;
    for (const Visit& visit : protocol_.visits) {
      for (const GameCourse& course : courses_in(visit, protocol_.design)) {
        write_course(course, course.conditions.size() < conditions.size()
                                 ? " under " + join_prose(course.conditions)
                                 : "");
      }
      for (const std::string& condition : protocol_.design.arms()) {
        const VisitLength length = visit_length(visit, condition, trial_);
        out_ << fmt::format(
            "\nVisit {}{} takes about {:.0f} minutes; nine in ten finish within {:.0f}.\n",
            visit.id, condition.empty() ? "" : " under " + condition, length.median_minutes,
            length.slow_minutes);
      }
    }
    out_ << wrapped(
        "Times are assumed, not measured: 3 s a move, 8 s a probe, 15 s a test or fraction "
        "question and 90 s a reflection. Allow more for handing out cards and signing in.");
  }

 private:
  const Findings& findings_of(const GameSteps& steps) {
    const auto [known, is_new] = findings_.try_emplace(settings_of(steps));
    if (is_new) known->second = try_steps(steps, trial_);
    return known->second;
  }

  // Steps whose evidence is pooled have one table, which stands where the last of them does.
  void write_course(const GameCourse& course, const std::string& under) {
    const GameSteps& steps = course.steps;
    bool is_new = false;
    for (auto last = steps.begin(); last != steps.end(); ++last) {
      const auto is_pooled = [&](const Step* one) {
        return one->game()->is_same_form(*(*last)->game());
      };
      if (std::any_of(last + 1, steps.end(), is_pooled)) continue;
      GameSteps pool;
      std::ranges::copy_if(steps, std::back_inserter(pool), is_pooled);
      const std::string label = label_of(pool) + under;
      out_ << fmt::format("\n{} ({})", capitalised(label), course.game);
      const auto [shown, is_first] = shown_.try_emplace(settings_of(pool), label);
      is_new |= is_first;
      if (is_first) {
        write_pool(steps, pool);
      } else {
        out_ << ": the same as " << shown->second << ".\n";
      }
    }
    if (!is_new) return;
    const Findings& findings = findings_of(steps);
    out_ << '\n'
         << wrapped(fmt::format("In {}, after {:.1f} minutes of play, {}. {} of their moves are "
                                "judged exactly.",
                                course.game, findings.minutes, levels_in_words(findings.overall),
                                percent(findings.exact)));
    out_.flush();
  }

  void write_pool(const GameSteps& steps, const GameSteps& pool) {
    const auto after = [&](const Step* step) -> const std::vector<Recovery>& {
      return findings_of(steps).by_step[std::ranges::find(steps, step) - steps.begin()];
    };
    const std::vector<Recovery>& recoveries = after(pool.back());
    out_ << "\n\n"
         << aligned(recovery_rows(recoveries), 2) << '\n'
         << aligned(level_rows(recoveries), 2) << '\n';
    for (const Step* step : std::span(pool).first(pool.size() - 1))
      out_ << wrapped(fmt::format("By the end of {}, {}.", step->id, levels_in_words(after(step))),
                      2);
    const auto confused = confused_groups(recoveries);
    for (const auto& group : confused) {
      out_ << wrapped(
          fmt::format("Warning: {} cannot tell apart {}.",
                      pool.size() == 1 ? "this step" : "these steps", join_prose(group)),
          2);
    }
    if (confused.empty()) out_ << "  No strategy is often taken for another.\n";
    out_.flush();

    const Recovery overall = mean_recovery(recoveries);
    if (confused.empty() && overall.identified_right >= good_enough) return;
    out_ << fmt::format("  {} of pupils are rightly identified. ",
                        percent(overall.identified_right));
    if (const std::string why = why_no_remedies(steps); !why.empty()) {
      out_ << why << '\n';
      return;
    }
    const std::vector<Remedy> remedies = find_remedies(pool, overall, trial_);
    out_ << (remedies.empty() ? "None of the usual changes helps; try other options for the game.\n"
                              : fmt::format("What would help in {}:\n", pool.back()->id));
    for (const Remedy& remedy : remedies) {
      out_ << fmt::format("    {} with {}\n", percent(remedy.recovery.identified_right),
                          remedy.change);
    }
  }

  const Protocol& protocol_;
  Trial trial_;
  std::ostream& out_;
  // Both by the steps' settings.
  std::map<std::string, Findings> findings_;
  std::map<std::string, std::string> shown_;  // the labels of the tables
};

void write_pilot_json(const std::vector<PilotedGame>& games, std::ostream& out) {
  const auto rounded = [](double figure) { return std::round(1e4 * figure) / 1e4; };
  auto all = Json::array();
  for (const PilotedGame& one : games) {
    all.push_back({{"visit", one.visit},
                   {"game", one.game},
                   {"level_right", rounded(one.level_right)},
                   {"level_wrong", rounded(one.level_wrong)},
                   {"exact", rounded(one.exact)},
                   {"minutes", rounded(one.minutes)}});
  }
  out << indented(all);
}

void run_pilot(const Call& call) {
  const Protocol protocol = protocol_in(call.text("PROTOCOL"));
  Trial trial{
      .pupils = static_cast<int>(call.integer("pupils", pilot_pupils(protocol), 1, 100'000)),
      .seed = call.seed(1)};
  trial.slip = call.decimal("slip", trial.slip, 0, 1);
  trial.own_strategies = protocol.strategies;
  if (call.has("strategies"))
    staff::KeepStrategies::load(call.text("strategies")).add_to(trial.own_strategies);
  if (call.has("json")) return write_pilot_json(pilot_games(protocol, trial), call.out);
  Piloting(protocol, std::move(trial), call.out).write_text();
}

}  // namespace

Command pilot_command() {
  return {"pilot",
          "See how well a protocol tells simulated pupils' levels and strategies apart",
          {"PROTOCOL"},
          {{"pupils", "N",
            "how many for each strategy (default: 50, or 20 if a game is slow to judge)"},
           {"slip", "RATE", "how often they miss the move that they meant (default: 0.1)"},
           {"seed", "N", "the same seed gives the same figures (default: 1)"},
           {"json", "", "write JSON, with the figures for each game of each visit"},
           strategies_flag},
          run_pilot};
}

}  // namespace ludus::cli
