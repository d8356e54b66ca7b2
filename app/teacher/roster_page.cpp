#include "app/teacher/roster_page.h"

#include <QDragEnterEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTableWidget>

#include "app/teacher/look.h"
#include "app/teacher/wording.h"
#include "engine/core/message.h"
#include "engine/core/text.h"

namespace ludus::teacher {

RosterPage::RosterPage(const Desktop& desktop, std::vector<std::string> covariates,
                       std::function<void()> on_back,
                       std::function<void(const staff::RosterReading&)> on_done)
    : covariates_(std::move(covariates)),
      pasted_(new QPlainTextEdit),
      class_name_(new QLineEdit),
      table_(table({msg("Name"), msg("Class"), msg("Number")})),
      notes_(text("", "quiet")),
      problem_(text("", "problem")),
      add_(button("", [this, on_done = std::move(on_done)] { on_done(reading_); }, "primary")) {
  setAcceptDrops(true);
  pasted_->setAcceptDrops(false);
  pasted_->setAccessibleName(qt_text(msg("Pasted names")));
  pasted_->setPlaceholderText(
      qt_text(msg("Or paste the names here, one to a line, or straight from a spreadsheet.")));
  pasted_->setTabChangesFocus(true);
  connect(pasted_, &QPlainTextEdit::textChanged, this, [this] { use_file({}); });
  class_name_->setAccessibleName(qt_text(msg("Class")));
  class_name_->setPlaceholderText(qt_text(msg("Only if the list does not say, such as 7B")));
  connect(class_name_, &QLineEdit::textEdited, this, [this] { read(); });
  table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
  QPushButton* choose = button(msg("Choose a file…"), [this, &desktop] {
    for (const auto& file :
         desktop.choose(*this, {Desktop::Wanted::file, msg("The class list"),
                                msg("Class lists ({patterns})", "*.xlsx *.csv *.tsv *.txt")}))
      use_file(file);
  });

  QWidget* source = card();
  QBoxLayout* ways =
      down({text(msg("Drop a class list here"), "heading"),
            text(msg("A spreadsheet, a CSV file or a plain list. Names stay on this computer."),
                 "quiet"),
            choose, pasted_},
           source);
  ways->addLayout(across({text(msg("Class")), class_name_}));
  QComboBox* letters = choice_box(msg("Encoding"), [this](const std::string& name) {
    encoding_ = name;
    read();
  });
  fill_choices(*letters,
               {{msg("As detected"), ""},
                {msg("Unicode ({encoding})", "UTF-8"), "UTF-8"},
                {msg("Western European"), "windows-1252"},
                {msg("Central European"), "windows-1250"},
                {msg("Turkish"), "windows-1254"},
                {msg("Mac"), "macintosh"}},
               "");
  ways->addLayout(across({text(msg("If a file's accents look wrong")), letters}));
  QWidget* result = card();
  down({text(msg("How it was read"), "heading"), problem_, table_, notes_}, result)
      ->setStretchFactor(table_, 1);
  QBoxLayout* sides = across({});
  sides->addWidget(source, 2);
  sides->addWidget(result, 3);
  QBoxLayout* layout = down({text(msg("Who is in the class?"), "title")}, this);
  layout->addLayout(sides, 1);
  layout->addLayout(across({button(msg("Back"), std::move(on_back)), nullptr, add_}));
  show_list({}, "");
}

void RosterPage::dragEnterEvent(QDragEnterEvent* event) {
  if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) event->acceptProposedAction();
}

void RosterPage::dropEvent(QDropEvent* event) {
  const QList<QUrl> urls = event->mimeData()->urls();
  if (!urls.empty() && urls.front().isLocalFile())
    return use_file(urls.front().toLocalFile().toStdString());
  pasted_->setPlainText(event->mimeData()->text());
}

void RosterPage::use_file(const std::filesystem::path& file) {
  file_ = file;
  read();
}

void RosterPage::read() {
  const int reading = ++readings_;
  const staff::Roster roster{file_, pasted_->toPlainText().toStdString(),
                             class_name_->text().toStdString(), encoding_};
  if (roster.file.empty() && trim(roster.pasted).empty()) return show_list({}, "");
  add_->setEnabled(false);
  const auto show = [this, reading](const staff::RosterReading& list, const Message& problem) {
    if (reading == readings_) show_list(list, problem);
  };
  worker_.run([=, this] { return std::bind_front(show, read_roster(roster, covariates_), ""); },
              std::bind_front(show, staff::RosterReading{}));
}

void RosterPage::show_list(const staff::RosterReading& reading, const Message& problem) {
  reading_ = reading;
  const ClassList& list = reading.list;
  table_->setRowCount(static_cast<int>(list.pupils.size()));
  for (int line = 0; line < table_->rowCount(); ++line) {
    const ListedPupil& pupil = list.pupils[line];
    int column = 0;
    for (const std::string& cell : {pupil.name, pupil.class_name, pupil.number})
      table_->setItem(line, column++, new QTableWidgetItem(qt_text(cell)));
  }
  set_text(*notes_, joined(list.notes, "\n"));
  set_text(*problem_, problem);
  add_->setEnabled(!list.pupils.empty());
  add_->setText(qt_text(
      list.pupils.empty()
          ? msg("Add the pupils")
          : msg("Add {count, plural, one {# pupil} other {# pupils}}", list.pupils.size())));
}

}  // namespace ludus::teacher
