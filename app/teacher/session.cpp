#include "app/teacher/session.h"

#include <algorithm>

#include "app/teacher/dialogs.h"
#include "engine/core/text.h"
#include "storage/system/warning.h"

namespace ludus::teacher {

using namespace console;

Session::Session(QWidget& window, const Desktop& desktop, std::shared_ptr<Desk> desk,
                 Overview overview)
    : window(window), desktop(desktop), desk_(std::move(desk)), analyser_(desk_->study()) {
  take(std::move(overview));
  connect(&second_, &QTimer::timeout, this, [this] {
    if (!orders.is_idle() || !overview_.serving) return;
    orders.run(with_refresh([](Desk&) { return nullptr; }), [this](const std::string& cause) {
      trouble_ = cause;
      changed();
    });
  });
  second_.start(1000);
}

void Session::on_change(std::function<void()> listener) {
  listener();
  listeners_.push_back(std::move(listener));
}

void Session::changed() {
  for (const auto& listener : listeners_) listener();
}

std::function<Worker::Sequel()> Session::with_refresh(Order order) {
  return [this, order = std::move(order)] {
    std::vector<std::string> warnings;
    const WarningListener listener(
        [&](const std::string& one) { warnings.push_back(upper_first(one)); });
    const Worker::Sequel sequel = order(*desk_);
    return [this, sequel, warnings, overview = desk_->overview()] {
      take(overview);
      if (sequel) sequel();
      if (!warnings.empty()) tell(window, "Please note", join(warnings, "\n\n"));
    };
  };
}

void Session::order(Order order) {
  orders.run(with_refresh(std::move(order)), complain_in(window));
}

void Session::long_order(const QString& doing, Order order) {
  orders.run_with_progress(window, doing, with_refresh(std::move(order)), complain_in(window));
}

void Session::take(Overview overview) {
  overview_ = std::move(overview);
  trouble_ = analysis_trouble_;
  if (group() == nullptr && !overview_.classes.empty())
    return choose_class(overview_.classes.front().label);
  analyse();
  changed();
}

void Session::analyse() {
  if (group() == nullptr || !overview_.shows_results || !analyses.is_idle()) return;
  std::string logs;
  for (const PupilRow& row : group()->pupils) logs += row.pupil.id + row.log_stamp + ";";
  if (std::exchange(analysed_logs_, logs) == logs) return;
  analyses.run(
      [this, group = *group()] {
        return [this, findings = std::make_shared<const Findings>(analyser_.analyse(group))] {
          findings_ = findings;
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

void Session::choose_class(const std::string& label) {
  class_ = label;
  pupil_ = step_ = "";
  if (group() != nullptr) visit_ = likely_visit(overview_, *group());
  analyse();
  changed();
}

void Session::choose_visit(const std::string& id) {
  visit_ = id;
  step_.clear();
  changed();
}

void Session::choose_pupil(const std::string& id) {
  pupil_ = id;
  changed();
}

void Session::choose_step(const std::string& title) {
  step_ = title;
  changed();
}

void Session::set_projecting(bool is_projecting) {
  is_projecting_ = is_projecting;
  changed();
}

const ClassRow* Session::group() const {
  const auto found = std::ranges::find(overview_.classes, class_, &ClassRow::label);
  return found == overview_.classes.end() ? nullptr : &*found;
}

const PupilRow* Session::pupil() const {
  return group() == nullptr ? nullptr : group()->find(pupil_);
}

std::shared_ptr<const Findings> Session::findings() const {
  return findings_ && findings_->class_label == class_ ? findings_ : nullptr;
}

const StepFindings* Session::step() const {
  if (!findings() || findings_->steps.empty()) return nullptr;
  // The one that was chosen, or else the lesson's last, or else the last of all.
  return &*std::ranges::max_element(findings_->steps, {}, [&](const StepFindings& one) {
    return std::tuple(one.title == step_, one.visit == visit_, &one);
  });
}

std::string Session::trouble() const {
  const SharedStudy::Alerts alerts = desk_->study().alerts();
  return !alerts.failure.empty() ? alerts.failure : !trouble_.empty() ? trouble_ : alerts.put_back;
}

bool Session::is_running() const {
  return overview_.serving && group() != nullptr &&
         std::ranges::count(group()->open_visits, visit_) > 0;
}

}  // namespace ludus::teacher
