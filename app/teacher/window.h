#pragma once

#include <QMainWindow>
#include <memory>

#include "app/teacher/gallery.h"
#include "app/teacher/study_model.h"

class QStackedWidget;

namespace ludus::teacher {

// The teacher's whole program: a gallery and a class list that make a study, then that study.
class Window : public QMainWindow {
 public:
  explicit Window(Desktop desktop);
  ~Window() override;

  void open_study(const std::filesystem::path& file);
  // Whether it has shown all that it has been asked for.
  bool is_idle() const;

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  void make_menus();
  void enable_menus();
  void show_gallery();
  void choose_study();
  void choose_backup();
  void make_study(const Gallery::Choice& choice);
  void add_lesson();
  void add_class();
  void open(std::function<std::filesystem::path()> file);
  void leave_study(const std::function<void()>& then);
  QWidget* study_view();
  void push(QWidget* page);
  void pop();
  void clear();

  Desktop desktop_;
  QStackedWidget* pages_;
  std::vector<std::pair<QAction*, std::function<bool()>>> menu_items_;
  std::unique_ptr<StudyModel> model_;
  Worker worker_;
};

}  // namespace ludus::teacher
