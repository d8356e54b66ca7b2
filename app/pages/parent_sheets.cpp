#include "app/pages/parent_sheets.h"

#include <algorithm>

#include "app/pages/html.h"
#include "storage/system/clock.h"

namespace ludus::pages {
namespace {

using views::Markbook;
using LessonState = Markbook::Cell::State;

constexpr std::string_view sheet_css = R"(
@page { margin: 14mm; }
body { margin: 0; color: #1f2a37; background: #ebe7dc; font: 10.5pt/1.35 system-ui, Arial, sans-serif; overflow-wrap: anywhere; }
section { max-width: 180mm; margin: 1.5rem auto; padding: 12mm; background: #fff; }
section + section { break-before: page; }
h1 { margin: 0; color: #17456b; font-size: 20pt; line-height: 1.15; }
h2 { margin: 1.1em 0 .25em; color: #17456b; font-size: 12pt; }
p { margin: .35em 0; }
header { padding-bottom: .4em; border-bottom: 3px solid #ffc93c; margin-bottom: .7em; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .25em .8em .25em 0; border-bottom: 1px solid #ddd6c4; text-align: left; vertical-align: top; }
td:first-child { width: 6.2em; white-space: nowrap; }
td:nth-child(2) { width: 27%; }
th, .quiet { color: #565e6a; font-size: 9.5pt; }
.comment { padding: .5em .8em; border-left: 4px solid #ffc93c; background: #fffaf0; }
.blank { height: 4em; }
@media print { body { background: none; print-color-adjust: exact; } section { max-width: none; margin: 0; padding: 0; } }
)";

// As many as fit on the page beside the longest comment, at two lines each.
constexpr std::size_t most_sheet_rows = 10;

Message level_for_parents(const views::Badge& badge) {
  const Message words[] = {msg("Is trying moves out, with no plan yet."),
                           msg("Has a habit of their own, but not yet a method that works."),
                           msg("Has begun to think ahead."),
                           msg("Has found part of the best method."),
                           msg("Has found the best method.")};
  return badge.level ? words[static_cast<int>(*badge.level)]
                     : msg("The moves did not show a method clearly.");
}

Html lessons_for_parents(const Markbook& book, const Markbook::Row& pupil) {
  std::vector<std::vector<Html>> rows;
  for (std::size_t index = 0; index < book.lessons.size(); ++index) {
    const Markbook::Lesson& lesson = book.lessons[index];
    const auto& [state, date, marks] = pupil.cells[index];
    if (marks.empty()) {
      const Message words[] = {msg("Took part."), msg("Began this lesson, but did not finish it."),
                               msg("Did not do this lesson."), msg("No record was kept.")};
      rows.push_back(
          {date.empty() ? lesson.date : date, lesson.title, words[static_cast<int>(state)]});
    }
    for (const Markbook::Mark& mark : marks) {
      const bool is_cut_short = state == LessonState::unfinished && &mark == &marks.back();
      rows.push_back({date, mark.title,
                      sentences({mark.badge ? level_for_parents(*mark.badge) : "",
                                 with_full_stop(capitalised(mark.figure)),
                                 is_cut_short ? msg("Did not finish the lesson.") : ""})});
    }
  }
  if (rows.empty()) return Html::tag("p", msg("The class has had no lesson yet."));
  const std::size_t earlier = rows.size() - std::min(rows.size(), most_sheet_rows);
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(earlier));
  const Html table = Html::table({msg("Date"), msg("Activity"), msg("How it went")}, rows);
  if (earlier == 0) return table;
  return table + Html::tag("p",
                           msg("These are the latest. There is no room for {count, plural, one {# "
                               "earlier activity} other {# earlier activities}}.",
                               earlier),
                           "quiet");
}

Html tests_for_parents(const Markbook& book, const Markbook::Row& pupil) {
  Html lines;
  for (std::size_t index = 0; index < book.tests.size(); ++index) {
    const std::vector<Message>& scores = pupil.scores[index];
    Message line = msg("Before: {first}. After: {second}.", scores[0], scores[1]);
    if (scores.size() > 2) line.add_sentence(msg("Latest: {score}.", scores.back()));
    if (book.tests.size() > 1) line = joined({book.tests[index].title, line}, " · ");
    lines += Html::tag("p", line);
  }
  return book.tests.empty() ? Html() : Html::tag("h2", msg("Test scores")) + lines;
}

Html talk_at_home(const Markbook::Row& pupil) {
  const Markbook::Mark* latest = nullptr;
  for (const Markbook::Cell& cell : pupil.cells) {
    for (const Markbook::Mark& mark : cell.marks) {
      if (!mark.question.empty()) latest = &mark;
    }
  }
  if (latest == nullptr) return {};
  return Html::tag("h2", msg("To try at home")) +
         Html::tag("p", msg("Ask your child to teach you {game}, and play it together. Then ask: "
                            "“{question}”",
                            latest->game, latest->question));
}

Html parent_sheet(const Markbook& book, const Markbook::Row& pupil) {
  const Message about =
      joined({msg("Maths games"), book.class_label, local_date(wall_clock_ms())}, " · ");
  Html sheet = Html::tag("header", Html::tag("h1", pupil.name) + Html::tag("p", about, "quiet"));
  sheet += Html::tag(
      "p", book.is_simulated
               ? msg("This pupil is simulated. Nothing here is about a real child.")
               : msg("In these lessons pupils play games that have mathematics behind them, and "
                     "look for a method that works. This sheet says what your child’s own moves "
                     "and answers showed. A child may know more than a few games can show."));
  sheet += Html::tag("h2", msg("What your child did")) + lessons_for_parents(book, pupil) +
           tests_for_parents(book, pupil) + talk_at_home(pupil) +
           Html::tag("h2", msg("From the teacher")) +
           Html::tag("p", pupil.comment, pupil.comment.empty() ? "comment blank" : "comment");
  return Html::tag("section", sheet);
}

}  // namespace

std::string parent_sheets(const Markbook& book, const Language& language) {
  Html sheets;
  for (const Markbook::Row& pupil : book.rows) sheets += parent_sheet(book, pupil);
  return sheets.page(msg("Sheets for parents"), sheet_css, language);
}

}  // namespace ludus::pages
