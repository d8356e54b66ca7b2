#pragma once

// What pupils have typed in answer to a question, and the marks that staff put on it.

#include <string>
#include <vector>

#include "storage/study/log.h"

namespace ludus::inline storage {

// What staff have said of a written answer. Nothing but a person's act sets these.
struct AnswerMarks {
  bool is_unread = false;  // never true of a simulated pupil's answer
  bool is_flagged = false;
  bool is_withheld = false;

  // Whether it may be printed or projected.
  bool may_be_shown() const { return !is_unread && !is_flagged && !is_withheld; }
};

struct WrittenAnswer {
  std::string id;  // short enough to type, and the same in every copy of the study
  EventKey event;
  std::string pupil;
  Id sitting = 0;
  int protocol_version = 0;
  std::string visit;
  std::string step;
  std::string item;
  std::string text;
  std::int64_t wall_ms = 0;
  AnswerMarks marks;
};

// The oldest first. They include those that no result uses, as from a second sitting of a visit or
// from a pupil who has withdrawn, since a child wrote them all the same.
std::vector<WrittenAnswer> written_answers_of(const Study& study, const std::string& pupil);

enum class AnswerMark { read, flagged, withheld };
constexpr std::string_view answer_mark_names[] = {"read", "flagged", "withheld"};

bool has_mark(const Study& study, EventKey event, AnswerMark mark);

// Puts the mark on these answers, or lifts it, and logs that `who` did so. To flag or withhold an
// answer is also to have read it. Returns how many changed. Throws an Error for an unknown id.
int mark_answers(Study& study, const std::vector<std::string>& ids, AnswerMark mark, bool is_on,
                 std::string_view who);

// Takes up a copy's marks on the answers that the study has, inside the caller's transaction. A
// mark stays unless the very act that made it was undone, so no copy lifts a mark that it never
// saw.
void take_answer_marks(Study& study, const Study& copy);

}  // namespace ludus::inline storage
