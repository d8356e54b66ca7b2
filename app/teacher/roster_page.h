#pragma once

#include <QWidget>
#include <functional>

#include "app/staff/roster.h"
#include "app/teacher/desktop.h"
#include "app/teacher/worker.h"
#include "engine/core/message.h"

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTableWidget;

namespace ludus::teacher {

// Takes a class list that is dropped, chosen or pasted, and shows how it was read.
class RosterPage : public QWidget {
 public:
  RosterPage(const Desktop& desktop, std::vector<std::string> covariates,
             std::function<void()> on_back,
             std::function<void(const staff::RosterReading&)> on_done);

 protected:
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void use_file(const std::filesystem::path& file);
  void read();
  void show_list(const staff::RosterReading& reading, const Message& problem);

  std::vector<std::string> covariates_;
  std::filesystem::path file_;
  std::string encoding_;
  staff::RosterReading reading_;
  QPlainTextEdit* pasted_;
  QLineEdit* class_name_;
  QTableWidget* table_;
  QLabel* notes_;
  QLabel* problem_;
  QPushButton* add_;
  int readings_ = 0;
  Worker worker_;
};

}  // namespace ludus::teacher
