#include <QGridLayout>
#include <QListWidget>
#include <QScrollArea>

#include "app/teacher/look.h"
#include "app/teacher/pages.h"
#include "engine/core/text.h"

namespace ludus::teacher {
namespace {

using namespace console;
using FindingsPointer = std::shared_ptr<const PupilFindings>;

QWidget* step_card(Session& session, const FindingsPointer& pupil,
                   const PupilFindings::Step& step) {
  QBoxLayout* moves = down({text("What the moves show", "quiet"), text(step.sentence)});
  if (!step.question.empty()) moves->addWidget(text("Ask next: " + step.question, "notice"));
  moves->addStretch(1);
  QBoxLayout* words = down({text("In the pupil's own words", "quiet")});
  for (const std::string& written : step.own_words) words->addWidget(text(written, "quote"));
  if (step.own_words.empty()) words->addWidget(text("Nothing written about this game."));
  words->addStretch(1);
  QBoxLayout* sides = across({});
  sides->setSpacing(24);
  for (QBoxLayout* side : {moves, words}) sides->addLayout(side, 1);

  constexpr int plays_across = 6;
  auto* plays = new QGridLayout;
  plays->addWidget(text("Replay", "quiet"), 0, 0);
  plays->setColumnStretch(plays_across + 1, 1);
  int place = 0;
  for (const PupilFindings::PlayLink& play : step.plays) {
    const auto replay = [&session, pupil, play, title = step.title] {
      show_replay(session, pupil, play.index, title + ", play " + play.label);
    };
    plays->addWidget(button(play.label, replay), place / plays_across, 1 + place % plays_across);
    ++place;
  }

  QWidget* box = card();
  QBoxLayout* layout = down({}, box);
  layout->addLayout(across({text(step.title, "heading"), badge(step.badge)}));
  layout->addLayout(sides);
  layout->addWidget(text(join(step.details, "\n"), "quiet"));
  layout->addLayout(plays);
  return box;
}

QWidget* pupil_view(Session& session, const PupilRow& row, const FindingsPointer& pupil) {
  auto* view = new QWidget;
  QBoxLayout* layout = down({text(row.name, "title")}, view);
  layout->setContentsMargins(6, 0, 6, 0);
  if (!row.pupil.takes_part()) {
    layout->addWidget(text(
        "This pupil has withdrawn or has no permission, so nothing is kept or shown.", "notice"));
  } else if (!pupil || (pupil->steps.empty() && pupil->other_answers.empty())) {
    layout->addWidget(text(pupil ? "Nothing yet." : "Replaying the games…"));
  } else {
    if (pupil->progress) {
      QWidget* box = card();
      auto* chart = new Picture(*pupil->progress);
      chart->setFixedHeight(240);
      down({chart}, box);
      layout->addWidget(box);
    }
    for (const PupilFindings::Step& step : pupil->steps)
      layout->addWidget(step_card(session, pupil, step));
    if (!pupil->other_answers.empty()) {
      QWidget* box = card();
      QBoxLayout* answers = down({text("Other answers", "heading")}, box);
      for (const auto& [prompt, answer] : pupil->other_answers)
        answers->addLayout(across({text(prompt, "quiet"), text(answer)}));
      layout->addWidget(box);
    }
  }
  layout->addStretch(1);
  return view;
}

}  // namespace

QWidget* pupils_page(Session& session) {
  auto* names = new QListWidget;
  names->setAccessibleName("Pupils");
  names->setFixedWidth(220);
  names->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  names->setSpacing(2);
  QObject::connect(names, &QListWidget::currentRowChanged, names, [&session](int row) {
    if (row >= 0) session.choose_pupil(session.group()->pupils.at(row).pupil.id);
  });
  QScrollArea* area = scroller();
  auto* page = new QWidget;
  across({names, area}, page);
  session.on_change(
      [=, &session, shown = std::optional<std::pair<std::string, FindingsPointer>>()]() mutable {
        const ClassRow* group = session.group();
        const QSignalBlocker quiet(names);
        const int count = group == nullptr ? 0 : static_cast<int>(group->pupils.size());
        while (names->count() > count) delete names->takeItem(0);
        while (names->count() < count) names->addItem("");
        for (int line = 0; line < count; ++line)
          names->item(line)->setText(qt_text(group->pupils[line].name));
        if (group == nullptr)
          return replace_content(*area, text("There are no pupils yet.", "heading"));

        const PupilRow& row = session.pupil() ? *session.pupil() : group->pupils.front();
        names->setCurrentRow(static_cast<int>(&row - group->pupils.data()));
        const auto findings = session.findings();
        const FindingsPointer pupil = findings && findings->pupils.contains(row.pupil.id)
                                          ? findings->pupils.at(row.pupil.id)
                                          : nullptr;
        if (std::exchange(shown, std::pair(row.pupil.id, pupil)) != std::pair(row.pupil.id, pupil))
          replace_content(*area, pupil_view(session, row, pupil));
      });
  return page;
}

}  // namespace ludus::teacher
