#include <QHeaderView>
#include <QRadioButton>
#include <QTableWidget>
#include <algorithm>

#include "app/staff/lesson_actions.h"
#include "app/staff/pupil_actions.h"
#include "app/teacher/actions.h"
#include "app/teacher/dialogs.h"
#include "app/teacher/look.h"
#include "app/teacher/wording.h"
#include "engine/core/message.h"
#include "storage/trial/erasure.h"

namespace ludus::teacher {
namespace {

using namespace views;

QComboBox* pupil_box(const ClassRow& group, const std::string& chosen,
                     const std::string& left_out = "") {
  Choices names = {{msg("Choose a pupil"), ""}};
  for (const PupilRow& row : group.pupils) {
    if (row.pupil.id != left_out) names.emplace_back(row.name, row.pupil.id);
  }
  QComboBox* box = choice_box(msg("Pupil"), [](const std::string&) {});
  fill_choices(*box, names, chosen);
  return box;
}

// Null, with a word to the teacher, if nobody is chosen.
const PupilRow* chosen_in(const QComboBox& box, const ClassRow& group, QWidget& window) {
  const PupilRow* row = group.find(box.currentData().toString().toStdString());
  if (row == nullptr) tell(window, msg("Nothing was changed"), msg("No pupil was chosen."));
  return row;
}

void open_visit(StudyModel& model) {
  model.act(staff::StartLesson{model.visit(), model.group()->label});
}

void confirm_erasure(StudyModel& model, const PupilRow& row) {
  const auto erase = [&model, id = row.pupil.id] {
    model.long_order(msg("Erasing…"), [&model, id](OpenStudy& study) {
      study.run(staff::Withdraw{id, true});
      return [&model] { tell(model.window, msg("The pupil is erased"), erasure_reminder); };
    });
  };
  ask(model.window, msg("Erase {name} for good?", row.name),
      msg("The name, answers and moves go from this study. This cannot be undone."),
      {{msg("Erase for good"), erase}});
}

}  // namespace

void print_cards(StudyModel& model) {
  model.order([&model, name = model.group()->label](OpenStudy& study) {
    const std::filesystem::path page = study.service.write_cards(name);
    return [&model, page] { show_page(model.window, model.desktop, page); };
  });
}

void record_permissions(StudyModel& model) {
  const ClassRow group = *model.group();
  QTableWidget* list = table({msg("Pupil"), msg("Permission")});
  list->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
  list->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Fixed);
  list->setColumnWidth(1, 180);
  list->setRowCount(static_cast<int>(group.pupils.size()));
  list->setMinimumHeight(340);
  std::vector<std::pair<QRadioButton*, QRadioButton*>> ticks;
  for (const PupilRow& row : group.pupils) {
    const auto [yes, no] = ticks.emplace_back(new QRadioButton(qt_text(msg("Yes"))),
                                              new QRadioButton(qt_text(msg("No"))));
    yes->setAccessibleName(qt_text(msg("{name}: yes", row.name)));
    no->setAccessibleName(qt_text(msg("{name}: no", row.name)));
    auto* pair = new QWidget;
    across({yes, no}, pair)->setContentsMargins(4, 0, 12, 0);
    if (row.permission) (*row.permission ? yes : no)->setChecked(true);
    const int line = static_cast<int>(ticks.size()) - 1;
    list->setItem(line, 0, new QTableWidgetItem(qt_text(row.name)));
    list->setCellWidget(line, 1, pair);
  }
  auto* body = new QWidget;
  QBoxLayout* layout = down({list}, body);
  layout->setContentsMargins({});
  layout->addLayout(across({button(msg("Yes for everyone else"),
                                   [ticks] {
                                     for (const auto& [yes, no] : ticks)
                                       yes->setChecked(!no->isChecked());
                                   }),
                            nullptr}));
  const auto save = [&model, group, ticks] {
    std::map<std::string, bool> changed;
    for (std::size_t i = 0; i < ticks.size(); ++i) {
      const bool is_yes = ticks[i].first->isChecked();
      if ((is_yes || ticks[i].second->isChecked()) && group.pupils[i].permission != is_yes)
        changed[group.pupils[i].pupil.id] = is_yes;
    }
    model.act(staff::RecordPermissions{changed});
  };
  ask(model.window, msg("Parents' permissions"),
      model.overview().asks_consent ? msg("A pupil without a yes can join in, but nothing is kept.")
                                    : msg("A pupil with a no can join in, but nothing is kept."),
      {{msg("Save"), save}}, body);
}

