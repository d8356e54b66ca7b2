#pragma once

// What a class has written. Call these inside one use of the study.

#include <map>
#include <string>
#include <vector>

#include "app/views/overview.h"
#include "storage/study/written_answers.h"

namespace ludus::views {

struct WritingCounts {
  int unread = 0;
  int flagged = 0;
};

// Over all of the pupil's lessons.
WritingCounts writing_counts(const Study& study, const std::string& pupil);

// An answer that may be projected: it has been read, and is neither flagged nor withheld.
struct ShowableAnswer {
  std::string id;  // it never changes
  std::string pupil;
  std::string step;
  std::string about;  // for a reflection, the step whose game it concerns
  std::string prompt;
  std::string text;  // with pupils' names masked
};

// In one visit, the oldest first. Ask again before each showing, since a mark can change.
std::vector<ShowableAnswer> showable_answers(const Study& study, const ClassRow& group,
                                             const std::string& visit);

// Every answer of a class, for the teacher's eyes only.
struct ClassWriting {
  struct Answer {
    std::string id;
    std::string name;
    bool takes_part = true;
    std::string text;
    std::int64_t wall_ms = 0;
    AnswerMarks marks;
  };
  struct Question {
    std::string visit;
    std::string prompt;
    std::vector<Answer> answers;  // the oldest first, so that a new one moves no other
  };

  WritingCounts counts;
  std::vector<Question> questions;  // the one that was first answered most lately comes first
};

ClassWriting class_writing(const Study& study, const ClassRow& group);

}  // namespace ludus::views
