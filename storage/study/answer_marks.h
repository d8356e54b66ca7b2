#pragma once

namespace ludus::inline storage {

// What staff have said of a written answer. Nothing but a person's act sets these.
struct AnswerMarks {
  bool is_unread = false;  // never true of a simulated pupil's answer
  bool is_flagged = false;
  bool is_withheld = false;

  // Whether it may be printed or projected.
  bool may_be_shown() const { return !is_unread && !is_flagged && !is_withheld; }
  bool operator==(const AnswerMarks&) const = default;
};

}  // namespace ludus::inline storage