void start_lesson(StudyModel& model) {
  const auto missing =
      std::ranges::count(model.group()->pupils, std::optional<bool>(), &PupilRow::permission);
  if (!model.overview().asks_consent || missing == 0) return open_visit(model);
  ask(model.window,
      msg("No permission is recorded for {count, plural, one {# pupil} other {# pupils}}", missing),
      msg("They can join in, but nothing that they or their partners do will be kept."),
      {{msg("Start anyway"), [&model] { open_visit(model); }},
       {msg("Record permissions"), [&model] { record_permissions(model); }}});
}

void end_lesson(StudyModel& model) {
  const auto end = [&model, label = model.group()->label] { model.act(staff::EndLesson{label}); };
  const auto at_work = std::ranges::count_if(model.group()->pupils, &PupilRow::is_at_work);
  if (at_work == 0) return end();
  ask(model.window,
      msg("{count, plural, one {# pupil is} other {# pupils are}} still at work", at_work),
      msg("Every move is saved, but not an answer that is half written. If you start this lesson "
          "again, they carry on where they were."),
      {{msg("End it now"), end}});
}

void move_on(StudyModel& model) {
  const auto move = [&model, id = model.pupil()->pupil.id] { model.act(staff::MoveOn{id}); };
  ask(model.window,
      model.is_projecting() ? msg("Move this pupil on?")
                            : msg("Move {name} on?", model.pupil()->name),
      msg("The rest of this step is skipped, and there is no going back to it."),
      {{msg("Skip the step"), move}});
}

void reissue(StudyModel& model) {
  const auto issue = [&model, row = *model.pupil()] {
    model.order([&model, row](OpenStudy& study) {
      const std::string code = study.run(staff::Reissue{row.pupil.id}).code;
      return [&model, row, code] {
        tell(model.window, code,
             msg("This is the new code of {name}. Write it on a card.", row.name));
      };
    });
  };
  ask(model.window, msg("A new code for {name}?", model.pupil()->name),
      msg("The old code will stop working. For a card that is only mislaid, print the cards "
          "again."),
      {{msg("Make a new code"), issue}});
}

void swap_cards(StudyModel& model) {
  const PupilRow one = *model.pupil();
  QComboBox* others = pupil_box(*model.group(), "", one.pupil.id);
  const auto swap = [&model, one, others, group = *model.group(), visit = model.visit()] {
    const PupilRow* other = chosen_in(*others, group, model.window);
    if (other == nullptr) return;
    model.act(staff::SwapCards{visit, one.pupil.id, other->pupil.id});
  };
  ask(model.window, msg("Whose card was mixed up with that of {name}?", one.name),
      msg("This lesson's work on each card goes to the other pupil. Both then sign in again, with "
          "their own cards."),
      {{msg("Swap their work"), swap}}, others);
}

void withdraw(StudyModel& model) {
  QComboBox* box = pupil_box(*model.group(), model.pupil() ? model.pupil()->pupil.id : "");
  const auto leave = [&model, box, group = *model.group()](bool erases) {
    const PupilRow* row = chosen_in(*box, group, model.window);
    if (row == nullptr) return;
    if (erases) return confirm_erasure(model, *row);
    model.act(staff::Withdraw{row->pupil.id});
  };
  ask(model.window, msg("Withdraw a pupil"),
      msg("The pupil can still join in, but nothing more is kept, and earlier work is left out of "
          "every result. Erasing also removes that work, and the name."),
      {{msg("Erase…"), std::bind_front(leave, true)},
       {msg("Withdraw"), std::bind_front(leave, false)}},
      box);
}

}  // namespace ludus::teacher
