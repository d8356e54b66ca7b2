#include "analysis/results/sentence.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "analysis/results/own_pattern.h"
#include "engine/core/text.h"

namespace ludus {
namespace {

constexpr int least_chances_for_a_habit = 5;
constexpr int least_chances_for_not_found = 3;
constexpr std::size_t most_telling_moves = 3;

std::string after(std::string_view opening, std::string sentence) {
  if (opening.empty() || sentence.empty()) return sentence;
  sentence.replace(0, 1, lower_ascii(sentence.substr(0, 1)));
  return fmt::format("{} {}", opening, sentence);
}

std::string with_count(std::string_view words, Count count) {
  if (words.ends_with('.')) words.remove_suffix(1);
  return fmt::format("{} ({} of {}).", words, count.hits, counted(count.chances, "chance"));
}

// Nothing is said of what there was no chance to show.
std::string claim(const std::string& words, Count count, std::string_view if_usual = "") {
  if (count.hits == 0) return "";
  const bool is_often = !count.is_below(0.5) && count.chances >= least_chances_for_a_habit;
  const std::string_view how_often = !count.is_below(0.8) ? if_usual
                                     : is_often           ? "Often"
                                                          : "Sometimes";
  return with_count(after(how_often, upper_first(words)), count);
}

std::string claim(const StrategyInfo& info, Count count) {
  if (info.lapse.empty() || count.chances == 0) return claim(info.sentence, count);
  const Count lapses{count.chances - count.hits, count.chances};
  if (!lapses.is_below(0.2)) return claim(info.lapse, lapses);
  return with_count((lapses.hits == 0 ? "Never " : "Rarely ") + info.lapse, lapses);
}

class Teller {
 public:
  Teller(const StepResult& result, const Grounds& grounds)
      : result_(result), grounds_(grounds), found_(result.found), library_(*result.library) {}

  std::string write() {
    if (found_.informative_moves < least_informative_moves) {
      say(fmt::format("Too little play to say: {} so far, and {} are needed.",
                      counted(found_.informative_moves, "telling move"), least_informative_moves));
    } else {
      say_way();
      say_next_rung();
      if (found_.change) say_change();
      if (numbers_vary_) say("The numbers named are those of the last game.");
      if (grounds_.step > 0) say("This takes in the lesson's earlier games too.");
    }
    say_pace();
    const Measures& measures = result_.measures;
    if (measures.against_clues > 0) {
      say(fmt::format("Made {} that the clues had ruled out.",
                      counted(measures.against_clues, "guess", "guesses")));
    }
    if (measures.hints > 0) {
      say(fmt::format("Took a hint for {} of {}, which say nothing of their own thinking.",
                      measures.hints, counted(measures.own_moves, "move")));
    }
    return after(result_.team.empty() ? "" : "As a team:", join(parts_, " "));
  }

 private:
  void say(std::string part) {
    if (!part.empty()) parts_.push_back(std::move(part));
  }

  const Observations& moves() const { return grounds_.classified.counted; }

  const StrategyInfo& info(std::size_t strategy) {
    const StrategyInfo& last = library_.info(*result_.game, strategy);
    for (std::size_t i = 0; i < moves().size() && result_.options_vary && !numbers_vary_; ++i) {
      const Game& game = grounds_.play_of(*moves()[i]).end->game();
      numbers_vary_ = library_.info(game, strategy).sentence != last.sentence;
    }
    return last;
  }

  // `random` has no moves to count, and `finish` has only those that win at once.
  std::string way_in(std::size_t strategy, SomeMoves some) {
    if (strategy == library_.size()) return "Follows a pattern of their own.";
    const Count count = count_strategy(some, strategy);
    if (count.chances > 0 || library_.level(strategy) > Level::no_plan)
      return claim(info(strategy), count);
    const std::string wins = claim("Takes a win that is one move away.", count_wins_taken(some));
    return wins.empty() ? info(0).sentence : wins + " No plan shows before that.";
  }

  std::string knowledge() {
    if (!found_.degree) return way_in(*found_.knowledge, moves());
    return claim(result_.game->degrees()[*found_.degree].sentence,
                 count_degree(moves(), *found_.degree));
  }

  std::vector<std::string> habits() {
    std::vector<std::string> said;
    if (found_.has_habit && found_.habit == library_.size()) {
      for (const OwnPattern& pattern : own_patterns(moves(), found_.knowledge, grounds_.play_of))
        said.push_back(claim(pattern.words, pattern.count, "Nearly always"));
    } else if (found_.has_habit) {
      const Count count = count_strategy(moves(), *found_.habit, found_.knowledge);
      if (count.chances >= least_chances_for_a_habit)
        said.push_back(claim(info(*found_.habit), count));
    }
    if (found_.knowledge && !said.empty()) said.front() = after("Otherwise", said.front());
    for (const std::size_t liking : found_.likings) {
      said.push_back(claim(result_.game->likings()[liking].sentence,
                           count_liking(moves(), result_.game->degrees().size() + liking)));
    }
    std::erase(said, "");
    return said;
  }

  void say_way() {
    using enum Classification::Doubt;
    std::vector<std::string> habit = habits();
    if (found_.knowledge) {
      const bool is_least = found_.doubt == none && !found_.level;
      say(after(is_least ? "Has shown at least this:" : "", knowledge()));
      if (found_.doubt == seldom_followed) say("That is too seldom for a level.");
      if (found_.doubt == rests_on_estimates)
        say("No level is given, because Ludus could only estimate many of these moves.");
    } else if (found_.at_least == Level::habit && found_.has_habit) {
      if (habit.empty()) habit = {"Follows a pattern that Ludus cannot put into words."};
      if (found_.verdict == Verdict::none_fits)
        habit.emplace_back("That habit is none of the known ones.");
      if (!found_.level) habit.front() = after("Has shown at least a habit:", habit.front());
    } else if (found_.level) {
      say(way_in(*result_.stated(), moves()));
    } else {
      say_doubt();
      habit.clear();
    }
    for (std::string& part : habit) say(std::move(part));
  }

