#include "app/staff/writing/writing_actions.h"

#include "app/staff/action_table.h"
#include "app/staff/view_actions.h"

namespace ludus {

LUDUS_VIEW_FORM(AnswerMarks, is_unread, is_flagged, is_withheld)

}  // namespace ludus

namespace ludus::views {

LUDUS_VIEW_FORM(WritingCounts, unread, flagged)
LUDUS_VIEW_FORM(ClassWriting::Answer, id, name, takes_part, text, wall_ms, marks)
LUDUS_VIEW_FORM(ClassWriting::Question, visit, prompt, answers)
LUDUS_VIEW_FORM(ClassWriting, counts, questions)

}  // namespace ludus::views

namespace ludus::staff {

ShowWriting::Result ShowWriting::run(StudyService& service) const {
  const views::ClassRow row = class_labelled(service, group);
  return service.study().use([&](Study& study) { return views::class_writing(study, row); });
}

CountWriting::Result CountWriting::run(StudyService& service) const {
  return ShowWriting{group}.run(service).counts;
}

MarkAnswers::Result MarkAnswers::run(StudyService& service, const Actor& actor) const {
  const std::string_view who = staff_role_names[static_cast<int>(actor.role)];
  return {service.study().use(
      [&](Study& study) { return mark_answers(study, ids, mark, is_on, who); })};
}

LUDUS_FORM(ShowWriting, group)
LUDUS_FORM(CountWriting, group)

std::vector<ActionRoute> writing_routes() {
  return routes_of<ShowWriting, CountWriting, MarkAnswers>();
}

}  // namespace ludus::staff
