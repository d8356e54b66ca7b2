#include "app/teacher/window.h"

#include <QCheckBox>
#include <QCloseEvent>
#include <QDateTime>
#include <QDir>
#include <QMenuBar>
#include <QStackedWidget>
#include <QTabWidget>
#include <algorithm>
#include <set>

#include "app/staff/lesson_actions.h"
#include "app/staff/new_study.h"
#include "app/staff/view_actions.h"
#include "app/teacher/actions.h"
#include "app/teacher/dialogs.h"
#include "app/teacher/look.h"
#include "app/teacher/pages.h"
#include "app/teacher/roster_page.h"
#include "app/teacher/wording.h"
#include "engine/core/message.h"
#include "storage/copies/backup_folder.h"
#include "storage/copies/restore.h"
#include "storage/system/warning.h"

namespace ludus::teacher {
namespace {

namespace fs = std::filesystem;
using namespace views;

QWidget* top_bar(StudyModel& model) {
  QComboBox* classes =
      choice_box(msg("Class"), [&model](const std::string& label) { model.choose_class(label); });
  QComboBox* visits =
      choice_box(msg("Lesson"), [&model](const std::string& id) { model.choose_visit(id); });
  auto* projecting = new QCheckBox(qt_text(msg("Hide names and results")));
  QObject::connect(projecting, &QCheckBox::toggled, projecting,
                   [&model](bool is_on) { model.set_projecting(is_on); });
  auto* bar = new QFrame;
  bar->setProperty("look", "bar");
  across({text(msg("Class")), classes, text(msg("Lesson")), visits, nullptr, projecting}, bar);
  model.on_change([=, &model] {
    Choices choices;
    for (const ClassRow& group : model.overview().classes)
      choices.emplace_back(group.label, group.label);
    fill_choices(*classes, choices, model.group() ? model.group()->label : "");
    choices.clear();
    for (const VisitRow& visit : model.overview().visits)
      choices.emplace_back(visit.title, visit.id);
    fill_choices(*visits, choices, model.visit());
    for (QComboBox* box : {classes, visits}) box->setEnabled(box->count() > 0);
  });
  return bar;
}

bool is_anyone_at_work(const Overview& overview) {
  return std::ranges::any_of(overview.classes, [](const ClassRow& group) {
    return std::ranges::any_of(group.pupils, &PupilRow::is_at_work);
  });
}

}  // namespace

Window::Window(Desktop desktop) : desktop_(std::move(desktop)), pages_(new QStackedWidget) {
  use_language(desktop_.language);
  dress(*this);
  resize(1280, 720);
  setCentralWidget(pages_);
  make_menus();
  show_gallery();
}

// The pages point at the model, and the gallery's workers at the desktop.
Window::~Window() {
  model_.reset();
  delete pages_;
}

bool Window::is_idle() const {
  return worker_.is_idle() && (!model_ || (model_->orders.is_idle() && model_->analyses.is_idle() &&
                                           model_->exports.is_idle()));
}

void Window::make_menus() {
  const auto always = [] { return true; };
  const auto has_study = [this] { return model_ && pages_->count() == 1; };
  const auto is_private = [=, this] { return has_study() && !model_->is_projecting(); };
  const auto has_class = [=, this] {
    return is_private() && model_->group() && !model_->overview().is_simulated;
  };
  const auto has_results = [=, this] { return has_study() && model_->shows_results(); };
  const auto on_study = [this](void (*action)(StudyModel&)) {
    return [this, action] { action(*model_); };
  };
  QMenu* menu = menuBar()->addMenu(qt_text(msg("&Study")));
  const auto add = [&](const Message& caption, std::function<bool()> is_enabled,
                       const std::function<void()>& action) {
    menu_items_.emplace_back(menu->addAction(qt_text(caption), this, action),
                             std::move(is_enabled));
  };
  add(msg("&New study"), always, [this] { leave_study([this] { show_gallery(); }); });
  add(msg("&Open…"), always, [this] { leave_study([this] { choose_study(); }); });
  menu->addSeparator();
  add(msg("Add a &lesson…"), has_study, [this] { add_lesson(); });
  add(msg("Add a &class, or more pupils…"), is_private, [this] { add_class(); });
  add(msg("Print car&ds"), has_class, on_study(print_cards));
  add(msg("&Record permissions…"), has_class, on_study(record_permissions));
  add(msg("&Withdraw a pupil…"), has_class, on_study(withdraw));
  menu->addSeparator();
  add(msg("&Pack, for computers with no network…"), has_class, on_study(make_pack));
  add(msg("&Merge copies back…"), is_private, on_study(merge_copies));
  add(msg("&Back up…"), has_study, on_study(back_up));
  add(msg("Re&store a backup…"), always, [this] { leave_study([this] { choose_backup(); }); });
  menu->addSeparator();
  add(msg("&Quit"), always, [this] { close(); });
  menu = menuBar()->addMenu(qt_text(msg("&Results")));
  add(msg("Report with &names…"), has_results, [this] { write_report(*model_, true); });
  add(msg("&Report without names…"), has_results, [this] { write_report(*model_, false); });
  add(msg("&Export…"), has_results, on_study(export_data));
}

void Window::enable_menus() {
  for (const auto& [item, is_enabled] : menu_items_) item->setEnabled(is_enabled());
}

void Window::push(QWidget* page) {
  pages_->setCurrentIndex(pages_->addWidget(page));
  enable_menus();
}

// Later, because one of its own buttons may be in the middle of a click.
void Window::pop() {
  QWidget* page = pages_->widget(pages_->count() - 1);
  pages_->removeWidget(page);
  page->deleteLater();
  enable_menus();
}

void Window::clear() {
  for (QDialog* dialog : findChildren<QDialog*>()) dialog->close();
  model_.reset();
  while (pages_->count() > 0) pop();
}

void Window::show_gallery() {
  clear();
  setWindowTitle("Ludus");
  auto* corner = new QWidget;
  QBoxLayout* earlier = across({}, corner);
  earlier->setContentsMargins({});
  QFileInfoList studies;
  for (const fs::path& folder : std::set{desktop_.studies_folder, desktop_.earlier_folder}) {
    if (!folder.empty())
      studies += QDir(qt_text(folder.string())).entryInfoList({"*.ludus"}, QDir::Files);
  }
  std::ranges::sort(studies, std::greater(),
                    [](const QFileInfo& one) { return one.lastModified(); });
  for (const QFileInfo& study : studies.mid(0, 4)) {
    const fs::path file = study.filePath().toStdString();
    earlier->addWidget(button(
        msg("Open {study}", study.completeBaseName().left(16).toStdString()),
        [this, file] { open_study(file); }, "primary"));
  }
  earlier->addWidget(button(msg("Open a study…"), [this] { choose_study(); }));
  push(new Gallery(desktop_, false, corner,
                   [this](const Gallery::Choice& choice) { make_study(choice); }));
}

void Window::choose_study() {
  for (const fs::path& file : desktop_.choose(*this, {Desktop::Wanted::file, msg("Open a study"),
                                                      study_filter(), desktop_.studies_folder}))
    open_study(file);
}

void Window::choose_backup() {
  const auto choose = [this](const Message& title, const fs::path& folder) {
    const auto files =
        desktop_.choose(*this, {Desktop::Wanted::file, title, study_filter(), folder});
    return files.empty() ? fs::path() : files.front();
  };
  const fs::path backup = choose(msg("The backup to restore"),
                                 model_ ? backup_folder(model_->file()) : desktop_.studies_folder);
  if (backup.empty()) return;
  // The study may be damaged or gone, and so cannot be opened first.
  fs::path study = study_of_backup(backup);
  if (study.empty())
    study = model_ ? model_->file() : choose(msg("The study to replace"), desktop_.studies_folder);
  if (study.empty()) return;
  const auto go_ahead = [this, study, backup] {
    show_gallery();
    open([=] {
      const std::vector<Message> notes = restore(study, backup);
      warn_user(msg("The backup is restored."));
      for (const Message& note : notes) warn_user(note);
      return study;
    });
  };
  ask(*this, msg("Restore {study}?", study.filename().string()),
      msg("It goes back to how it was in {backup}. What it holds now is kept among its backups.",
          backup.filename().string()),
      {{msg("Restore"), go_ahead}});
}

void Window::make_study(const Gallery::Choice& choice) {
  if (pages_->count() > 1) return;
  push(new RosterPage(
      desktop_, choice.protocol.parse().covariates, [this] { pop(); },
      [this, choice](const staff::RosterReading& roster) {
        open([=, folder = desktop_.studies_folder] {
          return staff::create_study(folder, choice.protocol, roster.list);
        });
      }));
}

void Window::open_study(const fs::path& file) {
  std::error_code unknown;
  if (!model_ || !fs::equivalent(file, model_->file(), unknown)) open([file] { return file; });
}

void Window::open(std::function<fs::path()> file) {
  // A double click must not make two studies.
  if (!worker_.is_idle()) return;
  worker_.run_with_progress(
      *this, msg("Opening…"),
      [this, file = std::move(file)] {
        std::vector<Message> warnings;
        const WarningListener listener([&](const Message& one) { warnings.push_back(one); });
        const auto study = std::make_shared<OpenStudy>(file(), desktop_.address);
        std::ranges::move(share_warning(study->service.file()), std::back_inserter(warnings));
        return [this, study, overview = study->run(staff::ShowClasses{}), warnings] {
          clear();
          model_ = std::make_unique<StudyModel>(*this, desktop_, study, overview);
          setWindowTitle(qt_text(msg("{study} – Ludus ({folder})", overview.title,
                                     study->service.file().parent_path().string())));
          push(study_view());
          if (!warnings.empty()) tell(*this, msg("Please note"), joined(warnings, "\n\n"));
        };
      },
      complain_in(*this));
}

void Window::add_lesson() {
  push(new Gallery(desktop_, true, button(msg("Back"), [this] { pop(); }),
                   [this](const Gallery::Choice& choice) {
                     if (pages_->count() == 1) return;
                     pop();
                     model_->order([model = model_.get(), lesson = *choice.game](OpenStudy& study) {
                       return [model, visit = study.run(staff::AddLesson{lesson}).visit] {
                         model->choose_visit(visit);
                       };
                     });
                   }));
}

void Window::add_class() {
  push(new RosterPage(
      desktop_, model_->overview().covariates, [this] { pop(); },
      [this](const staff::RosterReading& roster) {
        model_->order([this, action = roster.action](OpenStudy& study) {
          auto done = study.run(action);
          if (done.already_enrolled > 0)
            done.notes.push_back(
                msg("{count, plural, one {# pupil was} other {# pupils were}} here already, with "
                    "the same cards as before.",
                    done.already_enrolled));
          return [this, done] {
            if (pages_->count() > 1) pop();
            if (!done.added.empty()) model_->choose_class(done.added.front().class_label);
            if (!done.notes.empty())
              tell(*this,
                   msg("Added {count, plural, one {# pupil} other {# pupils}}", done.added.size()),
                   joined(done.notes, "\n"));
          };
        });
      }));
}

QWidget* Window::study_view() {
  StudyModel& model = *model_;
  auto* tabs = new QTabWidget;
  tabs->addTab(start_page(model, [this] { add_lesson(); }), qt_text(msg_in("a tab", "Start")));
  tabs->addTab(grid_page(model), qt_text(msg("The class now")));
  const int first_with_results = tabs->count();
  if (model.overview().shows_results) {
    tabs->addTab(results_page(model, [tabs] { tabs->setCurrentIndex(tabs->count() - 1); }),
                 qt_text(msg("Results")));
    tabs->addTab(questions_page(model), qt_text(msg("What next")));
    tabs->addTab(pupils_page(model), qt_text(msg("Each pupil")));
  }
  QLabel* notice = text("", "notice");
  auto* view = new QWidget;
  QBoxLayout* layout = down({top_bar(model), notice, tabs}, view);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->setStretchFactor(tabs, 1);
  model.on_change([=, this, &model] {
    if (!model.shows_results() && tabs->currentIndex() >= first_with_results)
      tabs->setCurrentIndex(1);
    for (int tab = first_with_results; tab < tabs->count(); ++tab)
      tabs->setTabEnabled(tab, model.shows_results());
    set_text(*notice, !model.trouble().empty() ? model.trouble()
                      : model.overview().is_simulated
                          ? msg("These pupils are simulated. Nothing here is about real children.")
                      : !model.overview().shows_results
                          ? msg("In this trial you see progress only, so that results cannot "
                                "affect the teaching.")
                          : "");
    enable_menus();
  });
  return view;
}

void Window::leave_study(const std::function<void()>& then) {
  if (!model_ || !is_anyone_at_work(model_->overview())) return then();
  ask(*this, msg("Pupils are still at work"),
      msg("Their screens will wait until you open this study and press Start again. Nothing is "
          "lost."),
      {{msg("Leave the lesson"), then}});
}

void Window::closeEvent(QCloseEvent* event) {
  if (!model_ || !is_anyone_at_work(model_->overview())) return;
  event->ignore();
  leave_study([this] {
    clear();
    close();
  });
}

}  // namespace ludus::teacher