  void say_doubt() {
    say(found_.at_least == Level::habit ? "Shows some plan, but which is not clear yet."
                                        : "Not clear yet.");
    if (found_.posterior.back() > found_.probability)
      return say("It may be a method of the pupil's own.");
    say(after("The likeliest reading:", way_in(found_.leaders.front(), moves())));
  }

  void say_next_rung() {
    if (found_.doubt != Classification::Doubt::none) return;
    const Level shown = std::max(Level::habit, *found_.at_least);
    std::optional<std::size_t> below;
    for (const std::size_t rung : library_.hypotheses().knowledge) {
      if (library_.info(*result_.game, rung).discovery.empty()) continue;
      const bool is_ahead = library_.level(rung) > shown ||
                            (library_.level(rung) == shown && below && below == found_.knowledge);
      if (is_ahead) return say_rung(info(rung).discovery, count_rung(moves(), rung, below));
      below = rung;
    }
  }

  void say_rung(const std::string& discovery, Count count) {
    if (count.chances == 0) return say(fmt::format("Had no chance to show {}.", discovery));
    const bool is_clear =
        count.chances >= least_chances_for_not_found && 3 * count.hits <= count.chances;
    if (is_clear) return say(with_count("Has not found " + discovery, count));
    // Many hits in many chances mean only that the pupil's own way often picks the same moves.
    if (count.chances <= least_chances_for_a_habit)
      say(with_count("Too soon to say about " + discovery, count));
  }

  void say_change() {
    const Classification::Change& change = *found_.change;
    const std::string when = change.step < grounds_.step ? "Since a change earlier in the lesson,"
                             : result_.is_probe
                                 ? "In these positions,"
                                 : fmt::format("From about game {},", change.at_play);
    if (!parts_.empty()) parts_.front() = after(when, parts_.front());
    if (change.probability < verdict_probability)
      parts_.insert(parts_.begin(), "May have changed.");
    say(after("Earlier:", way_in(change.from.front(), grounds_.classified.earlier)));
  }

  void say_pace() {
    const Observations& all = grounds_.moves;
    for (const HastyRun& run : grounds_.classified.stopped) {
      const Observation& first = *all[run.first];
      const Observation& last = *all[run.end - 1];
      if (last.step != grounds_.step) continue;
      const std::string_view noun = last.is_probe ? "position" : "game";
      const bool is_whole = run.first == 0 || !first.in_same_play(*all[run.first - 1]);
      const std::string where =
          first.in_same_play(last)
              ? fmt::format("{} {}", noun, last.play_number)
              : fmt::format("{}s {} to {}", noun, first.play_number, last.play_number);
      say(fmt::format(
          "Stopped trying in {}{}: those moves came too fast for thought, and are left out.", where,
          is_whole ? "" : ", from part of the way through"));
    }
    const std::optional<double> usual_ms = median_think_ms(moves());
    if (usual_ms && *usual_ms < hasty_ms && found_.level != Level::full_strategy &&
        found_.informative_moves >= least_informative_moves)
      say("Most moves took under a second, so the pupil may know more than this shows.");
  }

  const StepResult& result_;
  const Grounds& grounds_;
  const Classification& found_;
  const Library& library_;
  std::vector<std::string> parts_;
  bool numbers_vary_ = false;
};

std::string move_in_words(const Observation& move, const GradedPlay& play) {
  int own_moves = 0;
  for (std::size_t ply = 0; ply <= move.ply; ++ply) own_moves += play.is_own(ply) ? 1 : 0;
  const std::string where =
      move.is_probe ? fmt::format("Position {}", play.number)
                    : fmt::format("Game {}, the pupil's move {}", play.number, own_moves);
  return fmt::format("{}: {}", where, play.end->narration(static_cast<int>(move.ply)));
}

}  // namespace

std::string sentence_for(const StepResult& result, const Grounds& grounds) {
  return Teller(result, grounds).write();
}

std::vector<std::string> telling_moves(const StepResult& result, const Grounds& grounds) {
  const std::optional<std::size_t> stated = result.stated();
  if (!stated || *stated == result.library->size()) return {};
  std::vector<std::size_t> rivals(result.library->size());
  std::iota(rivals.begin(), rivals.end(), 0);
  std::ranges::stable_sort(rivals, std::greater(),
                           [&](std::size_t rival) { return result.found.posterior[rival]; });
  Observations chosen;
  for (const std::size_t rival : rivals) {
    double strongest = 1;
    const Observation* best = nullptr;
    for (const Observation* move : grounds.classified.counted) {
      const auto& [legal_count, supports] =
          std::tie(move->evidence.legal_count, move->evidence.strategies);
      if (move->step != grounds.step || !supports[*stated].speaks()) continue;
      const double odds = move_ratio(supports[*stated], legal_count, typical_slip) /
                          move_ratio(supports[rival], legal_count, typical_slip);
      if (odds <= strongest || std::ranges::count(chosen, move) > 0) continue;
      strongest = odds;
      best = move;
    }
    if (best != nullptr) chosen.push_back(best);
    if (chosen.size() == most_telling_moves) break;
  }
  std::ranges::sort(
      chosen, {}, [](const Observation* move) { return std::pair(move->play_number, move->ply); });
  std::vector<std::string> lines;
  for (const Observation* move : chosen)
    lines.push_back(move_in_words(*move, grounds.play_of(*move)));
  return lines;
}

}  // namespace ludus
