#pragma once

// What some pupils' moves and answers show. The terminal, the console and the report all draw this.

#include <optional>
#include <string>
#include <vector>

#include "analysis/results/fraction_figures.h"
#include "app/views/charts.h"
#include "app/views/classes.h"

namespace ludus::views {

struct Badge {
  Message label;
  std::optional<Level> level;  // none for doubt
};

Badge badge_for(const Classification& found);

// One game in one step.
struct GameSummary {
  struct Row {
    NamedPupil pupil;
    Badge badge;
    Message sentence;
    Tally tally;
  };
  // Pupils who would gain from the same question.
  struct Group {
    Badge badge;
    Message finding;
    Message question;
    std::vector<std::string> names;
  };

  Message title;
  std::string visit;
  std::string game;
  std::string options;
  Tally tally;
  LevelCounts levels;
  std::vector<CurvePoint> curve;
  std::vector<NamedCurve> condition_curves;
  Shares shares;                         // empty unless they were asked for
  std::vector<Message> share_sentences;  // what each of those strategies does
  std::vector<Row> rows;                 // from the highest level down, then by name
  std::vector<Group> groups;             // from the lowest level up
};

// It has no rows if nobody has answered a fraction question.
struct FractionSummary {
  struct Step {
    std::string id;
    AnswerTally tally;
    std::vector<TypeTally> types;
  };
  struct Row {
    NamedPupil pupil;
    AnswerTally tally;
    std::vector<MisconceptionFinding> held;
  };
  struct Misconception {
    std::string id;
    std::vector<std::string> names;  // of those who hold it
    int judged = 0;                  // pupils with enough evidence either way
  };

  AnswerTally tally;
  std::vector<Step> steps;
  std::vector<Row> rows;                      // by name
  std::vector<Misconception> misconceptions;  // the most widely held first
};

struct ClassResults {
  std::vector<GameSummary> games;
  FractionSummary fractions;
};

// The shares of strategies take far longer to estimate than all the rest.
enum class WithShares { no, yes };

ClassResults class_results(const Protocol* protocol, std::vector<const PupilResults*> pupils,
                           const People& people, WithShares with_shares = WithShares::no);

// Everyone, if there is no label.
std::vector<const PupilResults*> pupils_of(const StudyResults& results,
                                           const std::optional<std::string>& class_label = {});

std::vector<MisconceptionFinding> misconceptions_held(const PupilResults& pupil);
// "add-tops-and-bottoms (5 of 6 chances), …"
Message counts_in_words(const std::vector<MisconceptionFinding>& held);
// A sentence on each, or that none is clear.
Message held_in_sentences(const std::vector<MisconceptionFinding>& held);

}  // namespace ludus::views
