#include <fmt/core.h>

#include <algorithm>

#include "analysis/coach/watcher.h"
#include "analysis/replay/replay.h"
#include "analysis/stats/summary.h"
#include "app/cli/layout.h"
#include "engine/games/catalogue.h"
#include "engine/play/opponent.h"
#include "protocols/sitting/sitting.h"
#include "protocols/steps/probe/probe_step.h"
#include "storage/system/parallel.h"
#include "tests/validation/validation.h"

namespace ludus::validation {
namespace {

const Library& library() {
  static const Library century(*open_game("century"));
  return century;
}

// The mean of a figure over `pupils` pupils in each of `groups` groups.
double mean_over(std::size_t groups, int pupils,
                 const std::function<double(std::size_t, int)>& figure) {
  std::vector<double> figures(groups * pupils);
  parallel_for(figures.size(), [&](std::size_t i) {
    figures[i] = figure(i / pupils, static_cast<int>(i % pupils));
  });
  return *mean(figures);
}

Observer steady_moves(const Step& step, const Trial& trial, std::size_t truth, int pupil) {
  return observe_step(simulate_step(step, {steady_policy(library().ids()[truth], trial.slip),
                                           trial.seed_for(truth, pupil)}),
                      library());
}

Classification classified(const Step& step, const Policy& policy, std::uint64_t seed) {
  const Observer observer = observe_step(simulate_step(step, {policy, seed}), library());
  return classify(library(), observer.unaided()).found;
}

// The usual shortcut: pick the strategy that matches the largest share of the moves that it has a
// view on. Random play has none, so it is picked when no strategy matches half.
double percent_match_credit(const Observer& observer, std::size_t truth) {
  std::vector<double> matched(library().size());
  std::vector<double> spoken(library().size());
  for (const Observation& move : observer.moves) {
    const Evidence& evidence = move.evidence;
    for (std::size_t s = 0; s < matched.size(); ++s) {
      if (evidence.strategies[s].signature == 0) continue;
      ++spoken[s];
      matched[s] += evidence.strategies[s].chosen ? 1 : 0;
    }
  }
  for (std::size_t s = 0; s < matched.size(); ++s)
    matched[s] = s == 0 ? 0.5 : matched[s] / std::max(1.0, spoken[s]);
  const double most = std::ranges::max(matched);
  return matched[truth] == most ? 1.0 / static_cast<double>(std::ranges::count(matched, most)) : 0;
}

void check_steady_pupils(const Trial& trial, Scorecard& card) {
  const Step six = play_step("century", 6);
  const auto recoveries = recover_strategies(six, trial);
  const Recovery overall = mean_recovery(recoveries);
  fmt::print("{}\n", cli::aligned(recovery_rows(recoveries), 2));
  card.at_least("true strategy ranked first", overall.ranked_first, 0.95);
  Scorecard::show("  by plain percent-match",
                  mean_over(library().size(), trial.pupils, [&](std::size_t truth, int pupil) {
                    return percent_match_credit(steady_moves(six, trial, truth, pupil), truth);
                  }));
  card.at_least("identified", overall.identified, 0.8);
  card.at_least("  of those, right", overall.identified_right / overall.identified, 0.98);
  card.at_most("none-fits, for the library's own pupils", overall.none_fits, 0.02);
  card.at_most("change reported for steady pupils, six plays", overall.changed, 0.03);
  card.at_most("change reported for steady pupils, ten plays",
               mean_recovery(recover_strategies(play_step("century", 10), trial)).changed, 0.03);
}

// From each of the other ten strategies, with the first optimal play anywhere from 2 to 10.
void check_changes(const Trial& trial, Scorecard& card) {
  const Step ten = play_step("century", 10);
  const std::size_t optimal = library().size() - 1;
  card.at_least("switch to optimal placed within one play",
                mean_over(optimal, trial.pupils,
                          [&](std::size_t from, int pupil) {
                            const int at_play = 2 + pupil % 9;
                            const Policy policy = [&](const Play& play, int number,
                                                      Random& random) {
                              return follow_strategy(play, number < at_play ? from : optimal,
                                                     trial.slip, random);
                            };
                            const auto found = classified(ten, policy, trial.seed_for(from, pupil));
                            return found.change && std::abs(found.change->at_play - at_play) <= 1 &&
                                   found.leaders.back() == optimal;
                          }),
                0.9);
}

struct Situation {
  int total = 0;
  int own_last = 0;
  int their_last = 0;
};

// Narration is "added 7, making 47."
Situation situation_of(const Play& play) {
  Situation now;
  for (int ply = 0; ply < play.ply_count(); ++ply) {
    const int number = std::stoi(play.narration(ply).substr(6));
    now.total += number;
    (play.player_of(ply) == play.to_move() ? now.own_last : now.their_last) = number;
  }
  return now;
}

// Like the library's habits, each takes an immediate win, and slips.
void check_outside_rules(const Trial& trial, Scorecard& card) {
  using Rule = int (*)(const Situation&, Random&);
  const std::pair<const char*, Rule> rules[] = {
      {"always 5", [](const Situation&, Random&) { return 5; }},
      {"even numbers", [](const Situation&, Random& random) { return 2 * random.between(1, 5); }},
      {"aiming for 9, 19, 29...",
       [](const Situation& now, Random&) { return 10 - (now.total + 1) % 10; }},
      {"counting up 1, 2, 3...",
       [](const Situation& now, Random&) { return now.own_last % 10 + 1; }},
      {"one more than the opponent",
       [](const Situation& now, Random&) { return now.their_last % 10 + 1; }}};
  const Step six = play_step("century", 6);
  for (const auto& named : rules) {
    const Policy policy = [&](const Play& play, int, Random& random) {
      const Situation now = situation_of(play);
      if (random.chance(trial.slip)) return play.random_move(random);
      return std::to_string(now.total >= 90 ? 100 - now.total : named.second(now, random));
    };
    card.at_least(fmt::format("none-fits, for {}", named.first),
                  mean_over(1, trial.pupils,
                            [&](std::size_t, int pupil) {
                              const std::uint64_t seed =
                                  trial.seed_for(hash_text(named.first), pupil);
                              return classified(six, policy, seed).verdict == Verdict::none_fits;
                            }),
                  0.8);
  }
}

struct Stop {
  double moves = 0;
  double right = 0;
};

// Stops after the first move at which one strategy is identified with this probability, or else at
// the end of the log. It is right only if the true strategy is identified there.
Stop first_identification(Observer observer, std::size_t truth, double probability) {
  Observations so_far;
  Stop stop;
  for (Observation& move : observer.moves) {
    // As one long play, so that probes and plays are judged alike, with no change allowed for.
    move.play_number = 1;
    so_far.push_back(&move);
    const Classification found = classify(library(), so_far).found;
    const bool identified = found.verdict == Verdict::identified;
    stop = {stop.moves + 1, identified && found.leaders.front() == truth ? 1.0 : 0.0};
    if (identified && found.probability >= probability) break;
  }
  return stop;
}

Stop mean_stop(const Step& step, const Trial& trial, double probability) {
  std::vector<double> right(library().size() * trial.pupils);
  const double moves = mean_over(library().size(), trial.pupils, [&](std::size_t truth, int pupil) {
    const Stop stop =
        first_identification(steady_moves(step, trial, truth, pupil), truth, probability);
    right[truth * trial.pupils + pupil] = stop.right;
    return stop.moves;
  });
  return {moves, *mean(right)};
}

void check_probes(Trial trial, Scorecard& card) {
  trial.pupils /= 3;
  const Stop probes = mean_stop({"probes", "", ProbeStep{.game = {"century"}, .probes = 40}}, trial,
                                probes_stop_at);
  const Stop alike = mean_stop(play_step("century", 30), trial, probes_stop_at);
  const Stop hasty = mean_stop(play_step("century", 30), trial, verdict_probability);
  const auto against = [&](const Stop& plays) {
    return fmt::format("  {:.1f} probes against its {:.1f} moves", probes.moves, plays.moves);
  };
  card.at_least(fmt::format("adaptive probes, right ({} pupils for each strategy)", trial.pupils),
                probes.right, 0.98);
  Scorecard::show("ordinary play under the same stopping rule, right", alike.right);
  card.at_most(against(alike), probes.moves / alike.moves, 0.5);
  Scorecard::show("ordinary play stopped at its first identification, right", hasty.right);
  Scorecard::show(against(hasty), probes.moves / hasty.moves);
}

}  // namespace

void validate_century(Trial trial, Scorecard& card) {
  trial.is_tidy = true;
  fmt::print(
      "Century: six plays against the default opponent, slip {}, seed {}, {} tidy simulated pupils "
      "for "
      "each strategy\n\n",
      trial.slip, trial.seed, trial.pupils);
  check_steady_pupils(trial, card);
  check_changes(trial, card);
  check_outside_rules(trial, card);
  check_probes(trial, card);
}

}  // namespace ludus::validation
