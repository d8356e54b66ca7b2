#pragma once

#include <QTimer>
#include <functional>
#include <memory>
#include <vector>

#include "app/views/pupil_view.h"
#include "app/teacher/desktop.h"
#include "app/teacher/worker.h"

namespace ludus::teacher {

// An open study, as the window's thread knows it. It keeps itself up to date, and tells the pages.
class Session : public QObject {
 public:
  using Order = std::function<Worker::Sequel(console::Desk&)>;

  Session(QWidget& window, const Desktop& desktop, std::shared_ptr<console::Desk> desk,
          console::Overview overview);

  // Each is called now, and whenever anything here may have changed.
  void on_change(std::function<void()> listener);
  void order(Order order);
  void long_order(const QString& doing, Order order);

  void choose_class(const std::string& label);
  void choose_visit(const std::string& id);
  void choose_pupil(const std::string& id);
  void choose_step(const std::string& title);
  void set_projecting(bool is_projecting);

  const std::filesystem::path& file() const { return desk_->file(); }
  const console::Overview& overview() const { return overview_; }
  // These three are null where there is none.
  const console::ClassRow* group() const;
  const console::PupilRow* pupil() const;
  const console::StepFindings* step() const;
  const std::string& visit() const { return visit_; }
  // Null until the class has been analysed.
  std::shared_ptr<const console::Findings> findings() const;
  // Of saving, or else of the last look at the study. Empty if there is none.
  std::string trouble() const;
  bool is_projecting() const { return is_projecting_; }
  bool shows_results() const { return overview_.shows_results && !is_projecting_; }
  bool is_running() const;

  QWidget& window;
  const Desktop& desktop;

 private:
  std::function<Worker::Sequel()> with_refresh(Order order);
  void take(console::Overview overview);
  void analyse();
  void changed();

  std::shared_ptr<console::Desk> desk_;
  console::ClassAnalyser analyser_;
  console::Overview overview_;
  std::shared_ptr<const console::Findings> findings_;
  std::string analysed_logs_;
  std::string trouble_;
  std::string analysis_trouble_;
  std::string class_;
  std::string visit_;
  std::string pupil_;
  std::string step_;
  bool is_projecting_ = false;
  std::vector<std::function<void()>> listeners_;
  QTimer second_;

 public:
  // Last, so that they finish before anything that they use goes. A pause must never wait behind an
  // analysis or an export.
  Worker orders;
  Worker analyses;
  Worker errands;
};

}  // namespace ludus::teacher
