// One game's results for the class, and what to ask next.

#include <QHeaderView>
#include <QScrollArea>
#include <QTableWidget>

#include "app/teacher/dialogs.h"
#include "app/teacher/look.h"
#include "app/teacher/pages.h"
#include "app/teacher/wording.h"
#include "engine/core/message.h"
#include "engine/core/text.h"

namespace ludus::teacher {
namespace {

using namespace views;

// `body` below a choice of game. It is filled only when there is something new to show.
QWidget* page_for_step(StudyModel& model, QWidget* body,
                       std::function<void(const StepResults&)> fill) {
  QComboBox* steps =
      choice_box(msg("Game"), [&model](const std::string& title) { model.choose_step(title); });
  QLabel* tally = text("", "quiet");
  QLabel* nothing = text("", "heading");
  nothing->setAlignment(Qt::AlignCenter);
  QPushButton* notes = button(msg("Teacher's notes"), [&model] {
    show_notes(model.window, model.desktop, model.exports, model.step()->game,
               model.step()->options);
  });
  auto* page = new QWidget;
  QBoxLayout* layout = down({body, nothing}, page);
  layout->setStretchFactor(body, 1);
  QBoxLayout* top = across({steps, tally, notes});
  top->setStretchFactor(tally, 1);
  layout->insertLayout(0, top);
  model.on_change([=, &model, shown = std::shared_ptr<const StepResults>()]() mutable {
    const StepResults* step = model.step();
    for (QWidget* part : std::initializer_list<QWidget*>{steps, tally, notes, body})
      part->setHidden(step == nullptr);
    set_text(*nothing, step != nullptr ? ""
                       : model.results() || model.group() == nullptr
                           ? msg("Nobody has played yet. Results appear here as they do.")
                           : msg("Replaying the games…"));
    if (step == nullptr || step == shown.get()) return;
    shown = {model.results(), step};
    Choices titles;
    for (const StepResults& one : model.results()->steps) titles.emplace_back(one.title, one.title);
    fill_choices(*steps, titles, step->title);
    tally->setText(qt_text(step->tally));
    notes->setEnabled(!step->game.empty());
    fill(*step);
  });
  return page;
}

}  // namespace

QWidget* results_page(StudyModel& model, std::function<void()> on_pupil) {
  auto* levels = new Picture;
  auto* curve = new Picture;
  QLabel* curve_caption =
      text(msg("Mean accuracy, with 95% intervals. The thin line is chance."), "quiet");
  QWidget* charts = card();
  charts->setFixedWidth(390);
  down({text(msg("The class by level"), "heading"), levels, curve, curve_caption, nullptr}, charts);
  QTableWidget* pupils =
      table({msg("Pupil"), msg("Level"), msg("What the moves show"), msg("Best moves")});
  pupils->horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);
  pupils->viewport()->setCursor(Qt::PointingHandCursor);
  QObject::connect(pupils->horizontalHeader(), &QHeaderView::sectionResized, pupils,
                   &QTableWidget::resizeRowsToContents, Qt::QueuedConnection);
  const auto open_pupil = [&model, on_pupil = std::move(on_pupil)](int row) {
    model.choose_pupil(model.step()->rows.at(row).pupil.id);
    on_pupil();
  };
  for (const auto signal : {&QTableWidget::cellClicked, &QTableWidget::cellActivated})
    QObject::connect(pupils, signal, pupils, open_pupil);
  auto* body = new QWidget;
  across({charts, pupils}, body)->setContentsMargins({});

  return page_for_step(model, body, [=](const StepResults& step) {
    charts->setHidden(!step.levels);
    if (step.levels) levels->show_scene(*step.levels);
    if (step.curve) curve->show_scene(*step.curve);
    for (QWidget* part : std::initializer_list<QWidget*>{curve, curve_caption})
      part->setHidden(!step.curve);
    pupils->setRowCount(static_cast<int>(step.rows.size()));
    for (int line = 0; line < pupils->rowCount(); ++line) {
      const StepResults::Row& row = step.rows[line];
      int column = 0;
      for (const Message& words :
           std::vector<Message>{row.pupil.shown(), row.badge.label, row.sentence, row.accuracy}) {
        auto* cell = new QTableWidgetItem(qt_text(words));
        QFont font = pupils->font();
        font.setItalic(!row.badge.level && column > 0);
        cell->setFont(font);
        if (column == 0) cell->setForeground(QColor(0x00629A));
        pupils->setItem(line, column++, cell);
      }
    }
    pupils->resizeRowsToContents();
  });
}

QWidget* questions_page(StudyModel& model) {
  QScrollArea* area = scroller();
  return page_for_step(model, area, [area](const StepResults& step) {
    auto* list = new QWidget;
    QBoxLayout* layout = down({}, list);
    layout->setContentsMargins({});
    for (const GameSummary::Group& group : step.groups) {
      QWidget* box = card();
      QBoxLayout* sides = across({}, box);
      QBoxLayout* finding = across({badge(group.badge), text(group.finding, "quiet")});
      QBoxLayout* asking = down({text(group.question, "heading")});
      asking->addLayout(finding);
      sides->addLayout(asking, 3);
      sides->addSpacing(20);
      sides->addWidget(text(msg("{count, plural, one {# pupil} other {# pupils}}: {names}",
                                group.names.size(), join(group.names, ", "))),
                       2);
      layout->addWidget(box);
    }
    if (step.groups.empty()) layout->addWidget(text(msg("There is nothing to suggest yet.")));
    layout->addStretch(1);
    replace_content(*area, list);
  });
}

}  // namespace ludus::teacher
