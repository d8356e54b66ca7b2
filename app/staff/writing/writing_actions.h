#pragma once

// Reading what pupils wrote. It is a teacher's duty even in a trial that hides results.

#include <string>
#include <vector>

#include "app/staff/action.h"
#include "app/staff/json_parts.h"
#include "app/views/writing/written_answers.h"

namespace ludus {

LUDUS_ENUM_FORM(AnswerMark, answer_mark_names)

}  // namespace ludus

namespace ludus::staff {

struct ShowWriting {
  static constexpr std::string_view name = "writing";
  static constexpr Right needs = Right::teach;
  std::string group;  // a class's label

  using Result = views::ClassWriting;
  Reach reach() const { return {Deed::viewed, {group}}; }
  Result run(StudyService& service) const;
};

// It gives no words, so any page may ask.
struct CountWriting {
  static constexpr std::string_view name = "count-writing";
  static constexpr Right needs = Right::teach;
  std::string group;

  using Result = views::WritingCounts;
  Reach reach() const { return {Deed::viewed, {group}}; }
  Result run(StudyService& service) const;
};

// Each answer is named, so that one which has only just come is never taken as read.
struct MarkAnswers {
  static constexpr std::string_view name = "mark-answers";
  static constexpr Right needs = Right::teach;
  std::vector<std::string> ids;
  AnswerMark mark = AnswerMark::read;
  bool is_on = true;

  struct Result {
    int changed = 0;
  };
  Reach reach() const {
    return {Deed::changed, {}, {}, std::string(answer_mark_names[static_cast<int>(mark)]), ids};
  }
  Result run(StudyService& service, const Actor& actor) const;
};

LUDUS_FORM(MarkAnswers, ids, mark, is_on)
LUDUS_FORM(MarkAnswers::Result, changed)

}  // namespace ludus::staff
