#pragma once

// None of these waits: each returns at once, and calls back.

#include <QDialog>
#include <functional>
#include <string>
#include <vector>

#include "app/teacher/desktop.h"
#include "app/teacher/worker.h"
#include "engine/core/message.h"

namespace ludus::teacher {

struct Answer {
  Message caption;
  std::function<void()> action;
};

// With a button for each answer, the last of them primary, and Cancel unless there is only OK.
QDialog* ask(QWidget& window, const Message& heading, const Message& words,
             const std::vector<Answer>& answers, QWidget* body = nullptr);
void tell(QWidget& window, const Message& heading, const Message& words);
Worker::OnFailure complain_in(QWidget& window);

void show_page(QWidget& window, const Desktop& desktop, const std::filesystem::path& page);
void show_notes(QWidget& window, const Desktop& desktop, Worker& worker, const std::string& game,
                const std::string& options);

}  // namespace ludus::teacher
