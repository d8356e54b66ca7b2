#include "analysis/results/sentence.h"

#include <algorithm>
#include <numeric>

#include "analysis/results/own_pattern.h"

namespace ludus::inline analysis {
namespace {

constexpr int least_chances_for_a_habit = 5;
constexpr int least_chances_for_not_found = 3;
constexpr std::size_t most_telling_moves = 3;

Message with_count(const Message& words, Count count) {
  return msg("{claim} ({hits} of {chances, plural, one {# chance} other {# chances}}).",
             without_full_stop(words), count.hits, count.chances);
}

// What a pupil does, with how often. It is empty if they never did.
Message claim(const Message& words, Count count, bool says_nearly_always = false) {
  if (count.hits == 0) return {};
  const Message does = uncapitalised(without_full_stop(words));
  if (!count.is_below(0.8)) {
    // TRANSLATORS: {does} starts with a verb: "adds 5".
    return with_count(says_nearly_always ? msg("Nearly always {does}", does) : capitalised(words),
                      count);
  }
  const bool is_often = !count.is_below(0.5) && count.chances >= least_chances_for_a_habit;
  return with_count(is_often ? msg("Often {does}", does) : msg("Sometimes {does}", does), count);
}

Message claim(const StrategyInfo& info, Count count) {
  if (info.lapse.empty() || count.chances == 0) return claim(info.sentence, count);
  const Count lapses{count.chances - count.hits, count.chances};
  if (!lapses.is_below(0.2)) return claim(info.lapse, lapses);
  return with_count(
      lapses.hits == 0 ? msg("Never {does}", info.lapse) : msg("Rarely {does}", info.lapse),
      lapses);
}

// Makes a finding the last argument of a message that introduces it. An empty one stays empty.
template <class... Values>
Message introduced(Pattern<sizeof...(Values) + 1> frame, const Message& finding,
                   const Values&... values) {
  return finding.empty() ? finding : msg(frame, values..., uncapitalised(finding));
}

Message plays_between(const Observation& first, const Observation& last) {
  const int from = first.play_number;
  const int to = last.play_number;
  if (first.in_same_play(last))
    return last.is_probe ? msg("position {number}", to) : msg("game {number}", to);
  return last.is_probe ? msg("positions {first} to {last}", from, to)
                       : msg("games {first} to {last}", from, to);
}

class SentenceWriter {
 public:
  SentenceWriter(const StepResult& result, const Grounds& grounds)
      : result_(result), grounds_(grounds), found_(result.found), library_(*result.library) {}

  Message write() {
    if (found_.informative_moves < least_informative_moves) {
      say(
          msg("Too little play to say: {moves, plural, one {# telling move} other {# telling "
              "moves}} so far, and {needed} are needed.",
              found_.informative_moves, least_informative_moves));
    } else {
      say_way();
      say_next_rung();
      if (found_.change) say_change();
      if (numbers_vary_) say(msg("The numbers named are those of the last game."));
      if (grounds_.step > 0) say(msg("This takes in the lesson's earlier games too."));
    }
    say_pace();
    const Measures& measures = result_.measures;
    if (measures.against_clues > 0) {
      say(msg(
          "Made {guesses, plural, one {# guess} other {# guesses}} that the clues had ruled out.",
          measures.against_clues));
    }
    if (measures.hints > 0) {
      say(
          msg("Took a hint for {hints} of {moves, plural, one {# move} other {# moves}}, which say "
              "nothing of their own thinking.",
              measures.hints, measures.own_moves));
    }
    const Message whole = sentences(parts_);
    return result_.team.empty() ? whole : introduced("As a team: {finding}", whole);
  }

