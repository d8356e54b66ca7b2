#pragma once

// What some pupils' moves and answers show. The terminal, the console and the report all draw this.

#include <optional>
#include <string>
#include <vector>

#include "analysis/results/quiz_results.h"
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
  bool is_extra = false;
};

// One test, drill or course. Steps are never pooled, since that would hide what was learned.
struct QuizSummary {
  struct Row {
    NamedPupil pupil;
    QuizResult result;
    std::vector<MisconceptionFinding> held;
  };
  struct Misconception {
    std::string id;
    std::vector<std::string> names;  // of those who hold it
    int judged = 0;                  // pupils with enough evidence either way
  };
  // A question of a test that the protocol writes out.
  struct Question {
    std::string prompt;
    int answered = 0;
    int right = 0;
  };

  Message title;
  std::string visit;
  Message totals;
  std::vector<Row> rows;  // by name
  // Fraction questions have these two, and any others the third.
  std::vector<TypeTally> types;
  std::vector<Misconception> misconceptions;  // the most widely held first
  std::vector<Question> questions;
};

// How many came to a lesson.
struct LessonCount {
  std::string visit;
  Message title;
  std::optional<std::int64_t> day_ms;  // when the middle pupil began it
  int finished = 0;
  int unfinished = 0;
  int absent = 0;  // of those whose condition has steps in it
};

// Of those who take part, for each of the protocol's visits.
std::vector<LessonCount> lesson_counts(const Protocol* protocol,
                                       const std::vector<const PupilResults*>& pupils);

struct ClassResults {
  std::vector<GameSummary> games;
  std::vector<QuizSummary> quizzes;
};

// The shares of strategies take far longer to estimate than all the rest.
enum class WithShares { no, yes };

ClassResults class_results(const Protocol* protocol, std::vector<const PupilResults*> pupils,
                           const People& people, WithShares with_shares = WithShares::no);

// Everyone, if there is no label.
std::vector<const PupilResults*> pupils_of(const StudyResults& results,
                                           const std::optional<std::string>& class_label = {});

std::vector<MisconceptionFinding> misconceptions_held(const QuizResult& result);
// "add-tops-and-bottoms (5 of 6 chances), …"
Message counts_in_words(const std::vector<MisconceptionFinding>& held);
// A sentence on each, or that none is clear.
Message held_in_sentences(const std::vector<MisconceptionFinding>& held);

}  // namespace ludus::views
