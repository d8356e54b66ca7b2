#include <QListWidget>

#include "analysis/replay/walkthrough.h"
#include "app/teacher/dialogs.h"
#include "app/teacher/look.h"
#include "app/teacher/pages.h"
#include "app/teacher/wording.h"
#include "app/widgets/scene_view.h"
#include "engine/core/message.h"

namespace ludus::teacher {
namespace {

void open_replay(QWidget& window, const Message& title,
                 const std::vector<WalkthroughFrame>& frames) {
  const auto phrases = std::make_shared<const Phrases>(language());
  auto* view = new widgets::SceneView(*phrases);
  // The view only refers to its phrases, so this keeps them for as long as it lives.
  QObject::connect(view, &QObject::destroyed, [phrases] {});
  view->setMinimumSize(720, 345);
  auto* moves = new QListWidget;
  moves->setAccessibleName(qt_text(msg("Moves")));
  moves->setFixedWidth(300);
  moves->setWordWrap(true);
  moves->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  for (const WalkthroughFrame& frame : frames) {
    const bool is_error = frame.grade == Grade::error;
    auto* item = new QListWidgetItem((is_error                     ? "✗ "
                                      : frame.grade == Grade::best ? "✓ "
                                                                   : "") +
                                         qt_text(frame.caption),
                                     moves);
    if (is_error) item->setBackground(QColor(0xFBE6D8));
    if (!frame.grade) item->setForeground(QColor(0x5C6470));
  }
  QLabel* caption = text("", "heading");
  QLabel* comment = text("");
  comment->setMinimumHeight(40);
  comment->setAlignment(Qt::AlignTop);
  const auto next_error = [=] {
    int row = moves->currentRow() + 1;
    while (row < moves->count() && frames[row].grade != Grade::error) ++row;
    return row;
  };
  QPushButton* back =
      button(msg("Back"), [moves] { moves->setCurrentRow(moves->currentRow() - 1); });
  QPushButton* next =
      button(msg("Next"), [moves] { moves->setCurrentRow(moves->currentRow() + 1); }, "primary");
  QPushButton* skip = button(msg("Next error"), [=] { moves->setCurrentRow(next_error()); });
  QObject::connect(moves, &QListWidget::currentRowChanged, view, [=](int row) {
    if (row < 0) return;
    view->show_scene(frames[row].scene, 250);
    caption->setText(qt_text(frames[row].caption));
    comment->setText(qt_text(frames[row].comment));
    back->setEnabled(row > 0);
    next->setEnabled(row + 1 < moves->count());
    skip->setEnabled(next_error() < moves->count());
  });
  moves->setCurrentRow(0);

  QBoxLayout* stage = down({view, caption, comment});
  stage->setStretchFactor(view, 1);
  stage->addLayout(across({back, next, skip, nullptr}));
  auto* body = new QWidget;
  QBoxLayout* layout = across({moves}, body);
  layout->setContentsMargins({});
  layout->addLayout(stage, 1);
  ask(window, title,
      msg("At an error, the board is shown as the pupil saw it: ✗ is the move made, and ✓ a better "
          "one."),
      {}, body);
  moves->setFocus();
}

}  // namespace

void show_replay(StudyModel& model, std::shared_ptr<const views::PupilView> pupil, std::size_t play,
                 const Message& title) {
  model.exports.run_with_progress(
      model.window, msg("Replaying…"),
      [=, &window = model.window, group = *model.group()] {
        return [&window, title, frames = replay_of(*pupil, play, group, language())] {
          open_replay(window, title, frames);
        };
      },
      complain_in(model.window));
}

}  // namespace ludus::teacher
