#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/core/message.h"
#include "engine/core/options.h"
#include "engine/core/value.h"

namespace ludus::inline engine {

// A measure of a game's own, exported as STEP.NAME.
struct MeasureInfo {
  std::string name;
  std::string meaning;
  std::string unit;
};

// One play's part of such a measure. A step's figure is its plays' totals over their counts.
struct MeasurePart {
  double total = 0;
  int count = 0;
};

// What is true of a game whatever its options.
struct GameInfo {
  std::string id;
  Message title;
  std::string family;
  Message summary;     // one line
  std::string source;  // who published it, and which parts are ours
  Unit unit = Unit::outcome;
  std::string notation;
  std::vector<OptionSpec> options;
  std::vector<Preset> presets;
  // Options that make the game small enough for plain search to check the judge. Between them they
  // should use every branch of the judge.
  std::vector<std::string> small_options;
  // Paragraphs for teachers: the mathematics, and the next question to ask.
  std::vector<Message> notes;
  std::vector<MeasureInfo> measures;
  // The id of the game that this one disguises, if any.
  std::string same_as;
  // How often the fallible opponent plays a best move, unless a protocol says otherwise.
  double fallible_rate = 0.3;
  // The strategies that it follows the rest of the time. With none, it then plays at random.
  std::vector<std::string> fallible_habits;
  // The perfect opponent makes a lost game as hard to win as it can, since a pupil is unlikely to
  // see the win. Otherwise any losing move will do.
  bool resists_when_lost = false;
  // Giving up is one of the game's own moves, so a sitting need offer no other way out.
  bool has_move_to_give_up = false;
  // Each position takes milliseconds, so checks of the whole catalogue give it fewer.
  bool is_slow_to_judge = false;
  // Raise this, and keep the old rules playable, if a change would alter a stored play.
  int rules_version = 1;
  // Checks options against each other, and fills in defaults that depend on others.
  void (*complete_options)(Options&) = nullptr;
};

// How hard a judge that searches should look. Each is a fixed budget of nodes.
enum class Effort {
  grading,
  playing,     // further, for the strongest opponent, and only the best values need be right
  estimating,  // as for grading, but with no exact solver, so that the two can be compared
};

// Comparable between games.
enum class Level { no_plan, habit, sees_ending, part_of_pattern, full_strategy };

struct StrategyInfo {
  std::string id;
  Level level = Level::habit;
  // What the pupil does, for a teacher. A count of the pupil's chances is put after it, and
  // "Often" or "Sometimes" may be put before. So it starts with a verb, and claims only what the
  // strategy's moves show: no "always", no "never", and nothing about what has not been found.
  Message sentence;
  Message next_question;          // leads the pupil on without telling the answer
  bool seen_in_learners = false;  // a source reports it from learners, not as advice or a guess
  // For a rung of a ladder, what it adds to those below. It completes "Has not found": "78".
  Message discovery;
  // For a strategy of leaving something undone, that thing. It completes "Rarely".
  Message lapse;
};

// A number that describes a legal move, from which researchers can build strategies of their own.
struct FeatureInfo {
  // Gives what a pupil who favours one value does, as in "adds 5"; or nothing.
  using Wording = std::function<Message(int value)>;

  std::string name;
  std::string meaning;
  Wording says;  // optional
};

// "adds {number}"
FeatureInfo::Wording said_with_number(Pattern<1> pattern);
FeatureInfo::Wording said_if_true(Message words);

// A way of being roughly right. It scores each move, and a move is played in proportion to
// exp(score).
struct DegreeInfo {
  std::string strategy;  // the id of the strategy that it counts as
  // True of the moves that score near the top. With none, the strategy's words and count are used.
  Message sentence;
};

// A taste that adds a move's score, times one of these strengths or none, to that of any degree.
struct LikingInfo {
  std::string id;
  Message sentence;  // true of the moves that score above zero
  std::vector<double> strengths;
};

}  // namespace ludus::inline engine
