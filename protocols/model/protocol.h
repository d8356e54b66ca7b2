#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/play/opponent.h"
#include "protocols/model/design.h"
#include "protocols/model/game_choice.h"
#include "protocols/model/own_strategy.h"
#include "protocols/model/phrases.h"
#include "protocols/model/question.h"

namespace ludus {

struct Item : Question {
  // An earlier item of the step, and the choices of it that let this one be shown.
  struct ShowIf {
    std::string item;
    std::vector<std::string> choices;  // counted from 1
  };

  std::string id;
  bool optional = false;
  std::vector<std::string> only;  // the conditions that get it; empty for all
  std::optional<ShowIf> show_if;

  // In a questionnaire.
  std::string scale;
  bool reversed = false;
  std::optional<int> true_value;  // of a prediction: the goes that a game needs

  // In a test.
  std::string form;    // "a", "b", or empty for both
  std::string answer;  // a choice counted from 1, or a number as written
  bool exact = false;  // an equal number written another way is wrong
};

struct TextStep {
  std::vector<std::string> paragraphs;
  std::optional<Picture> picture;
};

// A questionnaire, or a reflection: one text item about an earlier step's game.
struct QuestionStep {
  std::vector<Item> items;
  bool is_reflection = false;
  std::string about;  // a step's id, or empty
};

struct TestStep : QuestionStep {
  std::string form;
  bool shuffle = false;
  std::optional<std::int64_t> time_limit_ms;
};

enum class Starts { pupil, computer, alternate, random };
enum class Feedback { none, review, warning, hints };

// What a result scores in a match.
struct Points {
  int win = 0;
  int draw = 0;
  int loss = 0;
};

struct PlayStep {
  GameChoice game;
  int plays = 1;  // at most, where a time or a run of wins can end the step sooner
  Opponent opponent;
  Starts starts = Starts::alternate;
  bool winnable = false;
  bool show_rules = true;
  // Pupils at one device play each other, and not as a team. The computer fills any empty place.
  bool against_partner = false;
  Feedback feedback = Feedback::none;
  std::optional<std::int64_t> time_limit_ms;
  std::optional<int> wins_in_a_row;
  std::optional<Points> points;
};

struct ProbePosition {
  std::string options;
  std::vector<std::string> moves;
};

// Single moves from set positions: the listed ones, or else up to `probes` chosen for the pupil.
struct ProbeStep {
  GameChoice game;
  std::vector<ProbePosition> positions;
  int probes = 0;
  bool show_rules = true;
};

struct Round;  // see protocols/model/round.h

// Fraction questions: as the treasures of platform courses, on their own, or as a test.
struct FractionStep {
  enum class Kind { course, drill, diagnostic };
  enum class Assist { offered, always, never };

  Kind kind = Kind::drill;
  std::vector<std::shared_ptr<const Round>> rounds;  // one for each course
  std::optional<std::int64_t> time_limit_ms;
  bool offers_help = true;
  Assist assist = Assist::offered;
  std::string form;  // of a diagnostic test
};

struct Step {
  std::string id;
  std::string title;
  std::variant<TextStep, QuestionStep, TestStep, PlayStep, ProbeStep, FractionStep> settings;
  std::vector<std::string> only;  // the conditions that get it; empty for all
  std::map<std::string, std::shared_ptr<const Step>, std::less<>> variants;  // by condition

  template <class Settings>
  const Settings* as() const {
    return std::get_if<Settings>(&settings);
  }
  // Null unless it is a play or probe step.
  const GameChoice* game() const;
  // Null unless it is a questionnaire, a reflection or a test.
  const QuestionStep* questions() const;
  // With that condition's own settings, if it has any.
  const Step& under(std::string_view condition) const;
};

// True if a browser cannot run it.
bool needs_desktop(const Step& step);

// True if a step's or an item's `only` lets this condition in.
bool admits(const std::vector<std::string>& only, std::string_view condition);

struct Visit {
  std::string id;
  std::vector<Step> steps;
  int group = 1;                            // the most pupils at one device
  std::vector<std::string> counterbalance;  // steps that change places from pupil to pupil
};

struct Protocol {
  std::string title;
  std::string summary;
  std::vector<std::string> covariates;  // columns to keep from class lists
  std::vector<Visit> visits;
  Design design;
  std::string pupil_title;
  Phrases phrases;
  // A text that asks for each pupil's assent. It stands outside the visits, because it is settled
  // before anything of a sitting may be stored.
  std::optional<Step> consent;
  // False where strategies and prompts would contaminate a control class.
  bool teacher_sees_results = true;
  // The measures of the main comparison, if they were named in advance.
  std::string outcome;
  std::string baseline;
  OwnStrategies strategies;

  // These give null for an unknown id.
  const Visit* find_visit(std::string_view id) const;
  const Step* find_step(std::string_view id) const;
  const Visit* visit_of_step(std::string_view id) const;
  // Throws an Error for an unknown id.
  void need_visit(std::string_view id) const;
  std::vector<std::string> visit_ids() const;
  // Of every visit, in order.
  std::vector<const Step*> steps() const;
  // The same, each followed by its conditions' variants.
  std::vector<const Step*> steps_and_variants() const;
};

enum class FileKind { picture, text, table };

// Gives a file that a protocol names, or throws an Error. A picture comes as its bytes, and a text
// in UTF-8. A table comes as lines of cells with tabs between, each after its line number.
using FileReader = std::function<std::string(const std::string& name, FileKind kind)>;

// Throws an Error that gives the file, the line and the likely mend.
Protocol parse_protocol(std::string_view source, std::string_view file_name,
                        const FileReader& read_file = {});

}  // namespace ludus
