#include <fmt/core.h>

#include <QHeaderView>
#include <QRadioButton>
#include <QTableWidget>
#include <algorithm>

#include "app/teacher/actions.h"
#include "app/teacher/dialogs.h"
#include "app/teacher/look.h"
#include "engine/core/text.h"
#include "storage/trial/corrections.h"
#include "storage/trial/erasure.h"

namespace ludus::teacher {
namespace {

using namespace console;

QComboBox* pupil_box(const ClassRow& group, const std::string& chosen,
                     const std::string& left_out = "") {
  std::vector<std::pair<std::string, std::string>> names = {{"Choose a pupil", ""}};
  for (const PupilRow& row : group.pupils) {
    if (row.pupil.id != left_out) names.emplace_back(row.name, row.pupil.id);
  }
  QComboBox* box = choice_box("Pupil", [](const std::string&) {});
  fill_choices(*box, names, chosen);
  return box;
}

// Null, with a word to the teacher, if nobody is chosen.
const PupilRow* chosen_in(const QComboBox& box, const ClassRow& group, QWidget& window) {
  const PupilRow* row = group.find(box.currentData().toString().toStdString());
  if (row == nullptr) tell(window, "Nothing was changed", "No pupil was chosen.");
  return row;
}

void open_visit(Session& session) {
  session.order([group = *session.group(), visit = session.visit()](Desk& desk) {
    desk.start(group, visit);
    return nullptr;
  });
}

void confirm_erasure(Session& session, const PupilRow& row) {
  const auto erase = [&session, id = row.pupil.id] {
    session.long_order("Erasing…", [&session, id](Desk& desk) {
      desk.withdraw(id, true);
      return [&session] { tell(session.window, "The pupil is erased", erasure_reminder); };
    });
  };
  ask(session.window, fmt::format("Erase {} for good?", row.name),
      "The name, answers and moves go from this study. This cannot be undone.",
      {{"Erase for good", erase}});
}

}  // namespace

void print_cards(Session& session) {
  session.order([&session, name = session.group()->label](Desk& desk) {
    const std::filesystem::path page = desk.write_cards(name);
    return [&session, page] { show_page(session.window, session.desktop, page); };
  });
}

void record_permissions(Session& session) {
  const ClassRow group = *session.group();
  QTableWidget* list = table({"Pupil", "Permission"});
  list->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
  list->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Fixed);
  list->setColumnWidth(1, 180);
  list->setRowCount(static_cast<int>(group.pupils.size()));
  list->setMinimumHeight(340);
  std::vector<std::pair<QRadioButton*, QRadioButton*>> ticks;
  for (const PupilRow& row : group.pupils) {
    const auto [yes, no] = ticks.emplace_back(new QRadioButton("Yes"), new QRadioButton("No"));
    yes->setAccessibleName(qt_text(row.name + ": yes"));
    no->setAccessibleName(qt_text(row.name + ": no"));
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
  layout->addLayout(across({button("Yes for everyone else",
                                   [ticks] {
                                     for (const auto& [yes, no] : ticks)
                                       yes->setChecked(!no->isChecked());
                                   }),
                            nullptr}));
  const auto save = [&session, group, ticks] {
    std::map<std::string, bool> changed;
    for (std::size_t i = 0; i < ticks.size(); ++i) {
      const bool is_yes = ticks[i].first->isChecked();
      if ((is_yes || ticks[i].second->isChecked()) && group.pupils[i].permission != is_yes)
        changed[group.pupils[i].pupil.id] = is_yes;
    }
    session.order([changed](Desk& desk) {
      desk.record_permissions(changed);
      return nullptr;
    });
  };
  ask(session.window, "Parents' permissions",
      session.overview().asks_consent ? "A pupil without a yes can join in, but nothing is kept."
                                      : "A pupil with a no can join in, but nothing is kept.",
      {{"Save", save}}, body);
}

void start_lesson(Session& session) {
  const auto missing =
      std::ranges::count(session.group()->pupils, std::optional<bool>(), &PupilRow::permission);
  if (!session.overview().asks_consent || missing == 0) return open_visit(session);
  ask(session.window, fmt::format("No permission is recorded for {}", counted(missing, "pupil")),
      "They can join in, but nothing that they or their partners do will be kept.",
      {{"Start anyway", [&session] { open_visit(session); }},
       {"Record permissions", [&session] { record_permissions(session); }}});
}

void end_lesson(Session& session) {
  const auto end = [&session, group = *session.group()] {
    session.order([group](Desk& desk) {
      desk.end_lesson(group);
      return nullptr;
    });
  };
  const auto at_work = std::ranges::count_if(session.group()->pupils, &PupilRow::is_at_work);
  if (at_work == 0) return end();
  ask(session.window, fmt::format("{} still at work", counted(at_work, "pupil is", "pupils are")),
      "Every move is saved, but not an answer that is half written. If you start this lesson "
      "again, they carry on where they were.",
      {{"End it now", end}});
}

void move_on(Session& session) {
  const auto move = [&session, id = session.pupil()->pupil.id] {
    session.order([id](Desk& desk) {
      desk.move_on(id);
      return nullptr;
    });
  };
  ask(session.window,
      session.is_projecting() ? "Move this pupil on?"
                              : fmt::format("Move {} on?", session.pupil()->name),
      "The rest of this step is skipped, and there is no going back to it.",
      {{"Skip the step", move}});
}

void reissue(Session& session) {
  const auto issue = [&session, row = *session.pupil()] {
    session.order([&session, row](Desk& desk) {
      const std::string code =
          desk.study().use([&](Study& study) { return reissue_code(study, row.pupil.id); });
      return [&session, row, code] {
        tell(session.window, code,
             fmt::format("This is the new code of {}. Write it on a card.", row.name));
      };
    });
  };
  ask(session.window, fmt::format("A new code for {}?", session.pupil()->name),
      "The old code will stop working. For a card that is only mislaid, print the cards again.",
      {{"Make a new code", issue}});
}

void mend_swapped_card(Session& session) {
  const PupilRow one = *session.pupil();
  QComboBox* others = pupil_box(*session.group(), "", one.pupil.id);
  const auto swap = [&session, one, others, group = *session.group(), visit = session.visit()] {
    const PupilRow* other = chosen_in(*others, group, session.window);
    if (other == nullptr) return;
    session.order([one, visit, other = *other](Desk& desk) {
      desk.swap_cards(visit, one, other);
      return nullptr;
    });
  };
  ask(session.window, fmt::format("Whose card was mixed up with that of {}?", one.name),
      "This lesson's work on each card goes to the other pupil. Both then sign in again, with "
      "their own cards.",
      {{"Swap their work", swap}}, others);
}

void withdraw(Session& session) {
  QComboBox* box = pupil_box(*session.group(), session.pupil() ? session.pupil()->pupil.id : "");
  const auto leave = [&session, box, group = *session.group()](bool erases) {
    const PupilRow* row = chosen_in(*box, group, session.window);
    if (row == nullptr) return;
    if (erases) return confirm_erasure(session, *row);
    session.order([id = row->pupil.id](Desk& desk) {
      desk.withdraw(id, false);
      return nullptr;
    });
  };
  ask(session.window, "Withdraw a pupil",
      "The pupil can still join in, but nothing more is kept, and earlier work is left out of "
      "every result. Erasing also removes that work, and the name.",
      {{"Erase…", std::bind_front(leave, true)}, {"Withdraw", std::bind_front(leave, false)}}, box);
}

}  // namespace ludus::teacher