 private:
  void say(Message part) {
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
  Message way_in(std::size_t strategy, SomeMoves some) {
    if (strategy == library_.size()) return msg("Follows a pattern of their own.");
    const Count count = count_strategy(some, strategy);
    if (count.chances > 0 || library_.level(strategy) > Level::no_plan)
      return claim(info(strategy), count);
    const Message wins = claim(msg("Takes a win that is one move away."), count_wins_taken(some));
    return wins.empty() ? info(0).sentence : sentences({wins, msg("No plan shows before that.")});
  }

  Message knowledge() {
    if (!found_.degree) return way_in(*found_.knowledge, moves());
    return claim(result_.game->degrees()[*found_.degree].sentence,
                 count_degree(moves(), *found_.degree));
  }

  std::vector<Message> habits() {
    std::vector<Message> said;
    if (found_.has_habit && found_.habit == library_.size()) {
      for (const OwnPattern& pattern : own_patterns(moves(), found_.knowledge, grounds_.play_of))
        said.push_back(claim(pattern.words, pattern.count, true));
    } else if (found_.has_habit) {
      const Count count = count_strategy(moves(), *found_.habit, found_.knowledge);
      if (count.chances >= least_chances_for_a_habit)
        said.push_back(claim(info(*found_.habit), count));
    }
    if (found_.knowledge && !said.empty())
      said.front() = introduced("Otherwise {finding}", said.front());
    for (const std::size_t liking : found_.likings) {
      said.push_back(claim(result_.game->likings()[liking].sentence,
                           count_liking(moves(), result_.game->degrees().size() + liking)));
    }
    std::erase(said, "");
    return said;
  }

  void say_way() {
    using enum Classification::Doubt;
    std::vector<Message> habit = habits();
    if (found_.knowledge) {
      const bool is_least = found_.doubt == none && !found_.level;
      say(is_least ? introduced("Has shown at least this: {finding}", knowledge()) : knowledge());
      if (found_.doubt == seldom_followed) say(msg("That is too seldom for a level."));
      if (found_.doubt == rests_on_estimates)
        say(msg("No level is given, because Ludus could only estimate many of these moves."));
    } else if (found_.at_least == Level::habit && found_.has_habit) {
      if (habit.empty()) habit = {msg("Follows a pattern that Ludus cannot put into words.")};
      if (found_.verdict == Verdict::none_fits)
        habit.push_back(msg("That habit is none of the known ones."));
      if (!found_.level)
        habit.front() = introduced("Has shown at least a habit: {finding}", habit.front());
    } else if (found_.level) {
      say(way_in(*result_.stated(), moves()));
    } else {
      say_doubt();
      habit.clear();
    }
    for (Message& part : habit) say(std::move(part));
  }

  void say_doubt() {
    say(found_.at_least == Level::habit ? msg("Shows some plan, but which is not clear yet.")
                                        : msg("Not clear yet."));
    if (found_.posterior.back() > found_.probability)
      return say(msg("It may be a method of the pupil's own."));
    say(introduced("The likeliest reading: {finding}", way_in(found_.leaders.front(), moves())));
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

  void say_rung(const Message& discovery, Count count) {
    if (count.chances == 0) return say(msg("Had no chance to show {discovery}.", discovery));
    const bool is_clear =
        count.chances >= least_chances_for_not_found && 3 * count.hits <= count.chances;
    if (is_clear) return say(with_count(msg("Has not found {discovery}", discovery), count));
    // With many chances and many hits we say nothing: the pupil's present strategy may just pick
    // the same moves as this one.
    if (count.chances <= least_chances_for_a_habit)
      say(with_count(msg("Too soon to say about {discovery}", discovery), count));
  }

  void say_change() {
    const Classification::Change& change = *found_.change;
    if (!parts_.empty()) {
      Message& now = parts_.front();
      now = change.step < grounds_.step
                ? introduced("Since a change earlier in the lesson, {finding}", now)
            : result_.is_probe
                ? introduced("In these positions, {finding}", now)
                : introduced("From about game {game}, {finding}", now, change.at_play);
    }
    if (change.probability < verdict_probability)
      parts_.insert(parts_.begin(), msg("May have changed."));
    say(introduced("Earlier: {finding}", way_in(change.from.front(), grounds_.classified.earlier)));
  }

  void say_pace() {
    const Observations& all = grounds_.moves;
    for (const HastyRun& run : grounds_.classified.stopped) {
      const Observation& first = *all[run.first];
      const Observation& last = *all[run.end - 1];
      if (last.step != grounds_.step) continue;
      const bool is_whole = run.first == 0 || !first.in_same_play(*all[run.first - 1]);
      const Message plays = plays_between(first, last);
      say(is_whole ? msg("Stopped trying in {plays}: those moves came too fast for thought, and "
                         "are left out.",
                         plays)
                   : msg("Stopped trying in {plays}, from part of the way through: those moves "
                         "came too fast for thought, and are left out.",
                         plays));
    }
    const std::optional<double> usual_ms = median_think_ms(moves());
    if (usual_ms && *usual_ms < hasty_ms && found_.level != Level::full_strategy &&
        found_.informative_moves >= least_informative_moves)
      say(msg("Most moves took under a second, so the pupil may know more than this shows."));
  }

  const StepResult& result_;
  const Grounds& grounds_;
  const Classification& found_;
  const Library& library_;
  std::vector<Message> parts_;
  bool numbers_vary_ = false;
};

Message move_in_words(const Observation& move, const GradedPlay& play) {
  int own_moves = 0;
  for (std::size_t ply = 0; ply <= move.ply; ++ply) own_moves += play.is_own(ply) ? 1 : 0;
  const Message narration = play.end->narration(static_cast<int>(move.ply));
  return move.is_probe ? msg("Position {position}: {narration}", play.number, narration)
                       : msg("Game {game}, the pupil's move {move}: {narration}", play.number,
                             own_moves, narration);
}

}  // namespace

Message sentence_for(const StepResult& result, const Grounds& grounds) {
  return SentenceWriter(result, grounds).write();
}

std::vector<Message> telling_moves(const StepResult& result, const Grounds& grounds) {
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
  std::vector<Message> lines;
  for (const Observation* move : chosen)
    lines.push_back(move_in_words(*move, grounds.play_of(*move)));
  return lines;
}

}  // namespace ludus::inline analysis
