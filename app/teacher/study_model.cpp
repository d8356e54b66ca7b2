#include "app/teacher/study_model.h"

#include <algorithm>

#include "app/staff/view_actions.h"
#include "app/teacher/dialogs.h"
#include "engine/core/message.h"
#include "engine/core/text.h"
#include "storage/system/warning.h"

namespace ludus::teacher {

using namespace views;

StudyModel::StudyModel(QWidget& window, const Desktop& desktop, std::shared_ptr<OpenStudy> study,
                       Overview overview)
    : window(window), desktop(desktop), study_(std::move(study)) {
  take(std::move(overview));
  connect(&second_, &QTimer::timeout, this, [this] {
    if (!orders.is_idle()) return;
    orders.run([this] { return look_again(); },
               [this](const std::string& cause) {
                 trouble_ = cause;
                 changed();
               });
  });
  second_.start(1000);
}

void StudyModel::on_change(std::function<void()> listener) {
  listener();
  listeners_.push_back(std::move(listener));
}

void StudyModel::changed() {
  for (const auto& listener : listeners_) listener();
}

std::function<Worker::FollowUp()> StudyModel::with_refresh(Order order) {
  return [this, order = std::move(order)] {
    std::vector<std::string> warnings;
    const WarningListener listener(
        [&](const std::string& one) { warnings.push_back(upper_first(one)); });
    const Worker::FollowUp follow_up = order(*study_);
    return [this, follow_up, warnings, overview = study_->run(staff::ShowClasses{})] {
      take(overview);
      if (follow_up) follow_up();
      if (!warnings.empty()) tell(window, "Please note", join(warnings, "\n\n"));
    };
  };
}

// Between lessons, only a command from a terminal changes the study behind the window's back.
Worker::FollowUp StudyModel::look_again() {
  const std::int64_t rows =
      study_->service.study().use([](Study& study) { return study.database().rows_changed(); });
  if (std::exchange(rows_changed_, rows) == rows && study_->service.server() == nullptr)
    return nullptr;
  return with_refresh([](OpenStudy&) { return nullptr; })();
}

void StudyModel::order(Order order) {
  orders.run(with_refresh(std::move(order)), complain_in(window));
}

void StudyModel::long_order(const QString& doing, Order order) {
  orders.run_with_progress(window, doing, with_refresh(std::move(order)), complain_in(window));
}

void StudyModel::take(Overview overview) {
  overview_ = std::move(overview);
  trouble_ = analysis_trouble_;
  if (group() == nullptr && !overview_.classes.empty())
    return choose_class(overview_.classes.front().label);
  analyse();
  changed();
}

void StudyModel::analyse() {
  if (group() == nullptr || !overview_.shows_results || !analyses.is_idle()) return;
  std::string logs;
  for (const PupilRow& row : group()->pupils) logs += row.pupil.id + row.log_stamp + ";";
  if (std::exchange(analysed_logs_, logs) == logs) return;
  analyses.run(
      [this, label = class_] {
        const auto results =
            std::make_shared<ShownResults>(ShownResults{study_->run(staff::ShowResults{label})});
        results->steps = lay_out(results->results);
        return [this, results] {
          results_ = results;
          analysis_trouble_.clear();
          analyse();
          changed();
        };
      },
      [this](const std::string& cause) {
        trouble_ = analysis_trouble_ = cause;
        changed();
      });
}

void StudyModel::choose_class(const std::string& label) {
  class_ = label;
  pupil_ = step_ = "";
  if (group() != nullptr) visit_ = likely_visit(overview_, *group());
  analyse();
  changed();
}

void StudyModel::choose_visit(const std::string& id) {
  visit_ = id;
  step_.clear();
  changed();
}

void StudyModel::choose_pupil(const std::string& id) {
  pupil_ = id;
  changed();
}

void StudyModel::choose_step(const std::string& title) {
  step_ = title;
  changed();
}

void StudyModel::set_projecting(bool is_projecting) {
  is_projecting_ = is_projecting;
  changed();
}

const ClassRow* StudyModel::group() const {
  const auto found = std::ranges::find(overview_.classes, class_, &ClassRow::label);
  return found == overview_.classes.end() ? nullptr : &*found;
}

const PupilRow* StudyModel::pupil() const {
  return group() == nullptr ? nullptr : group()->find(pupil_);
}

std::shared_ptr<const ShownResults> StudyModel::results() const {
  return results_ && results_->class_label == class_ ? results_ : nullptr;
}

const StepResults* StudyModel::step() const {
  if (!results() || results_->steps.empty()) return nullptr;
  // The one that was chosen, or else the lesson's last, or else the last of all.
  return &*std::ranges::max_element(results_->steps, {}, [&](const StepResults& one) {
    return std::tuple(one.title == step_, one.visit == visit_, &one);
  });
}

std::string StudyModel::trouble() const {
  const SharedStudy::Alerts alerts = study_->service.study().alerts();
  return !alerts.failure.empty() ? alerts.failure
         : !trouble_.empty()     ? Message(trouble_)
                                 : alerts.put_back;
}

bool StudyModel::is_running() const {
  return overview_.serving && group() != nullptr &&
         std::ranges::count(group()->open_visits, visit_) > 0;
}

}  // namespace ludus::teacher
