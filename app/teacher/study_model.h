#pragma once

#include <QTimer>
#include <functional>
#include <memory>
#include <vector>

#include "app/staff/staff_server.h"
#include "app/teacher/desktop.h"
#include "app/teacher/step_results.h"
#include "app/teacher/worker.h"
#include "engine/core/message.h"

namespace ludus::teacher {

// Its calls may take long, so they are for workers' threads.
struct OpenStudy {
  OpenStudy(const std::filesystem::path& file, const staff::Address& address)
      : service(file, address) {}

  template <class Action>
  typename Action::Result run(const Action& action) {
    return service.run({staff::Role::teacher}, action);
  }

  staff::StudyService service;
  staff::StaffServer staff_server{service};
};

struct ShownResults : views::LiveResults {
  std::vector<StepResults> steps;
};

// An open study, as the window's thread knows it. It keeps itself up to date, and tells the pages.
class StudyModel : public QObject {
 public:
  using Order = std::function<Worker::FollowUp(OpenStudy&)>;

  StudyModel(QWidget& window, const Desktop& desktop, std::shared_ptr<OpenStudy> study,
             views::Overview overview);

  // Each is called now, and whenever anything here may have changed.
  void on_change(std::function<void()> listener);
  void order(Order order);
  void long_order(const Message& doing, Order order);
  // For an action whose result the teacher need not be told.
  template <class Action>
  void act(Action action) {
    order([action = std::move(action)](OpenStudy& study) {
      study.run(action);
      return nullptr;
    });
  }

  void choose_class(const std::string& label);
  void choose_visit(const std::string& id);
  void choose_pupil(const std::string& id);
  void choose_step(const std::string& title);
  void set_projecting(bool is_projecting);

  const std::filesystem::path& file() const { return study_->service.file(); }
  const views::Overview& overview() const { return overview_; }
  // These three are null where there is none.
  const views::ClassRow* group() const;
  const views::PupilRow* pupil() const;
  const StepResults* step() const;
  const std::string& visit() const { return visit_; }
  // Null until the class has been analysed.
  std::shared_ptr<const ShownResults> results() const;
  // Of saving, or else of the last look at the study. Empty if there is none.
  Message trouble() const;
  bool is_projecting() const { return is_projecting_; }
  bool shows_results() const { return overview_.shows_results && !is_projecting_; }
  bool is_running() const;

  QWidget& window;
  const Desktop& desktop;

 private:
  std::function<Worker::FollowUp()> with_refresh(Order order);
  Worker::FollowUp look_again();
  void take(views::Overview overview);
  void analyse();
  void changed();

  std::shared_ptr<OpenStudy> study_;
  std::int64_t rows_changed_ = 0;  // at the last look; only the thread of `orders` uses it
  views::Overview overview_;
  std::shared_ptr<const ShownResults> results_;
  std::string analysed_logs_;
  Message trouble_;
  Message analysis_trouble_;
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
  Worker exports;
};

}  // namespace ludus::teacher
