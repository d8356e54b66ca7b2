#include "app/staff/term/term_actions.h"

#include "app/pages/parent_sheets.h"
#include "app/staff/action_table.h"
#include "app/staff/view_actions.h"
#include "app/staff/view_forms.h"
#include "storage/study/comments.h"

namespace ludus::views {

constexpr std::string_view cell_state_names[] = {"finished", "unfinished", "absent",
                                                 "not-recorded"};

LUDUS_ENUM_FORM(Markbook::Cell::State, cell_state_names)
LUDUS_VIEW_FORM(Markbook::Mark, title, badge, figure)
LUDUS_VIEW_FORM(Markbook::Cell, state, date, marks)
LUDUS_VIEW_FORM(Markbook::Row, pupil, name, cells, scores, comment)
LUDUS_VIEW_FORM(Markbook::Lesson, title, date)
LUDUS_VIEW_FORM(Markbook::RepeatedTest, title, steps)

void to_json(staff::Json& form, const Markbook& book) {
  form = {{"lessons", book.lessons},
          {"tests", book.tests},
          {"rows", book.rows},
          {"most_comment_characters", most_comment_characters}};
  for (int number = 0; number <= static_cast<int>(Level::full_strategy); ++number)
    form["levels"].push_back(level_name(static_cast<Level>(number)));
}

}  // namespace ludus::views

namespace ludus::staff {

ShowMarkbook::Result ShowMarkbook::run(StudyService& service) const {
  const views::ClassRow row = class_labelled(service, group);
  const views::LiveResults live = service.analyse(row);
  const auto [protocol, comments] = service.study().use(
      [](Study& study) { return std::pair(study.protocol(), read_comments(study)); });
  return views::markbook(protocol, row, live, comments);
}

Done SaveComment::run(StudyService& service) const {
  service.study().use([&](Study& study) { save_comment(study, pupil, text); });
  return {};
}

ShownPage PrintParentSheets::run(StudyService& service) const {
  views::Markbook book = ShowMarkbook{group}.run(service);
  std::erase_if(book.rows, [&](const auto& row) { return !pupil.empty() && row.pupil != pupil; });
  if (book.rows.empty())
    fail(pupil.empty() ? msg("this class has no pupils.")
                       : msg("that pupil is no longer in this class."));
  return service.pages().add(pages::parent_sheets(book, staff_language()));
}

LUDUS_FORM(ShowMarkbook, group)
LUDUS_FORM(SaveComment, pupil, text)
LUDUS_FORM(PrintParentSheets, group, pupil)

std::vector<ActionRoute> term_routes() {
  return routes_of<ShowMarkbook, SaveComment, PrintParentSheets>();
}

}  // namespace ludus::staff
