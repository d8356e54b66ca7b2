#include "app/teacher/worker.h"

#include <QProgressDialog>
#include <QScopeGuard>
#include <QTimer>

#include "app/teacher/wording.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/system/progress.h"

namespace ludus::teacher {
namespace {

// A table can have a problem on each of hundreds of lines. Only worded lines can be counted.
Message for_a_window(const std::exception& error) {
  constexpr std::size_t most_lines = 12;
  std::vector<std::string> lines;
  for (const Problem& problem : problems_of(error))
    std::ranges::move(split(language()(for_window(problem)), '\n'), std::back_inserter(lines));
  if (lines.size() > most_lines) {
    lines.resize(most_lines);
    lines.back() = language()(msg("There are more. Correct these, and try again."));
  }
  return capitalised(join(lines, "\n"));
}

}  // namespace

Worker::~Worker() {
  is_closing_ = true;
  pool_.waitForDone();
}

void Worker::run(std::function<FollowUp()> work, OnFailure on_failure) {
  ++unfinished_;
  pool_.start([this, work = std::move(work), on_failure = std::move(on_failure)] {
    FollowUp follow_up;
    try {
      const ProgressListener listener([this](double) {
        if (is_closing_) throw Cancelled();
      });
      follow_up = work();
    } catch (const Cancelled&) {
      follow_up = nullptr;
    } catch (const std::exception& error) {
      follow_up = [on_failure, cause = for_a_window(error)] { on_failure(cause); };
    }
    QMetaObject::invokeMethod(
        this,
        [this, follow_up] {
          --unfinished_;
          if (follow_up) follow_up();
        },
        Qt::QueuedConnection);
  });
}

void Worker::run_with_progress(QWidget& window, const Message& doing,
                               std::function<FollowUp()> work, OnFailure on_failure) {
  struct State {
    std::atomic<int> percent = 0;
    std::atomic<bool> is_cancelled = false;
    std::atomic<bool> is_over = false;
  };
  const auto state = std::make_shared<State>();
  auto* dialog = new QProgressDialog(qt_text(doing), qt_text(msg("Cancel")), 0, 0, &window);
  dialog->setWindowTitle("Ludus");
  dialog->setMinimumDuration(300);
  connect(dialog, &QProgressDialog::canceled, dialog, [state] { state->is_cancelled = true; });
  auto* timer = new QTimer(dialog);
  connect(timer, &QTimer::timeout, dialog, [state, dialog] {
    if (state->is_over) return dialog->deleteLater();
    if (state->percent == 0 || state->is_cancelled) return;
    dialog->setMaximum(100);
    dialog->setValue(state->percent);
  });
  timer->start(50);
  run(
      [this, state, work = std::move(work)] {
        const auto on_exit = qScopeGuard([&] { state->is_over = true; });
        const ProgressListener listener([&](double share) {
          state->percent = static_cast<int>(99 * share);
          if (state->is_cancelled || is_closing_) throw Cancelled();
        });
        report_progress(0, 1);
        return work();
      },
      std::move(on_failure));
}

}  // namespace ludus::teacher
