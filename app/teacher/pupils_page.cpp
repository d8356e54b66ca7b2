#include <QGridLayout>
#include <QListWidget>
#include <QScrollArea>

#include "app/teacher/look.h"
#include "app/teacher/pages.h"
#include "app/teacher/wording.h"
#include "engine/core/message.h"

namespace ludus::teacher {
namespace {

using namespace views;
using ViewPointer = std::shared_ptr<const PupilView>;

QWidget* step_card(StudyModel& model, const ViewPointer& pupil, const PupilStep& step) {
  QBoxLayout* moves = down({text(msg("What the moves show"), "quiet"), text(step.sentence)});
  if (!step.question.empty())
    moves->addWidget(text(msg("Ask next: {question}", step.question), "notice"));
  moves->addStretch(1);
  QBoxLayout* words = down({text(msg("In the pupil's own words"), "quiet")});
  for (const std::string& written : step.own_words) words->addWidget(text(written, "quote"));
  if (step.own_words.empty()) words->addWidget(text(msg("Nothing written about this game.")));
  words->addStretch(1);
  QBoxLayout* sides = across({});
  sides->setSpacing(24);
  for (QBoxLayout* side : {moves, words}) sides->addLayout(side, 1);

  constexpr int plays_across = 6;
  auto* plays = new QGridLayout;
  plays->addWidget(text(msg("Replay"), "quiet"), 0, 0);
  plays->setColumnStretch(plays_across + 1, 1);
  int place = 0;
  for (const PupilStep::PlayLink& play : step.plays) {
    const auto replay = [&model, pupil, play, title = step.title] {
      show_replay(model, pupil, play.index, msg("{game}, play {play}", title, play.label));
    };
    plays->addWidget(button(play.label, replay), place / plays_across, 1 + place % plays_across);
    ++place;
  }

  QWidget* box = card();
  QBoxLayout* layout = down({}, box);
  layout->addLayout(across({text(step.title, "heading"), badge(step.badge)}));
  layout->addLayout(sides);
  std::vector<Message> details = step.measures;
  details.insert(details.end(), step.evidence.begin(), step.evidence.end());
  layout->addWidget(text(joined(details, "\n"), "quiet"));
  layout->addLayout(plays);
  return box;
}

QWidget* pupil_panel(StudyModel& model, const PupilRow& row, const ViewPointer& pupil) {
  auto* view = new QWidget;
  QBoxLayout* layout = down({text(row.name, "title")}, view);
  layout->setContentsMargins(6, 0, 6, 0);
  if (!row.pupil.takes_part()) {
    layout->addWidget(
        text(msg("This pupil has withdrawn or has no permission, so nothing is kept or shown."),
             "notice"));
  } else if (!pupil || (pupil->steps.empty() && pupil->other_answers.empty())) {
    layout->addWidget(text(pupil ? msg("Nothing yet.") : msg("Replaying the games…")));
  } else {
    if (const std::optional<Scene> progress = progress_chart(*pupil->analysis)) {
      QWidget* box = card();
      auto* chart = new Picture(*progress);
      chart->setFixedHeight(240);
      down({chart}, box);
      layout->addWidget(box);
    }
    for (const PupilStep& step : pupil->steps) layout->addWidget(step_card(model, pupil, step));
    if (!pupil->other_answers.empty()) {
      QWidget* box = card();
      QBoxLayout* answers = down({text(msg("Other answers"), "heading")}, box);
      for (const auto& [prompt, answer] : pupil->other_answers)
        answers->addLayout(across({text(prompt, "quiet"), text(answer)}));
      layout->addWidget(box);
    }
  }
  layout->addStretch(1);
  return view;
}

}  // namespace

QWidget* pupils_page(StudyModel& model) {
  auto* names = new QListWidget;
  names->setAccessibleName(qt_text(msg("Pupils")));
  names->setFixedWidth(220);
  names->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  names->setSpacing(2);
  QObject::connect(names, &QListWidget::currentRowChanged, names, [&model](int row) {
    if (row >= 0) model.choose_pupil(model.group()->pupils.at(row).pupil.id);
  });
  QScrollArea* area = scroller();
  auto* page = new QWidget;
  across({names, area}, page);
  model.on_change(
      [=, &model, shown = std::optional<std::pair<std::string, ViewPointer>>()]() mutable {
        const ClassRow* group = model.group();
        const QSignalBlocker quiet(names);
        const int count = group == nullptr ? 0 : static_cast<int>(group->pupils.size());
        while (names->count() > count) delete names->takeItem(0);
        while (names->count() < count) names->addItem("");
        for (int line = 0; line < count; ++line)
          names->item(line)->setText(qt_text(group->pupils[line].name));
        if (group == nullptr)
          return replace_content(*area, text(msg("There are no pupils yet."), "heading"));

        const PupilRow& row = model.pupil() ? *model.pupil() : group->pupils.front();
        names->setCurrentRow(static_cast<int>(&row - group->pupils.data()));
        const auto results = model.results();
        const ViewPointer pupil = results && results->pupils.contains(row.pupil.id)
                                      ? results->pupils.at(row.pupil.id)
                                      : nullptr;
        if (std::exchange(shown, std::pair(row.pupil.id, pupil)) != std::pair(row.pupil.id, pupil))
          replace_content(*area, pupil_panel(model, row, pupil));
      });
  return page;
}

}  // namespace ludus::teacher
